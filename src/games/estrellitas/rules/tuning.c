#include "games/estrellitas/rules/estrellitas.h"

const Field estrellitas_tuning_schema[] = {
    {FIXED_FIELD(EstrellitasTuning, duration, 1, 3600, 30)},
    {INT_FIELD(EstrellitasTuning, lives, 1, 99, 3)},
    {INT_FIELD(EstrellitasTuning, star_points, 1, 1000, 10)},
    {FIXED_FIELD(EstrellitasTuning, star_share, 0, 1, 0.78)},
    {FIXED_FIELD(EstrellitasTuning, first_gap, 0.02, 60, 0.62)},
    {FIXED_FIELD(EstrellitasTuning, last_gap, 0.02, 60, 0.28)},
    {FIXED_FIELD(EstrellitasTuning, slowest_fall, 10, 2000, 145)},
    {FIXED_FIELD(EstrellitasTuning, fastest_fall, 10, 2000, 225)},
    {FIXED_FIELD(EstrellitasTuning, fall_boost, 0, 4, 0.15)},
    {FIXED_FIELD(EstrellitasTuning, bag_height, 0, 1000, 92)},
    {FIXED_FIELD(EstrellitasTuning, bag_margin, 0, 1000, 52)},
    {FIXED_FIELD(EstrellitasTuning, bag_speed, 10, 10000, 430)},
    {FIXED_FIELD(EstrellitasTuning, bag_widths, 0, 4, 0.6)},
    {FIXED_FIELD(EstrellitasTuning, reach_y, 1, 500, 34)},
    {FIXED_FIELD(EstrellitasTuning, star_reach_x, 1, 500, 42)},
    {FIXED_FIELD(EstrellitasTuning, cloud_reach_x, 1, 500, 44)},
    {RECORD_FIELD(EstrellitasTuning, outing, estrellitas_outing_schema)},
    {RECORD_FIELD(EstrellitasTuning, plan, estrellitas_plan_schema)},
    {LIST_FIELD(EstrellitasTuning, twists, estrellitas_plan_schema, 0)},
    {RECORD_FIELD(EstrellitasTuning, endless, estrellitas_endless_schema)},
    {0},
};

// All that a level that a player has made can set.
const Field estrellitas_custom_schema[] = {
    {BYLINE_FIELD(EstrellitasTuning)},
    {RECORD_FIELD(EstrellitasTuning, plan, estrellitas_plan_schema)},
    {RECORD_FIELD(EstrellitasTuning, outing, estrellitas_outing_schema)},
    {STORED_TEXT_FIELD(EstrellitasTuning, word)},
    {0},
};
