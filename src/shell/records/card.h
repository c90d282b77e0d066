// A player's card: their name, face, help, stars, medals, stamps and looks, in a text that is short
// enough for a link and a QR code. docs/formats.md describes it.
#pragma once

#include "base/memory.h"
#include "shell/records/record_set.h"

enum { CARD_MAX_LETTERS = 32 * 1024 };

// What comes before the card itself, in a link or on a command line.
#define CARD_MARK "card="

// The caller frees it. If the player has more than fits, the stars of mods are left out first, and
// then the stamps.
Blob card_make(const RecordSet *set, const PlayerRecord *player);

// Whether the text has the mark of a card in it.
bool card_is_in(Bytes text);

// Reads a card, or a link or a message that has one. Its player's id is FIRST_PLAYER. On failure,
// the set is left empty.
bool card_read(Bytes text, RecordSet *set, Error *error);
