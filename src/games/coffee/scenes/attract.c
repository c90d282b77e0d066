// The two screens that only attract mode shows: a recorded demo, and the arcade's logo.
#include "games/coffee/scenes/scenes.h"
#include "shell/scenes/logo.h"

typedef struct Demo {
    Session *session;
} Demo;

static void enter_demo(void *self, Context *ctx) {
    Demo *demo = self;
    coffee_notes(ctx)->attracting = true;
    demo->session = session_create(ctx->game);
    session_start_demo(
        demo->session, ctx, SESSION_DEMO,
        rng_below(&ctx->rng, assets_count(&ctx->assets, ASSET_DEMO, ctx->game->rules->id)));
    audio_music(ctx->audio, "coffee/title");
}

static Next tick_demo(void *self, Context *ctx) {
    Demo *demo = self;
    session_step_replay(demo->session, ctx);
    return coffee_page_tick(ctx, session_is_over(demo->session) ? 0 : INT32_MAX,
                            &coffee_scores_scene);
}

static void draw_demo(const void *self, Context *ctx) {
    coffee_view_draw(((const Demo *)self)->session, ctx, ctx->screen.bounds);
    coffee_draw_deck_button(ctx);
}

static void leave_demo(void *self, Context *ctx) {
    (void)ctx;
    session_destroy(((Demo *)self)->session);
}

const SceneType coffee_demo_scene = {"coffee-demo",     sizeof(Demo),      .enter = enter_demo,
                                     .tick = tick_demo, .draw = draw_demo, .leave = leave_demo};

static void enter_logo(void *self, Context *ctx) {
    (void)self;
    audio_music(ctx->audio, NULL);
    audio_play(ctx->audio, "shell/logo");
}

static Next tick_logo(void *self, Context *ctx) {
    (void)self;
    return coffee_page_tick(ctx, 2 * LOGO_TICKS, &coffee_intro_scene);
}

static void draw_logo(const void *self, Context *ctx) {
    (void)self;
    logo_draw(ctx);
}

const SceneType coffee_logo_scene = {"coffee-logo", .enter = enter_logo, .tick = tick_logo,
                                     .draw = draw_logo};
