// Who is playing: the device's players, the current one, and who has each seat of the latest run.
//
// Until someone gives a name there is one player, who has none. The current player has the first
// seat that is played here. Whoever else plays is their company: another player, or a guest. A
// cabinet has no players, and every seat there is the nameless one's.
#pragma once

#include "shell/host.h"
#include "shell/match/match.h"
#include "shell/progress/progress.h"
#include "shell/records/roster.h"
#include "shell/settings/settings.h"

enum { PLAYER_COLOURS = 6, MOST_FACES = 24, NOT_HERE = -1 };
extern const Colour player_colours[PLAYER_COLOURS];

// Those who are at this machine have places, from 0. The first is the current player's.
typedef struct Company {
    char player[RECORD_ID_SIZE]; // "" for a guest.
    bool is_asked;               // Since the game's menu was last seen.
    Assistance guest_help;
} Company;

typedef struct Players {
    // What it works with. Its owner sets these once.
    const Game *const *games;
    const Host *host;
    Settings *settings;
    Records *records;
    const Assets *assets;
    Progress *current;

    Company company[MAX_PLAYERS]; // By place.

    // By seat, for the latest run.
    int places[MAX_PLAYERS]; // NOT_HERE for a seat that nobody here plays.
    Progress seats[MAX_PLAYERS];
    Takings takings[MAX_PLAYERS];

    char wearers[MAX_PLAYERS][RECORD_ID_SIZE]; // Whose look each seat's pictures are to have.
    bool has_new_wearers;                      // Whoever dresses them clears it.
} Players;

// Takes up the player that the settings name or, if they are gone, the first who is here. The app
// calls it on every tick.
void players_follow(Players *players);
void players_close(Players *players);

// A guest's record, and any player's in a cabinet, has no name.
PlayerRecord players_get(const Players *players, const char *id);
PlayerRecord players_current(const Players *players);
void players_put(Players *players, PlayerRecord player);

// Each of these is for after the lock has been passed.
void players_choose(Players *players, const char *id);
void players_remove(Players *players, const char *id);
void players_rename(Players *players, const char *id, const char *name);

// Whether one more can be added, or brought back.
bool players_have_room(const Players *players);

// The first name that is given is the nameless player's, with all that they have earned.
PlayerRecord players_add(Players *players, const char *name);

// For --player: makes them the current one until the program ends, and adds them if they are new.
bool players_start_as(Players *players, const char *name, Error *error);

// The pictures that a player can have for a face: the games' casts, and then a mod's pictures.
typedef struct Faces {
    const char *list[MOST_FACES];
    int count;
} Faces;

Faces players_faces(const Players *players);
