#include "shell/room/remote_signs.h"

#include "shell/online/online.h"
#include "shell/play/levels.h"
#include "shell/widgets/question.h"
#include "shell/widgets/signs.h"

enum { BARS = 4, INTRODUCTION_TICKS = 150 };

static void draw_quality(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Point corner = {node->rect.x, node->rect.y};
    static const int most_ticks[BARS] = {INT32_MAX, 24, 14, 7}; // Of a round trip, for each bar.
    static const Colour colours[BARS + 1] = {0, 0xff5a6aff, GOLD, 0x7dff9aff, 0x7dff9aff};
    const Online *online = ctx->online;
    int lit = 0;
    while (lit < BARS && rollback_round_trip(&online->rollback) <= most_ticks[lit]) {
        lit++;
    }
    if (online->rollback.state == ROLLBACK_WAITING) {
        lit = 0;
    }
    const uint32_t watchers = SDL_min(online->peer.presence.watchers, MOST_WATCHERS);
    gfx_panel(ctx->gfx, "shell/pill", node->rect, 0, colour_alpha(INDIGO, 0.7F));
    for (int i = 0; i < BARS; i++) {
        const float height = 4 + 3 * (float)i;
        gfx_fill(ctx->gfx, (Rect){corner.x + 8 + 5 * (float)i, corner.y + 17 - height, 4, height},
                 i < lit ? colours[lit] : colour_alpha(WHITE, 0.3F));
    }
    if (watchers) {
        text_draw(ctx->gfx, phrase("👁 %u", (unsigned)watchers).text,
                  (Text){.x = corner.x + 49, .y = corner.y + 11, .size = 13});
    }
}

static Phrase banner(const Context *ctx) {
    const Rollback *rollback = &ctx->online->rollback;
    const int player = rollback->awaited + 1;
    switch (rollback->state) {
    case ROLLBACK_PAUSED:
        return lang_count(&ctx->lang,
                          rollback->match->run.tick ? "shell.has_paused" : "shell.is_reading",
                          player);
    case ROLLBACK_WAITING: {
        const Phrase cause = ctx->online->peer.state == PEER_LIVE
                                 ? lang_count(&ctx->lang, "shell.waiting_for", player)
                                 : phrase("%s", tr(ctx, "shell.reconnecting"));
        return phrase("%s  %d", cause.text,
                      (int)seconds_from_ticks(COMEBACK_TICKS - rollback->waited));
    }
    case ROLLBACK_CATCHING_UP:
        return phrase("⏩ %s", tr(ctx, "shell.catching_up"));
    default:
        break;
    }
    if (rollback->match->run.tick > INTRODUCTION_TICKS || rollback->home == ROLE_WATCHER ||
        rollback->match->run.options.seats != seats_first(HOMES)) {
        return (Phrase){0};
    }
    return phrase("%s", tr(ctx, rollback->home ? "shell.you_are_second" : "shell.you_are_first"));
}

void remote_signs_declare(Context *ctx) {
    static const Skin skin = {
        .panel = "shell/pill", .tint = 0x1b1040d8, .text = {.size = 19, .lines = 2}, .padding = 20};
    if (!ctx->online->in_match) {
        return;
    }
    ui_open_sign(ctx->ui, (UiItem){0}, UI_TOP_LEFT);
    ui_picture(ctx->ui, (UiItem){.draw = draw_quality,
                                 .w = ctx->online->peer.presence.watchers ? 72 : 36,
                                 .h = 22});
    ui_close(ctx->ui);
    if (ctx->online->rollback.home == ROLE_WATCHER) {
        static const Skin small_skin = {
            .panel = "shell/pill", .tint = 0x1b1040d8, .text = {.size = 15}, .padding = 12};
        sign_declare(ctx,
                     (UiItem){.id = "watching",
                              .label = phrase("👁 %s", tr(ctx, "shell.you_watch")).text,
                              .skin = &small_skin},
                     UI_BOTTOM_LEFT);
    }
    const Phrase words = banner(ctx);
    if (words.text[0]) {
        sign_declare(ctx, (UiItem){.id = "wait", .label = words.text, .skin = &skin}, UI_TOP);
    }
}

typedef struct Parted {
    Question question;
    Parting why;
} Parted;

static Next tick_parted(void *self, Context *ctx) {
    static const char *const titles[] = {[PARTING_LEFT] = "shell.parted",
                                         [PARTING_OTHER_AWAY] = "shell.parted_other_away",
                                         [PARTING_SELF_AWAY] = "shell.parted_self_away",
                                         [PARTING_UNREACHABLE] = "shell.room_unreachable",
                                         [PARTING_RELEASES] = "shell.cannot_play_together",
                                         [PARTING_DIFFERED] = "shell.parted_differed"};
    Parted *parted = self;
    const Phrase refusal = phrase("shell.room_%s", refusal_name(ctx->online->peer.refusal));
    const QuestionText text = {
        .title = parted->why == PARTING_PUT_OUT ? refusal.text : titles[parted->why],
        .note = match_seats_of(ctx->play.match, SEAT_BOT) ? "shell.parted_duel_note"
                                                          : "shell.parted_note",
        .safe = "shell.play_on",
        .dangerous = "shell.quit"};
    const Answer answer = question_ask(&parted->question, ctx, &text);
    if (answer == ANSWER_DANGEROUS) {
        return go_to(ctx->game->menu, TRANSITION_FADE);
    }
    ctx->online->plays_on = answer == ANSWER_SAFE;
    return answer == ANSWER_SAFE ? CLOSE : STAY;
}

const SceneType parted_scene = {.name = "parted",
                                SCENE_STATE(Parted, why),
                                .overlay = true,
                                .opens_unasked = true,
                                .tick = tick_parted};

static Next tick_walking_out(void *self, Context *ctx) {
    static const QuestionText text = {.title = "shell.walk_out",
                                      .note = "shell.walk_out_note",
                                      .safe = "shell.stay",
                                      .dangerous = "shell.quit"};
    const Answer answer = question_ask(self, ctx, &text);
    if (answer == ANSWER_DANGEROUS) {
        return levels_back_to_map(ctx);
    }
    return answer == ANSWER_SAFE ? CLOSE : STAY;
}

const SceneType walk_out_scene = {QUESTION_SCENE("walk-out", tick_walking_out)};
