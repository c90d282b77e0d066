// All that a scene can reach. The app owns it, and hands it to scenes and to nothing below them: a
// store takes its own struct, and a view takes the Media.
#pragma once

#include "engine/assets/lang.h"
#include "engine/audio/audio.h"
#include "engine/ui/ui.h"
#include "shell/host.h"
#include "shell/match/match.h"

// The match that the people at this machine are in. play.h works it.
typedef struct Play {
    // Never NULL once a run has been set up. It outlives the play scene, for the end card to show.
    Match *match;
    bool running; // From play_begin until the run ends or is left.
    // Optional: the dialogs that come before its next tick and after its last.
    const SceneType *first_dialog, *last_dialog;
    // Optional: plays each tick in place of reading the seats and stepping, and returns any dialog
    // that is due. It takes itself away once the match is an ordinary one again.
    Next (*pace)(Context *ctx, const TickInput *local);
    bool pause_due;   // Something has interrupted the players since a scene last had a tick.
    int switch_ticks; // For how long a player's one switch has been held.
    const MatchListener *listeners; // Those who follow each run. The list ends with {0}.
} Play;

struct Context {
    const Game *const *games; // Ends with NULL.
    int game_count;
    const Game *game; // The one being played, or last chosen.
    Host host;
    Screen screen;
    Gfx *gfx;
    Audio *audio;
    Lang lang;
    Input input;

    Rng rng; // For seeds and demos; started from the clock.
    Play play;

    // The arcade's stores. Only a file that includes a store's header can look into it.
    struct Launch *launch;
    struct Resources *resources;
    struct Assets *assets;
    struct Storage *storage;
    struct Notices *notices;
    struct Lock *lock;
    struct Settings *settings;
    struct Controllers *controllers;
    struct Video *video;
    struct Records *records;
    struct Scores *scores;
    struct Progress *progress; // The current player's.
    struct Players *players;
    struct ModChoice *mod_choice;
    struct Rulebooks *rulebooks;
    struct Rewards *rewards;
    struct Entries *entries;
    struct Keeping *keeping;
    struct Coins *coins;
    struct Online *online;
    struct Outbox *outbox;
    struct Phones *phones;
    struct KeptCup *cup;
    struct Resume *resume;
    struct Challenge *challenge;
    struct Ghost *ghost;
    struct Custom *custom;
    struct Naming *naming;
    struct Backup *incoming; // One that is open, until the player has said whether to merge it.

    int frame;        // How many have been drawn.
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
