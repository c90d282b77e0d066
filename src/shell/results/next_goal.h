// The strip on every end card. It names each prize that has just been won, in turn, and then the
// one that is nearest. Pressing it opens the shelf at that prize.
#pragma once

#include "shell/rewards/prizes.h"

enum { NEXT_GOAL_HEIGHT = 48 };

// What the strip says just now.
typedef struct NextGoal {
    int prize; // Its index; NO_PRIZE for a stamp in the calendar, or when there is none left.
    bool is_news, is_stamp;
    Phrase heading, text, count;
    float share;   // Of the way to the prize, from 0 to 1.
    float arrival; // From 0 to 1, as this message takes the place of the one before.
} NextGoal;

// Declares the strip as a button in the Ui's space. A game with nothing to earn has none.
Next next_goal_tick(Context *ctx, Rect rect, float fade);
// Draws it, if it was declared. Call it with no space pushed.
void next_goal_draw(Context *ctx);

// These are for a game that draws the strip in its own style.
NextGoal next_goal_now(const Context *ctx);
void next_goal_draw_picture(Context *ctx, const NextGoal *goal, Point at, float side);
Next next_goal_open(const Context *ctx);
