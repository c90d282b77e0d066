// The two screens that only attract mode shows: a recorded demo, and the arcade's logo.
#include "engine/assets/assets.h"
#include "games/coffee/scenes/scenes.h"
#include "shell/scenes/logo.h"
#include "shell/widgets/toolbar.h"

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
    coffee_open_canvas(ctx, coffee_height(coffee_tuning(demo->match)), (UiItem){0}, true);
    ui_heading(ctx->ui,
               (UiItem){NAMED(ctx, "shell.press_to_play"), .w = 190, .h = 28, .is_logo = true});
    ui_close(ctx->ui);
    return coffee_page_tick(ctx, demo->arrival, 0);
}

static void draw_demo(const void *self, Context *ctx) {
    const Match *match = ((const AttractDemo *)self)->match;
    const Media media = match_media(match, ctx);
    coffee_canvas_begin(ctx, true);
    coffee_draw_game(match, &media, 0);
    coffee_canvas_end(ctx);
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
    logo_declare(ctx);
    toolbar_tick(ctx, 0, 0);
    const Arrival arrival = ((const CoffeePage *)self)->arrival;
    return input_any_unclaimed(&ctx->input) ? attract_leave(ctx, arrival)
                                            : attract_tick(ctx, arrival);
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
