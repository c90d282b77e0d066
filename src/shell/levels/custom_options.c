// All that can be done with a level that a player has made, besides playing it.
#include "shell/levels/custom_cards.h"
#include "shell/notices.h"
#include "shell/online/online.h"
#include "shell/play/custom_play.h"
#include "shell/play/join.h"
#include "shell/play/together.h"
#include "shell/players/players.h"
#include "shell/records/kept_levels.h"
#include "shell/widgets/menu.h"
#include "shell/widgets/question.h"

static bool has_better_answer(const Custom *custom) {
    const int32_t answered = custom_level_byline(&custom->level)->answer.ticks;
    return custom->best.ticks > 0 && (answered == 0 || custom->best.ticks < answered);
}

// It is signed with the best win of it here, unless its answer is better, and keeps any ghost that
// it came with.
static Blob file_to_keep(const Context *ctx) {
    const Custom *custom = ctx->custom;
    RulesTuning *room = NEW(RulesTuning);
    CustomLevel level = has_better_answer(custom)
                            ? custom_signed(custom, players_current(ctx->players).name, room)
                            : custom->level;
    level.ghost = custom->level.ghost.data ? custom->level.ghost : level.ghost;
    const Blob file = custom_level_file(&level, ctx->resources);
    free(room);
    return file;
}

static void keep(Context *ctx) {
    Custom *custom = ctx->custom;
    Blob file = file_to_keep(ctx);
    const Phrase name = kept_level_name(hash_bytes(file.data, file.size));
    const bool is_kept = kept_level_write(ctx->storage, name.text, blob_bytes(file));
    custom->shelf_name = is_kept ? name : custom->shelf_name;
    notice_say(ctx->notices, is_kept ? "shell.level_kept" : "shell.level_not_kept");
    blob_free(&file);
}

void custom_keep_result(Context *ctx) {
    const Custom *custom = ctx->custom;
    if (kept_level_is_from_elsewhere(custom->shelf_name.text) && has_better_answer(custom)) {
        Blob file = file_to_keep(ctx);
        kept_level_write(ctx->storage, custom->shelf_name.text, blob_bytes(file));
        blob_free(&file);
    }
}

static Next declare_company(Menu *menu) {
    Context *ctx = menu->ctx;
    const int players = seats_count(ctx->play.match->run.facts.seats) > 1 ? 1 : 2;
    Next next = STAY;
    if (menu_action(menu,
                    (UiItem){.id = "players",
                             .number = players,
                             .label = lang_count(&ctx->lang, "shell.player_count", players).text,
                             .icon = players == 1 ? "👤" : "👥"})) {
        next = join_and_play(ctx, (PlayRequest){.mode = "custom", .seats = seats_first(players)},
                             ctx->game->buttons);
    }
    if (online_is_offered(ctx->online) &&
        menu_action(menu, (UiItem){NAMED(ctx, "shell.invite"), .icon = "🌐"})) {
        next = online_invite(ctx, "custom");
    }
    return next;
}

static Next tick(void *self, Context *ctx) {
    Menu *menu = self;
    const Custom *custom = ctx->custom;
    if (!custom_is_on(ctx)) {
        return CLOSE;
    }
    menu_begin(menu, ctx, (MenuText){.title = tr(ctx, "shell.level_options")});
    Next next = ctx->online->in_room ? STAY : declare_company(menu);
    if (ctx->host.can_share) {
        next = next_or(menu_link(menu, (UiItem){NAMED(ctx, custom_sending_key(ctx)), .icon = "🔗"},
                                 &custom_sending_scene),
                       next);
    }
    if (custom->shelf_name.text[0]) {
        next = next_or(menu_link(menu, (UiItem){NAMED(ctx, "shell.drop_level"), .icon = "✖"},
                                 &custom_removal_scene),
                       next);
    } else if (menu_action(menu, (UiItem){NAMED(ctx, "shell.keep_level"), .icon = "⬇"})) {
        keep(ctx);
        next = CLOSE;
    }
    if (ctx->host.can_share &&
        menu_action(menu, (UiItem){NAMED(ctx, "shell.edit_level"), .icon = "✏"})) {
        custom_open_editor(ctx, &custom->level);
    }
    return next_or(next, menu_end(menu));
}

const SceneType custom_options_scene = {MENU_SCENE("custom-options", tick)};

static Next tick_removal(void *self, Context *ctx) {
    static const QuestionText text = {.title = "shell.drop_level_question",
                                      .safe = "shell.keep_level",
                                      .dangerous = "shell.delete_level"};
    const Answer answer = question_ask(self, ctx, &text);
    if (answer == ANSWER_DANGEROUS && ctx->custom->shelf_name.text[0]) {
        kept_level_remove(ctx->storage, ctx->custom->shelf_name.text);
        ctx->custom->shelf_name = (Phrase){0};
    }
    return answer == ANSWER_NONE ? STAY : CLOSE;
}

const SceneType custom_removal_scene = {QUESTION_SCENE("custom-removal", tick_removal),
                                        .guarded = true};
