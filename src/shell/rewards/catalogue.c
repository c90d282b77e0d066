#include "shell/rewards/catalogue.h"

#include "base/phrase.h"

const char *const metal_names[METALS + 1] = {"bronze", "silver", "gold", NULL};

static const Field cue_schema[] = {
    {TEXT_FIELD(Cue, event), .required = true},
    {TEXT_FIELD(Cue, kind)},
    {0},
};

static const Field medal_schema[] = {
    {TEXT_FIELD(Medal, id), .required = true},
    {CHOICE_FIELD(Medal, metal, metal_names, METAL_BRONZE)},
    {TEXT_FIELD(Medal, picture), .required = true},
    {INT_FIELD(Medal, frame, 0, 255, 0)},
    {TEXT_FIELD(Medal, mode), .required = true},
    {TEXT_FIELD(Medal, difficulty)},
    {INT_FIELD(Medal, stage, 0, 99, 0)},
    {BOOL_FIELD(Medal, ranked, false)},
    {INT_FIELD(Medal, goal, 1, INT32_MAX, 1)},
    {TEXT_FIELD(Medal, total)},
    {LIST_FIELD(Medal, counts, cue_schema, 0)},
    {LIST_FIELD(Medal, restarts, cue_schema, 0)},
    {LIST_FIELD(Medal, forbids, cue_schema, 0)},
    {TEXT_FIELD(Medal, outcome)},
    {0},
};

static const Field look_schema[] = {
    {TEXT_FIELD(Look, id), .required = true},
    {INT_FIELD(Look, stars, 0, 99 * TOP_RATING, 0)},
    {INT_FIELD(Look, medals, 1, MOST_MEDALS, 1)},
    {0},
};

static const Field catalogue_schema[] = {
    {LIST_FIELD(Catalogue, medals, medal_schema, 0)},
    {LIST_FIELD(Catalogue, looks, look_schema, 0)},
    {TEXT_FIELD(Catalogue, model)},
    {INT_FIELD(Catalogue, model_frame, 0, 255, 0)},
    {0},
};

bool catalogue_load(Catalogue *catalogue, const Resources *resources, const char *game,
                    Error *error) {
    const Phrase name = phrase("%s/rewards.yaml", game);
    SDL_zerop(catalogue);
    return !resources_find(resources, name.text).data ||
           resources_bind(resources, name.text, catalogue_schema, catalogue, false, error);
}
