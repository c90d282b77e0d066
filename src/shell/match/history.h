// Lets a match go back and play ticks again, for a seat whose input arrives late and is guessed
// meanwhile. The match then keeps two runs: its own, which is shown, and one that has played only
// the confirmed ticks. When a guess turns out wrong, whoever feeds that seat does this:
//
//     const uint32_t now = match->run.tick;
//     history_go_back(match, last_right_tick);
//     while (match->run.tick < now && !match->run.status.outcome) {
//         TickInput input = history_input(match, match->run.tick + 1);
//         ...put the true input in...
//         match_step(match, &input);
//     }
//     history_confirm(match, last_known_tick);
//
// Here `last_right_tick` is the last that was guessed correctly, and `last_known_tick` the last for
// which every seat's true input has arrived.
//
// An event that has been shown is not news when it happens again, even on another tick. One that
// the guess had missed is shown late.
#pragma once

#include "shell/match/match.h"

enum { HISTORY_TICKS = 64, HISTORY_EVENTS = 2048 };

typedef struct ShownEvent {
    int type, kind, player;
    uint32_t tick;
    bool undone; // The match has gone back to before it, and it has not happened again yet.
} ShownEvent;

typedef struct History {
    Run confirmed;
    TickInput inputs[HISTORY_TICKS]; // Of the unconfirmed ticks, by tick modulo the size.
    // The events of those ticks. Any beyond this many could be shown twice.
    ShownEvent shown[HISTORY_EVENTS];
    int shown_count;
} History;

// From now on, ticks are confirmed only by history_confirm. Starting another run ends that.
void history_begin(Match *match);

// Puts the run back at the confirmed tick. From now on, each tick is confirmed as it is stepped.
void history_end(Match *match);

// Whether there is room for another unconfirmed tick. Without it, the match must wait.
bool history_has_room(const Match *match);

// Puts the run back as it was after that tick, which must not be before the confirmed one.
void history_go_back(Match *match, uint32_t tick);

// The input that an unconfirmed tick was last played with.
TickInput history_input(const Match *match, uint32_t tick);

// Makes every tick up to this one final.
void history_confirm(Match *match, uint32_t tick);

// These two are how match.c and history.c call each other.
void history_step(Match *match, const TickInput *input);
void match_step_confirmed(Match *match, Run *run, const TickInput *input);
