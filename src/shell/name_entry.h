// A name being spelt out for the hi-score tables, by any device.
#pragma once

#include "engine/lang.h"

enum { NAME_LETTERS = 8 };

extern const char *const name_alphabet[]; // Ends with NULL.

typedef struct NameEntry {
    int letters[NAME_LETTERS], length;
    bool offered; // The name is still the last one used: the first letter added replaces it.
    int wheel;    // For sticks: a letter, or one past the alphabet for "done".
} NameEntry;

NameEntry name_entry_start(const char *offered);
void name_entry_add(NameEntry *entry, int letter);
void name_entry_erase(NameEntry *entry);
Phrase name_entry_text(const NameEntry *entry);

// The coin-op way, from freshly pressed buttons: left and right turn the wheel, fire takes its
// letter, fire-left erases and start ends. True when done.
bool name_entry_steer(NameEntry *entry, unsigned pressed);

// What the wheel shows.
const char *name_entry_wheel(const NameEntry *entry);
