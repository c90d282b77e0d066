// The lock, for parents and for cabinets in public: what it guards takes a three-second hold.
//
// It guards the change, not the button. Saving a setting or a binding, clearing the scores,
// resetting, quitting and reaching outside the arcade each ask lock_allows, so a new screen is
// guarded without doing anything. After a hold the lock stays open for the dialog that the hold led
// to or, if there is none, for a few seconds on the same screen.
//
// A phone may be a stranger's. It can never make the hold, and even with the lock off it needs
// someone at the screen to make it before a guarded dialog opens or the program ends.
#pragma once

#include "shell/game.h"

typedef struct Lock {
    const bool *setting; // Whether it is on.
    bool hold_wanted;    // The hold has been asked for, and is not on screen yet.
    bool for_settings;   // After the hold, Settings.wanted takes effect.
    Next then;           // What to do after the hold.

    const SceneType *open_for; // The lock is open until this overlay closes.
    int open_ticks;            // Ticks for which the lock stays open without such an overlay.
    const Game *opened_on;     // The game that the arcade started on, until the lobby is seen.
    const Game *present_game;  // The one that is on the screen; NULL in the lobby.
    const Game *locked_in;     // The one that it was turned on in, until a hold leads out of it.
    bool is_by_phone;          // A phone has pressed something on this tick. The app sets it.
    bool by_operator; // The settings were opened with F12, which cannot be a player's control.
} Lock;

// Whether a guarded thing may be done now. If not, the hold is put on screen.
bool lock_allows(Lock *lock);
// Like lock_allows, for a Next that a scene has returned. If refused, it is done after the hold.
bool lock_allows_next(Lock *lock, Next next);

bool lock_is_on(const Lock *lock);

// Whether someone has been let past it, so that no phone is to be heeded just now.
bool lock_is_passed(const Lock *lock);
// The game that a locked arcade must stay in; NULL if there is none.
const Game *lock_only_game(const Lock *lock);

// The app calls this after each tick. It is true if the hold has been asked for.
bool lock_tick(Lock *lock);
// The director calls these as each scene opens and closes.
void lock_note_opened(Lock *lock, const SceneType *scene);
void lock_note_closed(Lock *lock, const SceneType *scene);
// The unlock scene calls this once the hold is complete.
void lock_open(Lock *lock);
