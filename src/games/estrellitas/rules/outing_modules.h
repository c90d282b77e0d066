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

// Makes something come at least once in every `gap` seconds.
static inline void shorten_gap(Fixed *own, Fixed gap) {
    *own = *own > 0 ? int_min(*own, gap) : gap;
}

static inline void add_score(Outing *outing, int32_t points) {
    outing->score = int_min(outing->score + points, MOST_SCORE);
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

// flight.c
Fixed within_sides(Fixed x);
// Moves it on by one tick, and returns whether it has bounced off the ground.
bool drop_fly(Drop *drop, const Outing *outing, const Plan *plan);
// Sends a ball back up.
void drop_kick(Drop *drop, Outing *outing);

// chain.c
void chain_link(const OutingStep *step, int seat);
void chain_break(const OutingStep *step, int seat);
void chain_note_miss(const OutingStep *step, const Drop *drop);
void chain_step(const OutingStep *step);

// bosses.c
// Brings on the boss that is due, unless it is there already.
void outing_bosses_call(const OutingStep *step);
void outing_bosses_step(const OutingStep *step);

// patterns.c
void patterns_step(const OutingStep *step);
// Anywhere that a bag can reach.
Fixed random_x(Outing *outing);
// For what has to be gone after, and is not to fall into a bag by itself.
Fixed random_x_away_from_bags(Outing *outing);

// weather.c
void weather_step(const OutingStep *step);
// Aims thunder at a bag, unless some is on its way already.
void weather_aim_thunder(const OutingStep *step, int32_t bolts);

// goals.c
int32_t goals_needed(const Plan *plan, const OutingTuning *tuning, int players);
void goals_note_catch(const OutingStep *step, int seat, const Drop *drop);
void goals_step(const OutingStep *step);

// level.c
void outing_seat_players(const OutingStep *step, int32_t seats);
// Clears the field and sets the goal, for the bags that are playing.
void outing_set_level(const OutingStep *step);
// Plays a tick, and enters ROUND_WON or ROUND_LOST when the level is decided.
void outing_step_level(OutingStep *step, const TickInput *input);
// The seat under which the team's score enters a table.
int outing_first_seat(const Outing *outing);
void outing_announce_score(const OutingStep *step);

// twists.c
// The twist with that index, which wraps round; with no twists, the tuning's own plan.
Plan twists_plan(const EstrellitasTuning *tuning, uint32_t index);
// Adds one more of the journey's elements to it.
void twists_add_spice(Plan *plan, Rng *rng);

// upgrades.c
void outing_upgrades_grant(OutingEndless *endless, Outing *outing, BagUpgrade upgrade);
// Changes a wave that has just been made by what the players have.
void outing_upgrades_apply(OutingEndless *endless, Outing *outing);
void outing_upgrades_offer(OutingEndless *endless, Rng *rng);

// journey.c, daily.c, endless.c, versus.c and outing_bot.c
RulesStart journey_start, outing_endless_start, versus_start;
RulesStep journey_step, outing_daily_step, outing_endless_step, versus_step;
RulesStatus journey_status, outing_daily_status, outing_endless_status, versus_status;
RulesLeavingScore outing_daily_leaving_score, outing_endless_leaving_score;
RulesCompose outing_daily_compose;
RulesHash outing_endless_hash;
RulesBot outing_bot;
