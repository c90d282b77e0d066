// What the command line, or a page's URL, asked for. None of it is saved.
#pragma once

#include "base/phrase.h"
#include "net/wire.h"
#include "platform/platform.h"
#include "shell/game.h"

typedef struct Launch {
    char home[PATH_SIZE], mods[PATH_SIZE], record[PATH_SIZE];
    bool record_has_failed; // A run could not be saved there, so the program will exit with 1.
    char server[160];
    char player[160]; // The name of the one to start as.
    Blob card;        // The text of a player's card to offer.
    RoomCode room;    // One to join; empty for none, and once it has been joined.
    char lang[16], mode[16], difficulty[16], preset[16], renderer[32];
    int32_t players, stage; // 0 if not given.
    int32_t beat;           // The challenge's score to beat; 0 for none.
    bool fullscreen, cabinet, handheld, party, challenge, invincible, autoplay, lazy;

    bool preview; // It runs inside the workshop, which chooses what it shows.
    bool has_seed;
    uint32_t seed;
    int width, height;      // 0 for the size in the settings.
    const Game *game;       // NULL for the lobby.
    const SceneType *scene; // NULL for the usual first one.
    bool scene_named;       // By --scene, so that a reset returns to it.
    bool from_link;         // It came from a page's URL, where a fault stops nothing.
    Phrase link_faults;     // A line for each parameter that was mended or ignored.
    Blob replay;            // A file to watch.

    Blob ghost;        // A file to race against, which has not been checked.
    Blob level;        // A player's level, in any of its forms, which has not been checked either.
    Phrase level_path; // Where that was read from; "" for a link.
} Launch;
