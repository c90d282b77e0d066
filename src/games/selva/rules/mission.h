// The state of `expedition` and `versus`. In `original` all of it stays zero. Lengths are field
// units, and times are ticks.
//
// A level is one arena, which two players share. A trial of `versus` is two arenas side by side,
// one for each player, which are dealt the same things.
#pragma once

#include "games/selva/rules/aide.h"
#include "games/selva/rules/mission_tuning.h"
#include "sim/series.h"

enum { HUNTERS = 2 }; // As many as can play.

enum {
    MAX_THINGS = 24,
    MISSION_SHOTS = 4,
    SOCKETS = 3,
    CORE_RADIUS = 50,
    BUSHES = 3,
    BUSH_Y = 630
};
enum {
    LARGEST_FIRE = 3,
    FIRE_LIFE = 520,
    CAGE_HITS = 3,
    SWING_TICKS = 140,
    HOP_TICKS = 100,
    LEAP_TICKS = 40
};

// Indexes into Rules.modes, counting `original`.
typedef enum MissionMode { MISSION_NONE, MISSION_EXPEDITION, MISSION_VERSUS } MissionMode;

typedef enum Role {
    ROLE_BYSTANDER, // Hitting it costs a life.
    ROLE_HUNGRY,
    ROLE_MODEL, // For a photograph.
    ROLE_CAGED,
    ROLE_NETTED,
    ROLE_RING,  // One of those that circle in a trial.
    ROLE_PRIZE, // The one that a single shot is for.
    ROLE_FIRE,
    ROLE_SAW,
} Role;

// Where a thing is follows from where it began and its `time`, so a bot can look ahead.
typedef struct Thing {
    int32_t role, species;
    Fixed time; // Its age in ticks, hurried by the tempo.
    Fixed home_x, home_y;
    int32_t direction; // -1 or 1.
    int32_t hits_left;
    int32_t number; // In a ring: its place in the order from 0, or 1 if it is the odd one.
    Fixed turn;     // In a ring: how far round it began.
} Thing;

typedef struct Arena {
    Rng rng;
    int32_t left, width; // Its place in the field. Things count their x from `left`.
    int32_t progress, mistakes;
    Fixed time; // Hurried by the tempo, as a thing's is.
    Fixed until_target, until_bystander;
    int32_t socket, socket_ticks; // The machine's weak point, and for how long it has been there.
    int32_t thing_count;
    Thing things[MAX_THINGS]; // While the array is full, nothing new comes.
} Arena;

typedef struct MissionShot {
    Fixed x, y;
    int32_t ticks_left; // Of its flight; 0 for a shot that is not there.
} MissionShot;

typedef struct Hunter {
    int32_t plays; // 0 or 1.
    int32_t rounds, reloading;
    int32_t fired, hits;
    MissionShot shots[MISSION_SHOTS];
    Aide aide;
} Hunter;

typedef struct Mission {
    Series series; // Of `versus`, whose rounds are its trials.
    Arena arenas[HUNTERS];
    Rng rng;
    int32_t mode, level; // The level counts from 1.
    int32_t brief,
        briefs_used; // The trial's index in the tuning, and a bit for each that has been.
    int32_t peques, invincible, finished; // 0 or 1.
    Fixed pace, size;                     // What the difficulty multiplies tempo and radii by.
    int32_t phase, phase_ticks;
    int32_t ticks; // Of play, in this level or trial.
    int32_t lives, needed;
    int32_t has_longer; // 1 in a level whose time is doubled, for one whom their help slows.
    Hunter hunters[HUNTERS];
} Mission;

// What the view and the bots need to work out from a mission.

const Brief *mission_brief(const Mission *mission, const MissionTuning *tuning);
static inline int mission_arena_count(const Mission *mission) {
    int count = 1;
    while (count < HUNTERS && mission->arenas[count].width > 0) {
        count++;
    }
    return count;
}
static inline int mission_arena_of(const Mission *mission, int seat) {
    return seat % mission_arena_count(mission);
}
int32_t mission_ticks_left(const Mission *mission, const Brief *brief);
// How much of a thing's time passes in a tick.
Fixed mission_tempo(const Mission *mission, const Brief *brief);
int32_t mission_accuracy(const Mission *mission); // Percent.
// What is done in an arena less its mistakes, which decides a trial.
int32_t arena_points(const Arena *arena);
// Its last resort is who missed less.
SeriesResult trials_result(const Mission *mission);

// Each of a level's three aims earns a star, but only if the first is met.
typedef struct ExpeditionAims {
    bool cleared, in_time, accurate;
    int32_t par_ticks;
} ExpeditionAims;
ExpeditionAims expedition_aims(const Mission *mission, const Brief *brief);

// In the field, at that time of its own.
FixedPoint thing_place(const Thing *thing, const Arena *arena, Fixed time);
Fixed thing_life(const Thing *thing);
Fixed thing_radius(const Thing *thing, const Mission *mission);
// Whether hitting it now would help.
bool thing_is_wanted(const Thing *thing, const Arena *arena, const Brief *brief);
// The species whose photograph is to be taken next.
int32_t arena_wanted_species(const Arena *arena, const Brief *brief);
Fixed arena_bush_x(const Arena *arena, int bush);

FixedPoint machine_place(const Brief *brief, Fixed time);
FixedPoint machine_core(const Arena *arena, const Brief *brief, Fixed time);
