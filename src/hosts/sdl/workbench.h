// The program's half of the workshop: it holds the mod that is being made, and answers the page's
// requests about it. web/workshop/bench.js is the other half.
#pragma once

#include "app/app.h"

// A zeroed one has an empty mod.
typedef struct Workbench {
    Mod draft;
    Blob answer;
} Workbench;

// A request is a verb and up to two arguments, with a line for each. workbench.c and level_bench.c
// list the verbs. A table comes back with a NUL after each cell. The answer lasts until the next
// request.
Bytes workbench_ask(Workbench *bench, App *app, const char *request, Bytes input);
