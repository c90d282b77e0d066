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

// mission.c
MissionStep mission_begin(Selva *game, const SelvaTuning *tuning, const RunOptions *options,
                          Events *events);
// Divides the field into that many arenas, which are all dealt the same.
void mission_lay_out(const MissionStep *step, int count);
// Plays a tick of the arenas and the hunters, and leaves the judging to the mode.
MissionStep mission_play(Selva *game, const SelvaTuning *tuning, const TickInput *input,
                         Events *events);
void mission_make_gentle(Mission *mission); // For Peques.
void mission_enter_phase(const MissionStep *step, RoundPhase phase);
RulesHash mission_hash;
// `outcome` is what it will have once it has finished.
RunStatus mission_status(const Mission *mission, const char *outcome);

// expedition.c and trials.c
RulesStart expedition_start, trials_start;
RulesStep expedition_step, trials_step;
RulesStatus expedition_status, trials_status;

// arena.c
void arena_step(const MissionStep *step, Arena *arena);
void arena_add(const MissionStep *step, Arena *arena, Thing thing);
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
