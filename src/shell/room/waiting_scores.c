#include "shell/room/waiting_scores.h"

#include "shell/online/online.h"
#include "shell/online/outbox.h"
#include "shell/play/replay_request.h"
#include "shell/settings/lock.h"
#include "shell/widgets/question.h"

typedef struct WaitingScores {
    Menu menu;
    int shown; // An index into the outbox.
} WaitingScores;

typedef struct Dropping {
    Question question;
    Hash file; // The hash of the name of the score's file, since an index may change.
} Dropping;

Next waiting_scores_link(Menu *menu, Context *ctx) {
    const Phrase count = phrase("%d ▶", ctx->outbox->count);
    return ctx->outbox->count > 0 ? menu_link(menu,
                                              (UiItem){NAMED(ctx, "shell.unsent_scores"),
                                                       .icon = "⏱", .value = count.text},
                                              &waiting_scene)
                                  : STAY;
}

static Phrase describe(const Context *ctx, const WaitingScore *score) {
    Replay replay = {0};
    const Game *game = replay_open(&replay, score->replay, &(Error){0})
                           ? games_find(ctx->games, replay.game)
                           : NULL;
    return phrase("%s · %d", game ? game->title : "?", (int)replay.score);
}

static Phrase why_it_waits(const Context *ctx, const WaitingScore *score) {
    if (score->refusal[0]) {
        return phrase("%s", outbox_refusal_text(ctx->outbox, score->refusal));
    }
    const char *key = outbox_will_send(ctx->outbox, score) ? "shell.waits_for" : "shell.meant_for";
    return phrase_with(tr(ctx, key), "{name}", phrase("%.48s", score->server).text);
}

static void redirect_strays(Context *ctx) {
    const Outbox *outbox = ctx->outbox;
    for (int i = outbox->count - 1; i >= 0; i--) {
        if (!outbox->scores[i].refusal[0] && !outbox_will_send(ctx->outbox, &outbox->scores[i])) {
            outbox_redirect(ctx->outbox, i);
        }
    }
}

// The rows keep their places whatever score is shown.
static Next add_choices(Menu *menu, Context *ctx, int index) {
    const WaitingScore *score = &ctx->outbox->scores[index];
    const Hash file = hash_text(score->file.text);
    const bool is_stray = !score->refusal[0] && !outbox_will_send(ctx->outbox, score);
    Next next = STAY;
    if (menu_action(menu, (UiItem){NAMED(ctx, "shell.watch_it"), .icon = "👁", .value = "▶"})) {
        blob_free(&ctx->online->fetched_replay);
        ctx->online->fetched_replay = blob_copy(score->replay);
        next = replay_request_bytes(ctx, blob_bytes(ctx->online->fetched_replay));
    }
    const char *sending = tr(ctx, is_stray ? "shell.send_them_here" : "shell.send_again");
    const bool sends = online_is_offered(ctx->online) &&
                       menu_action(menu, (UiItem){.id = "send", .label = sending, .icon = "↑"}) &&
                       lock_allows(ctx->lock);
    if (menu_action(menu, (UiItem){NAMED(ctx, "shell.drop_it"), .icon = "✖"})) {
        next = WITH(open_overlay(&drop_waiting_scene), file);
    }
    if (sends && is_stray) {
        redirect_strays(ctx);
    } else if (sends) {
        outbox_redirect(ctx->outbox, index);
    }
    return next;
}

static Next tick(void *self, Context *ctx) {
    WaitingScores *waiting = self;
    Menu *menu = &waiting->menu;
    const Outbox *outbox = ctx->outbox;
    const char *title = tr(ctx, "shell.unsent_scores");
    if (outbox->count == 0) {
        menu_begin(menu, ctx,
                   (MenuText){.title = title, .note = tr(ctx, "shell.none_unsent"), .slots = 4});
        return menu_end(menu);
    }
    const int shown = int_min(waiting->shown, outbox->count - 1);
    const WaitingScore *score = &outbox->scores[shown];
    menu_begin(menu, ctx,
               (MenuText){.title = title,
                          .subtitle = describe(ctx, score).text,
                          .note = why_it_waits(ctx, score).text,
                          .slots = 4});
    const int step =
        menu_stepper(menu, (UiItem){.id = "score",
                                    .label = score->name,
                                    .value = phrase("%d / %d", shown + 1, outbox->count).text});
    waiting->shown = (shown + step + outbox->count) % outbox->count;
    const Next next = add_choices(menu, ctx, shown);
    return next_or(next, menu_end(menu));
}

static Next tick_dropping(void *self, Context *ctx) {
    static const QuestionText text = {.title = "shell.drop_question",
                                      .note = "shell.drop_note",
                                      .safe = "shell.keep_it",
                                      .dangerous = "shell.drop_it"};
    Dropping *dropping = self;
    const Answer answer = question_ask(&dropping->question, ctx, &text);
    if (answer == ANSWER_DANGEROUS && !lock_allows(ctx->lock)) {
        return STAY;
    }
    for (int i = 0; i < ctx->outbox->count && answer == ANSWER_DANGEROUS; i++) {
        if (hash_text(ctx->outbox->scores[i].file.text) == dropping->file) {
            outbox_drop(ctx->outbox, i);
        }
    }
    return answer == ANSWER_NONE ? STAY : CLOSE;
}

const SceneType waiting_scene = {
    .name = "waiting-scores", .size = sizeof(WaitingScores), .overlay = true, .tick = tick};
const SceneType drop_waiting_scene = {
    .name = "drop-score", SCENE_STATE(Dropping, file), .overlay = true, .tick = tick_dropping};
