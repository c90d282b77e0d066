// The whole arcade: it creates the context, feeds it events and time, and draws it.
// It needs no window and no device. A host hands it events as SDL_Event structs, calls app_tick
// sixty times a second, and takes the picture from ctx.screen and the sound from audio_render.
#pragma once

#include "app/director.h"
#include "app/download_notice.h"
#include "app/fps_overlay.h"
#include "app/narrator.h"
#include "app/stores.h"

typedef struct App {
    Context ctx;
    Stores stores;
    Director director;
    FpsOverlay fps_overlay;
    Narrator narrator;
    DownloadNotice download_notice;
    uint64_t frame_started; // When this frame's first tick began, in nanoseconds; 0 if none has.
    Blob handed_replay;     // The replay last dropped or picked, kept for the viewer to copy.
    Next after_curtain;     // A dialog that is to open once no scene is giving way to another.
    Rect window_before;     // The window's bounds on the previous tick, in points.
    int still_frames;       // How many in a row have been like the one before.
    int undrawn_ticks;
    bool art_unfinished, hidden;
    Error failure; // Why it had to quit, if it did.
} App;

// Opens a zeroed App, and returns an exit status. It takes over launch->replay.
// Whether or not it succeeds, end with app_close.
int app_open(App *app, const Host *host, const Launch *launch, Error *error);
// It suspends any run that can be resumed.
void app_close(App *app);

void app_handle(App *app, const SDL_Event *event);
// A screen that has stood still for a while is drawn only once in this many ticks, until any event
// comes. It is 0 for any other.
int app_resting_ticks(const App *app);
// For a page that may be closed with no further word, or may yet go on: saves all that it can.
void app_secure(App *app);
// Takes in the parts of the pack that a page has fetched since the start.
void app_take_fetched(App *app);
// Takes in what other running copies have saved.
void app_refresh(App *app);
// Shows a replay, merges a backup or turns on a mod that the player has dropped or picked; or says
// why it cannot.
void app_open_file(App *app, const char *name, Bytes file);
// The same for a file or a folder on the disk. NULL stands for a picker that could not be shown.
void app_open_path(App *app, const char *path);
// Ends any run, reads the settings, the mod and the assets again, and starts over.
void app_reset(App *app);
void app_tick(App *app);
// Whether there is nothing to go back to: it shows the lobby or, if it was opened on a game and the
// lobby has not been seen, that game's first screen or menu.
bool app_is_at_first_screen(const App *app);
// The speed at which the host should tick it just now, as a percentage of real time.
int app_speed(const App *app);
void app_draw(App *app, float blend);

// Draws until all the art is sharp, however long that takes.
void app_draw_finished(App *app);

// Opens the pack beside the program or, in a development build without one, the data folder.
// `mods` is a folder or a zip to lay over it, or "" for none.
bool app_open_resources(Resources *resources, const char *mods, Error *error);
