// Everything that a scene can reach. The app creates one, in this order, and hands it down.
#pragma once

#include "engine/audio/audio.h"
#include "engine/input/stray.h"
#include "engine/lang.h"
#include "engine/ui/ui.h"
#include "shell/controllers.h"
#include "shell/launch.h"
#include "shell/lock.h"
#include "shell/notices.h"
#include "shell/play.h"
#include "shell/screening.h"
#include "shell/settings.h"
#include "shell/video.h"

struct Context {
    const Game *const *games; // Ends with NULL.
    int game_count;
    Launch launch;
    Resources resources;
    Assets assets;
    Storage storage;
    Settings settings;
    Scores scores;
    Lang lang;
    Screen screen;
    Gfx *gfx;
    Video video;
    Audio *audio;
    Input input;
    StrayFilter stray;
    Controllers controllers;
    Notices notices;
    Play play;
    Screening screening;
    Lock lock;
    Rng rng; // For seeds and demos; started from the clock.

    int frame;        // How many have been drawn.
    const Game *game; // The one being played, or last chosen.
    bool hide_cursor; // A scene that draws its own sets this on each tick.

    int attract_turns;
    // Whose bindings the service menu is showing: a seat's keys or, from MAX_PLAYERS up, a pad.
    int binding;

    // For a game's scenes to pass things on to one another. Zeroed as the lobby opens a game.
    int32_t notes[16];

    // Of the scene that is being ticked or drawn:
    const SceneType *base; // The scene under any overlays.
    Ui *ui;
    int age;      // Ticks since it began.
    bool covered; // An overlay lies on it.
    float blend;  // How far this frame is from the previous tick to the latest.
};

// The scene's age, smooth between ticks.
static inline float scene_time(const Context *ctx) {
    return (float)ctx->age + ctx->blend;
}

static inline const char *tr(const Context *ctx, const char *key) {
    return lang_text(&ctx->lang, key);
}
