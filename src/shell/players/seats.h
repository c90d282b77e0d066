// The half of players.h that is about a run: who has each seat, and how they are helped.
#pragma once

#include "shell/players/players.h"

// The arguments of the dialogs that ask who has a seat, and who is to be given it.
typedef struct SeatRequest {
    int seat;
    bool is_after_run; // The players have been opened by that seat's face, on a result.
} SeatRequest;

// Seats the current player and their company in a run that is about to begin. `local` has a bit for
// each seat that is for someone here.
void seats_fill(Players *players, const Match *match, int32_t local);

// Gives one seat to that player, to a guest with that help for "", or with NULL to nobody here.
void seats_assign(Players *players, int seat, const char *id, Assistance guest_help);

// Whoever plays next beside the current player will be asked again who they are.
void seats_end_sitting(Players *players);

// A bit for each seat of the run that someone here has played.
int32_t seats_played_here(const Players *players, const Match *match);

// A seat that someone has just taken, who could be one of the other players; NO_SEAT if there is
// none. They count as asked from then on.
int seats_next_to_ask(Players *players, const Match *match);

// The seat that a player has in the run; NO_SEAT if they have none.
int seats_find(const Players *players, const Match *match, const char *id);

// A guest's record has only their help in it.
PlayerRecord seats_player(const Players *players, int seat);
void seats_set_help(Players *players, int seat, Assistance help);

// Gives the seat, and what it has earned, to that player or, with "", to a guest. Whoever gets the
// current player's seat becomes the current player.
void seats_give(Players *players, int seat, const char *id);

// The Assist bits that a seat is to play with.
int32_t seats_assists(const Players *players, const Match *match, int seat);

// The percentage at which the run is played: the lowest that the settings or anyone in it asks for.
int seats_speed(const Players *players, const Match *match);

// Whether the run has had any assist, or has been slowed.
bool seats_were_assisted(const Match *match);
