// The strip on every end card. It names each prize that has just been won, in turn, and then the
// one that is nearest. Pressing it opens the shelf at that prize.
#pragma once

#include "shell/context.h"

enum { NEXT_GOAL_HEIGHT = 48 };

// What the strip says just now.
typedef struct NextGoal {
    int prize; // Its index; below 0 for a stamp in the calendar, or when there is none left.
    bool is_news, is_stamp;
    Phrase heading, text, count;
    float share;   // Of the way to the prize, from 0 to 1.
    float arrival; // From 0 to 1, as this message takes the place of the one before.
} NextGoal;

// Declares the strip as a button. A game with nothing to earn has none. The item may give it a
// size, or a skin that draws it with the two functions below.
Next next_goal_button(Context *ctx, UiItem item);

NextGoal next_goal_now(const Context *ctx);
void next_goal_draw_picture(Context *ctx, const NextGoal *goal, Point at, float side);
