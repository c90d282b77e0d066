// Fin: the ending, the statistics, and the final score counted up line by line.
#include "engine/motion.h"
#include "games/selva/scenes/scenes.h"
#include "shell/widgets/toolbar.h"

enum { DEAF_TICKS = 30, LINE_TICKS = 20, FIRST_LINE = 30, STATISTICS = 3, SCORE_LINES = 6 };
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
    Rect statistics, score, again, home, record;
    float ground;
} Layout;

static Layout lay_out(Page page) {
    return page.tall ? (Layout){.statistics = {8, 50, 374, 196},
                                .score = {8, 244, 374, 206},
                                .again = {50, 574, 290, 60},
                                .home = {75, 644, 240, 50},
                                .record = {65, 452, 260, 44},
                                .ground = 572}
                     : (Layout){.statistics = {60, 74, 338, 216},
                                .score = {402, 74, 338, 216},
                                .again = {126, 384, 284, 58},
                                .home = {424, 387, 240, 52},
                                .record = {441, 292, 260, 44},
                                .ground = 386};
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
    const int counted = ctx->age - FIRST_LINE;
    if (counted >= 0 && counted < (STATISTICS + SCORE_LINES) * LINE_TICKS && counted % 5 == 0) {
        audio_play_with(ctx->audio, "selva/count",
                        (SoundPlay){.transpose = (float)counted / LINE_TICKS});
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
    const Next next = next_or(record, selva_menu_end(ctx, &layout.home));
    return ctx->age > DEAF_TICKS ? next : STAY;
}

// Lines appear in turn, and each number runs up to its value.
static void draw_line(Context *ctx, Rect board, float y, int turn, const char *label,
                      const char *format, int32_t value) {
    const bool total = turn == STATISTICS + SCORE_LINES - 1;
    const float shown =
        progress(scene_time(ctx), (float)(FIRST_LINE + turn * LINE_TICKS), LINE_TICKS);
    Text text = {.x = board.x + 42,
                 .y = board.y + y,
                 .size = total ? 22 : 17,
                 .align = ALIGN_LEFT,
                 .width = board.w - 160,
                 .colour = total ? LEAF : BARK,
                 .fade = 1 - fminf(1, 4 * shown)};
    text_draw(ctx->gfx, tr(ctx, label), text);
    text.x = board.x + board.w - 42;
    text.align = ALIGN_RIGHT;
    if (total) {
        text.size = 30;
    }
    text.grow = total ? 0.3F * arch(shown) : 0;
    text_draw(ctx->gfx, phrase(format, (int)lroundf((float)value * shown)).text, text);
}

static void draw_statistics(Context *ctx, const Selva *game, const Tally *tally, Rect board) {
    const struct {
        const char *picture;
        int32_t hit, appeared;
    } animals[] = {
        {.picture = "selva/dragonfly-cry",
         .hit = game->hit[DRAGONFLY] + game->hit[RARE],
         .appeared = game->appeared[DRAGONFLY] + game->appeared[RARE]},
        {.picture = "selva/owl-cry", .hit = game->hit[OWL], .appeared = game->appeared[OWL]},
        {.picture = "selva/toucan-cry",
         .hit = game->hit[TOUCAN],
         .appeared = game->appeared[TOUCAN]},
    };
    Gfx *gfx = ctx->gfx;
    const float top = (board.h - 196) / 2;
    gfx_panel(gfx, "selva/board", board, 0, WHITE);
    for (int i = 0; i < COUNT_OF(animals); i++) {
        const Point at = {rect_centre(board).x + 92 * (float)(i - 1), board.y + top + 52};
        const float time = scene_time(ctx) + 17 * (float)i;
        const float fall = fmodf(time, 50) / 50;
        gfx_sprite(
            gfx, animals[i].picture,
            (Sprite){
                .x = at.x, .y = at.y, .width = i == 2 ? 80 : 62, .squash = 0.04F * wave(time, 25)});
        gfx_sprite(gfx, "selva/tear",
                   (Sprite){.x = at.x + 22 + 14 * fall,
                            .y = at.y - 8 + 34 * fall * fall,
                            .width = 9,
                            .fade = fall * fall});
        text_draw(gfx, phrase("%d / %d", (int)animals[i].hit, (int)animals[i].appeared).text,
                  (Text){.x = at.x,
                         .y = at.y + 38,
                         .size = 18,
                         .width = 86,
                         .colour = i == 2 && animals[i].hit > 0 ? BERRY : BARK});
    }
    text_draw(gfx, tr(ctx, "selva.hit_of"),
              (Text){.x = rect_centre(board).x,
                     .y = board.y + top + 106,
                     .size = 12,
                     .width = 240,
                     .colour = BARK,
                     .fade = 0.25F});
    draw_line(ctx, board, top + 125, 0, "selva.hits", "%d", tally->hits);
    draw_line(ctx, board, top + 144, 1, "selva.misses", "%d", tally->misses);
    draw_line(ctx, board, top + 163, 2, "selva.accuracy", "%d%%", tally->accuracy);
}

static void draw_score(Context *ctx, const Selva *game, const Tally *tally, Rect board) {
    const struct {
        const char *label, *format;
        int32_t value;
    } lines[SCORE_LINES] = {
        {.label = "selva.points", .format = "%d", .value = game->points},
        {.label = "selva.life_bonus", .format = "+ %d", .value = tally->life_bonus},
        {.label = "selva.time_bonus", .format = "+ %d", .value = tally->time_bonus},
        {.label = "selva.accuracy", .format = "× %d%%", .value = tally->accuracy_percent},
        {.label = "selva.difficulty", .format = "× %d%%", .value = tally->difficulty_percent},
        {.label = "selva.total", .format = "%d", .value = tally->total},
    };
    const float top = (board.h - 206) / 2 + 42;
    gfx_panel(ctx->gfx, "selva/board", board, 0, WHITE);
    gfx_fill(ctx->gfx, (Rect){board.x + 42, board.y + top + 104, board.w - 84, 2},
             colour_alpha(BARK, 0.3F));
    for (int i = 0; i < SCORE_LINES; i++) {
        const float y = top + 22 * (float)i + (i == SCORE_LINES - 1 ? 13.0F : 0);
        draw_line(ctx, board, y, STATISTICS + i, lines[i].label, lines[i].format, lines[i].value);
    }
}

static void draw_guardian(Context *ctx, Page page, float ground, bool won) {
    const float time = scene_time(ctx);
    const float jump = fmodf(time, JUMP_TICKS) / JUMP_TICKS;
    if (won) {
        const float crossed = fmodf(time + JUMP_TICKS, CROSSING_TICKS) / CROSSING_TICKS;
        const float x = mix(40, page.space.w - 40, crossed);
        gfx_sprite(ctx->gfx, "selva/hero-happy",
                   (Sprite){.x = x,
                            .y = ground - 40 - 36 * arch(jump),
                            .width = 88,
                            .grow = fminf(1, 12 * arch(crossed)) - 1,
                            .angle = ease_in_out(jump)});
    } else {
        gfx_sprite(ctx->gfx, "selva/hero-sad",
                   (Sprite){.x = page.tall ? 195 : 229,
                            .y = ground,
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
    draw_statistics(ctx, game, &tally, layout.statistics);
    draw_score(ctx, game, &tally, layout.score);
    draw_guardian(ctx, page, layout.ground, game->ending == ENDING_WON);
    gfx_pop(ctx->gfx);
}

const SceneType selva_end_scene = {.name = "selva-end",
                                   .size = sizeof(Particles),
                                   .enter = enter,
                                   .tick = tick,
                                   .draw = draw,
                                   .draw_above = selva_draw_cursor};
