// What the benches that open the arcade share.
#pragma once

#include "app/app.h"
#include "app/command_line.h"

#include <stdio.h>

// It exits if the flags are wrong.
static inline App *open_with_flags(int count, char **flags) {
    Launch launch;
    Error error = {0};
    App *app = NEW(App);
    bool open = command_line_parse(count, flags, &launch, &error) == COMMAND_PLAY;
    const Host host = open ? host_of_this_system(&launch) : (Host){0};
    open = open && app_open(app, &host, &launch, &error) == EXIT_SUCCESS;
    if (!open) {
        fprintf(stderr, "%s\n", error.text);
        exit(EXIT_FAILURE);
    }
    return app;
}

static inline void run_frame(App *app) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        app_handle(app, &event);
    }
    app->ctx.input.idle_ticks = 0; // Or the lobby would give way to attract mode.
    app_tick(app);
    app_draw(app, 1);
}

static inline int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}
