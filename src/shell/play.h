// The run that the players are in: how it starts, pauses, is recorded and enters the tables.
// A game's play scene calls play_start as it enters and play_tick on each tick.
#pragma once

#include "shell/challenge.h"
#include "shell/scores.h"
#include "shell/session.h"

// A player's best entry in the tables during this run.
typedef struct Placing {
    bool placed;
    bool unnamed; // It went in under the last name used, and the player has not been asked.
    int place;
} Placing;

typedef struct Play {
    Session *session; // Never NULL once a run has been prepared. It outlives the play scene.
    Recorder *recorder;
    Bot *bot;     // For screenshots: plays in the players' place.
    int seats;    // Who starts the next run; 0 for what the command line says.
    bool running; // From play_start until the run ends or is left.
    bool ranked;
    int slowest; // The lowest game speed that the run has been played at.
    Challenge challenge;
    Placing placings[MAX_PLAYERS];
    int naming_seat; // Whom the name overlay is for.
    char replay_name[SCORE_FILE_SIZE];
} Play;

// Makes it the current game, afresh.
void play_choose_game(Context *ctx, const Game *game);
// Whether the current game's runs are a challenge.
bool play_is_challenge(const Context *ctx);

// Sets up a run without starting it, as a backdrop. A field of 0 by 0 is the game's own.
void play_prepare(Context *ctx, int field_width, int field_height);

// Starts a run, live unless --autoplay was given.
void play_start(Context *ctx, int field_width, int field_height);

// Plays a tick, with the players' input unless a recording supplies it. May ask for the pause menu.
Next play_tick(Context *ctx, TickInput live);

// Ends the run if it is still going, and saves its replay. A play scene's `leave`.
void play_leave(void *scene, Context *ctx);

// For a results scene that was opened directly: plays a demo, or the replay named, through to a
// result.
void play_ensure_result(Context *ctx);

// The table that the current settings would play for.
ScoreTable play_current_table(Context *ctx);

// Names this player's entries, and remembers the name for next time.
void play_set_name(Context *ctx, int seat, const char *name);

// For play.c. A run's replay is saved with each entry that it makes, and again, whole, at its end.
void play_enter_score(Context *ctx, const Event *final_score);
void play_save_replay(Context *ctx, bool at_end);

void play_close(Context *ctx);
