// How the parts of a mission's rules call one another. Nothing outside rules/ includes this.
#pragma once

#include "games/selva/rules/selva.h"

// What every part of a tick works on.
typedef struct MissionStep {
    Mission *mission;
    const SelvaTuning *tuning;
    const Brief *brief;
    Events *events;
} MissionStep;

// A sine of time, from -1 to 1, that repeats every `period` ticks.
static inline Fixed swing(Fixed time, int32_t period) {
    return fixed_sin(time / period);
}

// Whether adding `tempo` to `time` takes it past a multiple of so many ticks.
static inline bool passes_beat(Fixed time, Fixed tempo, int32_t ticks) {
    return time >= 0 && (time + tempo) / fixed_from_int(ticks) > time / fixed_from_int(ticks);
}

// Picks at random among the items of the highest merit. It starts zeroed, with item 0 as its pick.
typedef struct Lottery {
    int32_t pick, rank;
} Lottery;

static inline void lottery_enter(Lottery *lottery, Rng *rng, int32_t item, int32_t merit) {
    enum { TICKETS = 1000 };
    const int32_t rank = merit * TICKETS + rng_between(rng, 1, TICKETS);
    if (rank > lottery->rank) {
        *lottery = (Lottery){.pick = item, .rank = rank};
    }
}

// mission.c
MissionStep mission_begin(Selva *game, const SelvaTuning *tuning, const RunOptions *options,
                          Events *events);
// Divides the field into that many arenas, which are all dealt the same.
void mission_lay_out(const MissionStep *step, int count, int32_t twist);
// Plays a tick of the arenas and the hunters, and leaves the judging to the mode.
MissionStep mission_play(Selva *game, const SelvaTuning *tuning, const TickInput *input,
                         Events *events);
void mission_make_gentle(Mission *mission); // For Peques.
void mission_enter_phase(const MissionStep *step, RoundPhase phase);
// Takes a life, unless there are none to lose.
void mission_lose_life(const MissionStep *step, FixedPoint at);
// A bit for each seat that is playing.
int32_t mission_seats(const Mission *mission);
RulesHash mission_hash;
// `outcome` is what it will have once it has finished.
RunStatus mission_status(const Mission *mission, const char *outcome);

// acts.c
// Lays out that act, or the level's own task if it is 0.
void acts_begin(MissionStep *step, int32_t act, int32_t twist);
// How the act that is being played stands: still playing, won or lost.
RoundPhase acts_verdict(const MissionStep *step);
// Ends the act in that way, and says whether another is to follow. If one is, a loss costs a life.
void acts_conclude(const MissionStep *step, RoundPhase verdict, bool has_more);
// Plays a tick of the pause before or after an act. Returns whether the next is due.
bool acts_pause(const MissionStep *step);
// The points of this act alone.
int32_t acts_score(const Mission *mission, const Brief *brief);
// Enters the team's score in the table.
void acts_announce_score(const Mission *mission, int32_t score, Events *events);

// expedition.c, trials.c, daily.c and endless.c
RulesStart expedition_start, trials_start, selva_endless_start;
RulesStep expedition_step, trials_step, selva_daily_step, selva_endless_step;
RulesStatus expedition_status, trials_status, selva_daily_status, selva_endless_status;
RulesLeavingScore selva_daily_leaving_score, selva_endless_leaving_score;
RulesCompose selva_daily_compose;

// supply.c
// Fills a new arena, so that the task begins in full swing.
void supply_open(const MissionStep *step, Arena *arena);
void supply_step(const MissionStep *step, Arena *arena, Fixed tempo);
int supply_ring_size(const Arena *arena, const Brief *brief);

// twists.c
bool twist_suits(int32_t twist, const Brief *brief);
// Where to aim, for a shot to land there.
FixedPoint twist_aim(const Mission *mission, int seat, FixedPoint target);
// The first is called before a thing ages by `tempo`, and the second once one has been helped.
void twist_age(const MissionStep *step, Arena *arena, Thing *thing, Fixed tempo);
void twist_after_help(const MissionStep *step, Arena *arena, Thing helped);

// gifts.c
void gifts_open(const MissionStep *step, Arena *arena, int seat, int32_t gift, FixedPoint at);
void gifts_offer_upgrades(const MissionStep *step, Arena *arena);
void gifts_upgrade(const MissionStep *step, int32_t upgrade);
// Runs down what is for a while only, and lets the owl help.
void gifts_step(const MissionStep *step, Arena *arena);

// arena.c
void arena_step(const MissionStep *step, Arena *arena);
void arena_add(const MissionStep *step, Arena *arena, Thing thing);
int arena_count(const Arena *arena, Role role);
// Whether that one is in view, and of a kind that can be helped without being aimed at.
bool arena_is_open_to_help(const MissionStep *step, const Arena *arena, int index);
// Gives that one so many hits, for which the seat has the credit.
void arena_help(const MissionStep *step, Arena *arena, int seat, int index, int32_t hits);
// Adds all that the seat could shoot at.
void arena_list_marks(const MissionStep *step, int seat, Marks *marks);
// Lands a shot. Returns whether it did any good.
bool arena_take_shot(const MissionStep *step, int seat, FixedPoint at);

// machine.c
void machine_step(const MissionStep *step, Arena *arena);
bool machine_take_shot(const MissionStep *step, Arena *arena, int seat, FixedPoint at);

// hunters.c
void hunters_load(const MissionStep *step);
void hunters_step(const MissionStep *step, const TickInput *input);
// A wanted thing's radius, for that seat's shots.
Fixed hunters_radius(const Mission *mission, int seat, Fixed radius);
// Whether everyone has used their one shot, and it has landed.
bool hunters_are_spent(const MissionStep *step);

// mission_bot.c
RulesBot mission_bot;
