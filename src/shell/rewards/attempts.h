// How near one seat of a run has come to each of its game's medals. This reads only the rules'
// events and totals, so the same input always earns the same medals.
#pragma once

#include "shell/rewards/catalogue.h"
#include "sim/run.h"

typedef struct Attempt {
    bool open;     // This run can still earn the medal.
    int32_t count; // Of the events that it counts, since the last that restarts it.
    int32_t best;  // The most that has been reached, up to the goal.
} Attempt;

typedef struct Attempts {
    const Catalogue *catalogue; // NULL for a run that earns nothing.
    int seat;
    int32_t final_score; // The best that the seat has had announced.
    Attempt list[MOST_MEDALS];
} Attempts;

void attempts_begin(Attempts *attempts, const Catalogue *catalogue, const Run *run, int seat);

// Takes in the tick that the run has just played.
void attempts_step(Attempts *attempts, const Run *run);
