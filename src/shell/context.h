// Everything that a scene can reach. The app creates one, in this order, and hands it down.
#pragma once

#include "engine/assets/lang.h"
#include "engine/audio/audio.h"
#include "engine/input/stray.h"
#include "engine/ui/ui.h"
#include "shell/cabinet/coins.h"
#include "shell/host.h"
#include "shell/launch.h"
#include "shell/match/play.h"
#include "shell/mods/mod_choice.h"
#include "shell/mods/rulebook.h"
#include "shell/online/online.h"
#include "shell/progress/progress.h"
#include "shell/records/backup.h"
#include "shell/rewards/rewards.h"
#include "shell/settings/controllers.h"
#include "shell/settings/lock.h"
#include "shell/widgets/notices.h"

#include "shell/settings/settings.h"
#include "shell/settings/video.h"

struct Context {
    const Game *const *games; // Ends with NULL.
    int game_count;
    Host host;
    Launch launch;
    Resources resources;
    ModChoice mod_choice;
    Assets assets;
    Storage storage;
    Settings settings;
    Records records;
    Rulebook rulebooks[MAX_GAMES]; // In the order of `games`.
    Scores scores;
    Progress progress;
    Rewards rewards;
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
    Coins coins;
    Online online;
    Backup incoming; // One that has been opened, until the player has said whether to merge it.

    Lock lock;
    Rng rng; // For seeds and demos; started from the clock.

    int frame;        // How many have been drawn.
    const Game *game; // The one being played, or last chosen.
    bool hide_cursor; // A scene that draws its own sets this on each tick.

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

static inline int context_game_index(const Context *ctx, const Game *game) {
    int index = 0;
    while (ctx->games[index] != game) {
        index++;
    }
    return index;
}

// NULL if there is no game with that id.
static inline const Game *context_find_game(const Context *ctx, const char *id) {
    const Game *const *game = ctx->games;
    while (*game && SDL_strcasecmp((*game)->rules->id, id) != 0) {
        game++;
    }
    return *game;
}

static inline const char *tr(const Context *ctx, const char *key) {
    return lang_text(&ctx->lang, key);
}
