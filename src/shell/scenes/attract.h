// Attract mode: a screen that is left alone goes through a cycle of others, until someone presses.
//
// The arcade's own cycle is the lobby, and then each game's demo in turn with its table. A game may
// list a cycle of its own screens (Game.attract). Each scene in a cycle takes an Arrival as its
// arguments, and returns attract_tick when it has nothing better.
#pragma once

#include "shell/match/match.h"

typedef enum ArrivalReason {
    ARRIVED_BY_CHOICE,
    ARRIVED_ATTRACTING,
    ARRIVED_AFTER_RUN
} ArrivalReason;

typedef struct Arrival {
    ArrivalReason reason;
    int turn; // How many steps of the cycle have gone by.
} Arrival;

typedef struct AttractStep {
    const SceneType *scene;
    int ticks; // For how long it is shown. The first step's scene counts only idle ticks.
} AttractStep;

struct AttractCycle {
    const AttractStep *steps; // Ends with {0}. The first is where a press leads.
    Transition transition;
};

// The next step, once the scene has had its time.
Next attract_tick(Context *ctx, Arrival arrival);
// The cycle's first screen, for when someone has pressed.
Next attract_leave(const Context *ctx, Arrival arrival);
// Where a cabinet goes from any screen that it was left on.
Next attract_return(const Context *ctx);

// The state of a scene that shows one of the current game's demos. The scene starts it, calls
// match_advance on each tick, and has attract_demo_leave as its `leave`.
typedef struct AttractDemo {
    Arrival arrival;
    Match *match;
} AttractDemo;

void attract_demo_start(AttractDemo *demo, Context *ctx, int index);
void attract_demo_leave(void *self, Context *ctx);
