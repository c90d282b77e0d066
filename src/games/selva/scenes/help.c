// The help screen. The figures come from the tuning, so that they stay true under a mod.
#include "engine/motion.h"
#include "games/selva/scenes/scenes.h"
#include "shell/play/play.h"

static const struct {
    const char *name, *pictures[2];
} animals[ANIMAL_KINDS] = {
    {.name = "selva.dragonfly", .pictures = {"selva/dragonfly-0", "selva/dragonfly-1"}},
    {.name = "selva.rare", .pictures = {"selva/rare-0", "selva/rare-1"}},
    {.name = "selva.owl", .pictures = {"selva/owl-taunt", "selva/owl-taunt"}},
    {.name = "selva.toucan", .pictures = {"selva/toucan-0", "selva/toucan-2"}},
};

static void enter(void *self, Context *ctx) {
    (void)self;
    play_set_up(ctx, (PlayRequest){0});
}

static Next tick(void *self, Context *ctx) {
    (void)self;
    selva_menu_begin(ctx);
    return selva_menu_end(ctx, NULL);
}

// Draws one line about what an animal is worth, such as "Si le das: +5, +1 vida".
static void draw_effect(Context *ctx, Point at, const char *when, int32_t points, int32_t lives) {
    const Phrase life = phrase("%+d %s", (int)lives, tr(ctx, "selva.life"));
    Phrase effect = lives ? life : phrase("%s", tr(ctx, "selva.nothing"));
    if (points) {
        effect = phrase("%+d%s%s", (int)points, lives ? ", " : "", lives ? life.text : "");
    }
    const Colour good_or_bad = points + lives > 0 ? LEAF : BERRY;
    text_draw(ctx->gfx, phrase("%s: %s", tr(ctx, when), effect.text).text,
              (Text){.x = at.x,
                     .y = at.y,
                     .size = 16,
                     .align = ALIGN_LEFT,
                     .width = 214,
                     .colour = points || lives ? good_or_bad : BARK});
}

static void draw_animal(Context *ctx, const SelvaTuning *tuning, int kind, Point at) {
    const AnimalTuning *worth = selva_animal_tuning(tuning, kind);
    gfx_sprite(ctx->gfx, animals[kind].pictures[ctx->age / (kind == TOUCAN ? 14 : 4) % 2],
               (Sprite){.x = at.x + 48,
                        .y = at.y + 3 * wave(scene_time(ctx) + 30 * (float)kind, 110),
                        .width = selva_animal_width(kind, kind < OWL ? 0.72F : 0.5F)});
    text_draw(ctx->gfx, tr(ctx, animals[kind].name),
              (Text){.x = at.x + 104,
                     .y = at.y - 23,
                     .size = 19,
                     .align = ALIGN_LEFT,
                     .width = 214,
                     .colour = BARK});
    draw_effect(ctx, (Point){at.x + 104, at.y + 1}, "selva.if_hit", worth->hit_points,
                worth->hit_lives);
    draw_effect(ctx, (Point){at.x + 104, at.y + 22}, "selva.if_escapes", worth->escape_points,
                worth->escape_lives);
}

static void draw_note(Context *ctx, Point at, const char *picture, const char *text) {
    gfx_sprite(ctx->gfx, picture, (Sprite){.x = at.x + 48, .y = at.y, .width = 46});
    text_draw(ctx->gfx, text,
              (Text){.x = at.x + 104,
                     .y = at.y,
                     .size = 16,
                     .align = ALIGN_LEFT,
                     .width = 214,
                     .lines = 3,
                     .colour = BARK});
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    const SelvaTuning *tuning = selva_tuning(ctx->play.match);
    const Page page = selva_draw_page(ctx, "selva/back-help");
    const Rect board = page_rect(page, (Rect){8, 70, 374, 556}, (Rect){40, 62, 720, 322});
    const int columns = page.tall ? 1 : 2;
    Point places[ANIMAL_KINDS + 2];
    for (int i = 0; i < COUNT_OF(places); i++) {
        const int row = i / columns;
        places[i] = (Point){board.x + 28 + 340 * (float)(i % columns),
                            board.y + 72 + (page.tall ? 84.0F : 91.0F) * (float)row};
    }
    gfx_panel(ctx->gfx, "selva/board", board, 0, WHITE);
    selva_draw_heading(ctx->gfx, selva_heading_rect(page), tr(ctx, "selva.help"));
    for (int kind = 0; kind < ANIMAL_KINDS; kind++) {
        draw_animal(ctx, tuning, kind, places[kind]);
    }
    const Phrase seconds = phrase("%d", (int)seconds_from_ticks(fixed_ticks(tuning->duration)));
    draw_note(ctx, places[ANIMAL_KINDS], "selva/sight",
              lang_count(&ctx->lang, "selva.reloading", tuning->rounds).text);
    draw_note(ctx, places[ANIMAL_KINDS + 1], "selva/medal",
              phrase_with(lang_count(&ctx->lang, "selva.winning", tuning->goal).text, "{seconds}",
                          seconds.text)
                  .text);
    gfx_pop(ctx->gfx);
}

const SceneType selva_help_scene = {.name = "selva-help",
                                    .enter = enter,
                                    .tick = tick,
                                    .draw = draw,
                                    .draw_above = selva_draw_cursor};
