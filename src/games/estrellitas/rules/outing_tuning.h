// The numbers of the modes on a fixed field, which are all called outings. Lengths are field units,
// times are seconds and speeds are units per second. docs/levels.md explains a plan's keys.
#pragma once

#include "sim/rules.h"

// An outing's field is the same whatever the window. Things are born above it, at DROP_TOP.
enum { OUTING_WIDTH = 640, OUTING_HEIGHT = 560, OUTING_BAG_Y = 492, DROP_TOP = -200 };
enum { JOURNEY_LEVELS = 24, LEVELS_A_SKY = 6, SKIES = 4, MAX_NODES = 12 };
enum { OUTING_ENCORE_LEVELS = 12, MAX_TWISTS = 16, PLAIN_COLOURS = 3 };

// The limits of a plan's keys, within which a level that is made up is kept too.
enum { MOST_WANTED = 999, SLOWEST_FALL = 60, FASTEST_FALL = 800, FASTEST_BAG = 2000 };
#define SHORTEST_GAP 0.1

typedef enum GoalKind {
    GOAL_STARS,
    GOAL_COLOUR,
    GOAL_SHOOTING,
    GOAL_NUMBERS,
    GOAL_COUNTDOWN,
    GOAL_WORD, // The rules know only its length. The view has its letters, in the player's
               // language.
    GOAL_CONSTELLATION,
    GOAL_STORM, // To last until the time is up.
    GOAL_CHEER,
    GOAL_JUGGLE, // To bounce a ball off the bag.
} GoalKind;

// What falls on each beat.
typedef enum Pattern {
    PATTERN_RAIN,    // One thing, anywhere.
    PATTERN_SNAKE,   // A winding trail of stars.
    PATTERN_BUNCH,   // Three stars abreast.
    PATTERN_PAIRS,   // Two stars, too far apart for one bag.
    PATTERN_GATES,   // A row of clouds, with a star in its gap.
    PATTERN_ESCORT,  // A star with a cloud close behind.
    PATTERN_STRINGS, // Slanting rows of five stars, each of which starts somewhere new.
    PATTERN_DARE,    // Rain, and now and then a big star between two clouds.
} Pattern;

typedef enum Power { POWER_MAGNET, POWER_SHIELD, POWER_WIDE, POWERS } Power;

// Who is to be cheered up. The four from BOSS_DRIZZLE on close the journey's four skies.
typedef enum OutingBossKind {
    BOSS_PLAIN, // A big cloud that only drifts.
    BOSS_DRIZZLE,
    BOSS_GALE,
    BOSS_SHEEP,
    BOSS_THUNDER,
    BOSS_MOON, // It waits at one side and then at the other, and never attacks.
    OUTING_BOSSES,
} OutingBossKind;

// What a band across the sky does to the things that fall through it.
typedef enum Band { BAND_NONE, BAND_SWAP, BAND_SPLIT } Band;

typedef enum BagUpgrade {
    BAG_UPGRADE_WINGS,
    BAG_UPGRADE_WIDE,
    BAG_UPGRADE_MAGNET,
    BAG_UPGRADE_UMBRELLA,
    BAG_UPGRADE_HEART,
    BAG_UPGRADE_CLOCK,
    BAG_UPGRADE_TURTLE,
    BAG_UPGRADE_RAINBOW,
    BAG_UPGRADE_WISHES,
    BAG_UPGRADE_SUNSHINE,
    BAG_UPGRADE_CROWN,
    BAG_UPGRADES,
} BagUpgrade;

// A star of a constellation.
typedef struct Node {
    Fixed x, y;
} Node;

// One level, one wave, or every round of `versus`. A gap of 0 means that the thing never comes.
typedef struct Plan {
    int32_t sky, goal, count, colour, pattern, gift;
    Fixed par, time_limit;
    Fixed gap, fall, cloud_share;
    Fixed wind, sway, chase;
    Fixed goal_gap, gift_gap, shooting_gap, big_star_gap, thunder_gap, tear_gap;
    Node nodes[MAX_NODES];
    int32_t nodes_count;
    Fixed pair_count; // In place of the OutingTuning's, unless it is 0.
    Fixed pair_pace, stride;
    int32_t chain, chain_top;
    Fixed chain_time, hurry, time_gift;
    int32_t boss, bosses;
    Fixed attack_gap;
    int32_t bolts, band, colour_run;
    Fixed push, slip, weight, puddle_time, lantern, flee;
    int32_t twin;  // 0 or 1.
    int32_t twist; // Which of the twists it was made from, from 1; 0 if none.
} Plan;

typedef struct OutingTuning {
    int32_t lives;
    Fixed bag_speed, reach, wide_reach;
    Fixed power_time, magnet_reach;
    Fixed pair_count; // Multiplies a count of stars for two players.
    int32_t star_points, second_points, heart_points;
} OutingTuning;

typedef struct BagHeadStart {
    int32_t upgrade;
} BagHeadStart;

// data/estrellitas/modes/endless.yaml explains each field.
typedef struct OutingEndlessTuning {
    int32_t boss_every, spice_from, gentle_waves;
    Fixed wave_time, first_count, count_step, pace_step, cloud_step;
    BagHeadStart starts_with[BAG_UPGRADES];
    int32_t starts_with_count;
} OutingEndlessTuning;

extern const Field estrellitas_plan_schema[], estrellitas_outing_schema[],
    estrellitas_endless_schema[];
extern const char *const estrellitas_upgrade_names[];
