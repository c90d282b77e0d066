// A bot's hand. It aims as people do: it takes a moment to notice a target, longer to reach it the
// further it is, leads it by less than it should, and lands somewhere near where it meant to.
#pragma once

#include "games/selva/rules/selva.h"

typedef struct Skill {
    int32_t reaction; // Ticks before the hand moves.
    int32_t settling; // The fewest ticks that a move takes.
    Fixed speed;      // The hand's speed, in field units per tick.
    Fixed scatter;    // Field units by which a shot at something still may be out.
    Fixed lag;        // Ticks of the target's movement by which the aim may be out.
    Fixed care;       // Field units that it keeps away from a friend of size 1.
} Skill;

typedef struct Hand {
    FixedPoint sight, from, to; // Field units.
    int32_t clock, travel;      // Ticks. The hand moves while `clock` runs from 0 to `travel`.
    bool aiming;
} Hand;

const Skill *hand_skill(const Bot *bot);
// The ticks that it would take to get there.
int32_t hand_travel(const Bot *bot, const Hand *hand, FixedPoint to);
// Sets off for a target, given where that will be and its speed in field units per tick.
void hand_aim(Bot *bot, Hand *hand, FixedPoint target, FixedPoint speed, int32_t travel);
// Moves it on by a tick, and gives that seat's input. Returns whether it is free to choose a
// target.
bool hand_step(const Bot *bot, Hand *hand, bool has_fired, TickInput *input, int seat);
