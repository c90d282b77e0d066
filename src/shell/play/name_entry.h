// A name being spelt out for the hi-score tables: typed, turned up on a wheel, or picked from the
// recent ones. The dialog (name_dialog.h) and a game's own panels (naming.h) both work it.
#pragma once

#include "shell/scene.h"
#include "shell/scores/scores.h"

enum { NAME_RECENTS = 3 };

// What the wheel and the keys on the screen offer. Ends with NULL.
extern const char *const name_alphabet[];

typedef struct NameEntry {
    char text[SCORE_NAME_SIZE];
    bool offered;      // The text is still a whole name on offer, which the first letter replaces.
    int wheel;         // An index into the alphabet, or one past it for "done".
    int turning_ticks; // For how long the wheel has been held turning.
    char recents[NAME_RECENTS][SCORE_NAME_SIZE]; // The latest others in the tables.
    int recent_count;
} NameEntry;

// What the player is doing on this tick.
typedef struct NameInput {
    bool types;             // The keyboard's text is for this entry.
    unsigned held, pressed; // Buttons for the wheel.
} NameInput;

NameEntry name_entry_start(const Context *ctx, const char *offered);

// It offers the name that the seat's entry has, or else the one that the seat last gave.
NameEntry name_entry_for_seat(const Context *ctx, int seat);

// Takes the players' names out of the recent ones.
void name_entry_drop_players(NameEntry *entry, const Context *ctx);

// Left and right turn the wheel, fire takes its letter, and fire-left erases. Up and down go
// through the recent names while one is on offer. Returns true at start, or at fire on "done".
bool name_entry_tick(NameEntry *entry, Context *ctx, NameInput input);

// Adds UTF-8 text, as far as it fits. A '\b' erases a letter, and a '\f' all.
void name_entry_type(NameEntry *entry, const char *text);
// Gives the last letter its next accent: A, Á, À and A again.
void name_entry_accent(NameEntry *entry);
void name_entry_offer(NameEntry *entry, const char *name);

// The text with no space at its end.
Phrase name_entry_result(const NameEntry *entry);
// What the wheel shows.
const char *name_entry_wheel(const NameEntry *entry);

// Whether the keys are a keyboard's. An encoder's sticks and buttons send letters too.
bool name_entry_can_type(const Context *ctx);
