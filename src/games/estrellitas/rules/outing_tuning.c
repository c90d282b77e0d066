#include "games/estrellitas/rules/outing.h"

static const char *const goals[] = {"stars", "colour",        "shooting", "numbers", "countdown",
                                    "word",  "constellation", "storm",    "cheer",   NULL};
static const char *const colours[] = {"yellow", "pink", "blue", NULL};
static const char *const patterns[] = {"rain", "snake", "bunch", "pairs", "gates", "escort", NULL};
static const char *const powers[] = {"magnet", "shield", "wide", NULL};

static const Field node_schema[] = {
    {FIXED_FIELD(Node, x, 40, OUTING_WIDTH - 40, 320), .required = true},
    {FIXED_FIELD(Node, y, 20, 320, 100), .required = true},
    {0},
};

const Field estrellitas_plan_schema[] = {
    {INT_FIELD(Plan, sky, 1, SKIES, 1)},
    {CHOICE_FIELD(Plan, goal, goals, GOAL_STARS)},
    {INT_FIELD(Plan, count, 1, 999, 20)},
    {CHOICE_FIELD(Plan, colour, colours, 0)},
    {CHOICE_FIELD(Plan, pattern, patterns, PATTERN_RAIN)},
    {CHOICE_FIELD(Plan, gift, powers, POWER_MAGNET)},
    {FIXED_FIELD(Plan, par, 1, 600, 40)},
    {FIXED_FIELD(Plan, time_limit, 5, 600, 60)},
    {FIXED_FIELD(Plan, gap, 0.1, 30, 0.6)},
    {FIXED_FIELD(Plan, fall, 60, 800, 200)},
    {FIXED_FIELD(Plan, cloud_share, 0, 1, 0.2)},
    {FIXED_FIELD(Plan, wind, 0, 400, 0)},
    {FIXED_FIELD(Plan, sway, 0, 400, 0)},
    {FIXED_FIELD(Plan, chase, 0, 400, 0)},
    {FIXED_FIELD(Plan, goal_gap, 0.1, 30, 1.5)},
    {FIXED_FIELD(Plan, gift_gap, 0, 600, 0)},
    {FIXED_FIELD(Plan, shooting_gap, 0, 600, 0)},
    {FIXED_FIELD(Plan, big_star_gap, 0, 600, 0)},
    {FIXED_FIELD(Plan, thunder_gap, 0, 600, 0)},
    {FIXED_FIELD(Plan, tear_gap, 0, 600, 0)},
    {LIST_FIELD(Plan, nodes, node_schema, 1)},
    {0},
};

const Field estrellitas_outing_schema[] = {
    {INT_FIELD(OutingTuning, lives, 1, 99, 3)},
    {FIXED_FIELD(OutingTuning, bag_speed, 60, 2000, 460)},
    {FIXED_FIELD(OutingTuning, reach, 10, 200, 46)},
    {FIXED_FIELD(OutingTuning, wide_reach, 10, 320, 80)},
    {FIXED_FIELD(OutingTuning, power_time, 1, 600, 8)},
    {FIXED_FIELD(OutingTuning, magnet_reach, 10, 800, 260)},
    {FIXED_FIELD(OutingTuning, pair_count, 1, 4, 1.2)},
    {0},
};
