// The state of every mode that sets tasks. In `original` all of it stays zero. Lengths are field
// units, and times are ticks.
//
// A level is one arena, which two players share, and one act or several. So is `endless`, whose
// acts are its waves. A trial of `versus` is two arenas side by side, one for each player, which
// are dealt the same things.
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
    BUSH_Y = 630,
    NEST_Y = 420,
    SPLASH_RADIUS = 130,
};
enum {
    LARGEST_FIRE = 3,
    FIRE_LIFE = 520,
    FIRE_GROWING_TICKS = 150,
    CAGE_HITS = 3,
    SWING_TICKS = 140,
    HOP_TICKS = 100,
    LEAP_TICKS = 40,
    EGG_HITS = 3,
    CHOICE_HITS = 2,
};

// Indexes into Rules.modes, counting `original`. The party is the one left out.
typedef enum MissionMode {
    MISSION_NONE,
    MISSION_EXPEDITION,
    MISSION_VERSUS,
    MISSION_ENCORE = 4,
    MISSION_DAILY,
    MISSION_ENDLESS,
    MISSION_CUSTOM,
    MISSION_PACK
} MissionMode;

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
    ROLE_EGG,
    ROLE_THIEF, // It makes for the nest.
    ROLE_GIFT,
    ROLE_UPGRADE,
} Role;

// Where a thing is follows from where it began and its `time`, so a bot can look ahead.
typedef struct Thing {
    int32_t role, species;
    Fixed time; // Its age in ticks, hurried by the tempo. Below 0, it has yet to come.
    Fixed home_x, home_y;
    int32_t direction; // -1 or 1.
    int32_t hits_left;
    // In a ring: its place in the order from 0, or 1 if it is the odd one. Otherwise its
    // MissionGift or MissionUpgrade.
    int32_t number;
    Fixed turn;       // In a ring, or round the nest: how far round it began.
    int32_t is_young; // 0 or 1.
} Thing;

typedef struct Arena {
    Rng rng;
    int32_t left, width; // Its place in the field. Things count their x from `left`.
    int32_t progress, mistakes;
    Fixed time; // Hurried by the tempo, as a thing's is.
    Fixed until_target, until_bystander, until_hazard, until_gift;
    int32_t has_paraded;          // 0 or 1.
    int32_t lonely;               // In `pairs`: 1 more than the species whose twin is wanted, or 0.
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
    int32_t act;        // From 1, among the tuning's acts; 0 for the level's own task.
    int32_t goes_on;    // 1 if another act follows the one that has just been won or lost.
    int32_t earlier_ticks, earlier_score; // Of the acts before this one.
    int32_t twist;
    Fixed pair;                      // The brief's, if two began this act.
    int32_t extra_ticks;             // Added to this act's time.
    int32_t calm_ticks;              // Left, for which everything is slow.
    int32_t pardons;                 // Mistakes that will cost nothing in this act.
    int32_t wave;                    // From 1, in `endless`.
    Fixed haste;                     // The share by which the waves have raised the tempo.
    int32_t upgrades[UPGRADE_KINDS]; // How many times each has been taken.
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
// Whether it has been won or lost for good.
static inline bool mission_is_decided(const Mission *mission) {
    return mission->phase >= ROUND_WON && !mission->goes_on;
}
// Its last resort is who missed less.
SeriesResult trials_result(const Mission *mission);

// Each of a level's three aims earns a star, but only if the first is met.
typedef struct ExpeditionAims {
    bool cleared, in_time, accurate;
    int32_t ticks, par_ticks; // Of all its acts.
} ExpeditionAims;
ExpeditionAims expedition_aims(const Mission *mission, const MissionTuning *tuning);

// In the field, at that time of its own.
FixedPoint thing_place(const Thing *thing, const Arena *arena, Fixed time);
Fixed thing_life(const Thing *thing);
Fixed thing_radius(const Thing *thing, const Mission *mission);
// Whether it costs a life if it is left to the end of its own.
bool role_is_urgent(int32_t role);
// Whether hitting it now would help.
bool thing_is_wanted(const Thing *thing, const Arena *arena, const Brief *brief);
// The species whose photograph is to be taken next, or whose twin is to be found.
int32_t arena_wanted_species(const Arena *arena, const Brief *brief);
Fixed arena_bush_x(const Arena *arena, int bush);

// How far a shot is blown to the right.
Fixed twist_wind(const Mission *mission, const Arena *arena);
// Where a shot that is aimed there lands.
FixedPoint twist_landing(const Mission *mission, int seat, FixedPoint aim);
// How far the shield of something of that age is shut, from 0 to 1. Only at 1 does it stop a shot.
Fixed twist_shield(const Mission *mission, Fixed time);
// The same for a thing, as only some have a shield.
Fixed thing_shield(const Thing *thing, const Mission *mission, Fixed time);
// Whether it is about to change between hungry and full.
bool twist_wavers(const Mission *mission, const Thing *thing);

FixedPoint machine_place(const Brief *brief, Fixed time);
FixedPoint machine_core(const Arena *arena, const Brief *brief, Fixed time);
