// Reads a track's line of notes, such as "C4 E4:2 . C3+G3 - | $verse^5*2".
#pragma once

#include "engine/audio/sound.h"
#include "engine/data/document.h"

// A note whose start and length are still in steps.
typedef struct StepNote {
    int start, length, pitch;
    float velocity;
} StepNote;

typedef struct Notation {
    // Set by the caller.
    const YamlNode *patterns; // A map of named lines, or NULL.
    int bar, default_length;
    const char *file;
    Error *error;
    // The result.
    int steps, count;
    StepNote notes[SOUND_MAX_NOTES];
    // Working state.
    int tied_from;
    size_t letters_read;
} Notation;

bool notation_read(Notation *notation, const YamlNode *line);
