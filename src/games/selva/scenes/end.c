// Fin: the ending, with its reckoning, fireworks and buttons.
#include "engine/motion.h"
#include "games/selva/scenes/scenes.h"
#include "shell/play/play.h"
#include "shell/results/next_goal.h"
#include "shell/widgets/toolbar.h"

enum { DEAF_TICKS = 30 };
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

typedef struct Layout {
    Rect animals, shooting, bonuses, total, goal, record, again, home;
    Point sad_guardian; // His feet.
    float ground;       // Along which a happy one jumps.
} Layout;

static Layout lay_out(Page page) {
    static const Layout tall = {.animals = {20, 48, 350, 128},
                                .shooting = {55, 180, 280, 80},
                                .bonuses = {10, 266, 370, 80},
                                .total = {112, 348, 250, 112},
                                .goal = {20, 516, 350, NEXT_GOAL_HEIGHT},
                                .record = {65, 464, 260, 44},
                                .again = {50, 574, 290, 60},
                                .home = {75, 644, 240, 50},
                                .sad_guardian = {66, 454},
                                .ground = 500};
    static const Layout wide = {.animals = {44, 72, 346, 128},
                                .shooting = {67, 208, 300, 80},
                                .bonuses = {400, 74, 370, 80},
                                .total = {500, 164, 256, 118},
                                .goal = {44, 298, 356, NEXT_GOAL_HEIGHT},
                                .record = {455, 300, 260, 44},
                                .again = {126, 384, 284, 58},
                                .home = {424, 387, 240, 52},
                                .sad_guardian = {452, 276},
                                .ground = 410};
    return page.tall ? tall : wide;
}

static void enter(void *self, Context *ctx) {
    (void)self;
    play_ensure_result(ctx);
    audio_music(ctx->audio, endings[selva_state(ctx->play.match)->ending].jingle);
}

// A rocket climbs for as long as the sound's whistle lasts, and bursts on its bang.
static void launch_firework(Particles *particles, Context *ctx, Page page) {
    static const Colour colours[] = {SUNNY, 0xff7ab8ff, 0x7ae8ffff, 0xa8ff7aff};
    const float x = random_between(&particles->rng, 0.06F, 0.94F) * page.space.w;
    const float y = random_between(&particles->rng, -10, 70) +
                    (page.tall && ctx->age / FIREWORK_EVERY % 2 ? 460.0F : 0);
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
        audio_play_with(ctx->audio, "selva/firework", (SoundPlay){.pan = x / page.space.w - 0.5F});
    }
}

static Next tick(void *self, Context *ctx) {
    const Page page = selva_menu_begin(ctx);
    const Layout layout = lay_out(page);
    const Selva *game = selva_state(ctx->play.match);
    particles_tick(self);
    if (game->ending == ENDING_WON && ctx->age % FIREWORK_EVERY == 1) {
        launch_firework(self, ctx, page);
    }
    const int counted = ctx->age - RECKONING_START;
    if (counted >= 0 && counted < RECKONING_STEPS * RECKONING_STEP_TICKS && counted % 5 == 0) {
        audio_play_with(ctx->audio, "selva/count",
                        (SoundPlay){.transpose = (float)counted / RECKONING_STEP_TICKS});
    }
    const float fade =
        1 - progress((float)ctx->age, DEAF_TICKS, 10); // The player may still be firing.
    if (ui_button(ctx->ui, (UiButton){.rect = layout.again,
                                      .label = tr(ctx, "selva.again"),
                                      .skin = &selva_main_skin,
                                      .fade = fade})) {
        return play_again(ctx, TRANSITION_FADE);
    }
    const Next record = toolbar_record(ctx, layout.record, fade);
    Next next = next_or(record, selva_menu_end(ctx, &layout.home));
    ctx->ui->space = page.space;
    next = next_or(next, next_goal_tick(ctx, layout.goal, fade));
    return ctx->age > DEAF_TICKS ? next : STAY;
}

static void draw_guardian(Context *ctx, Page page, const Layout *layout, bool won) {
    const float time = scene_time(ctx);
    const float jump = fmodf(time, JUMP_TICKS) / JUMP_TICKS;
    if (won) {
        const float crossed = fmodf(time + JUMP_TICKS, CROSSING_TICKS) / CROSSING_TICKS;
        const float x = mix(40, page.space.w - 40, crossed);
        gfx_sprite(ctx->gfx, "selva/hero-happy",
                   (Sprite){.x = x,
                            .y = layout->ground - 40 - 36 * arch(jump),
                            .width = 88,
                            .grow = fminf(1, 12 * arch(crossed)) - 1,
                            .angle = ease_in_out(jump)});
    } else {
        gfx_sprite(ctx->gfx, "selva/hero-sad",
                   (Sprite){.x = layout->sad_guardian.x,
                            .y = layout->sad_guardian.y,
                            .width = 84,
                            .pivot = {0, 110},
                            .squash = 0.025F * wave(time, 90)});
    }
}

static void draw(const void *self, Context *ctx) {
    const Selva *game = selva_state(ctx->play.match);
    const Tally tally = selva_tally(game, selva_tuning(ctx->play.match));
    const Page page = selva_draw_page(ctx, endings[game->ending].backdrop);
    const Layout layout = lay_out(page);
    particles_draw(self, ctx->gfx, ctx->blend);
    text_draw(ctx->gfx, tr(ctx, endings[game->ending].heading),
              (Text){.x = page.space.w / 2,
                     .y = page.tall ? 22 : 40,
                     .size = 40,
                     .width = page.tall ? 370 : 560,
                     .colour = game->ending == ENDING_WON ? SUNNY : CREAM,
                     .outline = BARK,
                     .grow = ease_back(progress(scene_time(ctx), 0, 20)) - 1});
    selva_draw_animals_hit(ctx, game, layout.animals);
    selva_draw_shooting(ctx, &tally, layout.shooting);
    selva_draw_bonuses(ctx, game, &tally, layout.bonuses);
    selva_draw_total(ctx, game, &tally, layout.total);
    gfx_pop(ctx->gfx);
    next_goal_draw(ctx);
    gfx_push(ctx->gfx, page.space);
    draw_guardian(ctx, page, &layout, game->ending == ENDING_WON);
    gfx_pop(ctx->gfx);
}

const SceneType selva_end_scene = {.name = "selva-end",
                                   .size = sizeof(Particles),
                                   .enter = enter,
                                   .tick = tick,
                                   .draw = draw,
                                   .draw_above = selva_draw_cursor};
