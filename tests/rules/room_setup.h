// Shared by the tests of Coffee Crisis's rooms: a level or an endless run in a known state.
#pragma once

#include "games/coffee/rules/modules.h"
#include "rules/coffee_setup.h"

static Room *const room = &((Coffee *)(void *)&run.state)->room;

static inline void begin_mode(CoffeeMode mode, int level, int seats, uint32_t seed) {
    RunOptions options = run_default_options(&coffee_rules, seed);
    options.mode = mode;
    options.stage = level;
    options.seats = seats;
    stock_start(&run, &coffee_rules, options);
    tuning->difficulties[game->difficulty].odds = 0;
}

static inline Step the_step(void) {
    return (Step){.game = game, .tuning = tuning, .events = &run.events};
}

// A room with that piece in it, at normal tempo, whose first wave never comes.
static inline void begin_room(int seats, const Piece *piece) {
    Setting setting = {.scenery = 1, .pieces_count = piece != NULL};
    if (piece) {
        setting.pieces[0] = *piece;
    }
    begin_mode(MODE_STORY, 1, seats, 1);
    terrain_build(&room->terrain, &setting);
    room->rest = NEVER;
    room->tempo = FIXED_ONE;
    nico->x = FIXED(100);
    vera->x = FIXED(220);
}

// A balloon that has already arrived, and has flown for a while.
static inline Balloon *release(BalloonKind kind, int size, int x, int y) {
    const Step step = the_step();
    room_add_balloon(&step, (Balloon){.kind = kind,
                                      .size = size,
                                      .x = fixed_from_int(x),
                                      .y = fixed_from_int(y),
                                      .direction = 1,
                                      .age = 60});
    Balloon *balloon = &game->balloons[game->balloon_count - 1];
    balloon->arriving = 0;
    return balloon;
}

// Fires once, and counts that event over the next second.
static inline int fire_and_count(unsigned button, int type) {
    int count = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        stock_hold(&run, tick == 0 ? button : 0, 1);
        count += stock_count(&run, type);
    }
    return count;
}
