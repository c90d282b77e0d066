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
    const struct Outlook *outlook;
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

// What a bot heeds in one mode and not in another.
typedef struct Outlook {
    void (*foresee)(const Look *look, Balloon *balloon, Fixed tempo); // Moves it on.
    void (*consider_balloon)(Look *look, const Balloon *balloon);
    void (*look_first)(Look *look, Rng *rng); // Optional.
    int32_t gift_cost; // Of going after an item that is more than points. It is below zero.
} Outlook;

// bot.c
void bot_play(Bot *bot, const Coffee *game, const CoffeeTuning *tuning, TickInput *input,
              const Outlook *outlook);
Fixed bot_planned_x(const Look *look, int plan, int32_t ticks);
void bot_consider_goal(Look *look, Fixed x, int32_t extra_cost);
// Counts a circle that will be there in so many ticks as a danger, or as something to shoot.
void bot_weigh_danger(Look *look, FixedPoint at, Fixed radius, int32_t ticks);
void bot_weigh_shots(Look *look, FixedPoint at, Fixed radius, int32_t ticks, int32_t worth);
