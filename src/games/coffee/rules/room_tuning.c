#include "games/coffee/rules/tuning.h"

const char *const coffee_balloon_names[] = {"bouncer", "floater", "powerball", "armoured", "seeker",
                                            "bomb",    "dough",   "saucer",    "phantom",  "hive",
                                            "jelly",   "thunder", NULL};
const char *const coffee_upgrade_names[] = {"quick", "boots",  "thermos", "spread", "steam",
                                            "wire",  "magnet", "luck",    "syrup",  "big",
                                            "sugar", "burst",  NULL};
const char *const coffee_attack_names[] = {"balloons", "dive",  "volley", "curtain",
                                           "columns",  "sweep", NULL};

static const char *const pieces[] = {"block",     "crate",      "awning", "ice",
                                     "belt-left", "belt-right", "vent",   "late-vent",
                                     "drain",     "trolley",    NULL};
static const char *const items[] = {"coffee", "machine", "clock", "cookie", "donut",
                                    "cake",   "spread",  "steam", "wire",   NULL};
static const char *const features[] = {
    "bouncer", "floater", "armoured", "seeker",  "bomb",  "dough", "block",   "crate",
    "awning",  "gusts",   "ice",      "rain",    "belt",  "vent",  "spread",  "steam",
    "wire",    "boss",    "saucer",   "phantom", "hive",  "jelly", "thunder", "trolley",
    "drain",   "press",   "mirror",   "dark",    "beans", "moon",  NULL};
static const char *const directions[] = {"left", "right", NULL};
static const char *const twins[] = {"never", "pair", "always", NULL};
static const char *const weak_places[] = {"belly", "sides", NULL};

static const Field piece_schema[] = {
    {CHOICE_FIELD(Piece, kind, pieces, PIECE_BLOCK), .required = true},
    {INT_FIELD(Piece, column, 0, TILE_COLUMNS - 1, 0), .required = true},
    {INT_FIELD(Piece, row, 0, TILE_ROWS - 1, 0)},
    {INT_FIELD(Piece, width, 1, TILE_COLUMNS, 1)},
    {INT_FIELD(Piece, height, 1, TILE_ROWS, 1)},
    {0},
};

static const Field setting_schema[] = {
    {INT_FIELD(Setting, scenery, 1, SCENERIES, 1)},
    {FIXED_FIELD(Setting, gusts, 0, 80, 0)},
    {INT_FIELD(Setting, rain_clouds, 0, 2, 0)},
    {LIST_FIELD(Setting, pieces, piece_schema, 0)},
    {FIXED_FIELD(Setting, press, 0, 40, 0)},
    {BOOL_FIELD(Setting, mirror, false)},
    {BOOL_FIELD(Setting, dark, false)},
    {0},
};

static const Field wave_balloon_schema[] = {
    {CHOICE_FIELD(WaveBalloon, kind, coffee_balloon_names, BALLOON_BOUNCER)},
    {INT_FIELD(WaveBalloon, size, 1, BALLOON_SIZES, 2)},
    {FIXED_FIELD(WaveBalloon, x, 0, 320, 160), .required = true},
    {FIXED_FIELD(WaveBalloon, y, 0, 140, 30)},
    {CHOICE_FIELD(WaveBalloon, direction, directions, 1)},
    {INT_FIELD(WaveBalloon, wave, 1, MAX_WAVES, 1)},
    {FIXED_FIELD(WaveBalloon, delay, 0, 30, 0)},
    {CHOICE_FIELD(WaveBalloon, twin, twins, TWIN_NEVER)},
    {INT_FIELD(WaveBalloon, count, 1, 12, 1)},
    {FIXED_FIELD(WaveBalloon, gap, 0, 10, 0.5)},
    {0},
};

static const Field gift_schema[] = {
    {CHOICE_FIELD(Gift, kind, items, ITEM_COFFEE), .required = true},
    {FIXED_FIELD(Gift, x, 0, 320, 160)},
    {INT_FIELD(Gift, wave, 1, MAX_WAVES, 1)},
    {0},
};

const Field coffee_level_schema[] = {
    {RECORD_FIELD(Level, setting, setting_schema)},
    {CHOICE_FIELD(Level, feature, features, FEATURE_BOUNCER)},
    {INT_FIELD(Level, boss, 0, BOSSES, 0)},
    {FIXED_FIELD(Level, tempo, 0.25, 2, 1)},
    {FIXED_FIELD(Level, par, 1, 900, 40)},
    {FIXED_FIELD(Level, time_limit, 5, 1800, 180)},
    {LIST_FIELD(Level, balloons, wave_balloon_schema, 0)},
    {LIST_FIELD(Level, gifts, gift_schema, 0)},
    {FIXED_FIELD(Level, pair_tempo, 0.5, 2, 1)},
    {INT_FIELD(Level, spill, 0, BALLOON_SIZES, 0)},
    {BOOL_FIELD(Level, boss_rush, false)},
    {FIXED_FIELD(Level, boss_health, 0.1, 4, 1)},
    {INT_FIELD(Level, twist, 1, MOST_TWISTS, 1)},
    {RECORD_FIELD(Level, decor, coffee_decor_schema)},
    {0},
};

static const Field attack_schema[] = {
    {CHOICE_FIELD(Attack, kind, coffee_attack_names, ATTACK_VOLLEY), .required = true},
    {INT_FIELD(Attack, count, 1, 7, 1)},
    {CHOICE_FIELD(Attack, balloon, coffee_balloon_names, BALLOON_BOUNCER)},
    {INT_FIELD(Attack, size, 1, BALLOON_SIZES, 2)},
    {0},
};

static const Field phase_schema[] = {
    {CHOICE_FIELD(BossPhase, weak, weak_places, WEAK_BELLY)},
    {BOOL_FIELD(BossPhase, guards, false)},
    {FIXED_FIELD(BossPhase, speed, 0, 200, 30)},
    {FIXED_FIELD(BossPhase, rest, 0.2, 20, 2)},
    {LIST_FIELD(BossPhase, attacks, attack_schema, 1), .required = true},
    {0},
};

static const Field boss_schema[] = {
    {INT_FIELD(BossTuning, health, 3, 2000, 60)},
    {LIST_FIELD(BossTuning, phases, phase_schema, BOSS_PHASES), .required = true},
    {0},
};

const Field coffee_rooms_schema[] = {
    {INT_FIELD(RoomTuning, easy_coffees, 0, 9, 3)},
    {INT_FIELD(RoomTuning, normal_coffees, 0, 9, 2)},
    {INT_FIELD(RoomTuning, hard_coffees, 0, 9, 1)},
    {FIXED_FIELD(RoomTuning, revive_time, 0.1, 30, 1.2)},
    {FIXED_FIELD(RoomTuning, revive_reach, 4, 320, 22)},
    {FIXED_FIELD(RoomTuning, block_bounce, 0.2, 2, 0.65)},
    {FIXED_FIELD(RoomTuning, awning_bounce, 0.2, 2, 1.1)},
    {FIXED_FIELD(RoomTuning, belt_speed, 0, 300, 40)},
    {FIXED_FIELD(RoomTuning, ice_grip, 0.01, 1, 0.07)},
    {INT_FIELD(RoomTuning, armour_hits, 1, 30, 5)},
    {FIXED_FIELD(RoomTuning, seeker_speed, 5, 300, 45)},
    {FIXED_FIELD(RoomTuning, dart_speed, 20, 400, 150)},
    {FIXED_FIELD(RoomTuning, fuse_time, 0.1, 10, 1.1)},
    {FIXED_FIELD(RoomTuning, blast_radius, 8, 160, 52)},
    {FIXED_FIELD(RoomTuning, rising_time, 1, 120, 8)},
    {INT_FIELD(RoomTuning, steam_pierces, 1, 20, 3)},
    {INT_FIELD(RoomTuning, wire_pops, 1, 20, 4)},
    {FIXED_FIELD(RoomTuning, wire_time, 0.1, 60, 5)},
    {FIXED_FIELD(RoomTuning, warning_time, 0.3, 10, 1.1)},
    {FIXED_FIELD(RoomTuning, boss_shot_speed, 30, 400, 120)},
    {FIXED_FIELD(RoomTuning, pair_boss_health, 1, 4, 1.7)},
    {INT_FIELD(RoomTuning, boss_hit_score, 0, 10000, 100)},
    {INT_FIELD(RoomTuning, boss_score, 0, 100000, 10000)},
    {INT_FIELD(RoomTuning, second_bonus, 0, 1000, 100)},
    {LIST_FIELD(RoomTuning, bosses, boss_schema, BOSSES)},
    {INT_FIELD(RoomTuning, hive_hits, 1, 60, 8)},
    {FIXED_FIELD(RoomTuning, hive_time, 0.5, 60, 3)},
    {INT_FIELD(RoomTuning, beans, 0, 9, 0)},
    {FIXED_FIELD(RoomTuning, bean_time, 0.1, 10, 1)},
    {INT_FIELD(RoomTuning, rush_hits, 0, 100, 0)},
    {FIXED_FIELD(RoomTuning, rush_time, 0.5, 60, 5)},
    {0},
};

static const Field head_start_schema[] = {
    {CHOICE_FIELD(HeadStart, upgrade, coffee_upgrade_names, UPGRADE_QUICK), .required = true},
    {0},
};

const Field coffee_endless_schema[] = {
    {INT_FIELD(EndlessTuning, boss_every, 2, 20, 4)},
    {INT_FIELD(EndlessTuning, first_menace, 1, 100, 6)},
    {FIXED_FIELD(EndlessTuning, menace_step, 0, 10, 1.2)},
    {FIXED_FIELD(EndlessTuning, pair_menace, 1, 4, 1.5)},
    {FIXED_FIELD(EndlessTuning, first_tempo, 0.25, 2, 0.9)},
    {FIXED_FIELD(EndlessTuning, tempo_step, 0, 0.5, 0.025)},
    {FIXED_FIELD(EndlessTuning, first_boss_health, 0.1, 4, 0.5)},
    {FIXED_FIELD(EndlessTuning, boss_health_step, 0, 2, 0.15)},
    {FIXED_FIELD(EndlessTuning, patience, 5, 600, 40)},
    {FIXED_FIELD(EndlessTuning, gift_odds, 0, 1, 0.3)},
    {LIST_FIELD(EndlessTuning, settings, setting_schema, 1)},
    {LIST_FIELD(EndlessTuning, starts_with, head_start_schema, 0)},
    {0},
};

static const Field place_schema[] = {
    {INT_FIELD(Place, scenery, 1, SCENERIES, 1)},
    {RECORD_FIELD(Place, decor, coffee_decor_schema)},
    {0},
};

static const Field twist_schema[] = {
    {CHOICE_FIELD(Twist, feature, features, FEATURE_BOUNCER)},
    {CHOICE_FIELD(Twist, balloon, coffee_balloon_names, BALLOON_BOUNCER)},
    {CHOICE_FIELD(Twist, gift, items, ITEM_COOKIE)},
    {INT_FIELD(Twist, beans, 0, 9, 0)},
    {FIXED_FIELD(Twist, gravity, 0.1, 1, 1)},
    {RECORD_FIELD(Twist, setting, setting_schema)},
    {0},
};

const Field coffee_daily_schema[] = {
    {INT_FIELD(DailyTuning, waves, 1, MAX_WAVES, 4)},
    {INT_FIELD(DailyTuning, first_menace, 1, 40, 6)},
    {INT_FIELD(DailyTuning, menace_step, 0, 20, 3)},
    {INT_FIELD(DailyTuning, coffee_bonus, 0, 100000, 3000)},
    {LIST_FIELD(DailyTuning, places, place_schema, 0)},
    {LIST_FIELD(DailyTuning, twists, twist_schema, 0)},
    {0},
};
