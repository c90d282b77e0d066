// Who stands on each card of the expedition's ending.
#include "games/selva/scenes/scenes.h"

#include "shell/levels/ending.h"

static const EndingActor casts[ENDING_CARDS][MOST_ENDING_ACTORS] = {
    {{.picture = "selva/toucan-0", .x = 164, .y = 34, .width = 72},
     {.picture = "selva/butterfly-0", .x = 362, .y = 112, .width = 44},
     {.picture = "selva/hero-happy", .x = 88, .y = 204, .width = 88},
     {.picture = "selva/frog-0", .x = 388, .y = 226, .width = 56, .flip = true}},
    {{.picture = "selva/hero-happy", .x = 226, .y = 192, .width = 116},
     {.picture = "selva/monkey-0", .x = 370, .y = 196, .width = 88},
     {.picture = "selva/frog-0", .x = 116, .y = 178, .width = 56},
     {.picture = "selva/turtle-0", .x = 96, .y = 246, .width = 60},
     {.picture = "selva/toucan-0", .x = 170, .y = 92, .width = 80},
     {.picture = "selva/jaguar-1", .x = 440, .y = 156, .width = 62},
     {.picture = "selva/butterfly-0", .x = 296, .y = 112, .width = 40}},
    {{.picture = "selva/hero-happy", .x = 240, .y = 182, .width = 124},
     {.picture = "selva/jaguar-1", .x = 152, .y = 208, .width = 84},
     {.picture = "selva/monkey-0", .x = 328, .y = 200, .width = 90, .flip = true},
     {.picture = "selva/frog-1", .x = 388, .y = 222, .width = 62, .flip = true},
     {.picture = "selva/turtle-0", .x = 92, .y = 232, .width = 64},
     {.picture = "selva/toucan-0", .x = 150, .y = 112, .width = 80},
     {.picture = "selva/butterfly-0", .x = 330, .y = 112, .width = 48}},
};

static void enter(void *self, Context *ctx) {
    ending_enter(self, ctx, casts);
}

const SceneType selva_ending_scene = {.name = "selva-ending",
                                      .size = sizeof(EndingCards),
                                      .enter = enter,
                                      .tick = ending_tick,
                                      .draw = ending_draw};
