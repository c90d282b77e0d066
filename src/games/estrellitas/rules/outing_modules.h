// How the parts of an outing's rules call one another. Nothing outside rules/ includes this.
#pragma once

#include "games/estrellitas/rules/estrellitas.h"

// What every part of a tick works on.
typedef struct OutingStep {
    Outing *outing;
    const Plan *plan;
    const OutingTuning *tuning;
    Events *events;
    // The rest is for a mode to set.
    int32_t dizzy_ticks; // For how long a bag that has been hurt cannot move.
    void (*note_catch)(const struct OutingStep *step, int seat, const Drop *drop);
} OutingStep;

static inline void tell_of_bag(const OutingStep *step, int type, int seat) {
    events_emit(step->events, (Event){.type = type,
                                      .player = seat,
                                      .x = step->outing->bags[seat].x,
                                      .y = FIXED(OUTING_BAG_Y)});
}

// True once in every `gap` seconds of play, and never for a gap of 0. The first time is half a gap
// in.
static inline bool is_due(const Outing *outing, Fixed gap) {
    const int32_t ticks = fixed_ticks(gap);
    return ticks > 0 && outing->ticks % ticks == ticks / 2;
}

// outing.c
OutingStep outing_step_of(Estrellitas *game, const EstrellitasTuning *tuning, Events *events);
OutingStep outing_begin(Estrellitas *game, const EstrellitasTuning *tuning,
                        const RunOptions *options, Events *events);
void outing_enter_phase(const OutingStep *step, RoundPhase phase);
RulesHash outing_hash;
// `outcome` is what it will have once it has finished.
RunStatus outing_status(const Outing *outing, const char *outcome);

// bags.c
void bags_move(const OutingStep *step, const TickInput *input);
void bags_bump(const OutingStep *step);
void bags_hurt(const OutingStep *step, int seat);
void bags_catch(const OutingStep *step, int seat, const Drop *drop);
// The seat of the bag that is nearest to x.
int bags_nearest(const Outing *outing, Fixed x);

// drops.c
// Its downward speed is the plan's unless it has one, and it is kept within the field's sides.
void drops_add(const OutingStep *step, Drop drop);
void drops_fall(const OutingStep *step);

// patterns.c
void patterns_step(const OutingStep *step);
// Anywhere that a bag can reach.
Fixed random_x(Outing *outing);
// For what has to be gone after, and is not to fall into a bag by itself.
Fixed random_x_away_from_bags(Outing *outing);

// weather.c
void weather_step(const OutingStep *step);

// goals.c
int32_t goals_needed(const Plan *plan, const OutingTuning *tuning, int players);
void goals_note_catch(const OutingStep *step, int seat, const Drop *drop);
void goals_step(const OutingStep *step);

// journey.c, versus.c and outing_bot.c
RulesStart journey_start, versus_start;
RulesStep journey_step, versus_step;
RulesStatus journey_status, versus_status;
RulesBot outing_bot;
