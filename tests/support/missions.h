// One run of a Selva mission, and the means to play it by hand. A test program includes this once.
#pragma once

#include "games/selva/rules/selva.h"
#include "support/stock.h"

static Run run;
static Mission *const mission = &((Selva *)(void *)&run.state)->mission;
static Arena *const arena = ((Selva *)(void *)&run.state)->mission.arenas;
static MissionTuning *const tuning = &((SelvaTuning *)(void *)&run.tuning)->mission;

static inline void begin_at(MissionMode mode, int level, int difficulty, uint32_t seed) {
    RunOptions options = run_default_options(&selva_rules, seed);
    options.mode = mode;
    options.stage = level;
    options.difficulty = difficulty;
    options.seats = mode == MISSION_VERSUS ? 3 : 1;
    stock_start(&run, &selva_rules, options);
}

static inline void begin(int level) {
    begin_at(MISSION_EXPEDITION, level, selva_rules.default_difficulty, 1);
}

static inline void shoot(int seat, FixedPoint at) {
    TickInput input = {0};
    input.buttons[seat] = BUTTON_PRESS;
    input.pointers[seat] =
        (TickPointer){.x = (uint16_t)(fixed_to_int(at.x) + SELVA_POINTER_MARGIN),
                      .y = (uint16_t)(fixed_to_int(at.y) + SELVA_POINTER_MARGIN)};
    mission->hunters[seat].rounds += mission->hunters[seat].reloading > 0;
    run_step(&run, &input);
    stock_hold(&run, 0, 5);
}

// A shot that touches something wanted never harms what is not.
static inline bool is_alone(const Arena *where, const Thing *thing) {
    const FixedPoint at = thing_place(thing, where, thing->time);
    bool alone = true;
    for (const Thing *other = where->things; other < where->things + where->thing_count; other++) {
        const FixedPoint place = thing_place(other, where, other->time);
        alone &= other == thing || !fixed_within(place.x - at.x, place.y - at.y, FIXED(110));
    }
    return alone;
}

// Waits for a thing of that role, wanted or not, to be well in view, and gives its place.
static inline FixedPoint find(const Arena *where, Role role, bool wanted) {
    const Brief *brief = mission_brief(mission, tuning);
    for (int ticks = 0; ticks < 1200; ticks++, stock_hold(&run, 0, 1)) {
        for (const Thing *thing = where->things; thing < where->things + where->thing_count;
             thing++) {
            const FixedPoint at = thing_place(thing, where, thing->time + FIXED(5));
            const int32_t x = fixed_to_int(at.x) - where->left;
            if (mission->phase == ROUND_PLAYING && thing->role == (int32_t)role &&
                thing_is_wanted(thing, where, brief) == wanted &&
                (wanted || is_alone(where, thing)) && x > 60 && x < where->width - 60 &&
                at.y > FIXED(150) && at.y < FIXED(660)) {
                return at;
            }
        }
    }
    fail_msg("no thing of role %d came", role);
    return (FixedPoint){0};
}

static inline void finish(void) {
    while (!run.status.outcome) {
        stock_hold(&run, 0, 1);
    }
}

// Starts a level that has only what the brief names. Unless it says otherwise, one turtle comes.
static inline void begin_bare(Brief brief) {
    begin(1);
    const RunOptions options = run.options;
    brief.place = 1;
    brief.tempo = FIXED_ONE;
    brief.time_limit = FIXED(60);
    brief.count = brief.count ? brief.count : 50;
    brief.gap = brief.gap ? brief.gap : FIXED(60);
    brief.cast_count = int_max(1, brief.cast_count);
    tuning->level = brief;
    run_start(&run, &selva_rules, &options);
}

// Wins every act or wave until the next is being played.
static inline void win_act(void) {
    while (mission->phase != ROUND_PLAYING) {
        stock_hold(&run, 0, 1);
    }
    arena->progress = mission->needed;
    do {
        stock_hold(&run, 0, 1);
    } while (mission->phase != ROUND_PLAYING && !run.status.outcome);
}

static inline void go_to_act(int32_t act) {
    while (mission->act < act) {
        win_act();
    }
}

// Where that thing will be as a shot that is fired now lands.
static inline FixedPoint place_of(int index) {
    return thing_place(&arena->things[index], arena, arena->things[index].time + FIXED(5));
}

static inline int count_of(Role role) {
    int count = 0;
    for (int i = 0; i < arena->thing_count; i++) {
        count += arena->things[i].role == (int32_t)role;
    }
    return count;
}
