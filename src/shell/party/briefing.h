// Shows how the round that is due is played: bots play it in a window, above its rule and its
// controls.
#pragma once

#include "shell/party/entrants.h"

// A zeroed one shows nothing.
typedef struct Briefing {
    Match *match;
    uint32_t seed; // The real round's.
    uint32_t showings;
} Briefing;

void briefing_open(Briefing *briefing, Context *ctx, uint32_t seed);
void briefing_close(Briefing *briefing);
// Plays a tick, and declares it with a button that has those words. Returns whether that is
// pressed. `draw` must pass its node on to briefing_draw.
bool briefing_tick(Briefing *briefing, Context *ctx, UiPainter *draw, const char *go);
void briefing_draw(const Briefing *briefing, Context *ctx, const UiNode *node);
