// The rounds of Coffee Crisis's `party`, each in a file of its own, and what they share with their
// view. Lengths are the party's field units.
#pragma once

#include "sim/round.h"

// A hero's place is between his feet.
#define STREET FIXED(504)
#define STREET_MARGIN FIXED(30)
#define HERO_HEIGHT FIXED(78)
#define HERO_HALF_WIDTH FIXED(24)
#define HERO_GRAVITY FIXED(0.8)
#define HERO_JUMP FIXED(-15.5)

typedef enum CoffeeProp {
    PROP_SHOT = 1,
    PROP_BALLOON, // value: its size, from 1 to 3
    PROP_BALL,    // timer: ticks until it is served
    PROP_BOMB,    // owner: who holds it or dropped it; timer: ticks left of its fuse
    PROP_CAKE,    // value: 1 while it is carried; timer: ticks for which it has wobbled
    PROP_GUEST,   // timer: ticks left of his delight
    PROP_VENT,    // timer: how far it is through VENT_CYCLE_TICKS
    PROP_RAFT,    // value: half of its width
    PROP_POT,     // owner: who is being poured for; value: where it is flying to
    PROP_LIGHT,   // value: a Light; timer: ticks left of that
    PROP_JAR,
    PROP_OCTOPUS, // timer: ticks since he surfaced
} CoffeeProp;

typedef enum Light { LIGHT_READY, LIGHT_AMBER, LIGHT_RED, LIGHT_RESTING } Light;

enum { VENT_CYCLE_TICKS = 210, VENT_WARNING_FROM = 110, VENT_BLOWING_FROM = 160 };
enum { OCTOPUS_STRIKES_FROM = 75, OCTOPUS_TICKS = 100 };
enum { NET_TOP = 336, RAFT_TOP = 456 };

// A balloon's, by its size.
static inline Fixed party_balloon_radius(const Prop *balloon) {
    return balloon->value == 3 ? FIXED(80) : FIXED(12) + FIXED(18) * balloon->value;
}

// Fires a shot straight up, if the hero wants to and can.
void heroes_shoot(const Turn *turn, Figure *hero, int32_t rest_ticks);

// Moves the shots, and removes those that have left the field.
void heroes_move_shots(Party *party);

// Lets a hero fall to that ground, and jump from it if he wants to.
void heroes_jump(const Turn *turn, Figure *hero, Fixed ground);

// Pushes apart any two who stand in one place.
void heroes_jostle(Party *party);

// The same, so gently that they can walk past each other.
static inline void heroes_make_room(Party *party) {
    round_jostle(party, 2 * HERO_HALF_WIDTH, FIXED(1.4));
}

// Whether a circle reaches his body.
bool heroes_touched(const Figure *hero, FixedPoint centre, Fixed radius);

extern const PartyRound coffee_pop_round, coffee_volley_round, coffee_pass_round,
    coffee_dodge_round, coffee_carry_round, coffee_push_round, coffee_fill_round,
    coffee_freeze_round;

extern const PartyRound *const coffee_rounds[8];

RulesStart coffee_party_start;
RulesStep coffee_party_step;
RulesBot coffee_party_bot;
