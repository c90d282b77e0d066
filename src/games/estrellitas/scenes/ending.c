// Who stands on each card of the journey's ending.
#include "games/estrellitas/scenes/scenes.h"

#include "shell/levels/ending.h"

static const EndingActor casts[ENDING_CARDS][MOST_ENDING_ACTORS] = {
    {{.picture = "estrellitas/big-cloud3", .x = 88, .y = 58, .width = 140},
     {.picture = "estrellitas/boss-gale", .x = 392, .y = 62, .width = 140},
     {.picture = "estrellitas/mood-glad", .x = 392, .y = 62, .width = 140},
     {.picture = "estrellitas/boss-sheep", .x = 104, .y = 160, .width = 124},
     {.picture = "estrellitas/mood-glad", .x = 104, .y = 160, .width = 124},
     {.picture = "estrellitas/boss-thunder", .x = 376, .y = 160, .width = 124},
     {.picture = "estrellitas/mood-glad", .x = 376, .y = 160, .width = 124},
     {.picture = "estrellitas/bag-happy", .x = 240, .y = 216, .width = 100}},
    {{.picture = "estrellitas/bag-happy", .x = 240, .y = 226, .width = 72},
     {.picture = "estrellitas/big-cloud3", .x = 408, .y = 62, .width = 104}},
    {{.picture = "estrellitas/decor3", .x = 400, .y = 62, .width = 130}},
};

static void enter(void *self, Context *ctx) {
    ending_enter(self, ctx, casts);
}

const SceneType estrellitas_ending_scene = {.name = "estrellitas-ending",
                                            .size = sizeof(EndingCards),
                                            .enter = enter,
                                            .tick = ending_tick,
                                            .draw = ending_draw};
