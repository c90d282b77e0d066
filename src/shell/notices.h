// A short message that drops in at the top of any screen, and leaves by itself.
#pragma once

#include "engine/lang.h"
#include "shell/scene.h"

typedef struct Notices {
    Phrase message;
    int age, ticks_left;
    bool told_write_failure;
} Notices;

void notice_show(Context *ctx, const char *text);

// Also announces what storage and the pads have to report.
void notices_tick(Context *ctx);
void notices_draw(Context *ctx);
