// The service menu's first page, and those that are only a few rows.
#include "shell/service/service.h"

#include "shell/keeping/entries.h"
#include "shell/notices.h"
#include "shell/room/waiting_scores.h"
#include "shell/service/backups.h"
#include "shell/settings/settings.h"
#include "shell/widgets/question.h"

Phrase service_label(const Context *ctx, const char *icon, const char *key) {
    return phrase("%s  %s", icon, tr(ctx, key));
}

Next service_link(Menu *menu, const char *label, const SceneType *page) {
    return menu_action(menu, label, "▶") ? open_overlay(page) : STAY;
}

void service_choose_game(Menu *menu, Context *ctx) {
    const int count = ctx->game_count;
    const int step =
        ctx->base->gameless ? menu_stepper(menu, tr(ctx, "shell.machine"), ctx->game->title) : 0;
    ctx->game = ctx->games[(settings_of(ctx->settings, ctx->game) - ctx->settings->now.games +
                            step + count) %
                           count];
}

// A browser has no coin slot, and in a cabinet their page is the operator's.
static bool coins_are_offered(const Context *ctx) {
    if (ctx->host.is_public) {
        return ctx->lock->by_operator;
    }
    return !ctx->host.can_download || ctx->settings->now.coins_per_credit > 0;
}

static Next tick_first(void *self, Context *ctx) {
    static const struct {
        const char *icon, *key;
        const SceneType *page;
    } pages[] = {
        {.icon = "🖥", .key = "shell.video", .page = &service_video_scene},
        {.icon = "🔊", .key = "shell.audio", .page = &service_audio_scene},
        {.icon = "🎮", .key = "shell.controls", .page = &service_controls_scene},
        {.icon = "🕹", .key = "shell.game", .page = &service_game_scene},
        {.icon = "🌐", .key = "shell.languages"},
        {.icon = "👁", .key = "shell.comfort", .page = &service_comfort_scene},
        {.icon = "⏻", .key = "shell.system", .page = &service_system_scene},
        {.icon = "🎨", .key = "shell.mods", .page = &mods_scene},
        {.icon = "🪙", .key = "shell.coins", .page = &service_coins_scene},
    };
    Next next = STAY;
    menu_begin(self, tr(ctx, "shell.service"));
    for (int i = 0; i < COUNT_OF(pages); i++) {
        const Phrase label = service_label(ctx, pages[i].icon, pages[i].key);
        if (pages[i].page == &service_coins_scene && !coins_are_offered(ctx)) {
            continue;
        }
        if (pages[i].page) {
            next = next_or(service_link(self, label.text, pages[i].page), next);
        } else { // The language has no page of its own.
            const int step = menu_stepper(self, label.text, tr(ctx, "shell.language"));
            if (step) {
                settings_step_language(ctx->settings, step);
            }
        }
    }
    return next_or(next, menu_end(self, ctx));
}

static Next tick_audio(void *self, Context *ctx) {
    Options *options = &ctx->settings->now;
    const int32_t game_volume = options->game_volume;
    audio_pause_music(ctx->audio, false); // The music must be heard while its volume is set.
    menu_begin(self, tr(ctx, "shell.audio"));
    menu_switch(self, ctx, "shell.sound", &options->sound);
    menu_percentage(self, ctx, "shell.master_volume", &options->master_volume, 0, 100, 5);
    menu_percentage(self, ctx, "shell.music_volume", &options->music_volume, 0, 100, 5);
    menu_percentage(self, ctx, "shell.game_volume", &options->game_volume, 0, 100, 5);
    menu_percentage(self, ctx, "shell.interface_volume", &options->interface_volume, 0, 100, 5);
    if (options->game_volume != game_volume) {
        audio_play(ctx->audio, "shell/sample");
    }
    return menu_end(self, ctx);
}

static Next tick_game(void *self, Context *ctx) {
    Menu *menu = self;
    menu_begin(menu, tr(ctx, "shell.game"));
    service_choose_game(menu, ctx);
    const Rules *rules = ctx->game->rules;
    const Phrase prefix = phrase("%s.", rules->id);
    if (rules->difficulties) {
        menu_choice(menu, ctx, "shell.difficulty", prefix.text, rules->difficulties,
                    &settings_of(ctx->settings, ctx->game)->difficulty);
    }
    if (rules->presets) {
        menu_choice(menu, ctx, "shell.preset", prefix.text, rules->presets,
                    &settings_of(ctx->settings, ctx->game)->preset);
    }
    menu_switch(menu, ctx, "shell.autofire", &ctx->settings->now.autofire);
    menu->note = phrase("%s", tr(ctx, "shell.next_run"));
    return menu_end(menu, ctx);
}

static Next tick_comfort(void *self, Context *ctx) {
    Menu *menu = self;
    menu_begin(menu, tr(ctx, "shell.comfort"));
    menu_switch(menu, ctx, "shell.reduce_effects", &ctx->settings->now.reduce_effects);
    menu_percentage(menu, ctx, "shell.game_speed", &ctx->settings->now.game_speed, 50, 100, 10);
    menu->note = phrase("%s", tr(ctx, "shell.slowed_note"));
    return menu_end(menu, ctx);
}

static Next tick_system(void *self, Context *ctx) {
    Menu *menu = self;
    const bool cabinet = ctx->host.is_public;
    Next next = STAY;
    platform_has_replays(); // A backup will want them.
    menu_begin(menu, tr(ctx, "shell.system"));
    if (!cabinet) {
        menu_switch(menu, ctx, "shell.lock", &ctx->settings->now.lock);
    }
    if (menu_action(menu, service_label(ctx, "↻", "shell.reset").text, "")) {
        next.kind = NEXT_RESET;
    }
    next = next_or(service_link(menu, service_label(ctx, "📊", "shell.clear_scores").text,
                                &service_clear_scene),
                   next);
    if (menu_action(menu, service_label(ctx, "⬇", "shell.back_up").text, "")) {
        backups_export(ctx);
    }
    if (menu_action(menu, service_label(ctx, "↑", "shell.merge_backup").text, "")) {
        if (ctx->host.can_pick_file) {
            platform_pick_file(ctx->screen.window);
        } else {
            notice_say(ctx->notices, "shell.drop_file");
        }
    }
    next = next_or(waiting_scores_link(menu, ctx), next);
    if (ctx->host.can_quit && (!cabinet || ctx->lock->by_operator) &&
        menu_action(menu, service_label(ctx, "⏻", "shell.quit").text, "")) {
        next = open_overlay(&quit_scene);
    }
    menu->subtitle = phrase("Recreativa " RECREATIVA_VERSION);
    menu->note = phrase("%s", tr(ctx, "shell.lock_note"));
    return next_or(next, menu_end(menu, ctx));
}

static Next tick_clear(void *self, Context *ctx) {
    static const QuestionText text = {.title = "shell.clear_question",
                                      .note = "shell.clear_note",
                                      .safe = "shell.keep_them",
                                      .dangerous = "shell.clear_them"};
    const Answer answer = question_ask(self, ctx, &text);
    if (answer == ANSWER_DANGEROUS) {
        if (!lock_allows(ctx->lock)) {
            return STAY;
        }
        notice_show(
            ctx->notices,
            tr(ctx, records_clear_entries(ctx->records) ? "shell.cleared" : "shell.not_cleared"));
        SDL_zeroa(ctx->entries->placings);
    }
    return answer == ANSWER_NONE ? STAY : CLOSE;
}

const SceneType service_scene = {.name = "service",
                                 .size = sizeof(Menu),
                                 .overlay = true,
                                 .tick = tick_first,
                                 .draw = menu_draw,
                                 .guarded = true};
const SceneType service_audio_scene = MENU_SCENE("service-audio", tick_audio);
const SceneType service_game_scene = MENU_SCENE("service-game", tick_game);
const SceneType service_comfort_scene = MENU_SCENE("service-comfort", tick_comfort);
const SceneType service_system_scene = MENU_SCENE("service-system", tick_system);
const SceneType service_clear_scene = {QUESTION_SCENE("service-clear", tick_clear)};
