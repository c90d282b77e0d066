// A run together with its view: what is played, or played back, on screen.
#pragma once

#include "engine/audio/audio.h"
#include "shell/game.h"
#include "sim/replay.h"

typedef enum SessionMode {
    SESSION_LIVE,
    SESSION_AUTOPLAY, // Live rules and tuning, fed a demo's input over and over.
    SESSION_REPLAY,
    SESSION_DEMO,    // A replay in attract mode.
    SESSION_PREVIEW, // A demo on a cabinet in the lobby: silent, and without controls.
} SessionMode;

struct Session {
    const Game *game;
    SessionMode mode;
    Run run;
    RulesState before; // The state a tick ago, to interpolate from.
    TickInput input;   // The latest.
    bool muted;        // While it is hurried along.
    int ticks;         // Of the view, which goes on after the run has ended.
    Replay replay;
    Playback playback;
    void *view;
};

Session *session_create(const Game *game);
void session_destroy(Session *session);

// The caller has filled in run.tuning.
void session_start(Session *session, const RunOptions *options);

// `file` must outlive the session.
bool session_start_replay(Session *session, SessionMode mode, Bytes file, Error *error);

// Starts one of the game's demos; the index wraps round.
void session_start_demo(Session *session, Context *ctx, SessionMode mode, int index);

// One tick of the rules and the view. `recorder` may be NULL.
void session_step(Session *session, Context *ctx, const TickInput *input, Recorder *recorder);

// One tick with the replay's input. Once it has run out, only the view moves.
void session_step_replay(Session *session, Context *ctx);

// One tick of the view alone.
void session_idle(Session *session, Context *ctx);

// The rules have ended it, or its replay has run out.
bool session_is_over(const Session *session);

// For views: these do nothing where the mode calls for quiet.
void session_sound(const Session *session, Context *ctx, const char *name, SoundPlay how);
void session_rumble(const Session *session, Context *ctx, int seat, float strength);

// It shows off the game, in attract mode or in the lobby.
static inline bool session_is_demo(const Session *session) {
    return session->mode == SESSION_DEMO || session->mode == SESSION_PREVIEW;
}

// It was played earlier, and is only being watched.
static inline bool session_is_recording(const Session *session) {
    return session->mode == SESSION_REPLAY || session_is_demo(session);
}
