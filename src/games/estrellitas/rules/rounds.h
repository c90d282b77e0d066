// The rounds of Caza de Estrellitas's `party`, each in a file of its own, and what they share with
// their view. Lengths are the party's field units.
#pragma once

#include "sim/round.h"

// A bag's place is the middle of its mouth.
#define MEADOW FIXED(470)
#define MEADOW_MARGIN FIXED(50)
#define BAG_REACH FIXED(50)

typedef enum EstrellitasProp {
    PROP_STAR = 1, // value: its points, or its place in a tail; owner: whose tail it is in
    PROP_CLOUD,
    PROP_MOON,
    PROP_PLANK, // value: its tilt, from -FIXED_ONE to FIXED_ONE
    PROP_ROLLER,
    PROP_HOOP,
    PROP_STEP,     // timer: ticks until it is back
    PROP_UMBRELLA, // value: its points; owner: who has it
    PROP_STORM,    // timer: how far it is through STORM_CYCLE_TICKS
} EstrellitasProp;

enum { BLANKET_Y = 405 };
enum { STORM_CYCLE_TICKS = 240, UMBRELLAS_FROM = 40, RAIN_FROM = 190 };
enum {
    PLANK_Y = 420,
    HALF_PLANK = 400,
    PLANK_DROP = 70
}; // Its end sinks by the last at full tilt.

// The height of the plank's top at that place.
static inline Fixed plank_height(const Prop *plank, Fixed x) {
    return FIXED(PLANK_Y) +
           fixed_scale(fixed_mul(x - MIDDLE_X, plank->value), PLANK_DROP, HALF_PLANK);
}

// The blanket that a side holds, from left to right. It is slack if they are too far apart.
typedef struct Blanket {
    Fixed left, right;
    bool is_slack;
} Blanket;

Blanket blanket_of(const Party *party, int32_t side);

// Walks a bag along the meadow.
static inline void bags_walk(Figure *bag, Fixed pace, Fixed grip) {
    round_walk(bag, pace, grip, MEADOW_MARGIN, RIGHT_EDGE - MEADOW_MARGIN);
}

// Eases them apart, so gently that they can walk past each other.
static inline void bags_make_room(Party *party) {
    round_jostle(party, FIXED(76), FIXED(2.4));
}

// Lets something fall from anywhere in the sky. It may give NULL, as round_add does.
Prop *bags_drop(const Turn *turn, int32_t kind, int32_t value);

// The nearest bag whose mouth it is at; NULL if there is none.
Figure *bags_catcher(Party *party, const Prop *prop);

// The falling star that a bag can be under soonest; NULL if it can reach none.
const Prop *bags_next_star(const Asker *asker, Fixed from_x);

extern const PartyRound estrellitas_bump_round, estrellitas_bank_round, estrellitas_steal_round,
    estrellitas_stretch_round, estrellitas_score_round, estrellitas_balance_round,
    estrellitas_climb_round, estrellitas_hide_round;

extern const PartyRound *const estrellitas_rounds[8];

RulesStart estrellitas_party_start;
RulesStep estrellitas_party_step;
RulesBot estrellitas_party_bot;
