// Steps an outing of Caza de Estrellitas in which only what the test puts there falls.
#pragma once

#include "games/estrellitas/rules/estrellitas.h"
#include "support/stock.h"

static Run run;
static Outing *const outing = &((Estrellitas *)(void *)&run.state)->outing;
static Plan *const plan = &((EstrellitasTuning *)(void *)&run.tuning)->plan;
static Bag *const bags = ((Estrellitas *)(void *)&run.state)->outing.bags;

static inline void begin(OutingMode mode, int level, int seats) {
    RunOptions options = run_default_options(&estrellitas_rules, 1);
    options.mode = mode;
    options.stage = level;
    options.seats = seats;
    stock_start(&run, &estrellitas_rules, options);
}

// Plays that many ticks in which nothing else falls, and counts that event.
static inline int quiet_ticks(unsigned first, unsigned second, int ticks, int type) {
    const TickInput input = {.buttons = {(uint16_t)first, (uint16_t)second}};
    int count = 0;
    for (int i = 0; i < ticks; i++) {
        run_step(&run, &input);
        count += stock_count(&run, type);
        while (outing->drop_count > 0 && outing->drops[outing->drop_count - 1].age == 0) {
            outing->drop_count--;
        }
    }
    return count;
}

static inline void land(DropKind kind, int32_t value, Fixed x) {
    outing->drops[outing->drop_count++] = (Drop){
        .kind = kind, .value = value, .x = x, .y = FIXED(OUTING_BAG_Y - 150), .speed_y = FIXED(4)};
    quiet_ticks(0, 0, 60, 0);
}

static inline void finish(void) {
    while (!run.status.outcome) {
        quiet_ticks(0, 0, 1, 0);
    }
}

static inline void wait_for_phase(RoundPhase phase) {
    while (outing->phase != (int32_t)phase) {
        quiet_ticks(0, 0, 1, 0);
    }
}
