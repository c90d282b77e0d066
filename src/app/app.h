// The whole arcade: it creates the context, feeds it events and time, and draws it.
// It needs no window and no device. A host hands it events as SDL_Event structs, calls app_tick
// sixty times a second, and takes the picture from ctx.screen and the sound from audio_render.
#pragma once

#include "app/director.h"
#include "app/fps_overlay.h"

typedef struct App {
    Context ctx;
    Director director;
    FpsOverlay fps_overlay;
    uint64_t frame_started;
    Blob handed_replay; // The latest that was dropped or picked, for the viewer to copy.
    Rect window_before; // On the last tick.
    bool art_unfinished, hidden;
    Error failure; // Why it had to quit, if it did.
} App;

// Opens a zeroed App, and returns an exit status. It takes over launch->replay.
// Whether or not it succeeds, end with app_close.
int app_open(App *app, const Host *host, const Launch *launch, Error *error);
void app_close(App *app);

void app_handle(App *app, const SDL_Event *event);
// Takes in what other running copies have saved.
void app_refresh(App *app);
// Shows a replay that the player has dropped or picked, or says why it cannot.
void app_open_replay(App *app, Bytes file);
void app_tick(App *app);
// The percentage of real time at which to tick it just now.
int app_speed(const App *app);
void app_draw(App *app, float blend);

// Draws until all the art is sharp, however long that takes.
void app_draw_finished(App *app);

// The pack beside the program or, in a development build without one, the data folder; under the
// folder of mods, which may be "".
bool app_open_resources(Resources *resources, const char *mods, Error *error);
