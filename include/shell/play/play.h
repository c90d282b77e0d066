// The match that the people at this machine are in: how it starts, pauses and is left.
// A game's play scene calls play_begin as it enters, play_tick on each tick, and play_leave.
#pragma once

#include "shell/context.h"
#include "shell/play/match_show.h"
#include "shell/records/score_table.h"

// The arguments of a game's play scene. What is zero is taken from the launch, or else is the
// usual.
typedef struct PlayRequest {
    const char *mode;
    int32_t seats;    // A bit for each seat that starts the run.
    bool against_bot; // Bots take all seats but the first, and there are at least two.
    int32_t stage;
    uint32_t seed;                     // For a round of a cup, which chooses its own.
    int32_t unpaid_seats;              // Those that cost no credit.
    bool skips_goal;                   // The level begins with no goal card, as on a retry.
    int32_t field_width, field_height; // Field units, for a game whose field is the window.
} PlayRequest;

// Makes it the current game, with no challenge.
void play_choose_game(Context *ctx, const Game *game);

// For a scene to return: these lead to the current game's play scene, or to the map if a mode with
// levels is asked for and no level. In a room they lead to its dialog, except for a host who has a
// guest; and with too few credits, to the dialog that asks for coins. The second asks for the same
// as the latest run.
Next play_go(Context *ctx, PlayRequest request, Transition transition);
Next play_again(Context *ctx, Transition transition);

// The mode, level and players of the latest run.
PlayRequest play_latest_request(const Context *ctx);

// The index of the mode that a request would play.
int play_chosen_mode(const Context *ctx, const char *requested);

// A bit for each seat that a request would start with.
int32_t play_chosen_seats(const Context *ctx, PlayRequest request);

// The credits that it would cost, and how many more that is than there are.
int play_price(const Context *ctx, PlayRequest request);
int play_credits_lacking(const Context *ctx, PlayRequest request);

// Sets up a run without starting it, as a backdrop.
void play_set_up(Context *ctx, PlayRequest request);

// Starts a run, or takes up one that has been brought back. Its seats are local, unless --autoplay
// was given.
void play_begin(Context *ctx, PlayRequest request);

// The buttons that a seat is holding on keyboard and pad. In a mode for one, the first seat also
// has the keys and pads that belong to nobody.
unsigned play_held_buttons(const Context *ctx, int seat);

// Reads, steps and shows one tick, and then enters any final scores and notices the end. `local` is
// the input of the local seats. It returns any dialog that is due: the pause menu, or a level's
// goal card or tally.
Next play_tick(Context *ctx, TickInput local);

// Ends the run if it is still going: its scores enter the table, and its replay is saved. This is a
// play scene's `leave`.
void play_leave(void *scene, Context *ctx);

// The latest match of the current game, if it is over; otherwise NULL.
const Match *play_finished_match(const Context *ctx);

// For an end card that was opened directly: plays a demo, or the launch's replay, to its result.
void play_ensure_result(Context *ctx);

// The same for a card that follows that mode, which bots play.
void play_ensure_result_of(Context *ctx, const char *mode);

// The table that the run is playing for or, between runs, that the settings would play for.
ScoreTable play_current_table(Context *ctx);

void play_close(Context *ctx);
