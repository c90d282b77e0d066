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

// One line about what an animal is worth, such as "Si le das: +5, +1 vida".
static Phrase effect_of(const Context *ctx, const char *when, int32_t points, int32_t lives) {
    const Phrase life = phrase("%+d %s", (int)lives, tr(ctx, "selva.life"));
    Phrase effect = lives ? life : phrase("%s", tr(ctx, "selva.nothing"));
    if (points) {
        effect = phrase("%+d%s%s", (int)points, lives ? ", " : "", lives ? life.text : "");
    }
    return phrase("%s: %s", tr(ctx, when), effect.text);
}

static void draw_effect(Context *ctx, Point at, const char *when, int32_t points, int32_t lives) {
    const Colour good_or_bad = points + lives > 0 ? LEAF : BERRY;
    text_draw(ctx->gfx, effect_of(ctx, when, points, lives).text,
              (Text){.x = at.x,
                     .y = at.y,
                     .size = 16,
                     .align = ALIGN_LEFT,
                     .width = 214,
                     .colour = points || lives ? good_or_bad : BARK});
}

static void draw_animal(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const SelvaTuning *tuning = selva_tuning(ctx->play.match);
    const int kind = node->item.number - 1;
    const Point at = {node->rect.x, rect_centre(node->rect).y};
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

// Its item's text names its picture.
static void draw_note(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const float y = rect_centre(node->rect).y;
    gfx_sprite(ctx->gfx, node->item.text, (Sprite){.x = node->rect.x + 48, .y = y, .width = 46});
    text_draw(ctx->gfx, node->item.label,
              (Text){.x = node->rect.x + 104,
                     .y = y,
                     .size = 16,
                     .align = ALIGN_LEFT,
                     .width = 214,
                     .lines = 3,
                     .colour = BARK});
}

static Next tick(void *self, Context *ctx) {
    (void)self;
    Ui *ui = ctx->ui;
    const SelvaTuning *tuning = selva_tuning(ctx->play.match);
    const Phrase seconds = phrase("%d", (int)seconds_from_ticks(fixed_ticks(tuning->duration)));
    selva_page_begin(ctx, 4);
    ui_heading(ui, (UiItem){NAMED(ctx, "selva.help"), .skin = &selva_heading_skin});
    ui_open(ui, (UiItem){.skin = &selva_board_skin,
                         .columns = ui_is_wide(ui) ? 2 : 1,
                         .padding = {24, 26}});
    for (int kind = 0; kind < ANIMAL_KINDS; kind++) {
        const AnimalTuning *worth = selva_animal_tuning(tuning, kind);
        const Phrase effects = phrase(
            "%s. %s", effect_of(ctx, "selva.if_hit", worth->hit_points, worth->hit_lives).text,
            effect_of(ctx, "selva.if_escapes", worth->escape_points, worth->escape_lives).text);
        ui_text(ui, (UiItem){NAMED(ctx, animals[kind].name), .number = kind + 1,
                             .value = effects.text, .draw = draw_animal, .h = 80});
    }
    ui_text(ui, (UiItem){.id = "reloading",
                         .label = lang_count(&ctx->lang, "selva.reloading", tuning->rounds).text,
                         .text = "selva/sight",
                         .draw = draw_note});
    ui_text(ui, (UiItem){.id = "winning",
                         .label =
                             phrase_with(lang_count(&ctx->lang, "selva.winning", tuning->goal).text,
                                         "{seconds}", seconds.text)
                                 .text,
                         .text = "selva/medal",
                         .draw = draw_note});
    ui_close(ui);
    return selva_page_end(ctx);
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    selva_draw_page(ctx, "selva/back-help");
}

const SceneType selva_help_scene = {.name = "selva-help",
                                    .enter = enter,
                                    .tick = tick,
                                    .draw = draw,
                                    .draw_above = selva_draw_cursor};
