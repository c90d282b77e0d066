// A mole looks out of one of three holes. Hit it before it hides; three misses end the round.
#pragma once

#include "sim/rng.h"
#include "sim/rules.h"

enum { TOPO_HOLES = 3, TOPO_HIDING = -1 };
enum { TOPO_HIT = EVENT_FIRST_OWN, TOPO_MISS };

typedef struct Topo {
    Rng rng;
    int32_t hole, ticks_left, held, score, lives;
} Topo;

extern const Rules topo_rules;
