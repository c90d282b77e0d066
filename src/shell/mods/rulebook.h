// Whether a mod changes a game's rules, and which of its versions this is. Both are told by the
// numbers that its files come to, so pictures, sounds, texts, comments and unchanged copies of
// stock files make no difference. A mod of the rules has its own tables and its own map.
#pragma once

#include "base/phrase.h"
#include "shell/game.h"
#include "shell/records/record.h"

typedef struct Rulebook {
    char mod[MOD_ID_SIZE]; // "" for the stock rules.
    bool is_told;          // The player has heard what it means for the tables and medals.
    // The levels that the mod adds have an id of their own, and change nothing else.
    char pack[MOD_ID_SIZE];
    int pack_levels;
} Rulebook;

typedef struct Rulebooks {
    // What it works with. Its owner sets these once.
    const Game *const *games;
    const struct Resources *resources;
    const struct Assets *assets;
    const struct ModChoice *mod_choice;
    const struct CustomLevel *custom; // The player-made level that is in play.
    struct Records *records;
    struct Scores *scores;
    struct Notices *notices;

    Rulebook list[MAX_GAMES]; // In the order of `games`.
} Rulebooks;

// Works them out for the mod that is on, and turns the tables to them.
void rulebooks_open(Rulebooks *books);
// The same for a game whose run is starting, since a mod in a folder can be edited at any time.
void rulebook_refresh(Rulebooks *books, const Game *game);
// Moves the scores that release 0.2 filed under that mod's files to the tables where they now
// belong.
void rulebooks_adopt_older_scores(Rulebooks *books);

// The id of the rules that the game is played by just now; "" for the stock ones.
const char *rulebook_mod(const Rulebooks *books, const Game *game);

// The id under which runs of that mode are recorded.
const char *rulebook_id(const Rulebooks *books, const Game *game, int mode);
// How many levels that mode has just now.
int rulebook_levels(const Rulebooks *books, const Game *game, int mode);
// Whether the run has the tuning that this arcade would give it now.
bool rulebook_is_ours(const Rulebooks *books, const Run *run);

// Notes that this version of the mod is the one being played, for pruning.h.
void rulebook_note_played(Rulebooks *books, const Game *game, const char *mod);

// For a resumed run of other rules than today's: says where its earnings go.
// It is "" for any other run.
Phrase rulebook_remark(const Rulebooks *books, const Match *match);
// If the mod changes any game's rules, adds what that means to the notice that is showing.
void rulebooks_add_to_notice(Rulebooks *books);
