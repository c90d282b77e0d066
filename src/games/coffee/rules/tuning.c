#include "games/coffee/rules/tuning.h"

#include "sim/run.h"

_Static_assert(sizeof(CoffeeTuning) <= sizeof(RulesTuning), "the tuning must fit in a Run");

// A record that is one element of an array, under a key of its own.
#define ELEMENT_FIELD(name, Type, element, schema)                                                 \
    .key = (name), .type = FIELD_RECORD, .offset = offsetof(Type, element), .fields = (schema)

static const char *const heights[] = {"240", "256", NULL};
static const char *const kinds[] = {"bouncer", "floater", NULL};
static const char *const directions[] = {"left", "right", NULL};

static const Field layout_schema[] = {
    {CHOICE_FIELD(LayoutTuning, height, heights, 0)},
    {COLOUR_FIELD(LayoutTuning, board_colour, 0xffffffff)},
    {COLOUR_FIELD(LayoutTuning, text_colour, 0xffd93bff)},
    {COLOUR_FIELD(LayoutTuning, light_colour, 0xffffffff)},
    {0},
};

static const Field player_schema[] = {
    {FIXED_FIELD(PlayerTuning, speed, 10, 600, 90)},
    {FIXED_FIELD(PlayerTuning, half_width, 1, 16, 4)},
    {FIXED_FIELD(PlayerTuning, height, 1, 32, 21)},
    {FIXED_FIELD(PlayerTuning, cooldown, 0.02, 5, 0.2)},
    {FIXED_FIELD(PlayerTuning, powered_cooldown, 0.02, 5, 0.1)},
    {FIXED_FIELD(PlayerTuning, bullet_speed, 30, 600, 260)},
    {FIXED_FIELD(PlayerTuning, invulnerable_time, 0, 30, 2.5)},
    {FIXED_FIELD(PlayerTuning, continue_time, 1, 60, 9)},
    {INT_FIELD(PlayerTuning, most_coffees, 0, 9, 2)},
    {INT_FIELD(PlayerTuning, pops_per_step, 1, 1000, 8)},
    {INT_FIELD(PlayerTuning, top_multiplier, 1, 9, 5)},
    {INT_FIELD(PlayerTuning, completion_bonus, 0, 1000000, 100000)},
    {0},
};

static const Field size_schema[] = {
    {INT_FIELD(SizeTuning, score, 0, 10000, 100)},
    {INT_FIELD(SizeTuning, power, 1, 100, 1)},
    {INT_FIELD(SizeTuning, menace, 1, 100, 1)},
    {FIXED_FIELD(SizeTuning, bounce_height, 8, 200, 80)},
    {FIXED_FIELD(SizeTuning, bouncer_speed, 1, 300, 40)},
    {FIXED_FIELD(SizeTuning, floater_speed, 1, 300, 40)},
    {0},
};

static const Field balloon_schema[] = {
    {FIXED_FIELD(BalloonTuning, gravity, 20, 2000, 220)},
    {FIXED_FIELD(BalloonTuning, split_jump, 0, 600, 95)},
    {FIXED_FIELD(BalloonTuning, arrival_time, 0.1, 10, 1.2)},
    {FIXED_FIELD(BalloonTuning, forgiveness, 0, 4, 1.5)},
    {FIXED_FIELD(BalloonTuning, pace, 0.25, 2, 1)},
    {FIXED_FIELD(BalloonTuning, tempo_step, 0, 0.2, 0.04)},
    {INT_FIELD(BalloonTuning, tempo_steps, 1, 8, 4)},
    {LIST_FIELD(BalloonTuning, sizes, size_schema, BALLOON_SIZES)},
    {0},
};

static const Field odds_schema[] = {
    {FIXED_FIELD(ItemOdds, odds, 0, 1, 0.01)},
    {INT_FIELD(ItemOdds, points, 0, 100000, 0)},
    {0},
};

static const Field item_schema[] = {
    {ELEMENT_FIELD("coffee", ItemTuning, kinds[ITEM_COFFEE], odds_schema)},
    {ELEMENT_FIELD("machine", ItemTuning, kinds[ITEM_MACHINE], odds_schema)},
    {ELEMENT_FIELD("clock", ItemTuning, kinds[ITEM_CLOCK], odds_schema)},
    {ELEMENT_FIELD("cookie", ItemTuning, kinds[ITEM_COOKIE], odds_schema)},
    {ELEMENT_FIELD("donut", ItemTuning, kinds[ITEM_DONUT], odds_schema)},
    {ELEMENT_FIELD("cake", ItemTuning, kinds[ITEM_CAKE], odds_schema)},
    {FIXED_FIELD(ItemTuning, lean, 1, 10, 3)},
    {FIXED_FIELD(ItemTuning, life, 1, 60, 9)},
    {FIXED_FIELD(ItemTuning, reach, 1, 100, 18)},
    {FIXED_FIELD(ItemTuning, machine_time, 1, 120, 12)},
    {FIXED_FIELD(ItemTuning, clock_time, 1, 60, 5)},
    {FIXED_FIELD(ItemTuning, warning_time, 0, 10, 2)},
    {0},
};

static const Field wave_schema[] = {
    {FIXED_FIELD(WaveTuning, rest, 0.1, 30, 1.5)},
    {FIXED_FIELD(WaveTuning, impatience, 0, 10, 1)},
    {FIXED_FIELD(WaveTuning, camping_time, 1, 3600, 15)},
    {FIXED_FIELD(WaveTuning, camping_radius, 1, 100, 12)},
    {FIXED_FIELD(WaveTuning, pair_menace, 1, 4, 1.4)},
    {FIXED_FIELD(WaveTuning, pair_power, 0.1, 1, 0.56)},
    {FIXED_FIELD(WaveTuning, powerball_odds, 0, 1, 0.15)},
    {FIXED_FIELD(WaveTuning, powerball_life, 3, 60, 14)},
    {INT_FIELD(WaveTuning, powerball_gap, 1, 100, 8)},
    {0},
};

static const Field tabe_schema[] = {
    {FIXED_FIELD(TabeTuning, shortest_absence, 1, 3600, 45)},
    {FIXED_FIELD(TabeTuning, longest_absence, 1, 3600, 80)},
    {FIXED_FIELD(TabeTuning, speed, 10, 300, 60)},
    {INT_FIELD(TabeTuning, score, 0, 100000, 2000)},
    {0},
};

static const Field difficulty_schema[] = {
    {FIXED_FIELD(DifficultyTuning, tempo, 0.25, 2, 1)},
    {FIXED_FIELD(DifficultyTuning, menace, 0.25, 4, 1)},
    {FIXED_FIELD(DifficultyTuning, odds, 0, 4, 1)},
    {0},
};

static const Field placement_schema[] = {
    {CHOICE_FIELD(Placement, kind, kinds, BALLOON_BOUNCER)},
    {INT_FIELD(Placement, size, 1, BALLOON_SIZES, 3), .required = true},
    {FIXED_FIELD(Placement, x, 0, 320, 160), .required = true},
    {FIXED_FIELD(Placement, y, 0, 140, 36)},
    {CHOICE_FIELD(Placement, direction, directions, 1)},
    {FIXED_FIELD(Placement, delay, 0, 10, 0)},
    {0},
};

static const Field formation_schema[] = {
    {TEXT_FIELD(Formation, name), .required = true},
    {LIST_FIELD(Formation, balloons, placement_schema, 1), .required = true},
    {0},
};

static const Field pool_schema[] = {{NAMED_FIELD(PoolEntry, formation, "formations")}, {0}};

static const Field stage_schema[] = {
    {INT_FIELD(Stage, power, 1, 3000, 200), .required = true},
    {INT_FIELD(Stage, first_menace, 1, 200, 4)},
    {INT_FIELD(Stage, last_menace, 1, 200, 8)},
    {FIXED_FIELD(Stage, tempo, 0.25, 2, 1)},
    {INT_FIELD(Stage, scenery, 1, SCENERIES, 1)},
    {LIST_FIELD(Stage, pool, pool_schema, 1), .required = true},
    {0},
};

const Field coffee_tuning_schema[] = {
    {RECORD_FIELD(CoffeeTuning, layout, layout_schema)},
    {RECORD_FIELD(CoffeeTuning, player, player_schema)},
    {RECORD_FIELD(CoffeeTuning, balloons, balloon_schema)},
    {RECORD_FIELD(CoffeeTuning, items, item_schema)},
    {RECORD_FIELD(CoffeeTuning, waves, wave_schema)},
    {RECORD_FIELD(CoffeeTuning, tabe, tabe_schema)},
    {ELEMENT_FIELD("easy", CoffeeTuning, difficulties[0], difficulty_schema)},
    {ELEMENT_FIELD("normal", CoffeeTuning, difficulties[1], difficulty_schema)},
    {ELEMENT_FIELD("hard", CoffeeTuning, difficulties[2], difficulty_schema)},
    {LIST_FIELD(CoffeeTuning, formations, formation_schema, 1)},
    {LIST_FIELD(CoffeeTuning, stages, stage_schema, STAGES)},
    {RECORD_FIELD(CoffeeTuning, rooms, coffee_rooms_schema)},
    {RECORD_FIELD(CoffeeTuning, level, coffee_level_schema)},
    {RECORD_FIELD(CoffeeTuning, endless, coffee_endless_schema)},
    {RECORD_FIELD(CoffeeTuning, daily, coffee_daily_schema)},
    {0},
};

// All that a level that a player has made can set.
const Field coffee_custom_schema[] = {
    {BYLINE_FIELD(CoffeeTuning)},
    {RECORD_FIELD(CoffeeTuning, level, coffee_level_schema)},
    {RECORD_FIELD(CoffeeTuning, rooms, coffee_rooms_schema)},
    {RECORD_FIELD(CoffeeTuning, layout, layout_schema)},
    {RECORD_FIELD(CoffeeTuning, player, player_schema)},
    {RECORD_FIELD(CoffeeTuning, balloons, balloon_schema)},
    {RECORD_FIELD(CoffeeTuning, items, item_schema)},
    {RECORD_FIELD(CoffeeTuning, waves, wave_schema)},
    {RECORD_FIELD(CoffeeTuning, tabe, tabe_schema)},
    {ELEMENT_FIELD("easy", CoffeeTuning, difficulties[0], difficulty_schema)},
    {ELEMENT_FIELD("normal", CoffeeTuning, difficulties[1], difficulty_schema)},
    {ELEMENT_FIELD("hard", CoffeeTuning, difficulties[2], difficulty_schema)},
    {0},
};
