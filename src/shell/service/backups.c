#include "shell/service/backups.h"

#include "shell/keeping/keeping.h"
#include "shell/mods/rulebook.h"
#include "shell/notices.h"
#include "shell/play/challenge.h"
#include "shell/play/replay_request.h"
#include "shell/records/backup.h"
#include "shell/rewards/rewards.h"
#include "shell/settings/controllers.h"
#include "shell/video/video.h"
#include "shell/widgets/face.h"
#include "shell/widgets/menu.h"

typedef struct Merging {
    BackupNews news;
    Names settings; // Those that would change.
    bool takes_settings;
} Merging;

void backups_export(Context *ctx) {
    if (!lock_allows(ctx->lock)) {
        return;
    }
    if (!platform_has_replays()) {
        notice_say(ctx->notices, "shell.still_reading");
        return;
    }
    int left_out = 0;
    storage_finish_write(&ctx->keeping->write);
    Blob file = backup_make(ctx->records, &left_out);
    const Phrase name = phrase("recreativa-%d-%04x.backup", (int)challenge_date(0),
                               (unsigned)(hash_bytes(file.data, file.size) & 0xffff));
    if (!file.data || !export_file(ctx, name.text, blob_bytes(file))) {
        notice_say(ctx->notices, "shell.cannot_back_up");
    } else if (left_out > 0) {
        notice_show(ctx->notices,
                    phrase("%s\n%s", lang_count(&ctx->lang, "shell.left_out", left_out).text,
                           ctx->notices->message.text)
                        .text);
    }
    blob_free(&file);
}

static Next offer(Context *ctx, const Backup *opened) {
    backup_close(ctx->incoming);
    *ctx->incoming = *opened;
    ctx->notices->ticks_left = 0; // It may be about one that was refused a moment ago.
    return open_overlay(&merge_scene);
}

Next backups_offer(Context *ctx, Bytes file) {
    Backup opened;
    Error error = {0};
    if (!backup_open(&opened, file, &error)) {
        notice_refuse(ctx->notices, "shell.bad_backup", &error);
        return STAY;
    }
    return offer(ctx, &opened);
}

LOADED_LATER Next backups_offer_card(Context *ctx, Bytes text) {
    Backup opened;
    Error error = {0};
    if (backup_open_card(&opened, text, &error)) {
        return offer(ctx, &opened);
    }
    notice_refuse(ctx->notices, "shell.bad_card", &error);
    if (error.kind == ERROR_DAMAGED) {
        notice_say(ctx->notices, "shell.card_damaged");
    }
    return STAY;
}

static bool is_card(const Context *ctx) {
    return !ctx->incoming->file.data && record_set_count(&ctx->incoming->records) > 0;
}

// A file of presets begins as a copy of the stock one, so the backup's may hold nothing new.
static bool is_only_stock(Context *ctx, const char *name) {
    const Phrase stock_name = phrase("shell/%s", name);
    const Bytes stock = resources_find(ctx->resources, stock_name.text);
    YamlNode *own = stock.data ? storage_load(ctx->storage, name) : NULL;
    YamlNode *presets = own && !own->first ? document_parse(stock, name, &(Error){0}) : NULL;
    const bool is_stock = presets && !backup_would_change(ctx->incoming, name, presets);
    document_free(presets);
    document_free(own);
    return is_stock;
}

static void enter(void *self, Context *ctx) {
    Merging *merging = self;
    records_refresh(ctx->records);
    merging->news = backup_news(ctx->incoming, ctx->records);
    Names changed = backup_changed_settings(ctx->incoming, ctx->storage);
    for (int i = 0; i < changed.count; i++) {
        if (!is_only_stock(ctx, changed.list[i])) {
            names_add(&merging->settings, changed.list[i]);
        }
    }
    names_free(&changed);
}

static void leave(void *self, Context *ctx) {
    names_free(&((Merging *)self)->settings);
    backup_close(ctx->incoming);
}

static bool has_records(const BackupNews *news) {
    return news->scores || news->stars || news->medals || news->stamps || news->suspended ||
           news->levels || news->others || news->players || news->players_without_room;
}

// They take effect at once, and any run goes on.
static bool take_settings(Context *ctx) {
    const Challenge challenge = *ctx->challenge;
    const bool saved = backup_take_settings(ctx->incoming, ctx->storage);
    challenge_leave(ctx);
    SDL_zeroa(ctx->video->presets);
    settings_load(ctx->settings);
    controllers_load(ctx->controllers);
    if (challenge.game) {
        settings_lend_choices(ctx->settings, challenge.game, challenge.difficulty,
                              challenge.preset);
        *ctx->challenge = challenge;
    }
    return saved;
}

static void merge(const Merging *merging, Context *ctx) {
    const bool has_merged = backup_merge(ctx->incoming, ctx->records);
    const bool saved = has_merged && (!merging->takes_settings || take_settings(ctx));
    rulebooks_adopt_older_scores(ctx->rulebooks);
    if (is_card(ctx) && !merging->news.first_player.removed && !ctx->play.running) {
        players_choose(ctx->players, merging->news.first_player.player);
    }
    rewards_dress(ctx->rewards);
    const char *added = is_card(ctx) ? "shell.card_added" : "shell.backup_added";
    notice_say(ctx->notices, saved ? added : "shell.backup_not_saved");
    audio_play(ctx->audio, saved ? "shell/record" : "shell/deny");
}

// Its item's level is 1 if it counts anything.
static void draw_count(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const bool has_any = node->item.level > 0;
    const Point at = rect_centre(node->rect);
    Text text = {.x = at.x,
                 .y = at.y - 11,
                 .size = 22,
                 .width = node->rect.w - 10,
                 .colour = has_any ? GOLD : LILAC,
                 .fade = has_any ? 0 : 0.5F};
    gfx_panel(ctx->gfx, "shell/chip", node->rect, 0, colour_alpha(WHITE, has_any ? 0.7F : 0.25F));
    text_draw(ctx->gfx, node->item.value, text);
    text.y += 28;
    text.size = 14;
    text.colour = WHITE;
    text_draw(ctx->gfx, node->item.label, text);
}

static void declare_count(Context *ctx, const char *icon, const char *key, int count) {
    ui_text(ctx->ui, (UiItem){NAMED(ctx, key),
                              .value = phrase("%s %s%d", icon, count > 0 ? "+" : "", count).text,
                              .level = count > 0 ? 1.0F : 0.0F, .draw = draw_count, .h = 68});
}

static void draw_face(const void *self, Context *ctx, const UiNode *node) {
    face_draw(ctx->gfx, &((const Merging *)self)->news.first_player, rect_centre(node->rect),
              node->rect.h);
}

static void declare_players(const BackupNews *news, Context *ctx) {
    static const Skin name_skin = {.text = {.size = 22, .colour = GOLD, .unchecked = true}};
    Ui *ui = ctx->ui;
    if (is_card(ctx)) {
        ui_picture(ui, (UiItem){.draw = draw_face, .h = 56});
        ui_text(ui, (UiItem){.id = "name",
                             .label = face_name(ctx, &news->first_player).text,
                             .skin = &name_skin});
    } else if (news->players > 0) {
        ui_text(ui,
                (UiItem){.id = "players",
                         .label = lang_count(&ctx->lang, "shell.new_players", news->players).text,
                         .icon = "👤",
                         .skin = &gold_skin});
    }
    if (news->players_without_room > 0) {
        ui_text(
            ui,
            (UiItem){
                .id = "no_room",
                .label =
                    lang_count(&ctx->lang, "shell.without_room", news->players_without_room).text,
                .skin = &note_skin});
    }
}

static const char *remark_key(const BackupNews *news) {
    if (news->modded > 0) {
        return "shell.brings_modded";
    }
    if (news->levels > 0) {
        return "shell.brings_levels";
    }
    if (news->suspended > 0) {
        return "shell.brings_suspended";
    }
    if (!has_records(news)) {
        return "shell.brings_nothing";
    }
    const bool has_counts = news->players || news->players_without_room || news->scores ||
                            news->stars || news->medals || news->stamps;
    return has_counts ? "shell.merge_note" : "shell.brings_details";
}

// The settings page's own name for a setting, or for what it belongs to; NULL if it has none.
static const char *setting_name(const Context *ctx, const char *name) {
    const Game *game = games_find(ctx->games, name);
    if (game) {
        return game->title;
    }
    if (SDL_strstr(name, ".yaml")) {
        return tr(ctx, SDL_strstr(name, "controllers") ? "shell.controls" : "shell.shader");
    }
    return SDL_strcmp(name, "language") == 0
               ? tr(ctx, "shell.languages")
               : lang_text_or(&ctx->lang, phrase("shell.%.40s", name).text, NULL);
}

static Phrase settings_summary(const Context *ctx, const Names *settings) {
    enum { MOST_BYTES = 52 };
    Phrase summary = {0};
    bool has_more = false;
    for (int i = 0; i < settings->count; i++) {
        const char *name = setting_name(ctx, settings->list[i]);
        if (!name || SDL_strlen(summary.text) + SDL_strlen(name) > MOST_BYTES) {
            has_more = true;
        } else if (!SDL_strstr(summary.text, name)) {
            summary = phrase("%s%s%s", summary.text, summary.text[0] ? ", " : "", name);
        }
    }
    return phrase("%s%s", summary.text, has_more ? "…" : "");
}

static Next tick(void *self, Context *ctx) {
    static const Skin small_skin = {.text = {.size = 14, .colour = LILAC}, .h = 16};
    Merging *merging = self;
    Ui *ui = ctx->ui;
    const BackupNews *news = &merging->news;
    const bool brings = has_records(news) || merging->takes_settings;
    dialog_open(ctx, clamp(shell_space(ctx).w - 40, 330, 390));
    const bool is_closed =
        dialog_header(ctx, tr(ctx, is_card(ctx) ? "shell.card_brings" : "shell.backup_brings"));
    declare_players(news, ctx);
    ui_open(ui, (UiItem){.flow = UI_ROW, .gap = 6});
    if (!is_card(ctx)) {
        declare_count(ctx, "🏆", "shell.scores", news->scores);
    }
    declare_count(ctx, "⭐", "shell.star_word", news->stars);
    declare_count(ctx, "🏅", "shell.medals", news->medals);
    declare_count(ctx, "📅", "shell.stamp_word", news->stamps);
    ui_close(ui);
    ui_text(ui, (UiItem){.id = "remark", .label = tr(ctx, remark_key(news)), .skin = &small_skin});
    if (merging->settings.count > 0) {
        merging->takes_settings ^=
            ui_switch(ui,
                      (UiItem){NAMED(ctx, "shell.take_settings"),
                               .value = tr(ctx, merging->takes_settings ? "shell.do_take"
                                                                        : "shell.dont_take"),
                               .skin = &row_switch_skin},
                      merging->takes_settings);
        ui_text(ui, (UiItem){.id = "settings",
                             .label = settings_summary(ctx, &merging->settings).text,
                             .icon = "⚙",
                             .skin = &small_skin});
        ui_text(ui, (UiItem){NAMED(ctx, "shell.never_taken"), .skin = &small_skin});
    }
    const bool is_done =
        ui_button(ui, (UiItem){.id = "merge_it",
                               .label = tr(ctx, brings ? "shell.merge_it" : "shell.done"),
                               .skin = &main_skin,
                               .is_first = true});
    ui_close(ui);
    if (is_done && brings) {
        merge(merging, ctx);
    }
    return is_done || is_closed ? CLOSE : STAY;
}

const SceneType merge_scene = {.name = "merge",
                               .size = sizeof(Merging),
                               .overlay = true,
                               .enter = enter,
                               .tick = tick,

                               .leave = leave,
                               .guarded = true};
