// Loads what is needed first, a slice at a time behind a progress bar, then opens the first real
// scene, or a run that was suspended.
#include "engine/assets/assets.h"
#include "shell/launch.h"
#include "shell/play/party.h"
#include "shell/play/resume.h"
#include "shell/settings/lock.h"
#include "shell/widgets/style.h"
#include "shell/widgets/waiting.h"

enum { SLICE_MILLISECONDS = 25 };

typedef struct Preload {
    float loaded, resumed; // From 0 to 1: the assets, and any run that was suspended.
    int frame; // The frame of the last slice. A frame can hold several ticks, but only one slice.
} Preload;

static Next tick(void *self, Context *ctx) {
    Preload *preload = self;
    const Launch *launch = ctx->launch;
    const bool has_turn = ctx->frame != preload->frame;
    preload->frame = ctx->frame;
    if (ctx->cup->is_due) {
        if (!ctx->resources->is_partial) {
            party_load(ctx);
        }
        return STAY;
    }
    if (resume_is_due(ctx->resume)) {
        const bool can_work = has_turn && !ctx->resources->is_partial;
        return can_work ? resume_work(ctx, SLICE_MILLISECONDS, &preload->resumed) : STAY;
    }
    if (ctx->resume->offers_cup && cup_is_going(&ctx->cup->cup) && !lock_only_game(ctx->lock)) {
        const PartyRequest request = {.is_offered = launch->scene != &party_scene};
        ctx->resume->offers_cup = false;
        return WITH(go_to(&cup_scene, TRANSITION_FADE_IN), request);
    }
    if (has_turn) {
        preload->loaded = assets_preload(
            ctx->assets, launch->game ? launch->game->rules->id : "shell", SLICE_MILLISECONDS);
    }
    if (preload->loaded < 1 && !launch->lazy) {
        return STAY;
    }
    resume_return_to_launch(ctx);
    if (launch->game) { // The settings may have chosen another game meanwhile.
        ctx->game = launch->game;
    }
    const bool named = launch->scene && launch->scene != &preload_scene;
    return go_to(named ? launch->scene : &logo_scene, TRANSITION_FADE_IN);
}

static void draw(const void *self, Context *ctx) {
    const Preload *preload = self;
    gfx_fill(ctx->gfx, ctx->screen.bounds, INDIGO);
    waiting_draw(ctx,
                 (Waiting){.to = fmaxf(preload->loaded, preload->resumed), .has_emblem = true});
}

const SceneType preload_scene = {
    .name = "preload", .size = sizeof(Preload), .gameless = true, .tick = tick, .draw = draw};
