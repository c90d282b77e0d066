// A mole looks out of one of three holes. Hit it before it hides; three misses end the round.
// In the mode `duel`, two players race for the same mole.
#pragma once

#include "recreativa/rules.h"

enum { TOPO_PLAYERS = 2, TOPO_HOLES = 3, TOPO_HIDING = -1 };
enum { TOPO_HIT = EVENT_FIRST_OWN, TOPO_MISS }; // Each has the seat as its `player`.

typedef struct TopoPlayer {
    int32_t held; // Last tick's buttons.
    int32_t score, lives;
} TopoPlayer;

typedef struct Topo {
    Rng rng;
    int32_t hole;       // Where the mole is, or TOPO_HIDING.
    int32_t ticks_left; // Until it comes out, or hides.
    int32_t player_count;
    TopoPlayer players[TOPO_PLAYERS];
} Topo;

extern const Rules topo_rules;

// The button that hits each hole.
extern const uint16_t topo_buttons[TOPO_HOLES];
