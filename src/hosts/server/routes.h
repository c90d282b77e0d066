// What each HTTP request is answered with. This knows no socket.
#pragma once

#include "hosts/server/site.h"
#include "hosts/server/verifier.h"
#include "net/relay.h"

enum { MOST_ARGUMENTS = 8, ARGUMENT_SIZE = 128 };

typedef struct HttpRequest {
    bool is_post, takes_gzip;
    const char *path;
    char arguments[MOST_ARGUMENTS][ARGUMENT_SIZE]; // Each is "name=value", decoded, or "".
    int64_t length;                                // Of the body; -1 if it is not stated.
    uint32_t origin;                               // A hash of the address.
    uint64_t now;                                  // Milliseconds.
} HttpRequest;

typedef struct Routes {
    Site site;
    Tables tables; // For reading.
    Ration requests[RELAY_ORIGINS], submissions[RELAY_ORIGINS];
} Routes;

// Returns the answer or, for a score that may be sent, no answer and a job that awaits its replay.
Answer routes_answer(Routes *routes, const HttpRequest *request, Job **job);
