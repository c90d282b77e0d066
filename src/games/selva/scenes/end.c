// Fin: the ending, the statistics, and the final score counted up line by line.
#include "engine/motion.h"
#include "games/selva/scenes/scenes.h"
#include "shell/toolbar.h"

enum { DEAF_TICKS = 30, LINE_TICKS = 20, FIRST_LINE = 30, STATISTICS = 3, SCORE_LINES = 6 };
enum { FIREWORK_EVERY = 48, FIREWORK_FUSE = 18, CROSSING_TICKS = 330, JUMP_TICKS = 55 };

static const struct {
    const char *backdrop, *jingle, *heading;
} endings[] = {
    [ENDING_NONE] = {"selva/back-time", "selva/time", "selva.ended"},
    [ENDING_WON] = {"selva/back-won", "selva/won", "selva.won"},
    [ENDING_TIME] = {"selva/back-time", "selva/time", "selva.out_of_time"},
    [ENDING_LIVES] = {"selva/back-lives", "selva/lives", "selva.out_of_lives"},
};

typedef struct Layout {
    Rect statistics, score, again, home, record;
    float ground;
} Layout;

static Layout lay_out(Page page) {
    return page.tall ? (Layout){{8, 50, 374, 196},  {8, 244, 374, 206}, {50, 574, 290, 60},
                                {75, 644, 240, 50}, {65, 452, 260, 44}, 572}
                     : (Layout){{60, 74, 338, 216},  {402, 74, 338, 216}, {126, 384, 284, 58},
                                {424, 387, 240, 52}, {441, 292, 260, 44}, 386};
}

static void enter(void *self, Context *ctx) {
    (void)self;
    play_ensure_result(ctx);
    audio_music(ctx->audio, endings[selva_state(ctx->play.session)->ending].jingle);
}

// A rocket climbs for as long as the sound's whistle lasts, and bursts on its bang.
static void launch_firework(Particles *particles, Context *ctx, Page page) {
    static const Colour colours[] = {SUNNY, 0xff7ab8ff, 0x7ae8ffff, 0xa8ff7aff};
    const float x = random_between(&particles->rng, 0.06F, 0.94F) * page.space.w;
    const float y = random_between(&particles->rng, -10, 70) +
                    (page.tall && ctx->age / FIREWORK_EVERY % 2 ? 460.0F : 0);
    const Colour colour = colours[rng_below(&particles->rng, COUNT_OF(colours))];
    particles_add(particles,
                  (Particle){"selva/spark", .at = {x, y + 9 * FIREWORK_FUSE}, .speed = {0, -9},
                             .size = 20, .life = FIREWORK_FUSE, .solid = true});
    particles_burst(particles,
                    (Particle){"selva/spark", .at = {x, y}, .gravity = 0.04F, .drag = 0.045F,
                               .size = 20, .shrink = 0.6F, .colour = colour, .life = 70,
                               .swell = 12, .age = -FIREWORK_FUSE},
                    40, 6);
    if (ctx->age < 8 * TICKS_PER_SECOND) {
        audio_play_with(ctx->audio, "selva/firework", (SoundPlay){.pan = x / page.space.w - 0.5F});
    }
}

static Next tick(void *self, Context *ctx) {
    const Page page = selva_menu_begin(ctx);
    const Layout layout = lay_out(page);
    const Selva *game = selva_state(ctx->play.session);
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
    if (ui_button(ctx->ui, (UiButton){layout.again, tr(ctx, "selva.again"), &selva_main_skin,
                                      .fade = fade})) {
        return go_to(&selva_play_scene, TRANSITION_FADE);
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
    Text text = {board.x + 42,
                 board.y + y,
                 total ? 22 : 17,
                 .align = ALIGN_LEFT,
                 .width = board.w - 160,
                 .colour = total ? LEAF : BARK,
                 .fade = 1 - fminf(1, 4 * shown)};
    text_draw(ctx->gfx, tr(ctx, label), text);
    text.x = board.x + board.w - 42;
    text.align = ALIGN_RIGHT;
    text.size = total ? 30 : text.size;
    text.grow = total ? 0.3F * arch(shown) : 0;
    text_draw(ctx->gfx, phrase(format, (int)lroundf((float)value * shown)).text, text);
}

static void draw_statistics(Context *ctx, const Selva *game, const Tally *tally, Rect board) {
    const struct {
        const char *picture;
        int32_t hit, appeared;
    } animals[] = {
        {"selva/dragonfly-cry", game->hit[DRAGONFLY] + game->hit[RARE],
         game->appeared[DRAGONFLY] + game->appeared[RARE]},
        {"selva/owl-cry", game->hit[OWL], game->appeared[OWL]},
        {"selva/toucan-cry", game->hit[TOUCAN], game->appeared[TOUCAN]},
    };
    Gfx *gfx = ctx->gfx;
    const float top = (board.h - 196) / 2;
    gfx_panel(gfx, "selva/board", board, 0, WHITE);
    for (int i = 0; i < COUNT_OF(animals); i++) {
        const Point at = {rect_centre(board).x + 92 * (float)(i - 1), board.y + top + 52};
        const float time = scene_time(ctx) + 17 * (float)i;
        const float fall = fmodf(time, 50) / 50;
        gfx_sprite(gfx, animals[i].picture,
                   (Sprite){at.x, at.y, i == 2 ? 80 : 62, .squash = 0.04F * wave(time, 25)});
        gfx_sprite(
            gfx, "selva/tear",
            (Sprite){at.x + 22 + 14 * fall, at.y - 8 + 34 * fall * fall, 9, .fade = fall * fall});
        text_draw(gfx, phrase("%d / %d", (int)animals[i].hit, (int)animals[i].appeared).text,
                  (Text){at.x, at.y + 38, 18, .width = 86,
                         .colour = i == 2 && animals[i].hit > 0 ? BERRY : BARK});
    }
    text_draw(gfx, tr(ctx, "selva.hit_of"),
              (Text){rect_centre(board).x, board.y + top + 106, 12, .width = 240, .colour = BARK,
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
        {"selva.points", "%d", game->points},
        {"selva.life_bonus", "+ %d", tally->life_bonus},
        {"selva.time_bonus", "+ %d", tally->time_bonus},
        {"selva.accuracy", "× %d%%", tally->accuracy_percent},
        {"selva.difficulty", "× %d%%", tally->difficulty_percent},
        {"selva.total", "%d", tally->total},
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
                   (Sprite){x, ground - 40 - 36 * arch(jump), 88,
                            .grow = fminf(1, 12 * arch(crossed)) - 1, .angle = ease_in_out(jump)});
    } else {
        gfx_sprite(ctx->gfx, "selva/hero-sad",
                   (Sprite){page.tall ? 195 : 229, ground, 84, .pivot = {0, 110},
                            .squash = 0.025F * wave(time, 90)});
    }
}

static void draw(const void *self, Context *ctx) {
    const Selva *game = selva_state(ctx->play.session);
    const Tally tally = selva_tally(game, selva_tuning(ctx->play.session));
    const Page page = selva_draw_page(ctx, endings[game->ending].backdrop);
    const Layout layout = lay_out(page);
    particles_draw(self, ctx->gfx, ctx->blend);
    text_draw(ctx->gfx, tr(ctx, endings[game->ending].heading),
              (Text){page.space.w / 2, page.tall ? 22 : 40, 40, .width = page.tall ? 370 : 560,
                     .colour = game->ending == ENDING_WON ? SUNNY : CREAM, .outline = BARK,
                     .grow = ease_back(progress(scene_time(ctx), 0, 20)) - 1});
    draw_statistics(ctx, game, &tally, layout.statistics);
    draw_score(ctx, game, &tally, layout.score);
    draw_guardian(ctx, page, layout.ground, game->ending == ENDING_WON);
    gfx_pop(ctx->gfx);
}

const SceneType selva_end_scene = {"selva-end",    sizeof(Particles),
                                   .enter = enter, .tick = tick,
                                   .draw = draw,   .draw_above = selva_draw_cursor};
