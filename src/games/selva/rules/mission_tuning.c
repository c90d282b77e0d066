#include "games/selva/rules/mission_tuning.h"

const char *const selva_species_names[] = {"turtle", "frog",   "fish",   "monkey", "butterfly",
                                           "bat",    "jaguar", "toucan", NULL};
const char *const selva_task_names[] = {"feed", "cages", "nets",     "fire",    "photo",
                                        "odd",  "order", "one-shot", "machine", NULL};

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
    {0},
};

const Field selva_mission_schema[] = {
    {RECORD_FIELD(MissionTuning, level, brief_schema)},
    {LIST_FIELD(MissionTuning, trials, brief_schema, TRIALS_A_MATCH)},
    {0},
};
