// How the modules of the rules call one another. Nothing outside rules/ includes this.
#pragma once

#include "games/coffee/rules/coffee.h"

// What every part of a tick works on.
typedef struct Step {
    Coffee *game;
    const CoffeeTuning *tuning;
    Events *events;
} Step;

// players.c
void players_step(const Step *step, const TickInput *input);
void players_enter(const Step *step, int seat);
void players_add_score(Player *player, int32_t points);
void players_credit_pop(const Step *step, int seat, int32_t points);
void players_announce_score(const Step *step, int seat);
int players_count(const Coffee *game, Life from, Life to);

// balloons.c
void balloons_step(const Step *step);
void balloons_add(Coffee *game, Balloon balloon);
void balloons_hit(const Step *step, int index, int seat);
void balloons_destroy_all(const Step *step, int seat); // A seat of -1 credits no one.
bool balloons_touch(const Step *step, const Player *player);

// bullets.c
void bullets_step(const Step *step);
bool bullets_fire(const Step *step, int seat, int32_t side);

// items.c
void items_step(const Step *step);
void items_roll(const Step *step, Fixed x, Fixed y);
void items_drop(const Step *step, ItemKind kind, Fixed x, Fixed y);

// tabe.c
void tabe_step(const Step *step);
void tabe_send_away(const Step *step);
bool tabe_try_hit(const Step *step, const Bullet *bullet);

// stages.c
void stages_step(const Step *step);
void stages_add_power(const Step *step, int32_t power);
int32_t stages_threshold(const Coffee *game, const CoffeeTuning *tuning);
bool stages_are_complete(const Coffee *game, const CoffeeTuning *tuning);

// hash.c and bot.c
void coffee_hash(const void *state, Hash *hash);
void coffee_bot(Bot *bot, const void *state, const void *tuning, TickInput *input);
