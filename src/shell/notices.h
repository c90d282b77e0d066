// A short message that drops in at the top of any screen, and leaves by itself.
#pragma once

#include "engine/assets/lang.h"
#include "engine/audio/audio.h"

enum { NOTICE_SLIDE_TICKS = 14 };

typedef struct Notices {
    // What it works with. Its owner sets these once.
    const Lang *lang;
    Audio *audio;

    Phrase message;
    int age, ticks_left; // Ticks since the notice appeared, and until it is gone.
    int shown_ticks;     // Like `age`, but from 0 even when it took another's place.
    bool is_refusal; // It answers something that the player asked for, so it should be left to be
                     // read.
    bool told_write_failure;
} Notices;

void notice_show(Notices *notices, const char *text);
// Shows the string with that key and, under it, the cause of the error in the player's language.
void notice_show_error(Notices *notices, const char *heading_key, const ErrorSummary *error);
// Logs the error, shows it likewise, and plays the sound of a refusal.
void notice_refuse(Notices *notices, const char *heading_key, const Error *error);

// Shows the string with that key.
void notice_say(Notices *notices, const char *key);

void notices_tick(Notices *notices);
