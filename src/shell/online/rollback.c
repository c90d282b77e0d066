#include "shell/online/rollback.h"

#include "shell/match/history.h"

#include <SDL3/SDL.h>

enum {
    FAR_BEHIND = TICKS_PER_SECOND, // Ticks, beyond which catching up is done in silence.
    CATCH_UP_TICKS = 1200,         // At most, in one step.
    WATCHER_SLACK = 8,             // Ticks that a watcher keeps in hand against jitter.
    UNNOTICED_WAIT = 20,           // Ticks of stall before the player is told.
    MOST_REPAIRS = 3,
    SKEW_ONE = 256,
};
_Static_assert(PREDICTION_TICKS + 2 * INPUT_DELAY < HISTORY_TICKS, "the history must hold a guess");

static LedgerHome *home_of(const Rollback *rollback, int home) {
    return &rollback->peer->ledger.homes[home];
}

static int far_home(const Rollback *rollback) {
    return rollback->home == ROLE_HOST ? ROLE_GUEST : ROLE_HOST;
}

static LedgerHome *own(const Rollback *rollback) {
    return home_of(rollback, (int)rollback->home);
}

static LedgerHome *other(const Rollback *rollback) {
    return home_of(rollback, far_home(rollback));
}

int32_t rollback_local_seats(const Rollback *rollback) {
    return rollback->home == ROLE_WATCHER ? 0 : own(rollback)->seats;
}

// The last tick for which every seat's input is known.
static uint32_t known_tick(const Rollback *rollback) {
    return SDL_min(
        SDL_min(home_of(rollback, ROLE_HOST)->count, home_of(rollback, ROLE_GUEST)->count),
        rollback->last_tick);
}

// Past what is known, the guess is that the same buttons stay down, and that none is newly pressed.
static TickInput input_at(const Rollback *rollback, uint32_t tick) {
    TickInput input = run_idle_input(&rollback->match->run);
    for (int i = 0; i < HOMES; i++) {
        const LedgerHome *home = home_of(rollback, i);
        if (home->count > 0) {
            ledger_get_input(home, SDL_min(tick, home->count), &input);
        }
        for (int seat = 0; seat < MAX_PLAYERS && tick > home->count; seat++) {
            input.buttons[seat] &= (uint16_t)(home->seats >> seat & 1 ? ~BUTTON_PRESS : ~0);
        }
    }
    return input;
}

static bool has_ended(const Rollback *rollback, const Run *run) {
    return run->status.outcome || run->tick >= rollback->last_tick;
}

static void play_tick_of_ledger(Rollback *rollback) {
    const TickInput input = input_at(rollback, rollback->match->run.tick + 1);
    match_step(rollback->match, &input);
}

static void seat_match(Rollback *rollback) {
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        rollback->match->seats[seat].source =
            rollback_local_seats(rollback) >> seat & 1 ? SEAT_LOCAL : SEAT_REMOTE;
    }
    history_begin(rollback->match);
}

void rollback_begin(Rollback *rollback, Peer *peer, Match *match) {
    Setup setup = {0};
    setup_read(blob_bytes(peer->ledger.setup), &setup);
    *rollback = (Rollback){.peer = peer,
                           .match = match,
                           .home = peer->role,
                           .prediction = PREDICTION_TICKS,
                           .last_tick = setup.last_tick};
    seat_match(rollback);
    if (rollback->home != ROLE_WATCHER) {
        rollback->counts.repairs = (int)SDL_min(peer_standing(peer)->repairs, MOST_REPAIRS);
        while (own(rollback)->count < INPUT_DELAY) {
            ledger_add_input(own(rollback), &(TickInput){0});
        }
    }
}

static bool was_guessed_right(const Rollback *rollback, uint32_t tick) {
    const TickInput played = history_input(rollback->match, tick);
    const TickInput truth = input_at(rollback, tick);
    return SDL_memcmp(played.buttons, truth.buttons, sizeof truth.buttons) == 0 &&
           SDL_memcmp(played.pointers, truth.pointers, sizeof truth.pointers) == 0;
}

static void correct_and_confirm(Rollback *rollback) {
    Match *match = rollback->match;
    const uint32_t now = match->run.tick;
    uint32_t right = match_confirmed_run(match)->tick;
    while (right < now && was_guessed_right(rollback, right + 1)) {
        right++;
    }
    history_confirm(match, SDL_min(right, known_tick(rollback)));
    if (right < now) {
        history_go_back(match, right);
        while (match->run.tick < now && !match->run.status.outcome) {
            play_tick_of_ledger(rollback);
        }
        history_confirm(match, known_tick(rollback));
        rollback->counts.rollbacks++;
        rollback->counts.longest_rollback =
            int_max(rollback->counts.longest_rollback, (int)(now - right));
    }
}

// Plays known ticks up to `target`. A long stretch makes no sound.
static void catch_up(Rollback *rollback, uint32_t target) {
    Match *match = rollback->match;
    rollback->was_hushed = target > match->run.tick + FAR_BEHIND;
    for (int i = 0; i < CATCH_UP_TICKS && match->run.tick < target &&
                    !has_ended(rollback, &match->run) && history_has_room(match);
         i++) {
        play_tick_of_ledger(rollback);
        history_confirm(match, known_tick(rollback));
        if (rollback->was_hushed && !match->run.status.outcome) {
            match->news.count = 0;
        }
    }
}

// Whether the other's latest hash is of a tick that is confirmed here, and differs.
static bool disagrees(const Rollback *rollback) {
    const Standing *theirs = &other(rollback)->standing;
    const Match *match = rollback->match;
    const Run *run = match_confirmed_run(match);
    const bool ended = has_ended(rollback, run);
    if (theirs->hash_tick == 0 || theirs->repairs != own(rollback)->standing.repairs ||
        (theirs->hash_tick > run->tick && !ended)) {
        return false;
    }
    if (theirs->flags & STANDING_ENDED) {
        return !ended || theirs->hash_tick != run->tick || theirs->hash != run_hash(run);
    }
    return theirs->hash_tick > run->tick || theirs->hash_tick % TICKS_PER_SECOND != 0 ||
           theirs->hash != match->recorder->hashes[theirs->hash_tick / TICKS_PER_SECOND - 1];
}

// Both play the match again from its start. Taking the other's state instead would mean trusting a
// stranger's bytes, and would leave no replay that verifies.
static void repair(Rollback *rollback) {
    Match *match = rollback->match;
    const RunOptions options = match->run.options;
    Standing *standing = &own(rollback)->standing;
    SDL_Log("the two sides differ by tick %u: playing the match again from its inputs",
            (unsigned)match_confirmed_run(match)->tick);
    *standing = (Standing){.flags = STANDING_READY | STANDING_KNOWS_ASSISTS,
                           .repairs = standing->repairs + 1};
    rollback->counts.repairs++;
    match->terms.earns = 0;
    match_start(match, &options);
    match_record(match);
    seat_match(rollback);
}

static void tell_standing(Rollback *rollback) {
    const Run *run = match_confirmed_run(rollback->match);
    Standing *standing = &own(rollback)->standing;
    const uint32_t seconds = run->tick / TICKS_PER_SECOND;
    standing->flags = STANDING_READY | STANDING_KNOWS_ASSISTS;
    if (has_ended(rollback, run)) {
        standing->flags |= STANDING_ENDED;
        standing->hash_tick = run->tick;
        standing->hash = run_hash(run);
    } else if (seconds > 0) {
        standing->hash_tick = seconds * TICKS_PER_SECOND;
        standing->hash = rollback->match->recorder->hashes[seconds - 1];
    }
}

// Each side says by how much it leads what it has heard. Half of the difference is the true lead,
// and the side that has it gives up a tick now and then.
static bool eases_off(Rollback *rollback) {
    const int32_t lead = (own(rollback)->lead - other(rollback)->lead) * SKEW_ONE / 2;
    rollback->skew += (lead - rollback->skew) / 16;
    const int interval = rollback->skew > 5 * SKEW_ONE ? 4 : 12;
    if (++rollback->ticks_since_easing < interval || rollback->skew < SKEW_ONE * 3 / 2) {
        return false;
    }
    rollback->ticks_since_easing = 0;
    rollback->skew -= SKEW_ONE;
    rollback->counts.eased_ticks++;
    return true;
}

// A tap that falls on a tick which is not played still counts on the next.
static TickInput with_held_over(const Rollback *rollback, TickInput input) {
    const TickInput *before = &rollback->held_over;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        input.buttons[seat] |= before->buttons[seat] & (BUTTONS_FIRE | BUTTON_START | BUTTON_PRESS);
        if (before->buttons[seat] & BUTTON_PRESS) {
            input.pointers[seat] = before->pointers[seat];
        }
    }
    return input;
}

static RollbackState wait_for(Rollback *rollback, int home) {
    rollback->awaited = home;
    const bool is_ready = (home_of(rollback, home)->standing.flags & STANDING_READY) != 0;
    if (!is_ready && peer_hears(rollback->peer, home)) {
        rollback->waited = 0;
        return ROLLBACK_PAUSED;
    }
    if (++rollback->waited > COMEBACK_TICKS) {
        return ROLLBACK_ABANDONED;
    }
    return rollback->waited > UNNOTICED_WAIT || !is_ready ? ROLLBACK_WAITING : ROLLBACK_PLAYING;
}

static bool has_gone(const Rollback *rollback, int home) {
    return rollback->peer->ledger.is_cut_off ||
           (home_of(rollback, home)->standing.flags & (STANDING_LEFT | STANDING_CANNOT_PLAY));
}

// An earlier release would play this side's input without them, and come to another result.
static bool other_lacks_assists(const Rollback *rollback) {
    const uint32_t flags = other(rollback)->standing.flags;
    return rollback->needs_assists && (flags & STANDING_READY) && !(flags & STANDING_KNOWS_ASSISTS);
}

static RollbackState play_new_tick(Rollback *rollback, const TickInput *local) {
    Match *match = rollback->match;
    const TickInput input = with_held_over(rollback, *local);
    const uint32_t tick = match->run.tick;
    const bool is_ready = (other(rollback)->standing.flags & STANDING_READY) != 0;
    if (!is_ready || has_ended(rollback, &match->run)) {
        return wait_for(rollback, far_home(rollback));
    }
    rollback->held_over = rollback->waited < UNNOTICED_WAIT ? input : (TickInput){0};
    if (tick >= other(rollback)->count + (uint32_t)rollback->prediction) {
        rollback->counts.stalled_ticks++;
        return wait_for(rollback, far_home(rollback));
    }
    rollback->waited = 0;
    own(rollback)->lead = (int32_t)(tick + INPUT_DELAY) - (int32_t)other(rollback)->count;
    if (!eases_off(rollback)) {
        rollback->held_over = (TickInput){0};
        if (own(rollback)->count <= tick + INPUT_DELAY) {
            ledger_add_input(own(rollback), &input);
        }
        play_tick_of_ledger(rollback);
        history_confirm(match, known_tick(rollback));
    }
    return ROLLBACK_PLAYING;
}

static RollbackState step_player(Rollback *rollback, const TickInput *local) {
    Match *match = rollback->match;
    const Standing *theirs = &other(rollback)->standing;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        rollback->needs_assists |=
            (own(rollback)->seats >> seat & 1) && (local->buttons[seat] & ASSISTS_ALL);
    }
    if (other_lacks_assists(rollback)) {
        return ROLLBACK_ABANDONED;
    }
    correct_and_confirm(rollback);
    if (disagrees(rollback) || theirs->repairs > own(rollback)->standing.repairs) {
        if (rollback->counts.repairs == MOST_REPAIRS) {
            rollback->has_differed = true;
            return ROLLBACK_ABANDONED;
        }
        repair(rollback);
    }
    const bool is_gone = has_gone(rollback, far_home(rollback));
    const uint32_t reached = SDL_min(own(rollback)->count - INPUT_DELAY, known_tick(rollback));
    if (match->run.tick < reached && !has_ended(rollback, &match->run)) {
        catch_up(rollback, reached);
        return rollback->was_hushed ? ROLLBACK_CATCHING_UP : ROLLBACK_PLAYING;
    }
    const bool they_have_ended =
        (theirs->flags & STANDING_ENDED) && theirs->repairs == own(rollback)->standing.repairs;
    if (has_ended(rollback, match_confirmed_run(match))) {
        const bool is_settled = they_have_ended || is_gone ||
                                wait_for(rollback, far_home(rollback)) == ROLLBACK_ABANDONED;
        if (is_settled) {
            return ROLLBACK_OVER;
        }
        return rollback->waited > UNNOTICED_WAIT ? ROLLBACK_WAITING : ROLLBACK_PLAYING;
    }
    return is_gone && !they_have_ended ? ROLLBACK_ABANDONED : play_new_tick(rollback, local);
}

static RollbackState step_watcher(Rollback *rollback) {
    const Run *run = &rollback->match->run;
    const uint32_t known = known_tick(rollback);
    if (has_ended(rollback, run)) {
        return ROLLBACK_OVER;
    }
    if (run->tick < known) {
        const uint32_t hurried = known > run->tick + WATCHER_SLACK ? 2 : 1;
        rollback->waited = 0;
        catch_up(rollback, known > run->tick + FAR_BEHIND ? known : run->tick + hurried);
        return rollback->was_hushed ? ROLLBACK_CATCHING_UP : ROLLBACK_PLAYING;
    }
    if (has_gone(rollback, ROLE_HOST) || has_gone(rollback, ROLE_GUEST)) {
        return ROLLBACK_ABANDONED;
    }
    const bool host_is_ready = (home_of(rollback, ROLE_HOST)->standing.flags & STANDING_READY) != 0;
    const bool guest_is_ready =
        (home_of(rollback, ROLE_GUEST)->standing.flags & STANDING_READY) != 0;
    return wait_for(rollback, host_is_ready &&
                                  (!guest_is_ready || home_of(rollback, ROLE_HOST)->count > known));
}

RollbackState rollback_step(Rollback *rollback, const TickInput *local) {
    rollback->was_hushed = false;
    if (rollback->home == ROLE_WATCHER) {
        rollback->state = step_watcher(rollback);
    } else {
        rollback->state = step_player(rollback, local);
        tell_standing(rollback);
    }
    return rollback->state;
}

void rollback_pause(Rollback *rollback) {
    if (rollback->home != ROLE_WATCHER) {
        own(rollback)->standing.flags &= ~(uint32_t)STANDING_READY;
    }
}

void rollback_end(Rollback *rollback) {
    if (rollback->home != ROLE_WATCHER && rollback->state != ROLLBACK_OVER) {
        own(rollback)->standing.flags |=
            STANDING_LEFT | (rollback->waited > COMEBACK_TICKS ? STANDING_GAVE_UP : 0) |
            (other_lacks_assists(rollback) ? STANDING_CANNOT_PLAY : 0);
    }
    history_end(rollback->match);
}

Parting rollback_parting(const Rollback *rollback) {
    const Peer *peer = rollback->peer;
    const uint32_t theirs = other(rollback)->standing.flags;
    if ((theirs & STANDING_CANNOT_PLAY) || other_lacks_assists(rollback)) {
        return PARTING_RELEASES;
    }
    if (rollback->has_differed ||
        (theirs & STANDING_LEFT && other(rollback)->standing.repairs == MOST_REPAIRS)) {
        return PARTING_DIFFERED;
    }
    if (theirs & STANDING_LEFT) {
        return theirs & STANDING_GAVE_UP ? PARTING_SELF_AWAY : PARTING_LEFT;
    }
    if (peer->state == PEER_OUT &&
        !(peer->refusal == REFUSAL_ROOM_CLOSED && peer->has_missed_end)) {
        return PARTING_PUT_OUT;
    }
    if (peer->has_missed_end) {
        return PARTING_SELF_AWAY;
    }
    return peer->state == PEER_LIVE ? PARTING_OTHER_AWAY : PARTING_UNREACHABLE;
}

int rollback_round_trip(const Rollback *rollback) {
    return int_max(0, home_of(rollback, ROLE_HOST)->lead + home_of(rollback, ROLE_GUEST)->lead);
}
