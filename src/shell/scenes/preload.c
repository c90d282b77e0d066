// Loads what is needed first, a slice at a time behind a progress bar, then opens the first real
// scene.
#include "shell/widgets/style.h"

enum { SLICE_MILLISECONDS = 25 };

typedef struct Preload {
    float loaded; // From 0 to 1.
    int frame; // The frame of the last slice. A frame can hold several ticks, but only one slice.
} Preload;

static Next tick(void *self, Context *ctx) {
    Preload *preload = self;
    const Launch *launch = &ctx->launch;
    if (ctx->frame != preload->frame) {
        preload->frame = ctx->frame;
        preload->loaded = assets_preload(
            &ctx->assets, launch->game ? launch->game->rules->id : "shell", SLICE_MILLISECONDS);
    }
    if (preload->loaded < 1 && !launch->lazy) {
        return STAY;
    }
    if (launch->game) { // The service menu may have chosen another game meanwhile.
        ctx->game = launch->game;
    }
    const bool named = launch->scene && launch->scene != &preload_scene;
    return go_to(named ? launch->scene : &logo_scene, TRANSITION_FADE_IN);
}

static void draw(const void *self, Context *ctx) {
    const Preload *preload = self;
    Gfx *gfx = ctx->gfx;
    gfx_fill(gfx, ctx->screen.bounds, INDIGO);
    gfx_push(gfx, dialog_space(ctx, 220, 160));
    gfx_sprite(gfx, "shell/emblem", (Sprite){.x = 110, .y = 56, .width = 96});
    dialog_draw_bar(ctx, (Rect){0, 136, 220, 12}, preload->loaded);
    gfx_pop(gfx);
}

const SceneType preload_scene = {
    .name = "preload", .size = sizeof(Preload), .gameless = true, .tick = tick, .draw = draw};
