// What the two halves of the bot share. bot.c dodges and shoots balloons in every mode, and
// room_bot.c adds what it must also heed in a room.
#pragma once

#include "games/coffee/rules/modules.h"

enum { STRIDE = 3, SIDES = 3, PLANS = 9 };

typedef struct Skill {
    int32_t reaction, think_every; // Ticks.
    int32_t strides;               // It sees this many times STRIDE ticks ahead.
    Fixed misjudgement;            // The share by which it may mistake a balloon's tempo.
    Fixed oversight;               // The chance of overlooking a danger on one look.
    Fixed margin;                  // Pixels that it likes to keep clear.
} Skill;

// One look at the screen, and what the bot makes of it.
typedef struct Look {
    const Coffee *game;
    const CoffeeTuning *tuning;
    const Skill *skill;
    int seat;
    Fixed step;            // Its pace, in pixels per tick.
    Fixed carry;           // What the floor and the wind add to that.
    Fixed x;               // Where it will be when its hands obey.
    int32_t danger[PLANS]; // Of each way of walking.
    int32_t shots[SIDES];  // How good a shot to each side would be.
    int32_t range[SIDES];  // The ticks for which that shot would fly before something stopped it.
    Fixed home;            // The middle or, with a partner, the middle of its own half.
    Fixed goal;            // Where it would like to stand.
    int32_t goal_cost;
} Look;

// bot.c
Fixed bot_planned_x(const Look *look, int plan, int32_t ticks);
void bot_consider_goal(Look *look, Fixed x, int32_t extra_cost);
// Counts a circle that will be there in so many ticks as a danger, or as something to shoot.
void bot_weigh_danger(Look *look, FixedPoint at, Fixed radius, int32_t ticks);
void bot_weigh_shots(Look *look, FixedPoint at, Fixed radius, int32_t ticks, int32_t worth);

// room_bot.c
void room_bot_feel_the_floor(Look *look);
void room_bot_look_around(Look *look, Rng *rng);
// Considers each place from which a clear shot leads to the target.
void room_bot_consider_target(Look *look, FixedPoint target, int32_t extra_cost);
