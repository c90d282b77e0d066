// One request from the workshop or the level editor, as the verb that answers it sees it.
#pragma once

#include "hosts/sdl/workbench.h"

typedef struct Request {
    Workbench *bench;
    App *app;
    const char *name, *detail; // The arguments.
    Bytes input;
} Request;

typedef struct BenchVerb {
    const char *name;
    void (*answer)(const Request *request);
} BenchVerb;

// The level editor's. The list ends with {0}.
extern const BenchVerb level_verbs[];

void add_cell(const Request *request, const char *text);
// Takes over the zip. The answer is the reason if it cannot be used, and then the draft stays.
void replace_draft(const Request *request, Blob zip);
