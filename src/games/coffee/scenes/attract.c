// The two screens that only attract mode shows: a recorded demo, and the arcade's logo.
#include "games/coffee/scenes/scenes.h"
#include "shell/scenes/logo.h"

static void enter_demo(void *self, Context *ctx) {
    AttractDemo *demo = self;
    const int demos = assets_count(ctx->assets, ASSET_DEMO, ctx->game->rules->id);
    demo->arrival.reason = ARRIVED_ATTRACTING;
    attract_demo_start(demo, ctx, rng_below(&ctx->rng, demos));
    audio_music(ctx->audio, "coffee/title");
}

static Next tick_demo(void *self, Context *ctx) {
    const AttractDemo *demo = self;
    match_advance(demo->match, ctx);
    return coffee_page_tick(ctx, demo->arrival, 0);
}

static void draw_demo(const void *self, Context *ctx) {
    coffee_view_draw(((const AttractDemo *)self)->match, ctx, ctx->screen.bounds);
    coffee_draw_deck_button(ctx);
}

const SceneType coffee_demo_scene = {.name = "coffee-demo",
                                     SCENE_STATE(AttractDemo, arrival),
                                     .enter = enter_demo,
                                     .tick = tick_demo,
                                     .draw = draw_demo,
                                     .leave = attract_demo_leave};

static void enter_logo(void *self, Context *ctx) {
    ((CoffeePage *)self)->arrival.reason = ARRIVED_ATTRACTING;
    audio_music(ctx->audio, NULL);
    audio_play(ctx->audio, "shell/logo");
}

static Next tick_logo(void *self, Context *ctx) {
    return coffee_page_tick(ctx, ((const CoffeePage *)self)->arrival, 0);
}

static void draw_logo(const void *self, Context *ctx) {
    (void)self;
    logo_draw(ctx);
}

const SceneType coffee_logo_scene = {.name = "coffee-logo",
                                     SCENE_STATE(CoffeePage, arrival),
                                     .enter = enter_logo,
                                     .tick = tick_logo,
                                     .draw = draw_logo};
