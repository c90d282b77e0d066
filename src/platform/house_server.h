// A server for the phones of this house, which a desktop runs as a program of its own.
#pragma once

#include "base/phrase.h"

#include <SDL3/SDL_process.h>

// A zeroed one is not running.
typedef struct HouseServer {
    SDL_Process *process;
    Phrase said; // What it has printed so far.
} HouseServer;

// False if it cannot be started, as when it is not beside the program.
bool house_server_start(HouseServer *server);

// Returns its URL once it is listening, and until then "". It sets `has_failed` if it never will.
Phrase house_server_url(HouseServer *server, bool *has_failed);

void house_server_stop(HouseServer *server);
