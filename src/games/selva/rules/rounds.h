// The rounds of Guardián de la Selva's `party`, each in a file of its own, and what they share with
// their view. Lengths are the party's field units.
#pragma once

#include "sim/round.h"

typedef enum SelvaProp {
    PROP_FLOWER = 1, // owner: whose colour it has; timer: ticks since that changed
    PROP_FIREFLY,
    PROP_COCONUT, // timer: ticks until it can be kicked
    PROP_MANGO,   // value: its points; timer: ticks until the monkey takes it
    PROP_ANIMAL,  // value: which kind it is
    PROP_WANTED,  // value: the kind that is to be found; timer: ticks until they hide again
    PROP_NET,     // timer: ticks since it was thrown
    PROP_BUBBLE,  // owner: whose turn it is
    PROP_BUSH,    // value: the place that it is making for; owner: whom it hides
    PROP_TRICK,   // timer: how far it is through TRICK_TICKS; value: how many have found him
    PROP_FISH,    // owner: whom it follows
    PROP_POND,    // owner: whose it is
} SelvaProp;

enum { HIDES_MONKEY, HIDES_JAGUAR };
enum { GOAL_TOP = 175, GOAL_BOTTOM = 415, HIDER_KINDS = 6, TORCH_RADIUS = 135 };
enum { NET_FLYING_TICKS = 10, NET_TICKS = 110, LIFTING_Y = 250, THORNS_Y = 500 };
enum { SHUFFLING_FROM = 55, PICKING_FROM = 200, SHOWING_FROM = 320, TRICK_TICKS = 380 };

static inline bool bubble_is_low(const Prop *bubble) {
    return bubble->speed.y > 0 && bubble->at.y > FIXED(LIFTING_Y);
}

// Spreads the sights across the field.
static inline void sights_line_up(Party *party) {
    round_line_up(party, FIXED(200), FIXED(760), FIXED(330));
}

// A figure's place is its sight. Returns whether it fires on this tick.
static inline bool sights_fire(const Turn *turn, Figure *sight, int32_t rest_ticks) {
    sight->at = sight->aim;
    const bool fires = round_fires(sight, rest_ticks);
    if (fires) {
        round_emit(turn, PARTY_FIRE, sight, sight->aim);
    }
    return fires;
}

extern const PartyRound selva_paint_round, selva_kick_round, selva_wait_round, selva_find_round,
    selva_trap_round, selva_juggle_round, selva_follow_round, selva_lure_round;

extern const PartyRound *const selva_rounds[8];

RulesStart selva_party_start;
RulesStep selva_party_step;
RulesBot selva_party_bot;
