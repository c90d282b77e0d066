#include "shell/play/remote_play.h"

#include "shell/keeping/keeping.h"
#include "shell/match/history.h"
#include "shell/notices.h"
#include "shell/online/online.h"
#include "shell/play/naming.h"
#include "shell/play/play.h"

// NULL, after telling both sides, if this release cannot play it.
static const Game *playable_game(Context *ctx) {
    Peer *peer = &ctx->online->peer;
    Setup setup;
    Error error = {0};
    setup_read(blob_bytes(peer->ledger.setup), &setup);
    const Game *game = games_find(ctx->games, setup.replay.game);
    Run *run = NEW(Run);
    if (!game || !setup_start(&setup, game->rules, run, &error)) {
        SDL_Log("the host's match cannot be played: %s",
                game ? error.text : "its game is not here");
        notice_say(ctx->notices, "shell.cannot_play_together");
        game = NULL;
        if (peer_standing(peer)) {
            peer_standing(peer)->flags = STANDING_CANNOT_PLAY;
        }
    }
    ctx->online->due_mode = run->options.mode;
    free(run);
    return game;
}

static bool is_finished(const Peer *peer) {
    const uint32_t gone = STANDING_LEFT | STANDING_CANNOT_PLAY;
    const uint32_t first = peer->ledger.homes[ROLE_HOST].standing.flags;
    const uint32_t second = peer->ledger.homes[ROLE_GUEST].standing.flags;
    return peer->ledger.is_cut_off || ((first | second) & gone) ||
           (first & second & STANDING_ENDED);
}

// Whoever is giving a name for the last match is not torn away from it.
static bool is_busy(const Context *ctx, const SceneType *top) {
    return !top || top == &name_scene || top == &preload_scene ||
           (!ctx->play.running && top != &room_scene && naming_is_open(ctx->naming) &&
            top == ctx->base);
}

Next remote_play_follow(Context *ctx, const SceneType *top) {
    Online *online = ctx->online;
    if (online->peer.matches == online->matches_answered) {
        return STAY;
    }
    online->match_is_due = false;
    if (online->in_match) { // Its ledger has given way to the new one, and must not be touched.
        online->in_match = false;
        history_end(ctx->play.match);
    }
    if (online->plays_on && ctx->play.running) { // The new match waits until they have finished.
        if (!online->told_wants_more) {
            notice_say(ctx->notices, "shell.wants_more");
        }
        online->told_wants_more = true;
        return STAY;
    }
    if (online->peer.state != PEER_LIVE || is_busy(ctx, top)) {
        return STAY;
    }
    online->matches_answered = online->peer.matches;
    const Game *game = is_finished(&online->peer) ? NULL : playable_game(ctx);
    if (!game) { // Any match that this one has replaced is gone all the same.
        return ctx->play.running && ctx->online->rollback.match
                   ? go_to(&room_scene, TRANSITION_FADE)
                   : STAY;
    }
    play_leave(NULL, ctx);
    online->match_is_due = true;
    online->due_game = game;
    return go_to(&arrival_scene, TRANSITION_FADE);
}

typedef struct Passage {
    PlayRequest request; // The host's choice, if no match is due.
} Passage;

// A scene draws the current game, so the game is changed only once the old scene has gone.
static Next pass_on(void *self, Context *ctx) {
    if (!ctx->online->due_game) {
        return go_to(&lobby_scene, TRANSITION_CUT);
    }
    play_choose_game(ctx, ctx->online->due_game);
    if (ctx->online->match_is_due) {
        return go_to(ctx->game->play, TRANSITION_CUT);
    }
    return play_go(ctx, ((const Passage *)self)->request, TRANSITION_CUT);
}

const SceneType arrival_scene = {.name = "arrival", SCENE_STATE(Passage, request), .tick = pass_on};

void remote_play_start_due(Context *ctx, Match *match) {
    Setup setup;
    setup_read(blob_bytes(ctx->online->peer.ledger.setup), &setup);
    setup_start(&setup, match->game->rules, &match->run, &(Error){0});
    const RunOptions options = match->run.options;
    match_start(match, &options);
    if (ctx->online->peer.role == ROLE_WATCHER) {
        match->role = MATCH_REPLAY;
    }
}

void remote_play_offer(Context *ctx, Match *match) {
    Online *online = ctx->online;
    if (online_can_host(ctx->online) && seats_count(match->run.options.seats) >= HOMES) {
        online->match_is_due = peer_announce(
            &online->peer, &match->run,
            online_guest_seats(online, run_mode(&match->run).max_players), REPLAY_MAX_TICKS);
        online->matches_answered = online->peer.matches;
        if (!online->match_is_due) {
            notice_say(ctx->notices, "shell.cannot_play_together");
        }
    }
}

bool remote_play_begin(Context *ctx, Match *match) {
    Online *online = ctx->online;
    Rollback *rollback = &online->rollback;
    online->match_is_due = false;
    online->first_game = NULL;
    online->in_match = true;
    online->plays_on = online->told_wants_more = online->told_of_repair = false;
    ctx->play.pace = remote_play_step;
    rollback_begin(rollback, &online->peer, match);
    const int32_t local = rollback_local_seats(rollback);

    ctx->input.lone_player = seats_count(local) == 1 ? seats_lowest(local) + 1 : 0;
    return local && online->peer.ledger.homes[rollback->home].count == INPUT_DELAY;
}

// In a mode that needs them, bots take the empty seats. In any other those seats stand idle.
static Next come_apart(Context *ctx) {
    const Rollback rollback = ctx->online->rollback;
    const Parting parting = rollback_parting(&rollback);
    Match *match = ctx->play.match;
    online_end_match(ctx->online);
    if (rollback.home == ROLE_WATCHER && rollback.state == ROLLBACK_ABANDONED) {
        notice_say(ctx->notices, "shell.match_was_left");
    }
    if (rollback.home == ROLE_WATCHER || rollback.peer->refusal == REFUSAL_SEAT_IN_USE) {
        return go_to(&room_scene, TRANSITION_FADE);
    }
    if (parting == PARTING_RELEASES) {
        notice_say(ctx->notices, "shell.cannot_play_together");
        return go_to(&room_scene, TRANSITION_FADE);
    }
    if (run_mode(&match->run).min_players > 1) {
        match_seat_bots(match, match->run.facts.seats & ~rollback_local_seats(&rollback),
                        BOT_NOVICE);
    }
    return WITH(open_overlay(&parted_scene), parting);
}

Next remote_play_step(Context *ctx, const TickInput *local) {
    Online *online = ctx->online;
    if (!online->in_match) {
        ctx->play.pace = NULL;
        return STAY;
    }
    const RollbackState state = rollback_step(&online->rollback, local);
    online->has_stepped = true;
    if (online->rollback.counts.repairs > 0 && !online->told_of_repair) {
        online->told_of_repair = true;
        ctx->play.match->terms.earns = 0;
        keeping_withdraw(ctx->keeping);
        notice_say(ctx->notices, "shell.repaired");
    }
    if (state == ROLLBACK_OVER && match_is_over(ctx->play.match)) {
        online_end_match(ctx->online);
        ctx->play.pace = NULL;
        return STAY;
    }
    return state == ROLLBACK_OVER || state == ROLLBACK_ABANDONED ? come_apart(ctx) : STAY;
}

Next remote_play_ask(Context *ctx) {
    Peer *peer = &ctx->online->peer;
    if (peer->role == ROLE_GUEST && peer_standing(peer)) {
        peer_standing(peer)->flags |= STANDING_WANTS_MORE;
    }
    return go_to(&room_scene, TRANSITION_FADE);
}
