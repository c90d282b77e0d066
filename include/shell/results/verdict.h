// The card after a duel: who has won it and why, and the way to a rematch. A game dresses it.
#pragma once

#include "shell/context.h"
#include "sim/series.h"

typedef struct VerdictArt {
    const Skin *heading, *text, *main_button, *other_button;
    // It draws one player, whose number is its item's. The item's text names them, its value gives
    // their rounds, and its level is 1 if they have won, 0.5 if nobody is to look beaten, and
    // otherwise 0.
    const Skin *rival;
    const char *leave_key; // Of the string on the button that leads to the game's menu.
    const char
        *last_resort_key;  // Of the one that explains DECIDED_BY_LAST_RESORT, if there is any.
    Transition transition; // Into the rematch.
} VerdictArt;

// Declares the card's nodes in the current column, for the match that has just ended.
Next verdict_declare(Context *ctx, const VerdictArt *art, const Series *series,
                     SeriesResult result);
