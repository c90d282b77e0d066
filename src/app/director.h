// Owns the live scene and the overlays on it, and moves between scenes behind a curtain.
// A zeroed Director is empty.
#pragma once

#include "shell/context.h"

typedef struct Layer {
    const SceneType *type;
    void *self;
    int age; // Ticks since the scene opened.
    Ui ui;
    Hash language; // Of the code of the one that it was last declared in.
} Layer;

enum { MAX_LAYERS = 10 };

typedef struct Director {
    Layer layers[MAX_LAYERS];
    int depth;
    // The index of the scene that is under any overlays. It is above 0 during a visit, when the
    // layers below it are waiting with this game and this music.
    int floor;
    const Game *waiting_game;
    Phrase waiting_music;
    int screens;  // How often the topmost scene has changed.
    Next pending; // Where to go once the curtain has closed.
    Next held;    // What a first screen has asked for before the rest of the arcade was fetched.
    Transition transition;
    float curtain;    // From 0 (open) to 1 (closed).
    int waited;       // Ticks for which the curtain has been held closed.
    int shown_at;     // The frame on which the curtain closed.
    bool quit, reset; // A scene has asked for these, and the app carries them out.
} Director;

// Opens the scene that `next` names at once. An overlay is opened over a scene that suits it.
void director_show(Director *director, Context *ctx, Next next);
void director_close(Director *director, Context *ctx);

// Does what a scene could have asked for. During a transition, overlays are refused.
void director_follow(Director *director, Context *ctx, Next next);
// Closes that overlay and all above it. False if it was not open.
bool director_close_from(Director *director, Context *ctx, const SceneType *overlay);

// While `art_unfinished`, a closed curtain stays closed, for up to four seconds.
void director_tick(Director *director, Context *ctx, bool art_unfinished);
// Lays the topmost scene out, with the arcade's signs. Call it at the end of each tick.
void director_lay_out(Director *director, Context *ctx);
void director_draw(Director *director, Context *ctx, float blend);
// Draws the curtain alone, with a sign on it if it has been closed for long.
void director_draw_curtain(const Director *director, Context *ctx);

const SceneType *director_scene(const Director *director);
const Ui *director_ui(const Director *director); // That scene's tree.

// Whether that scene is an overlay.
static inline bool director_is_covered(const Director *director) {
    return director->depth > director->floor + 1;
}
