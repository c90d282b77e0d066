// The numbers of `journey` and `versus`, which are both called outings. Lengths are field units,
// times are seconds and speeds are units per second. docs/levels.md explains a plan's keys.
#pragma once

#include "sim/rules.h"

// An outing's field is the same whatever the window. Things are born above it, at DROP_TOP.
enum { OUTING_WIDTH = 640, OUTING_HEIGHT = 560, OUTING_BAG_Y = 492, DROP_TOP = -200 };
enum { JOURNEY_LEVELS = 24, LEVELS_A_SKY = 6, SKIES = 4, MAX_NODES = 12 };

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
} GoalKind;

// What falls on each beat.
typedef enum Pattern {
    PATTERN_RAIN,   // One thing, anywhere.
    PATTERN_SNAKE,  // A winding trail of stars.
    PATTERN_BUNCH,  // Three stars abreast.
    PATTERN_PAIRS,  // Two stars, too far apart for one bag.
    PATTERN_GATES,  // A row of clouds, with a star in its gap.
    PATTERN_ESCORT, // A star with a cloud close behind.
} Pattern;

typedef enum Power { POWER_MAGNET, POWER_SHIELD, POWER_WIDE, POWERS } Power;

// A star of a constellation.
typedef struct Node {
    Fixed x, y;
} Node;

// One level, or every round of `versus`. A gap of 0 means that the thing never comes.
typedef struct Plan {
    int32_t sky, goal, count, colour, pattern, gift;
    Fixed par, time_limit;
    Fixed gap, fall, cloud_share;
    Fixed wind, sway, chase;
    Fixed goal_gap, gift_gap, shooting_gap, big_star_gap, thunder_gap, tear_gap;
    Node nodes[MAX_NODES];
    int32_t nodes_count;
} Plan;

typedef struct OutingTuning {
    int32_t lives;
    Fixed bag_speed, reach, wide_reach;
    Fixed power_time, magnet_reach;
    Fixed pair_count; // Multiplies a count of stars for two players.
} OutingTuning;

extern const Field estrellitas_plan_schema[], estrellitas_outing_schema[];
