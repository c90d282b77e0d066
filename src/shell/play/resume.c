#include "shell/play/resume.h"

#include "net/ranking.h"
#include "shell/custom/custom.h"
#include "shell/keeping/entries.h"
#include "shell/launch.h"
#include "shell/match/history.h"
#include "shell/online/online.h"
#include "shell/play/play.h"
#include "shell/progress/progress.h"
#include "shell/settings/lock.h"

void resume_open(Context *ctx) {
    const Launch *launch = ctx->launch;
    const bool has_other_plans = launch->scene_named || launch->autoplay || launch->replay.data ||
                                 launch->ghost.data || launch->room.digits[0] ||
                                 ctx->host.is_public;
    *ctx->resume = (Resume){.launch_game = ctx->game,
                            .launch_challenge = *ctx->challenge,
                            .offers_cup = !has_other_plans && !ctx->custom->due.game};
    if (!has_other_plans) {
        ctx->resume->waiting = suspended_list(ctx->records);
        suspended_list_keep(&ctx->resume->waiting, ctx->progress->player);
    }
}

void resume_close(Resume *resume) {
    suspended_list_free(&resume->waiting);
    match_destroy(resume->match);
    *resume = (Resume){0};
}

bool resume_is_due(const Resume *resume) {
    return resume->next < resume->waiting.count;
}

// With an error, the player is told, and the file is set aside.
static void pass_over(Context *ctx, const Error *error) {
    Resume *resume = ctx->resume;
    const SuspendedRun *run = &resume->waiting.files[resume->next++].run;
    if (error->text[0]) {
        storage_refuse(ctx->storage, suspended_path(run->identity.run, run->replay.ticks).text,
                       error);
    }
    entries_follow(ctx->entries, NULL);
    match_destroy(resume->match);
    resume->match = NULL;
}

// A run waits for another start if its game is not here, if the lock keeps it out, or if another
// level has been asked for by its link.
static bool begin(Context *ctx, const SuspendedRun *run, Error *error) {
    const Game *game = games_find(ctx->games, run->replay.game);
    if (!game || (lock_only_game(ctx->lock) && game != lock_only_game(ctx->lock))) {
        return false;
    }
    Match *match = ctx->resume->match = match_create(game);
    if (!match_start_replay(match, MATCH_LIVE, run->replay_file, error) ||
        (ctx->custom->due.game && !custom_level_is_of(&ctx->custom->due, &match->run))) {
        return false;
    }
    match_record(match);
    match->recorder->speed = run->replay.speed ? run->replay.speed : 100;
    match_tell_began(match, ctx->play.listeners); // With no terms yet, they only follow it.
    return true;
}

// False if the run does not play as it did.
static bool catch_up(Match *match, int milliseconds, Error *error) {
    enum { TICKS_BETWEEN_LOOKS = 256 };
    const uint64_t deadline = SDL_GetTicks() + (uint64_t)milliseconds;
    Run *run = &match->run;
    while (run->tick < match->replay.ticks && !run->status.outcome &&
           playback_next(&match->playback, &match->input)) {
        match_step_confirmed(match, run, &match->input);
        if (run->tick % TICKS_BETWEEN_LOOKS == 0 && SDL_GetTicks() >= deadline &&
            run->tick < match->replay.ticks) {
            return true;
        }
    }
    return (run->tick == match->replay.ticks && run_hash(run) == match->replay.hash) ||
           error_add(error_of(error, ERROR_MISMATCH), "it does not play to where it was");
}

// It has kept to the fixed field so far, and must go on doing so to stay fit for the shared tables.
static bool is_ranked_round(const Run *run) {
    return run->rules->field_resizes && run->options.mode == 0 &&
           ranking_check(run, 100, 0) == OBJECTION_NONE;
}

LOADED_LATER Next resume_work(Context *ctx, int milliseconds, float *done) {
    Resume *resume = ctx->resume;
    const SuspendedRun *run = &resume->waiting.files[resume->next].run;
    Error error = {0};
    if ((!resume->match && !begin(ctx, run, &error)) ||
        !catch_up(resume->match, milliseconds, &error)) {
        pass_over(ctx, &error);
        return STAY;
    }
    const Match *match = resume->match;
    *done = (float)match->run.tick / (float)SDL_max(1, run->replay.ticks);
    if (match->run.tick < run->replay.ticks) {
        return STAY;
    }
    play_choose_game(ctx, match->game);
    if (run->is_challenge) {
        challenge_begin(ctx, challenge_of_run(match->game, &match->run, run->beat));
    } else if (online_is_offered(ctx->online) && is_ranked_round(&match->run)) {
        challenge_begin(ctx, challenge_ranked(ctx));
    }
    resume->is_ready = true;
    return go_to(match->game->play, TRANSITION_FADE_IN);
}

void resume_return_to_launch(Context *ctx) {
    Resume *resume = ctx->resume;
    if (resume->waiting.count > 0) {
        play_choose_game(ctx, resume->launch_game);
        ctx->input.lone_player = 0;
    }
    if (resume->waiting.count > 0 && resume->launch_challenge.game) {
        challenge_begin(ctx, resume->launch_challenge);
    }
    resume_close(resume);
}

// A friend who was elsewhere has gone: a bot takes their seat in a duel, and otherwise it is idle.
const SuspendedRun *resume_take(Context *ctx) {
    Resume *resume = ctx->resume;
    const SuspendedRun *run = &resume->waiting.files[resume->next++].run;
    Match *match = resume->match;
    const bool needs_all = run_mode(&match->run).min_players > 1;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (match_is_round(match) || (run->local_seats & ~run->bot_seats) >> seat & 1) {
            match->seats[seat].source = SEAT_LOCAL;
        } else if ((needs_all && (match->run.facts.seats >> seat & 1)) ||
                   (run->bot_seats >> seat & 1)) {
            match_seat_bots(match, 1 << seat, BOT_NOVICE);
        } else {
            match->seats[seat].source = SEAT_REMOTE;
        }
    }
    match->replay = (Replay){0};
    match->playback = (Playback){0};
    match_destroy(ctx->play.match);
    ctx->play.match = match;
    resume->match = NULL;
    resume->is_ready = false;
    ctx->input.lone_player = run->lone_player;
    input_lend_keyboard(&ctx->input, run->keyboard_loan != 0);
    return run;
}
