#include "shell/play/ghost.h"

#include "shell/launch.h"
#include "shell/match/feats.h"
#include "shell/mods/rulebook.h"
#include "shell/notices.h"
#include "shell/online/online.h"
#include "shell/play/play.h"

#define AHEAD 0x8dffb0ffU
#define BEHIND 0xffb3c6ffU

static void follow_feat(void *feat, const Run *run) {
    *(Feat *)feat = feat_so_far(*(Feat *)feat, run);
}

static bool is_of_level(const Challenge *race, const Challenge *level) {
    const Mode mode = rules_mode(race->game->rules, race->mode);
    const bool has_own_seed = mode.compose || mode.making == MADE_CUSTOM;
    if (!race->game->levels || (race->stage == 0 && !has_own_seed)) {
        return false;
    }
    return !level || (race->game == level->game && (!level->mode || race->mode == level->mode) &&
                      (!level->stage || race->stage == level->stage) &&
                      (!has_own_seed || !level->seed || race->seed == level->seed));
}

// The tuning is checked before a tick is played, so a stranger cannot choose what a tick costs.
static bool examine(const Context *ctx, Bytes file, const Challenge *level, Challenge *race,
                    Feat *feat, Error *error) {
    Replay replay;
    if (!replay_open(&replay, file, error)) {
        return false;
    }
    const Game *game = games_find(ctx->games, replay.game);
    if (!game) {
        error_add(error_of(error, ERROR_NEWER), "there is no game '%.40s'", replay.game);
        return false;
    }
    Run *run = NEW(Run);
    bool ok = replay_start(&replay, game->rules, run, error);
    if (ok) {
        *race = challenge_of_run(game, run, 0);
        ok = (is_of_level(race, level) ||
              error_add(error_of(error, ERROR_OTHER_LEVEL), "it is not a run of this level")) &&
             (rulebook_is_ours(ctx->rulebooks, run) ||
              error_add(error_of(error, ERROR_OTHER_TUNING),
                        "it was played with another version of the level, or another mod")) &&
             replay_verify_watched(&replay, run, follow_feat, feat, error);
        *feat = run_is_cleared(run) ? *feat : (Feat){0};
    }
    free(run);
    return ok;
}

LOADED_LATER bool ghost_choose(Context *ctx, Bytes file, const char *name, const Challenge *level,
                               Challenge *race) {
    Error error = {0};
    Feat feat = {0};
    if (!examine(ctx, file, level, race, &feat, &error)) {
        notice_refuse(ctx->notices, "shell.bad_ghost", &error);
        return false;
    }
    const Ghost ghost = {.file = blob_copy(file), .name = phrase("%s", name), .feat = feat};
    blob_free(&ctx->ghost->file);
    *ctx->ghost = ghost;
    race->has_ghost = true;
    return true;
}

// Whoever shared out the keyboard, or had this level for nothing, goes on so.
Next ghost_race(Context *ctx, Bytes file, const char *name) {
    const Match *match = ctx->play.match;
    const Challenge level = challenge_of_run(match->game, &match->run, 0);
    const bool keyboard_is_lent = ctx->input.keyboard_is_lent;
    PlayRequest request = play_latest_request(ctx);
    Challenge race = {0};
    if (!ghost_choose(ctx, file, name, &level, &race)) {
        return STAY;
    }
    challenge_begin(ctx, race);
    input_lend_keyboard(&ctx->input, keyboard_is_lent);
    request.skips_goal = true;
    request.unpaid_seats = match->run.tick == 0 && match->terms.price == 0 ? request.seats : 0;
    return play_go(ctx, request, TRANSITION_FADE);
}

LOADED_LATER void ghost_from_launch(Context *ctx) {
    Launch *launch = ctx->launch;
    const Challenge level = {.game = ctx->game,
                             .mode = int_max(0, rules_find_mode(ctx->game->rules, launch->mode)),
                             .stage = launch->stage,
                             .seed = launch->has_seed ? launch->seed : 0};
    Challenge race = {0};
    if (ghost_choose(ctx, blob_bytes(launch->ghost), tr(ctx, "shell.ghost"),
                     launch->game ? &level : NULL, &race)) {
        challenge_begin(ctx, race);
        launch->game = race.game;
        launch->stage = race.stage;
        SDL_strlcpy(launch->mode, rules_mode(race.game->rules, race.mode).name,
                    sizeof launch->mode);
        launch->scene = launch->scene_named ? launch->scene : race.game->play;
    }
}

// A room has no ghosts, since the other home would not have the file.
void ghost_join(const Context *ctx, Match *match) {
    const Challenge *race = ctx->challenge;
    if (!challenge_is_on(ctx) || !race->has_ghost || ctx->online->in_room ||
        race->mode != match->run.options.mode || race->seed != match->run.options.seed ||
        int_max(1, race->stage) != match->run.options.stage) {
        return;
    }
    match_add_ghost(match, blob_bytes(ctx->ghost->file));
}

Phrase feat_time(int32_t ticks) {
    return phrase(
        "%d.%02d s", (int)(ticks / TICKS_PER_SECOND),
        (int)((ticks % TICKS_PER_SECOND * 100 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND));
}

static Phrase gap_in_words(const Lang *lang, int32_t lead, const char *amount) {
    return lead == 0 ? phrase("=")
                     : phrase_with(lang_text(lang, lead > 0 ? "shell.ahead" : "shell.behind"),
                                   "{gap}", amount);
}

Phrase feat_gap(const Lang *lang, Feat own, Feat other) {
    const int32_t lead = (int32_t)other.ticks - (int32_t)own.ticks;
    return gap_in_words(lang, lead, feat_time(int_abs(lead)).text);
}

// The gap is in points until one of the two has won, and then in time.
void ghost_declare_gap(Context *ctx, const Match *match) {
    static const Skin skins[] = {{.panel = "shell/chip",
                                  .text = {.size = 15, .colour = BEHIND},
                                  .padding = 8,
                                  .w = 156,
                                  .h = 30},
                                 {.panel = "shell/chip",
                                  .text = {.size = 15, .colour = AHEAD},
                                  .padding = 8,
                                  .w = 156,
                                  .h = 30}};
    const Feat theirs = ctx->ghost->feat;
    const Feat own = match->feat.ticks ? match->feat : (Feat){.ticks = match->run.tick};
    const bool is_timed =
        theirs.ticks > 0 && (own.ticks > theirs.ticks || run_total(&match->run, "rating") > 0);
    const int32_t lead = match->run.status.score - match->ghost->run.status.score;
    const Phrase gap = is_timed
                           ? feat_gap(&ctx->lang, own, theirs)
                           : gap_in_words(&ctx->lang, lead, phrase("%d", (int)int_abs(lead)).text);
    ui_open_sign(ctx->ui, (UiItem){0}, UI_TOP_LEFT);
    ui_text(ctx->ui, (UiItem){NAMED(ctx, "shell.ghost"), .text = phrase("👻 %s", gap.text).text,
                              .value = gap.text,
                              .skin = &skins[is_timed ? own.ticks <= theirs.ticks : lead >= 0]});
    ui_close(ctx->ui);
}
