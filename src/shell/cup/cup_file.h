// The cup that is being played here, its rounds' replays, and their files in cup/.
// docs/formats.md gives the layout.
#pragma once

#include "engine/data/storage.h"
#include "shell/cup/cup.h"

// What a cup's file has besides the cup: the means for its phones to come back.
typedef struct CupCouch {
    CouchPass pass;              // Zeroed if there were no phones.
    int32_t phones[PHONE_FACES]; // The id of the one that has each face, or 0.
} CupCouch;

typedef struct KeptCup {
    Cup cup;
    CupCouch couch;
    Moment saved;
    Blob replays[LONGEST_CUP];

    bool is_due;           // Its file has yet to be read, and offered.
    bool misses_phones;    // It has been read, and its phones have yet to be shown a new code.
    bool is_passing;       // It is a room's, or a single round, and is not saved.
    const Game *only_game; // Optional: the one that its rounds are to be drawn from.
} KeptCup;

void cup_file_write(const KeptCup *kept, Writer *file);

// `games` are those that its rounds may be of. It changes nothing if it fails.
bool cup_file_read(KeptCup *kept, Bytes file, const Game *const *games, Error *error);

// Notes whether there is a file, without reading it.
void kept_cup_open(KeptCup *kept, const Storage *storage);

// A faulty file is set aside, and the player is told.
void kept_cup_load(KeptCup *kept, Storage *storage, const Game *const *games);

// A cup that is going, or that has phones, is saved. Otherwise the file is removed.
void kept_cup_save(const KeptCup *kept, Storage *storage);

// It takes over the replay.
void kept_cup_put_replay(KeptCup *kept, Storage *storage, int round, Blob replay);

void kept_cup_free_replays(KeptCup *kept);
