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
    int turn;              // How many steps of the cycle have gone by.
    const SceneType *back; // Where leaving it leads; NULL for the cycle's first screen.
} Arrival;

typedef struct AttractStep {
    const SceneType *scene;
    int ticks; // How long the scene is shown. The first step's scene counts only idle ticks.
} AttractStep;

struct AttractCycle {
    const AttractStep *steps; // Ends with {0}. The first is where a press leads.
    Transition transition;
};

// Leads to the next step once the scene has had its time, and until then returns STAY.
Next attract_tick(Context *ctx, Arrival arrival);
// Leads to the cycle's first screen. A scene returns this when someone has pressed something.
Next attract_leave(const Context *ctx, Arrival arrival);
// Where a cabinet goes when it has been left alone on some other screen.
Next attract_return(const Context *ctx);

// The state of a scene that shows one of the current game's demos. The scene starts it, calls
// match_advance on each tick, and has attract_demo_leave as its `leave`.
typedef struct AttractDemo {
    Arrival arrival;
    Match *match;
} AttractDemo;

void attract_demo_start(AttractDemo *demo, Context *ctx, int index);
void attract_demo_leave(void *self, Context *ctx);
