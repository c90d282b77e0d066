// The state of an outing: a level, a duel or a wave. In `original` all of it stays zero. Times are
// ticks, lengths are field units, and speeds are units per tick.
#pragma once

#include "games/estrellitas/rules/outing_tuning.h"
#include "sim/assist.h"
#include "sim/series.h"

enum { BAGS = 2 }; // As many as can play.
enum { MAX_DROPS = 96, BAG_MARGIN = 44, BAG_REACH_Y = 34, CLOUD_REACH = 44 };
enum { MOST_CARRIED = 5, BIG_CLOUD_Y = 140, TOSSING_REACH = 110 };
enum { THUNDER_WARNING_TICKS = 75, THUNDER_STRIKE_TICKS = 20, THUNDER_REACH = 52 };
enum { BOSS_WARNING_TICKS = 50, BAND_Y = 230, SPLIT_ASIDE = 84, PUDDLES = 8 };
enum { MOST_SCORE = 99999999 };
enum { ROUNDS_TO_WIN = 2, MOST_ROUNDS = 3 };

// Indexes into Rules.modes, counting `original`. The party comes after `versus`.
typedef enum OutingMode {
    OUTING_NONE,
    OUTING_JOURNEY,
    OUTING_VERSUS,
    OUTING_ENCORE = 4,
    OUTING_DAILY,
    OUTING_ENDLESS,
    OUTING_CUSTOM,
    OUTING_PACK
} OutingMode;

// The first two are as in `original`.
typedef enum DropKind {
    DROP_STAR,
    DROP_CLOUD,
    DROP_TEAR,
    DROP_SHOOTING,
    DROP_BIG_STAR,
    DROP_TOKEN, // It bears a number or a letter.
    DROP_NODE,  // The next star of a constellation.
    DROP_GIFT,
    DROP_BALL, // It bounces off a bag.
    DROP_LAMB, // It bounces off the ground, as often as its value says.
} DropKind;

typedef struct Drop {
    int32_t kind;
    // A star's colour, a gift's Power, or the place in the order that a token stands for. A token
    // whose letter is not in the word has a value below 0.
    int32_t value;
    int32_t age;
    Fixed x, y, speed_x, speed_y;
} Drop;

typedef struct Bag {
    int32_t plays; // 0 or 1.
    Fixed x;
    Fixed speed;            // What its player asks for or, on ice, what has come of that.
    Fixed knock;            // What a bump has added to that.
    int32_t powers[POWERS]; // Left of each.
    int32_t safe;           // Left, after being hurt.
    int32_t carried;        // Stars for the big cloud.
    int32_t points;         // In this round of `versus`.
} Bag;

typedef enum OutingBossDeed { DEED_WARNS, DEED_ATTACKS, DEED_LEAVES } OutingBossDeed;

// It stays zero for BOSS_PLAIN.
typedef struct OutingBoss {
    int32_t kind;
    Fixed x;
    int32_t ticks;   // Since it came.
    int32_t rest;    // Until its next warning.
    int32_t attack;  // Since its warning began; 0 while it rests.
    int32_t attacks; // How many it has finished.
} OutingBoss;

typedef struct Outing {
    Series series; // Of `versus`.
    Rng rng;
    int32_t mode, level;          // The level counts from 1.
    int32_t invincible, finished; // 0 or 1.
    int32_t phase, phase_ticks;
    int32_t ticks; // Of play, in this level or round.
    int32_t lives, hits_taken, stars, score;
    int32_t progress, needed; // Toward the goal.
    int32_t goal_rest;        // Until the next token or node that is wanted.
    int32_t beats, gate;      // Of the pattern; and where its last gap or string began.
    int32_t thunder;          // Left of a warning and its strike.
    Fixed thunder_x;
    Fixed route_x;             // Where the latest star of a route fell.
    int32_t forks;             // How many bolts the thunder has besides its first.
    int32_t links, link_ticks; // Catches in the chain, and what is left of the wait for the next.
    int32_t extra_ticks;       // That have been won for the clock.
    int32_t puddles[PUDDLES];  // Left of the one on each stretch of the ground.
    OutingBoss boss;
    Bag bags[BAGS];
    Help helps[BAGS];
    int32_t is_gentle; // 1 in a level that anyone plays with Peques.
    int32_t drop_count;
    Drop drops[MAX_DROPS]; // While the array is full, nothing new falls.
} Outing;

// What the view and the bots need to work out from an outing.

static inline bool drop_hurts(const Drop *drop) {
    return drop->kind == DROP_CLOUD || drop->kind == DROP_TEAR || drop->kind == DROP_LAMB;
}

static inline bool drop_hops(const Drop *drop) {
    return drop->kind == DROP_BALL || drop->kind == DROP_LAMB;
}

// What it will be once it has passed any band that swaps stars and clouds.
Drop drop_past_band(const Drop *drop, const Plan *plan);
// From 0 to FIXED_ONE. In the dark, what hurts can be seen only by a bag's lantern.
Fixed drop_light(const Drop *drop, const Outing *outing, const Plan *plan);

// Where something that hops will next be at the bags' height, and between which ticks from now.
typedef struct DropLanding {
    Fixed x;
    int32_t from, until;
} DropLanding;
DropLanding drop_landing(const Drop *drop, const Outing *outing, const Plan *plan);

// How many times as often stars fall as they do for one bag.
static inline Fixed outing_pace(const Outing *outing, const Plan *plan) {
    return outing->bags[0].plays && outing->bags[1].plays ? plan->pair_pace : FIXED_ONE;
}

// The wait for the next token or node. Where more stars fall to shorten it, it is that much longer.
static inline int32_t outing_goal_wait(const Outing *outing, const Plan *plan) {
    return fixed_ticks(fixed_mul(plan->goal_gap, outing_pace(outing, plan)));
}

int32_t wanted_colour(const Outing *outing, const Plan *plan);
// By how much the chain multiplies a catch, from 1, and how long it waits for the next.
int32_t chain_worth(const Outing *outing, const Plan *plan);
int32_t chain_ticks(const Outing *outing, const Plan *plan);
// Whether catching it would bring the goal nearer.
bool drop_is_wanted(const Drop *drop, const Outing *outing, const Plan *plan);
// How it moves sideways just now, by its own speed, its swaying and the wind.
Fixed drop_drift(const Drop *drop, const Outing *outing, const Plan *plan);
// What a seat's help makes of its bag's reach and pace, and what Peques makes of a speed.
static inline Fixed helped_reach(const Help *help, Fixed reach) {
    return help_reaches(help) ? reach + reach / 2 : reach;
}

static inline Fixed helped_pace(const Help *help, Fixed pace) {
    return help_has(help, ASSIST_ONE_SWITCH) ? pace * 3 / 5 : pace;
}

static inline Fixed gentler(Fixed speed) {
    return speed * 2 / 3;
}

Fixed bag_reach(const Outing *outing, int seat, const OutingTuning *tuning);
Fixed bag_pace(const Outing *outing, int seat, const Plan *plan, const OutingTuning *tuning);

// For how many ticks a bag on ice in effect keeps its speed.
static inline int32_t slide_ticks(const Plan *plan) {
    return plan->slip / (FIXED_ONE - plan->slip);
}

// Where a bag's twin is.
static inline Fixed mirrored(Fixed x) {
    return FIXED(OUTING_WIDTH) - x;
}

// The index of the stretch of ground at x.
static inline int puddle_at(Fixed x) {
    return int_clamp(fixed_to_int(x) * PUDDLES / OUTING_WIDTH, 0, PUDDLES - 1);
}

// Whether, in a duel, a cloud costs it nothing.
static inline bool bag_is_cushioned(const Outing *outing, int seat) {
    return help_has(&outing->helps[seat], ASSIST_PEQUES | ASSIST_HEARTS);
}

// The wind blows each way in turn. `outing_gust` is its way, -1 or 1, from a second before it
// blows, and otherwise 0.
Fixed outing_wind(const Outing *outing, const Plan *plan);
int32_t outing_gust(const Outing *outing, const Plan *plan);
// Where each bolt strikes, from 0 to `forks`.
Fixed outing_bolt_x(const Outing *outing, int bolt);
Fixed big_cloud_x(const Outing *outing);
// How far the boss that is there now has been cheered up, from 0 to FIXED_ONE.
Fixed outing_boss_cheer(const Outing *outing, const Plan *plan);
int32_t outing_ticks_allowed(const Outing *outing, const Plan *plan, Fixed seconds);
int32_t outing_ticks_left(const Outing *outing, const Plan *plan);

// Each of a level's three aims earns a star, but only if the first is met. The second is its par
// time or, in a storm, its count of stars.
typedef struct JourneyAims {
    bool cleared, excelled, unhurt;
    int32_t par_ticks;
} JourneyAims;
JourneyAims journey_aims(const Outing *outing, const Plan *plan);
SeriesResult versus_result(const Outing *outing);
