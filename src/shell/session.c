#include "shell/session.h"

#include "shell/context.h"

Session *session_create(const Game *game) {
    Session *session = NEW(Session);
    session->game = game;
    session->view = memory_new(1, game->view_size);
    return session;
}

void session_destroy(Session *session) {
    if (session) {
        free(session->view);
        free(session);
    }
}

static void begin(Session *session, SessionMode mode) {
    session->mode = mode;
    session->before = session->run.state;
    session->input = run_idle_input(&session->run);
    session->ticks = 0;
    SDL_memset(session->view, 0, session->game->view_size);
}

void session_start(Session *session, const RunOptions *options) {
    run_start(&session->run, session->game->rules, options);
    begin(session, SESSION_LIVE);
}

bool session_start_replay(Session *session, SessionMode mode, Bytes file, Error *error) {
    const Rules *rules = session->game->rules;
    const bool started = replay_open(&session->replay, file, error) &&
                         replay_start(&session->replay, rules, &session->run, error);
    if (!started) { // An empty replay of the built-in defaults, so that there is something to draw.
        const RunOptions options = run_default_options(rules, 0);
        session->replay = (Replay){0};
        schema_reset(rules->tuning_schema, &session->run.tuning);
        run_start(&session->run, rules, &options);
    }
    session->playback = replay_playback(&session->replay);
    begin(session, mode);
    return started;
}

void session_start_demo(Session *session, Context *ctx, SessionMode mode, int index) {
    const char *id = session->game->rules->id;
    Error error = {0};
    if (!session_start_replay(session, mode, assets_demo(&ctx->assets, id, index), &error)) {
        assets_warn(&ctx->assets, error.text, id);
    }
}

static void tick_view(Session *session, Context *ctx) {
    session->game->view_tick(session, ctx);
    session->ticks++;
}

void session_step(Session *session, Context *ctx, const TickInput *input, Recorder *recorder) {
    session->before = session->run.state;
    session->input = *input;
    if (recorder) {
        recorder_step(recorder, &session->run, input);
    } else {
        run_step(&session->run, input);
    }
    tick_view(session, ctx);
}

void session_step_replay(Session *session, Context *ctx) {
    TickInput input;
    if (!session_is_over(session) && playback_next(&session->playback, &input)) {
        session_step(session, ctx, &input, NULL);
    } else {
        session_idle(session, ctx);
    }
}

void session_idle(Session *session, Context *ctx) {
    session->before = session->run.state;
    session->run.events.count = 0;
    tick_view(session, ctx);
}

bool session_is_over(const Session *session) {
    const bool replayed = session_is_recording(session);
    return session->run.status.outcome ||
           (replayed &&
            (session->run.tick >= session->replay.ticks || session->playback.reader.failed));
}

void session_sound(const Session *session, Context *ctx, const char *name, SoundPlay how) {
    if (session->mode != SESSION_PREVIEW && !session->muted) {
        audio_play_with(ctx->audio, name, how);
    }
}

void session_rumble(const Session *session, Context *ctx, int seat, float strength) {
    if (session->mode == SESSION_LIVE && ctx->settings.now.rumble) {
        input_rumble(&ctx->input, seat, strength);
    }
}
