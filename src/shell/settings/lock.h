// The lock, for parents and for cabinets in public: what it guards takes a three-second hold.
//
// It guards the change, not the button. Saving a setting or a binding, clearing the scores,
// resetting, quitting and reaching outside the arcade each ask lock_allows, so a new screen is
// guarded without doing anything. After a hold the lock stays open for the dialog that the hold led
// to or, if there is none, for a few seconds on the same screen.
#pragma once

#include "shell/game.h"

typedef struct Lock {
    // What the hold will lead to.
    bool hold_wanted;  // It has been asked for, and is not on screen yet.
    bool for_settings; // Settings.wanted is to take effect.
    Next then;

    const SceneType *open_for; // The lock is open until this overlay closes,
    int open_ticks;            // or for this much longer.
    const Game *opened_on;     // The game that the arcade started on, until the lobby is seen.
    bool by_operator; // The service menu was opened with F12, which no player's control is.
} Lock;

// Whether a guarded thing may be done now. If not, the hold is put on screen.
bool lock_allows(Context *ctx);
// The same for what a scene has returned, which is then done after the hold.
bool lock_allows_next(Context *ctx, Next next);
// For a scene to return.
Next lock_open_service(Context *ctx);

bool lock_is_on(const Context *ctx);
// The game that a locked arcade must stay in; NULL if there is none.
const Game *lock_only_game(const Context *ctx);

// For the app, after each tick: the hold, if one has been asked for.
Next lock_tick(Context *ctx);
// For the director, as each scene opens and closes.
void lock_note_opened(Context *ctx, const SceneType *scene);
void lock_note_closed(Context *ctx, const SceneType *scene);
// For the unlock scene, once the hold is complete. Returns what it leads to.
Next lock_open(Context *ctx);
