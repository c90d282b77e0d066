#include "shell/play.h"

#include "engine/data/tuning.h"
#include "shell/context.h"

void play_choose_game(Context *ctx, const Game *game) {
    ctx->game = game;
    ctx->play.seats = 0;
    ctx->play.challenge = (Challenge){0};
    SDL_zeroa(ctx->notes);
    settings_lend_keyboard(ctx, false);
}

bool play_is_challenge(const Context *ctx) {
    return ctx->play.challenge.game == ctx->game;
}

static Session *take_session(Context *ctx) {
    Play *play = &ctx->play;
    play_leave(NULL, ctx);
    if (!play->session || play->session->game != ctx->game) {
        session_destroy(play->session);
        play->session = session_create(ctx->game);
    }
    play->ranked = false;
    play->naming_seat = 0;
    SDL_zeroa(play->placings);
    return play->session;
}

static RunOptions chosen_options(Context *ctx) {
    const Launch *launch = &ctx->launch;
    const Rules *rules = ctx->game->rules;
    const GameSettings *settings = settings_for_game(ctx);
    const int seats = ctx->play.seats ? ctx->play.seats : (1 << SDL_max(1, launch->players)) - 1;
    RunOptions options =
        run_default_options(rules, launch->has_seed ? launch->seed : rng_next(&ctx->rng));
    options.seats = rules->max_players > 1 ? seats : 1;
    options.difficulty = settings->difficulty;
    options.preset = settings->preset;
    if (play_is_challenge(ctx)) {
        options.seed = ctx->play.challenge.seed;
        options.difficulty =
            settings_allowed_difficulty(ctx, ctx->game, ctx->play.challenge.difficulty);
        options.preset = ctx->play.challenge.preset;
    }
    options.stage = SDL_clamp(launch->stage, 1, SDL_max(1, rules->max_stage));
    options.invincible = launch->invincible;
    return options;
}

// A faulty mod is reported, and the stock game starts.
static void start_live(Context *ctx, Session *session, const RunOptions *options) {
    const Rules *rules = ctx->game->rules;
    Error error = {0};
    if (!tuning_load(&ctx->resources, rules, options->preset, true, &session->run.tuning, &error)) {
        assets_report(&ctx->assets, &error);
        tuning_load(&ctx->resources, rules, options->preset, false, &session->run.tuning, &error);
    }
    session_start(session, options);
}

void play_prepare(Context *ctx, int field_width, int field_height) {
    const Rules *rules = ctx->game->rules;
    Session *session = take_session(ctx);
    RunOptions options = chosen_options(ctx);
    if (field_width > 0 && !play_is_challenge(ctx)) {
        options.field_width = field_width;
        options.field_height = field_height;
    }
    start_live(ctx, session, &options);
    const bool stock = !assets_modded(&ctx->assets, rules->id);
    const bool has_table =
        !rules->unranked_difficulty ||
        SDL_strcmp(rules->difficulties[options.difficulty], rules->unranked_difficulty) != 0;
    ctx->play.ranked = stock && has_table && !options.invincible && options.stage == 1;
}

// The demo's own seed and players, so that its input makes sense, unless flags say otherwise.
static void start_autoplay(Context *ctx) {
    Session *session = take_session(ctx);
    const RunOptions chosen = chosen_options(ctx);
    session_start_demo(session, ctx, SESSION_DEMO, 0);
    RunOptions options = session->run.options;
    options.seed = ctx->launch.has_seed ? chosen.seed : options.seed;
    options.seats = ctx->launch.players ? chosen.seats : options.seats;
    options.stage = ctx->launch.stage ? chosen.stage : options.stage;
    options.difficulty = chosen.difficulty;
    options.preset = chosen.preset;
    options.invincible = chosen.invincible;
    start_live(ctx, session, &options);
    session->mode = SESSION_AUTOPLAY;
}

void play_start(Context *ctx, int field_width, int field_height) {
    Play *play = &ctx->play;
    if (ctx->launch.autoplay) {
        start_autoplay(ctx);
    } else {
        play_prepare(ctx, field_width, field_height);
    }
    if (!play->recorder) {
        play->recorder = NEW(Recorder);
    }
    recorder_start(play->recorder);
    SDL_snprintf(play->replay_name, sizeof play->replay_name, "%s-%08x.replay",
                 ctx->game->rules->id, (unsigned)rng_next(&ctx->rng));
    play->running = ctx->input.seats_locked = true;
    play->slowest = 100;
    if (play_is_challenge(ctx)) {
        notice_show(
            ctx,
            phrase("📅 %s %u", tr(ctx, "shell.challenge"), (unsigned)play->challenge.seed).text);
    } else if (assets_modded(&ctx->assets, ctx->game->rules->id)) {
        notice_show(ctx, tr(ctx, "shell.modded"));
    }
}

static TickInput looped_input(Session *session) {
    TickInput input = session->input;
    if (!playback_next(&session->playback, &input)) {
        session->playback = replay_playback(&session->replay);
        playback_next(&session->playback, &input);
    }
    return input;
}

Next play_tick(Context *ctx, TickInput live) {
    Play *play = &ctx->play;
    Session *session = play->session;
    const Input *input = &ctx->input;
    if (!play->running) {
        session_idle(session, ctx);
        return STAY;
    }
    const bool interrupted = session->mode == SESSION_LIVE &&
                             (input->focus_lost || input->reshaped || input->pads.seat_lost);
    // With one player, Start has no one to bring in, so it pauses.
    const bool start_pauses = ctx->game->rules->max_players == 1 && input->device == DEVICE_PAD;
    if (interrupted || (input->actions & ACTION_PAUSE) ||
        (start_pauses && (input->pressed.solo & BUTTON_START))) {
        return open_overlay(&pause_scene);
    }
    play->slowest = int_min(play->slowest, ctx->settings.now.game_speed);
    live = play->bot ? run_bot_input(&session->run, play->bot) : live;
    const TickInput played = session->mode == SESSION_AUTOPLAY ? looped_input(session) : live;
    session_step(session, ctx, &played, play->recorder);
    const Events *events = &session->run.events;
    for (int i = 0; i < events->count && play->ranked; i++) {
        if (events->list[i].type == EVENT_FINAL_SCORE) {
            play_enter_score(ctx, &events->list[i]);
        }
    }
    if (session_is_over(session)) {
        play_leave(NULL, ctx);
    }
    return STAY;
}

void play_leave(void *scene, Context *ctx) {
    (void)scene;
    Play *play = &ctx->play;
    if (play->running) {
        play_save_replay(ctx, true);
    }
    play->running = ctx->input.seats_locked = false;
}

void play_ensure_result(Context *ctx) {
    Session *session = ctx->play.session;
    if (session && session->game == ctx->game && session_is_over(session)) {
        return;
    }
    session = take_session(ctx);
    if (ctx->screening.game == ctx->game) {
        session_start_replay(session, SESSION_PREVIEW, blob_bytes(ctx->screening.file),
                             &(Error){0});
    } else {
        session_start_demo(session, ctx, SESSION_PREVIEW, 0);
    }
    while (!session_is_over(session)) {
        session_step_replay(session, ctx);
    }
    session->mode = SESSION_REPLAY;
    session->playback = (Playback){0}; // Its file may go before it does.
}

void play_close(Context *ctx) {
    play_leave(NULL, ctx);
    session_destroy(ctx->play.session);
    free(ctx->play.recorder);
    ctx->play = (Play){0};
}
