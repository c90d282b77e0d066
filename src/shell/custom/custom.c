#include "shell/custom/custom.h"

#include "shell/match/match.h"

#include <SDL3/SDL.h>

static void forget_results(Custom *custom) {
    blob_free(&custom->best_replay);
    custom->best = (Signature){0};
    custom->shelf_name = (Phrase){0};
}

void custom_take_due(Custom *custom) {
    forget_results(custom);
    custom_level_close(&custom->level);
    custom->level = custom->due;
    custom->shelf_name = custom->due_name;
    custom->due = (CustomLevel){0};
}

LOADED_LATER void custom_follow(Custom *custom, const Game *game, const Run *run) {
    if (custom_level_is_of(&custom->due, run)) {
        custom_take_due(custom);
    } else if (!custom_level_is_of(&custom->level, run)) {
        forget_results(custom);
        custom_level_take(&custom->level, game, run);
    }
}

void custom_note_result(Custom *custom, const Match *match) {
    const Run *run = &match->run;
    const Feat best = {.ticks = (uint32_t)custom->best.ticks, .score = custom->best.score};
    if (match->role != MATCH_LIVE || !match->recording || !run_is_cleared(run) ||
        run_is_cheated(run) || (run_assists(run) & ASSIST_PEQUES) ||
        feat_matches(best, match->feat)) {
        return;
    }
    custom->best = (Signature){.ticks = (int32_t)match->feat.ticks,
                               .score = int_max(0, match->feat.score),
                               .is_helped = run_assists(run) || match->recorder->speed < 100 ||
                                            seats_count(run->facts.seats) > 1};
    blob_free(&custom->best_replay);
    custom->best_replay = match_replay(match);
}

bool custom_is_proved(const Custom *custom) {
    return custom->best.ticks > 0 || custom_level_byline(&custom->level)->maker.ticks > 0;
}

// The first to win it signs as its maker, and anybody after that answers.
CustomLevel custom_signed(const Custom *custom, const char *name, RulesTuning *room) {
    CustomLevel copy = custom->level;
    *room = *copy.tuning;
    copy.tuning = room;
    Byline *about = custom_level_byline(&copy);
    Signature *place = about->maker.ticks > 0 ? &about->answer : &about->maker;
    if (custom->best.ticks > 0) {
        *place = custom->best;
        SDL_utf8strlcpy(place->name, name, sizeof place->name);
        copy.ghost = custom->best_replay;
    }
    return copy;
}

void custom_close(Custom *custom) {
    forget_results(custom);
    custom_level_close(&custom->level);
    custom_level_close(&custom->due);
}
