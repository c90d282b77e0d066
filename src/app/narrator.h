// Reads the screen aloud, in the system's own voice, for a player who has asked for that. It says a
// new screen's words, then whatever has the focus, and any notice. A zeroed Narrator is ready.
#pragma once

#include "app/director.h"
#include "platform/platform.h"

typedef struct Narrator {
    Speech speech;
    bool is_on, has_told_of_silence;
    int screen;         // The director's count, as of the last that was read.
    Hash focus, notice; // Of the words that were last said for each.
    char said[1024];    // The latest.
} Narrator;

// Call it once the screen has been laid out.
void narrator_tick(Narrator *narrator, const Director *director, Context *ctx, bool is_on);
void narrator_close(Narrator *narrator);
