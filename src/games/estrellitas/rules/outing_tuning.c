#include "games/estrellitas/rules/outing.h"

static const char *const goals[] = {"stars", "colour",        "shooting", "numbers", "countdown",
                                    "word",  "constellation", "storm",    "cheer",   "juggle",
                                    NULL};
static const char *const colours[] = {"yellow", "pink", "blue", NULL};
static const char *const patterns[] = {"rain",   "snake",   "bunch", "pairs", "gates",
                                       "escort", "strings", "dare",  NULL};
static const char *const powers[] = {"magnet", "shield", "wide", NULL};
static const char *const bosses[] = {"plain", "drizzle", "gale", "sheep", "thunder", "moon", NULL};
static const char *const bands[] = {"none", "swap", "split", NULL};
const char *const estrellitas_upgrade_names[] = {"wings",  "wide",     "magnet", "umbrella",
                                                 "heart",  "clock",    "turtle", "rainbow",
                                                 "wishes", "sunshine", "crown",  NULL};

static const Field node_schema[] = {
    {FIXED_FIELD(Node, x, 40, OUTING_WIDTH - 40, 320), .required = true},
    {FIXED_FIELD(Node, y, 20, 320, 100), .required = true},
    {0},
};

const Field estrellitas_plan_schema[] = {
    {INT_FIELD(Plan, sky, 1, SKIES, 1)},
    {CHOICE_FIELD(Plan, goal, goals, GOAL_STARS)},
    {INT_FIELD(Plan, count, 1, MOST_WANTED, 20)},
    {CHOICE_FIELD(Plan, colour, colours, 0)},
    {CHOICE_FIELD(Plan, pattern, patterns, PATTERN_RAIN)},
    {CHOICE_FIELD(Plan, gift, powers, POWER_MAGNET)},
    {FIXED_FIELD(Plan, par, 1, 600, 40)},
    {FIXED_FIELD(Plan, time_limit, 5, 600, 60)},
    {FIXED_FIELD(Plan, gap, SHORTEST_GAP, 30, 0.6)},
    {FIXED_FIELD(Plan, fall, SLOWEST_FALL, FASTEST_FALL, 200)},
    {FIXED_FIELD(Plan, cloud_share, 0, 1, 0.2)},
    {FIXED_FIELD(Plan, wind, 0, 400, 0)},
    {FIXED_FIELD(Plan, sway, 0, 400, 0)},
    {FIXED_FIELD(Plan, chase, 0, 400, 0)},
    {FIXED_FIELD(Plan, goal_gap, 0.1, 60, 1.5)},
    {FIXED_FIELD(Plan, gift_gap, 0, 600, 0)},
    {FIXED_FIELD(Plan, shooting_gap, 0, 600, 0)},
    {FIXED_FIELD(Plan, big_star_gap, 0, 600, 0)},
    {FIXED_FIELD(Plan, thunder_gap, 0, 600, 0)},
    {FIXED_FIELD(Plan, tear_gap, 0, 600, 0)},
    {LIST_FIELD(Plan, nodes, node_schema, 1)},
    {FIXED_FIELD(Plan, pair_count, 0, 4, 0)},
    {FIXED_FIELD(Plan, pair_pace, 0.5, 3, 1)},
    {FIXED_FIELD(Plan, stride, 0, 270, 0)},
    {INT_FIELD(Plan, chain, 0, 99, 0)},
    {INT_FIELD(Plan, chain_top, 2, 9, 3)},
    {FIXED_FIELD(Plan, chain_time, 0, 30, 0)},
    {FIXED_FIELD(Plan, hurry, 0, 30, 0)},
    {FIXED_FIELD(Plan, time_gift, 0, 30, 0)},
    {CHOICE_FIELD(Plan, boss, bosses, BOSS_PLAIN)},
    {INT_FIELD(Plan, bosses, 1, SKIES, 1)},
    {FIXED_FIELD(Plan, attack_gap, 0, 600, 0)},
    {INT_FIELD(Plan, bolts, 1, 3, 1)},
    {CHOICE_FIELD(Plan, band, bands, BAND_NONE)},
    {INT_FIELD(Plan, colour_run, 0, 99, 0)},
    {FIXED_FIELD(Plan, push, 0, 2, 0)},
    {FIXED_FIELD(Plan, slip, 0, 0.95, 0)},
    {FIXED_FIELD(Plan, weight, 0, 0.15, 0)},
    {FIXED_FIELD(Plan, puddle_time, 0, 60, 0)},
    {FIXED_FIELD(Plan, lantern, 0, 800, 0)},
    {FIXED_FIELD(Plan, flee, 0, 400, 0)},
    {INT_FIELD(Plan, twin, 0, 1, 0)},
    {INT_FIELD(Plan, twist, 0, MAX_TWISTS, 0)},
    {0},
};

const Field estrellitas_outing_schema[] = {
    {INT_FIELD(OutingTuning, lives, 1, 99, 3)},
    {FIXED_FIELD(OutingTuning, bag_speed, 60, FASTEST_BAG, 460)},
    {FIXED_FIELD(OutingTuning, reach, 10, 200, 46)},
    {FIXED_FIELD(OutingTuning, wide_reach, 10, 320, 80)},
    {FIXED_FIELD(OutingTuning, power_time, 1, 600, 8)},
    {FIXED_FIELD(OutingTuning, magnet_reach, 10, 800, 260)},
    {FIXED_FIELD(OutingTuning, pair_count, 1, 4, 1.2)},
    {INT_FIELD(OutingTuning, star_points, 1, 1000, 10)},
    {INT_FIELD(OutingTuning, second_points, 0, 1000, 10)},
    {INT_FIELD(OutingTuning, heart_points, 0, 1000, 0)},
    {0},
};

static const Field head_start_schema[] = {
    {CHOICE_FIELD(BagHeadStart, upgrade, estrellitas_upgrade_names, 0), .required = true},
    {0},
};

const Field estrellitas_endless_schema[] = {
    {INT_FIELD(OutingEndlessTuning, boss_every, 2, 99, 4)},
    {INT_FIELD(OutingEndlessTuning, spice_from, 1, 99, 5)},
    {INT_FIELD(OutingEndlessTuning, gentle_waves, 1, 99, 8)},
    {FIXED_FIELD(OutingEndlessTuning, wave_time, 5, 120, 25)},
    {FIXED_FIELD(OutingEndlessTuning, first_count, 0.01, 4, 0.3)},
    {FIXED_FIELD(OutingEndlessTuning, count_step, 0, 1, 0.03)},
    {FIXED_FIELD(OutingEndlessTuning, pace_step, 0, 1, 0.04)},
    {FIXED_FIELD(OutingEndlessTuning, cloud_step, 0, 1, 0.01)},
    {LIST_FIELD(OutingEndlessTuning, starts_with, head_start_schema, 0)},
    {0},
};
