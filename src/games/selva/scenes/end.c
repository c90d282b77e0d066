// Fin: the ending, with its reckoning, fireworks and buttons.
#include "engine/motion.h"
#include "games/selva/scenes/scenes.h"
#include "shell/play/play.h"
#include "shell/results/next_goal.h"
#include "shell/results/record_row.h"
#include "shell/widgets/toolbar.h"

enum { FIREWORK_EVERY = 48, FIREWORK_FUSE = 18, CROSSING_TICKS = 330, JUMP_TICKS = 55 };

static const struct {
    const char *backdrop, *jingle, *heading;
} endings[] = {
    [ENDING_NONE] = {.backdrop = "selva/back-time",
                     .jingle = "selva/time",
                     .heading = "selva.ended"},
    [ENDING_WON] = {.backdrop = "selva/back-won", .jingle = "selva/won", .heading = "selva.won"},
    [ENDING_TIME] = {.backdrop = "selva/back-time",
                     .jingle = "selva/time",
                     .heading = "selva.out_of_time"},
    [ENDING_LIVES] = {.backdrop = "selva/back-lives",
                      .jingle = "selva/lives",
                      .heading = "selva.out_of_lives"},
};

// A run of waves ends well only for the little ones.
static int32_t ending_of(const Context *ctx) {
    const Selva *game = selva_state(ctx->play.match);
    if (game->mission.wave > 0) {
        return game->mission.phase == ROUND_WON ? ENDING_WON : ENDING_LIVES;
    }
    return game->ending;
}

static void enter(void *self, Context *ctx) {
    (void)self;
    play_ensure_result(ctx);
    audio_music(ctx->audio, endings[ending_of(ctx)].jingle);
}

// A rocket climbs for as long as the sound's whistle lasts, and bursts on its bang.
static void launch_firework(Particles *particles, Context *ctx) {
    const float width = ui_is_wide(ctx->ui) ? 710 : 370;
    static const Colour colours[] = {SUNNY, 0xff7ab8ff, 0x7ae8ffff, 0xa8ff7aff};
    const float x = random_between(&particles->rng, 0.06F, 0.94F) * width;
    const float y = random_between(&particles->rng, -10, 70) +
                    (!ui_is_wide(ctx->ui) && ctx->age / FIREWORK_EVERY % 2 ? 330.0F : 0);
    const Colour colour = colours[rng_below(&particles->rng, COUNT_OF(colours))];
    particles_add(particles, (Particle){.picture = "selva/spark",
                                        .at = {x, y + 9 * FIREWORK_FUSE},
                                        .speed = {0, -9},
                                        .size = 20,
                                        .life = FIREWORK_FUSE,
                                        .solid = true});
    particles_burst(particles,
                    (Particle){.picture = "selva/spark",
                               .at = {x, y},
                               .gravity = 0.04F,
                               .drag = 0.045F,
                               .size = 20,
                               .shrink = 0.6F,
                               .colour = colour,
                               .life = 70,
                               .swell = 12,
                               .age = -FIREWORK_FUSE},
                    40, 6);
    if (ctx->age < 8 * TICKS_PER_SECOND) {
        audio_play_with(ctx->audio, "selva/firework", (SoundPlay){.pan = x / width - 0.5F});
    }
}

// He has a lane of his own, along which he jumps if he has won.
static void draw_guardian(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Rect lane = node->rect;
    const float time = scene_time(ctx);
    const float jump = fmodf(time, JUMP_TICKS) / JUMP_TICKS;
    const float crossed = fmodf(time + JUMP_TICKS, CROSSING_TICKS) / CROSSING_TICKS;
    if (ending_of(ctx) == ENDING_WON) {
        gfx_sprite(ctx->gfx, "selva/hero-happy",
                   (Sprite){.x = lane.x + mix(36, lane.w - 36, crossed),
                            .y = lane.y + lane.h - 32 - 20 * arch(jump),
                            .width = 66,
                            .grow = fminf(1, 12 * arch(crossed)) - 1,
                            .angle = ease_in_out(jump)});
    } else {
        gfx_sprite(ctx->gfx, "selva/hero-sad",
                   (Sprite){.x = rect_centre(lane).x,
                            .y = lane.y + lane.h,
                            .width = 72,
                            .pivot = {0, 110},
                            .squash = 0.025F * wave(time, 90)});
    }
}

static void celebrate(Particles *fireworks, Context *ctx) {
    particles_tick(fireworks);
    if (ending_of(ctx) == ENDING_WON && ctx->age % FIREWORK_EVERY == 1) {
        launch_firework(fireworks, ctx);
    }
    const int counted = ctx->age - RECKONING_START;
    const int steps =
        selva_state(ctx->play.match)->mission.wave > 0 ? SHORT_RECKONING_STEPS : RECKONING_STEPS;
    if (counted >= 0 && counted < steps * RECKONING_STEP_TICKS && counted % 5 == 0) {
        audio_play_with(ctx->audio, "selva/count",
                        (SoundPlay){.transpose = 0.6F * (float)counted / RECKONING_STEP_TICKS});
    }
}

static Next tick(void *self, Context *ctx) {
    Ui *ui = ctx->ui;
    const int32_t ending = ending_of(ctx);
    const int columns = ui_is_wide(ui) ? 2 : 1;
    celebrate(self, ctx);
    selva_page_begin(ctx, 6);
    ui_heading(ui, (UiItem){.id = "title",
                            .label = tr(ctx, endings[ending].heading),
                            .skin = &selva_shout_skin,
                            .w = ui_is_wide(ui) ? 540 : 370,
                            .level = ending == ENDING_WON ? 0 : -1});
    ui_open(ui, (UiItem){.columns = columns, .gap = 8});
    ui_open(ui, (UiItem){.gap = 4});
    selva_declare_hits(ctx);
    ui_close(ui);
    ui_open(ui, (UiItem){0});
    selva_declare_total(ctx);
    ui_picture(ui, (UiItem){.draw = draw_guardian, .h = 86});
    ui_close(ui);
    ui_close(ui);

    ui_open(ui, (UiItem){.flow = UI_ALONG, .gap = 8});
    Next next = next_goal_button(ctx, (UiItem){.h = 54});
    next = next_or(next, record_row(ctx, (Point){330, 54}));
    ui_close(ui);
    ui_open(ui, (UiItem){.flow = UI_ALONG, .gap = 8});
    if (ui_button(
            ui, (UiItem){NAMED(ctx, "selva.again"), .skin = &selva_main_skin, .is_first = true})) {
        next = play_again(ctx, TRANSITION_FADE);
    }
    next = next_or(next, selva_home_button(ctx));
    ui_close(ui);
    ui_close(ui);
    return next_or(next, toolbar_tick(ctx, 0, 0));
}

static void draw(const void *self, Context *ctx) {
    selva_draw_page(ctx, endings[ending_of(ctx)].backdrop);
    gfx_push(ctx->gfx, ui_find(ctx->ui, "page", 0)->space);
    particles_draw(self, ctx->gfx, ctx->blend);
    gfx_pop(ctx->gfx);
}

const SceneType selva_end_scene = {.name = "selva-end",
                                   .size = sizeof(Particles),
                                   .enter = enter,
                                   .tick = tick,
                                   .draw = draw,
                                   .draw_above = selva_draw_cursor};
