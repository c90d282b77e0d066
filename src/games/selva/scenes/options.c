// Opciones: difficulty, the Peques switch and the volume.
#include "engine/motion.h"
#include "games/selva/scenes/scenes.h"
#include "shell/settings/settings.h"

enum { GLIDE_TICKS = 24, FLASH_TICKS = 70, VOLUME_STEP = 10 };

static const char *const previews[] = {"selva/hoot",   "selva/call",  "selva/chirp", "selva/chime",
                                       "selva/whoosh", "selva/boing", "selva/glass", "selva/shot",
                                       "selva/reward", "selva/oops"};

typedef struct OptionsScreen {
    Phrase flash; // The new value, or a warning, shown for a moment.
    bool warning;
    int flash_ticks; // Ticks for which `flash` is still shown.
    int preview;     // The index of the last sound previewed.
} OptionsScreen;

typedef struct Layout {
    Rect level, peques, volume;
} Layout;

static Layout lay_out(Page page) {
    return page.tall ? (Layout){.level = {8, 72, 374, 204},
                                .peques = {8, 286, 374, 158},
                                .volume = {8, 454, 374, 172}}
                     : (Layout){.level = {150, 62, 500, 156},
                                .peques = {36, 222, 358, 164},
                                .volume = {406, 222, 358, 164}};
}

static void flash(OptionsScreen *screen, Phrase text, bool warning) {
    screen->flash = text;
    screen->warning = warning;
    screen->flash_ticks = FLASH_TICKS;
}

// The level that is shown. With Peques on, it is the one that the switch goes back to.
static int32_t level_of(const GameSettings *settings) {
    const int32_t level =
        settings->difficulty == SELVA_PEQUES ? settings->ranked_difficulty : settings->difficulty;
    return level < SELVA_LEVELS ? level : selva_rules.default_difficulty;
}

static Rect volume_bar(Rect board) {
    return rect_around(rect_centre(board).x, board.y + 74, board.w - 204, 16);
}

static void change_level(OptionsScreen *screen, Context *ctx, int change) {
    GameSettings *settings = settings_of(ctx->settings, ctx->game);
    const int32_t level = level_of(settings) + (settings->difficulty == SELVA_PEQUES ? 0 : change);
    if (level < 0 || level >= SELVA_LEVELS) {
        flash(screen, phrase("%s", tr(ctx, level < 0 ? "selva.lowest" : "selva.highest")), true);
        audio_play(ctx->audio, "selva/warning");
        return;
    }
    settings->difficulty = level;
    if (settings_changed(ctx->settings)) {
        flash(screen, phrase("%d", (int)level + 1), false);
    }
}

// A pair of round buttons at the ends of a board, with + on the left. Returns 1, -1 or 0.
static int plus_and_minus(Context *ctx, Rect board, float y) {
    static const Skin skin = {.panel = "selva/plate",
                              .text = {.y = -1, .size = 38, .colour = SUNNY},
                              .sound = "selva/pop"};
    const bool more = selva_button(ctx, rect_around(board.x + 62, y, 58, 52), "+", &skin);
    const bool less = selva_button(ctx, rect_around(board.x + board.w - 62, y, 58, 52), "−", &skin);
    return more - less;
}

static void tick_volume(OptionsScreen *screen, Context *ctx, Rect board) {
    static const Skin preview_skin = {.panel = "selva/plate",
                                      .text = {.size = 17, .colour = CREAM},
                                      .padding = 12,
                                      .sound = "shell/focus"};
    Options *options = &ctx->settings->now;
    const int change = plus_and_minus(ctx, board, board.y + 76);
    int32_t volume = int_clamp(options->master_volume + change * VOLUME_STEP, 0, 100);
    float share = 0;
    if (ui_slider(ctx->ui, volume_bar(board), &share)) {
        volume = VOLUME_STEP * (int32_t)lroundf(share * 100 / VOLUME_STEP);
    }
    if (change || volume != options->master_volume) {
        options->sound |= change > 0 || volume > options->master_volume;
        options->master_volume = volume;
        settings_changed(ctx->settings);
    }
    if (selva_button(ctx, rect_around(rect_centre(board).x, board.y + 116, 140, 52),
                     tr(ctx, "selva.preview"), &preview_skin)) {
        screen->preview = (screen->preview + 1 + rng_below(&ctx->rng, COUNT_OF(previews) - 1)) %
                          COUNT_OF(previews);
        audio_play(ctx->audio, previews[screen->preview]);
    }
}

static Next tick(void *self, Context *ctx) {
    OptionsScreen *screen = self;
    GameSettings *settings = settings_of(ctx->settings, ctx->game);
    const Layout layout = lay_out(selva_menu_begin(ctx));
    if (screen->flash_ticks > 0) {
        screen->flash_ticks--;
    }
    const int change = plus_and_minus(ctx, layout.level, layout.level.y + 82);
    if (change) {
        change_level(screen, ctx, change);
    }
    const bool peques = settings->difficulty == SELVA_PEQUES;
    const Phrase label = phrase("Peques: %s", tr(ctx, peques ? "shell.yes" : "shell.no"));
    if (selva_button(ctx, rect_around(rect_centre(layout.peques).x, layout.peques.y + 54, 200, 52),
                     label.text, peques ? &selva_main_skin : &selva_skin)) {
        settings->difficulty = peques ? level_of(settings) : SELVA_PEQUES;
        settings_changed(ctx->settings);
    }
    tick_volume(screen, ctx, layout.volume);
    return selva_menu_end(ctx, NULL);
}

static void draw_level(const OptionsScreen *screen, Context *ctx, Rect board) {
    Gfx *gfx = ctx->gfx;
    const bool peques = settings_of(ctx->settings, ctx->game)->difficulty == SELVA_PEQUES;
    const int32_t level = level_of(settings_of(ctx->settings, ctx->game));
    const float x = rect_centre(board).x;
    const float age = FLASH_TICKS - (float)screen->flash_ticks;
    const float shown = screen->flash_ticks > 0 ? 1 - progress(age, FLASH_TICKS - 15, 15) : 0;
    const float pop = ease_back(progress(age, 0, 12)) - 1;
    gfx_panel(gfx, "selva/board", board, 0, WHITE);
    text_draw(gfx, tr(ctx, "selva.difficulty"),
              (Text){.x = x, .y = board.y + 40, .size = 21, .colour = BARK});
    for (int i = 0; i < SELVA_LEVELS; i++) {
        const bool lit = !peques && i <= level;
        gfx_sprite(gfx, "selva/paw",
                   (Sprite){.x = x + 36 * (float)(i - 2),
                            .y = board.y + 82,
                            .width = 34,
                            .tint = lit ? WHITE : 0x00000030,
                            .fade = screen->warning ? 0 : 0.85F * shown});
    }
    if (!screen->warning) {
        text_draw(gfx, screen->flash.text,
                  (Text){.x = x,
                         .y = board.y + 82,
                         .size = 58,
                         .colour = SUNNY,
                         .outline = BARK,
                         .grow = pop,
                         .fade = 1 - shown});
    }
    const bool warns = screen->warning && screen->flash_ticks > 0;
    text_draw(gfx,
              warns ? screen->flash.text : tr(ctx, phrase("selva.level_%d", (int)level + 1).text),
              (Text){.x = x + (warns ? 30 * pop * wave(age, 6) : 0),
                     .y = (board.y + 106 + board.y + board.h - 22) / 2,
                     .size = 17,
                     .width = board.w - 70,
                     .lines = board.h > 180 ? 2 : 1,
                     .colour = warns ? BERRY : BARK,
                     .fade = peques ? 0.6F : 0});
}

static void draw_volume(Context *ctx, Rect board) {
    Gfx *gfx = ctx->gfx;
    const int volume = ctx->settings->now.master_volume;
    const Rect bar = volume_bar(board);
    gfx_panel(gfx, "selva/board", board, 0, WHITE);
    text_draw(gfx, lang_count(&ctx->lang, "selva.volume", volume).text,
              (Text){.x = rect_centre(board).x, .y = board.y + 42, .size = 20, .colour = BARK});
    gfx_panel(gfx, "shell/pill", bar, 0, colour_alpha(BARK, 0.25F));
    gfx_panel(gfx, "shell/pill",
              (Rect){bar.x, bar.y, mix(bar.h, bar.w, (float)volume / 100), bar.h}, 0,
              volume ? LEAF : 0);
}

static void draw(const void *self, Context *ctx) {
    Gfx *gfx = ctx->gfx;
    const Page page = selva_draw_page(ctx, "selva/back-options");
    const Layout layout = lay_out(page);
    draw_level(self, ctx, layout.level);
    gfx_panel(gfx, "selva/board", layout.peques, 0, WHITE);
    text_draw(gfx, tr(ctx, "selva.peques_means"),
              (Text){.x = rect_centre(layout.peques).x,
                     .y = layout.peques.y + 108,
                     .size = 16,
                     .width = layout.peques.w - 64,
                     .lines = 2,
                     .colour = BARK});
    draw_volume(ctx, layout.volume);
    gfx_pop(gfx);
}

// The button that was pressed glides up, over everything, to become the heading.
static void draw_above(const void *self, Context *ctx) {
    const Page page = selva_page(ctx);
    const float glide = ease_in_out(progress(scene_time(ctx), 0, GLIDE_TICKS));
    const Rect from = selva_options_button(page);
    const Rect to = selva_heading_rect(page);
    gfx_push(ctx->gfx, page.space);
    selva_draw_heading(ctx->gfx,
                       (Rect){mix(from.x, to.x, glide), mix(from.y, to.y, glide), to.w, to.h},
                       tr(ctx, "selva.options"));
    gfx_pop(ctx->gfx);
    selva_draw_cursor(self, ctx);
}

const SceneType selva_options_scene = {.name = "selva-options",
                                       .size = sizeof(OptionsScreen),
                                       .tick = tick,
                                       .draw = draw,
                                       .draw_above = draw_above};
