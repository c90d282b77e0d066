// The players that a set of records has, and who among them each player of another set is.
#pragma once

#include "shell/records/record_set.h"

enum { MOST_PLAYERS_KEPT = 12 }; // On one device, not counting those who have been removed.

// Both give NULL if there is none. A name matches in any letter case, and never a removed player's.
const PlayerRecord *roster_find(const RecordSet *set, const char *id);
const PlayerRecord *roster_find_name(const RecordSet *set, const char *name);

// Whether any star or medal is theirs.
bool roster_has_prizes(const RecordSet *set, const char *id);

// Whether any score, level, medal or stamp has been recorded for them.
bool roster_has_earnings(const RecordSet *set, const char *id);

// Those who have not been removed, in the order in which they came. One with no name is left out
// if they have earned nothing.
typedef struct Roster {
    PlayerRecord list[2 * MOST_PLAYERS_KEPT]; // Two running copies can pass the limit between them.
    int count;
} Roster;

Roster roster_list(const RecordSet *set);

// What becomes of a player who comes in a backup or on a card.
typedef struct Newcomer {
    char their_id[RECORD_ID_SIZE];
    PlayerRecord record; // As it is to be here.
    bool is_new;         // They were not among this device's players.
    bool lacks_room;     // So they come in as removed, with all that they have earned.
} Newcomer;

typedef struct Newcomers {
    Newcomer *list; // The caller frees it.
    int count;
} Newcomers;

// Someone is known again by their identity, or else by their name. Whatever was earned before any
// name was given is the first player's. No one who is here is removed.
Newcomers roster_receive(const RecordSet *own, const RecordSet *theirs);

// Changes an id of the other set's into this device's.
void roster_translate(const Newcomers *newcomers, char *id);
