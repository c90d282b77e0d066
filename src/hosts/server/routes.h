// What each HTTP request is answered with. This knows no socket.
#pragma once

#include "hosts/server/backlog.h"
#include "hosts/server/database.h"
#include "hosts/server/site.h"

enum { MOST_ARGUMENTS = 8, ARGUMENT_SIZE = 128 };

typedef struct HttpRequest {
    bool is_post;
    const char *encodings;   // Those that it accepts. It is read only for the site's files.
    bool is_from_other_site; // A browser says that another site's page has made it.
    const char *path;
    char arguments[MOST_ARGUMENTS][ARGUMENT_SIZE]; // Each is "name=value", decoded, or "".
    int64_t length;                                // Of the body; -1 if it is not stated.
    uint32_t origin;                               // A hash of the address, below RELAY_ORIGINS.
    uint64_t now;                                  // Milliseconds.
} HttpRequest;

// The build makes this from web/pad/, so that a server with no site has it too.
extern const Bytes server_pad_page;

typedef struct Routes {
    bool has_only_pad_page;
    Site site;
    Database database; // For reading.
    Ration requests[RELAY_ORIGINS], submissions[RELAY_ORIGINS];
} Routes;

// Returns the answer or, for a POST that may go ahead, no answer and a job that awaits its body.
Answer routes_answer(Routes *routes, const HttpRequest *request, Job **job);
