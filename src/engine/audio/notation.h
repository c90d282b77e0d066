// Reads a track's line of notes, such as "C4 E4:2 . C3+G3 - | $verse^5*2".
#pragma once

#include "config/document.h"
#include "engine/audio/sound.h"

// A note whose start and length are still in steps.
typedef struct StepNote {
    int start, length; // In steps.
    int pitch;         // In semitones; 69 is A4.
    float velocity;    // It multiplies the loudness; 1 is normal.
} StepNote;

typedef struct Notation {
    // Set by the caller.
    const YamlNode *patterns; // A map of named lines, or NULL.
    int bar, default_length;  // In steps.
    const char *file;
    Error *error;
    StepNote *notes; // Room for SOUND_MAX_NOTES.
    // The result.
    int steps; // The length of the line, in steps.
    int count; // The number of notes.
    // Working state.
    int tied_from; // The index of the first note that a tie would lengthen.
    size_t letters_read;
} Notation;

bool notation_read(Notation *notation, const YamlNode *line);
