// A campaign's ending: three cards, one after another, and then the map. The game has the pictures
// "ending-N" of 480 by 270, the strings ending_N, and music called "ending".
#pragma once

#include "shell/context.h"

enum { ENDING_CARDS = 3, MOST_ENDING_ACTORS = 8 };

// A picture that stands on a card. Lengths are in the card's units.
typedef struct EndingActor {
    const char *picture; // NULL past the last.
    float x, y, width;
    bool flip;
} EndingActor;

typedef struct EndingCards {
    const EndingActor (*casts)[MOST_ENDING_ACTORS]; // One for each card.
    int card, card_ticks;
} EndingCards;

// A game's scene calls the first as it enters. Its state is EndingCards, and the second is its
// tick.
void ending_enter(EndingCards *ending, Context *ctx,
                  const EndingActor casts[ENDING_CARDS][MOST_ENDING_ACTORS]);
Next ending_tick(void *self, Context *ctx);
void ending_draw(const void *self, Context *ctx);
