// What `endless` keeps besides its outing. In the other modes all of it stays zero.
#pragma once

#include "games/estrellitas/rules/outing.h"

enum { BAG_OFFERS = 3, CHOICE_TICKS = 330 };

typedef struct OutingEndless {
    int32_t wave;                   // From 1.
    int32_t upgrades[BAG_UPGRADES]; // How often each has been chosen.
    int32_t offers[BAG_OFFERS];     // The upgrades that are floating down, from left to right.
    int32_t choosing;               // Ticks until they land; 0 while there are none.
    int32_t is_over;                // 0 or 1.
    // The wave's own numbers.
    Plan plan;
    OutingTuning tuning;
} OutingEndless;

static inline Fixed bag_offer_x(int offer) {
    return FIXED(OUTING_WIDTH) / (2 * BAG_OFFERS) * (2 * offer + 1);
}

// The offer that is nearest to a bag, and that would be taken if they landed now.
int bag_offer_in_reach(const Outing *outing);
