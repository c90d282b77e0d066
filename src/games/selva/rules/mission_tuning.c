#include "games/selva/rules/mission_tuning.h"

const char *const selva_species_names[] = {"turtle", "frog",   "fish",   "monkey", "butterfly",
                                           "bat",    "jaguar", "toucan", NULL};
const char *const selva_task_names[] = {"feed",  "cages", "nets",     "fire",    "photo",
                                        "odd",   "order", "one-shot", "machine", "eggs",
                                        "guard", "pairs", "choose",   NULL};
const char *const selva_gift_names[] = {"heart", "clock", "feast", "calm", NULL};
const char *const selva_upgrade_names[] = {"pouch", "reload", "wide",  "spray",  "hearts",
                                           "slow",  "time",   "gifts", "strong", "owl",
                                           "gold",  "pardon", NULL};
static const char *const hazard_names[] = {"fire", "saw", NULL};
static const char *const twist_names[] = {"none",     "dark",   "wind",   "shields",
                                          "scarce",   "splash", "splits", "fickle",
                                          "wildfire", "mirror", NULL};

static const Field cast_schema[] = {
    {CHOICE_FIELD(CastMember, species, selva_species_names, SPECIES_TURTLE), .required = true},
    {0},
};

static const Field brief_schema[] = {
    {INT_FIELD(Brief, place, 1, PLACES, 1)},
    {CHOICE_FIELD(Brief, task, selva_task_names, TASK_FEED)},
    {INT_FIELD(Brief, count, 1, 200, 10)},
    {INT_FIELD(Brief, accuracy, 0, 100, 75)},
    {FIXED_FIELD(Brief, par, 1, 120, 40)},
    {FIXED_FIELD(Brief, time_limit, 3, 120, 10)},
    {FIXED_FIELD(Brief, tempo, 0.25, 2.5, 1)},
    {FIXED_FIELD(Brief, gap, 0.2, 60, 1.5)},
    {FIXED_FIELD(Brief, bystander_gap, 0, 60, 0)},
    {CHOICE_FIELD(Brief, bystander, selva_species_names, SPECIES_TOUCAN)},
    {LIST_FIELD(Brief, cast, cast_schema, 1)},
    {INT_FIELD(Brief, crowd, 0, 10, 0)},
    {INT_FIELD(Brief, parade, 0, 12, 0)},
    {FIXED_FIELD(Brief, pair, 0, 3, 0)},
    {CHOICE_FIELD(Brief, hazard, hazard_names, HAZARD_FIRE)},
    {FIXED_FIELD(Brief, hazard_gap, 0, 60, 0)},
    {CHOICE_FIELD(Brief, gift, selva_gift_names, GIFT_HEART)},
    {FIXED_FIELD(Brief, gift_gap, 0, 60, 0)},
    {CHOICE_FIELD(Brief, twist, twist_names, TWIST_NONE)},
    {0},
};

static const Field given_schema[] = {
    {CHOICE_FIELD(GivenUpgrade, upgrade, selva_upgrade_names, UPGRADE_POUCH), .required = true},
    {0},
};

static const Field endless_schema[] = {
    {INT_FIELD(WavesTuning, boss_every, 1, 20, 4)},
    {INT_FIELD(WavesTuning, twists_from, 1, 99, 5)},
    {INT_FIELD(WavesTuning, gentle_waves, 1, 99, 12)},
    {FIXED_FIELD(WavesTuning, count_step, 0, 1, 0.1)},
    {FIXED_FIELD(WavesTuning, tempo_step, 0, 1, 0.03)},
    {LIST_FIELD(WavesTuning, starts_with, given_schema, 0)},
    {0},
};

const Field selva_mission_schema[] = {
    {RECORD_FIELD(MissionTuning, level, brief_schema)},
    {LIST_FIELD(MissionTuning, trials, brief_schema, TRIALS_A_MATCH)},
    {LIST_FIELD(MissionTuning, acts, brief_schema, 0)},
    {RECORD_FIELD(MissionTuning, endless, endless_schema)},
    {0},
};

const Field selva_level_schema[] = {
    {RECORD_FIELD(MissionTuning, level, brief_schema)},
    {LIST_FIELD(MissionTuning, acts, brief_schema, 0)},
    {0},
};
