// A short message that drops in at the top of any screen, and leaves by itself.
#pragma once

#include "engine/assets/lang.h"
#include "shell/scene.h"

typedef struct Notices {
    Phrase message;
    int age, ticks_left; // Ticks since the notice appeared, and until it is gone.
    int shown_ticks;     // Like `age`, but from 0 even when it took another's place.
    bool told_write_failure;
} Notices;

void notice_show(Context *ctx, const char *text);
// Shows the string with that key and, under it, the cause of the error in the player's language.
void notice_show_error(Context *ctx, const char *heading_key, const ErrorSummary *error);
// Logs the error, shows it likewise, and plays the sound of a refusal.
void notice_refuse(Context *ctx, const char *heading_key, const Error *error);

// Ages the notice, and announces whatever storage, the assets and the pads have to report.
void notices_tick(Context *ctx);
void notices_draw(Context *ctx);
