// Bringing in a second player who has no controls yet. That takes half of the keyboard, which moves
// player 1's keys, so a dialog first shows both players theirs. The saved layout does not change,
// and comes back at the game's menu.
#pragma once

#include "shell/play/play.h"

// The arguments of join_scene.
typedef struct JoinRequest {
    unsigned buttons; // Those that the game uses, whose keys are to be shown; 0 for all.
    bool then_plays;  // It leads on to `play`, and does not go back to a run.
    PlayRequest play;
} JoinRequest;

// Whether there is no pad, and the keyboard is all player 1's.
bool join_lacks_controls(const Context *ctx);

// Whether player 2's start key, as it would be on a shared keyboard, was pressed while they lack
// controls.
bool join_is_asked_for(const Context *ctx);

// The same, in a run. Someone who cannot pay yet waits, and does not stop the game with a dialog.
bool join_is_asked_for_in_run(Context *ctx);

// A bit for each seat whose own start button went down. Enter is not one here, as it presses the
// focused button.
int32_t join_seats_pressing_start(const Context *ctx);

// For a play scene to return. If join_lacks_controls is false afterwards, the players agreed.
Next join_during_run(unsigned buttons);

// As play_go, but by way of the dialog if two are to play at a keyboard that is set up for one.
Next join_and_play(Context *ctx, PlayRequest request, unsigned buttons);

// The key that a player would have on a shared keyboard.
SDL_Scancode join_shared_key(const Context *ctx, int seat, Control control);

// Those of the `seats` that a pointer could be playing. A gun is its own seat's, a finger is any
// player's who has no pad, and the mouse is the last of those players'.
int32_t join_pointer_seats(const Context *ctx, int32_t seats, int index);
// One of those. They share the glass in lanes, and a finger stays with the lane that it landed in.
int join_pointer_seat(const Context *ctx, int32_t seats, int index);

// For a play scene whose second seat can be taken in mid-run. It sets `next` to the dialog or the
// pause menu if either is due, and returns whether the players have just agreed to share the
// keyboard. `seats` has a bit for each seat that is in, and `asked` is the scene's to keep, zeroed
// at first.
bool join_tick(Context *ctx, int32_t seats, bool *asked, Next *next);
