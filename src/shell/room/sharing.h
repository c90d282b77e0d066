// The way from an end card to other people: a challenge's link and, with a server, the shared
// tables.
#pragma once

#include "shell/context.h"

// The key of the string for the button that leads here, where `offline` is the usual one.
const char *sharing_label(const Context *ctx, const char *offline);

// With no server it shares the challenge at once, and stays.
Next sharing_open(Context *ctx);
