// The whole arcade: it creates the context, feeds it events and time, and draws it.
// main.c drives it from a real clock; screenshots and tests drive it tick by tick.
#pragma once

#include "app/director.h"

typedef struct App {
    Context ctx;
    Director director;
    bool art_unfinished, hidden;
} App;

// Opens a zeroed App, and returns an exit status. It takes over launch->replay.
// Whether or not it succeeds, end with app_close.
int app_open(App *app, const Launch *launch, Error *error);
void app_close(App *app);

void app_handle(App *app, const SDL_Event *event);
void app_tick(App *app);
void app_draw(App *app, float blend);

// Draws until all the art is sharp, however long that takes.
void app_draw_finished(App *app);

// The pack beside the program or, in a development build without one, the data folder.
bool app_open_resources(Resources *resources, Error *error);
