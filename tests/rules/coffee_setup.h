// Shared by the tests of Coffee Crisis's rules: a game in a known, quiet state.
#pragma once

#include "games/coffee/rules/coffee.h"
#include "support/stock.h"

static Run run;
static Coffee *const game = (void *)&run.state;
static CoffeeTuning *const tuning = (void *)&run.tuning;
static Player *const nico = &((Coffee *)(void *)&run.state)->players[0];
static Player *const vera = &((Coffee *)(void *)&run.state)->players[1];

enum { NEVER = 1000000 };

static inline void begin(uint32_t seed, int seats) {
    RunOptions options = run_default_options(&coffee_rules, seed);
    options.seats = seats;
    stock_start(&run, &coffee_rules, options);
}

static inline void hold_both(unsigned first, unsigned second, int ticks) {
    const TickInput input = {.buttons = {(uint16_t)first, (uint16_t)second}};
    for (int i = 0; i < ticks; i++) {
        run_step(&run, &input);
    }
}

// In play, with an empty sky that stays empty, no items, and no invulnerability.
static inline void begin_quiet(int seats) {
    begin(1, seats);
    while (game->phase != PHASE_PLAYING) {
        stock_hold(&run, 0, 1);
    }
    game->rest = game->tabe.timer = NEVER;
    nico->invulnerable = vera->invulnerable = 0;
    nico->x = FIXED(100);
    vera->x = FIXED(220);
    tuning->difficulties[game->difficulty].odds = 0;
    tuning->waves.camping_time = FIXED(3600);
}

static inline Balloon *place(BalloonKind kind, int size, int x, int y) {
    Balloon *balloon = &game->balloons[game->balloon_count++];
    *balloon = (Balloon){
        .kind = kind, .size = size, .x = fixed_from_int(x), .y = fixed_from_int(y), .direction = 1};
    return balloon;
}

// Puts one of player 1's bullets there, and plays a tick.
static inline void shoot_at(Fixed x, Fixed y) {
    game->bullets[game->bullet_count++] = (Bullet){.x = x, .y = y + FIXED(4)};
    stock_hold(&run, 0, 1);
}

// Plays until that event comes, and returns how many ticks it took; 0 if it never does.
static inline int ticks_until(int type, int most) {
    for (int ticks = 1; ticks <= most; ticks++) {
        stock_hold(&run, 0, 1);
        if (stock_event(&run, type)) {
            return ticks;
        }
    }
    return 0;
}

static inline void strike(const Player *player) {
    place(BALLOON_BOUNCER, 1, fixed_to_int(player->x), 180);
    stock_hold(&run, 0, 1);
    game->balloon_count = 0;
}
