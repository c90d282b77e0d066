// The settings' first page, and those that are only a few rows.
#include "shell/service/service.h"

#include "shell/keeping/entries.h"
#include "shell/notices.h"
#include "shell/room/waiting_scores.h"
#include "shell/service/backups.h"
#include "shell/settings/settings.h"
#include "shell/widgets/question.h"

void service_choose_game(Menu *menu, Context *ctx) {
    const int count = ctx->game_count;
    const int step =
        ctx->base->gameless
            ? menu_stepper(menu, (UiItem){NAMED(ctx, "shell.machine"), .value = ctx->game->title})
            : 0;
    ctx->game = ctx->games[(settings_of(ctx->settings, ctx->game) - ctx->settings->now.games +
                            step + count) %
                           count];
}

static Next tick_first(void *self, Context *ctx) {
    static const struct {
        const char *icon, *key;
        const SceneType *page;
    } pages[] = {

        {.icon = "🔊", .key = "shell.audio", .page = &service_audio_scene},
        {.icon = "🖥", .key = "shell.video", .page = &service_video_scene},
        {.icon = "🎮", .key = "shell.controls", .page = &service_controls_scene},
        {.icon = "🕹", .key = "shell.game", .page = &service_game_scene},
        {.icon = "🌐", .key = "shell.languages"},
        {.icon = "👁", .key = "shell.comfort", .page = &service_comfort_scene},
        {.icon = ASSIST_MARK, .key = "shell.assists", .page = &assists_scene},
        {.icon = "🎨", .key = "shell.mods", .page = &mods_scene},
        {.icon = "⏻", .key = "shell.system", .page = &service_system_scene},
        {.icon = "🪙", .key = "shell.operator", .page = &service_operator_scene},
    };
    Next next = STAY;
    menu_begin(self, ctx, (MenuText){.title = tr(ctx, "shell.service"), .slots = SERVICE_SLOTS});
    for (int i = 0; i < COUNT_OF(pages); i++) {
        const UiItem item = {NAMED(ctx, pages[i].key), .icon = pages[i].icon,
                             .value = pages[i].page ? NULL : tr(ctx, "shell.language")};
        const int step = pages[i].page ? 0 : menu_stepper(self, item); // The language has no page.
        if (pages[i].page) {
            next = next_or(menu_link(self, item, pages[i].page), next);
        } else if (step) {
            settings_step_language(ctx->settings, step);
        }
    }
    return next_or(next, menu_end(self));
}

static Next tick_audio(void *self, Context *ctx) {
    Options *options = &ctx->settings->now;
    const int32_t game_volume = options->game_volume;
    audio_pause_music(ctx->audio, false); // The music must be heard while its volume is set.
    menu_begin(self, ctx, (MenuText){.title = tr(ctx, "shell.audio"), .slots = SERVICE_SLOTS});
    menu_switch(self, "shell.sound", &options->sound);
    menu_percentage(self, "shell.master_volume", &options->master_volume,
                    (UiRange){.highest = 100, .step = 5});
    menu_percentage(self, "shell.music_volume", &options->music_volume,
                    (UiRange){.highest = 100, .step = 5});
    menu_percentage(self, "shell.game_volume", &options->game_volume,
                    (UiRange){.highest = 100, .step = 5});
    menu_percentage(self, "shell.interface_volume", &options->interface_volume,
                    (UiRange){.highest = 100, .step = 5});
    if (options->game_volume != game_volume) {
        audio_play(ctx->audio, "shell/sample");
    }
    return menu_end(self);
}

static Next tick_game(void *self, Context *ctx) {
    Menu *menu = self;
    menu_begin(menu, ctx,
               (MenuText){.title = tr(ctx, "shell.game"),
                          .note = tr(ctx, "shell.next_run"),
                          .slots = SERVICE_SLOTS - 1});
    service_choose_game(menu, ctx);
    const Rules *rules = ctx->game->rules;
    const Phrase prefix = phrase("%s.", rules->id);
    if (rules->difficulties) {
        menu_choice(menu, "shell.difficulty", prefix.text, rules->difficulties,
                    &settings_of(ctx->settings, ctx->game)->difficulty);
    }
    if (rules->presets) {
        menu_choice(menu, "shell.preset", prefix.text, rules->presets,
                    &settings_of(ctx->settings, ctx->game)->preset);
    }
    menu_switch(menu, "shell.autofire", &ctx->settings->now.autofire);

    return menu_end(menu);
}

static Next tick_comfort(void *self, Context *ctx) {
    Menu *menu = self;
    menu_begin(menu, ctx,
               (MenuText){.title = tr(ctx, "shell.comfort"),
                          .note = tr(ctx, "shell.slowed_note"),
                          .slots = SERVICE_SLOTS - 1});
    menu_switch(menu, "shell.reduce_effects", &ctx->settings->now.reduce_effects);
    menu_percentage(menu, "shell.game_speed", &ctx->settings->now.game_speed,
                    (UiRange){.lowest = 50, .highest = 100, .step = 10});

    return menu_end(menu);
}

static Next tick_system(void *self, Context *ctx) {
    Menu *menu = self;
    const bool cabinet = ctx->host.is_public;
    Next next = STAY;
    platform_has_replays(); // A backup will want them.
    menu_begin(menu, ctx,
               (MenuText){.title = tr(ctx, "shell.system"),
                          .subtitle = "Recreativa " RECREATIVA_VERSION,
                          .note = tr(ctx, "shell.lock_note"),
                          .slots = SERVICE_SLOTS - 1});
    if (!cabinet) {
        menu_switch(menu, "shell.lock", &ctx->settings->now.lock);
    }
    if (menu_action(menu, (UiItem){NAMED(ctx, "shell.reset"), .icon = "↻"})) {
        next.kind = NEXT_RESET;
    }
    next = next_or(menu_link(menu, (UiItem){NAMED(ctx, "shell.clear_scores"), .icon = "📊"},
                             &service_clear_scene),
                   next);
    if (menu_action(menu, (UiItem){NAMED(ctx, "shell.back_up"), .icon = "⬇"})) {
        backups_export(ctx);
    }
    if (menu_action(menu, (UiItem){NAMED(ctx, "shell.merge_backup"), .icon = "↑"})) {
        if (ctx->host.can_pick_file) {
            platform_pick_file(ctx->screen.window);
        } else {
            notice_say(ctx->notices, "shell.drop_file");
        }
    }
    next = next_or(waiting_scores_link(menu, ctx), next);
    if (ctx->host.can_quit && (!cabinet || ctx->lock->by_operator) &&
        menu_action(menu, (UiItem){NAMED(ctx, "shell.quit"), .icon = "⏻"})) {
        next = open_overlay(&quit_scene);
    }

    return next_or(next, menu_end(menu));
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

const SceneType service_scene = {MENU_SCENE("service", tick_first), .guarded = true};
const SceneType service_audio_scene = {MENU_SCENE("service-audio", tick_audio)};
const SceneType service_game_scene = {MENU_SCENE("service-game", tick_game)};
const SceneType service_comfort_scene = {MENU_SCENE("service-comfort", tick_comfort)};
const SceneType service_system_scene = {MENU_SCENE("service-system", tick_system)};
const SceneType service_clear_scene = {QUESTION_SCENE("service-clear", tick_clear)};
