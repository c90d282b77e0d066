#include "games/selva/rules/selva.h"

static const Field animal_schema[] = {
    {FIXED_FIELD(AnimalTuning, radius, 4, 150, 45)},
    {INT_FIELD(AnimalTuning, hit_points, -1000, 1000, 0)},
    {INT_FIELD(AnimalTuning, hit_lives, -1, 1, 0)},
    {INT_FIELD(AnimalTuning, escape_points, -1000, 1000, 0)},
    {INT_FIELD(AnimalTuning, escape_lives, -1, 1, 0)},
    {0},
};

static const Field level_schema[] = {
    {FIXED_FIELD(LevelTuning, size, 0.25, 2, 1)},
    {FIXED_FIELD(LevelTuning, dragonfly_gap, 0.05, 600, 0.5)},
    {FIXED_FIELD(LevelTuning, dragonfly_speed, 20, 2000, 200)},
    {FIXED_FIELD(LevelTuning, owl_gap, 0.1, 600, 4)},
    {FIXED_FIELD(LevelTuning, owl_tempo, 0.25, 4, 1)},
    {FIXED_FIELD(LevelTuning, toucan_gap, 0.1, 600, 4.5)},
    {FIXED_FIELD(LevelTuning, toucan_size, 0.25, 2, 1)},
    {FIXED_FIELD(LevelTuning, toucan_speed, 20, 2000, 200)},
    {0},
};

const Field selva_tuning_schema[] = {
    {FIXED_FIELD(SelvaTuning, duration, 1, 3600, 60)},
    {INT_FIELD(SelvaTuning, lives, 1, 20, 3)},
    {INT_FIELD(SelvaTuning, goal, 1, 100000, 500)},
    {INT_FIELD(SelvaTuning, life_bonus, 0, 1000, 50)},
    {INT_FIELD(SelvaTuning, second_bonus, 0, 1000, 10)},
    {INT_FIELD(SelvaTuning, accuracy_base, 0, 100, 50)},
    {INT_FIELD(SelvaTuning, difficulty_base, 0, 100, 80)},
    {INT_FIELD(SelvaTuning, difficulty_step, 0, 100, 20)},
    {INT_FIELD(SelvaTuning, rounds, 1, 12, 6)},
    {FIXED_FIELD(SelvaTuning, reload_time, 0.02, 10, 0.9)},
    {FIXED_FIELD(SelvaTuning, flight_time, 0.02, 1, 0.08)},
    {FIXED_FIELD(SelvaTuning, hit_time, 0.02, 1, 0.05)},
    {INT_FIELD(SelvaTuning, rare_one_in, 1, 1000, 25)},
    {FIXED_FIELD(SelvaTuning, owl_gravity, 50, 3000, 300)},
    {RECORD_FIELD(SelvaTuning, dragonfly, animal_schema)},
    {RECORD_FIELD(SelvaTuning, rare, animal_schema)},
    {RECORD_FIELD(SelvaTuning, owl, animal_schema)},
    {RECORD_FIELD(SelvaTuning, toucan, animal_schema)},
    {LIST_FIELD(SelvaTuning, levels, level_schema, SELVA_LEVELS)},
    {RECORD_FIELD(SelvaTuning, peques, level_schema)},
    {RECORD_FIELD(SelvaTuning, mission, selva_mission_schema)},
    {0},
};

// All that a level that a player has made can set.
const Field selva_custom_schema[] = {
    {BYLINE_FIELD(SelvaTuning)},
    {RECORD_FIELD(SelvaTuning, mission, selva_level_schema)},
    {INT_FIELD(SelvaTuning, lives, 1, 20, 3)},
    {INT_FIELD(SelvaTuning, rounds, 1, 12, 6)},
    {FIXED_FIELD(SelvaTuning, reload_time, 0.02, 10, 0.9)},
    {FIXED_FIELD(SelvaTuning, flight_time, 0.02, 1, 0.08)},
    {FIXED_FIELD(SelvaTuning, hit_time, 0.02, 1, 0.05)},
    {0},
};
