// Opciones: difficulty, the Peques switch and the volume.
#include "engine/motion.h"
#include "games/selva/scenes/scenes.h"
#include "shell/players/players.h"
#include "shell/settings/settings.h"
#include "shell/widgets/style.h"

enum { GLIDE_TICKS = 24, FLASH_TICKS = 70, VOLUME_STEP = 10 };

static const char *const previews[] = {"selva/hoot",   "selva/call",  "selva/chirp", "selva/chime",
                                       "selva/whoosh", "selva/boing", "selva/glass", "selva/shot",
                                       "selva/reward", "selva/oops"};

static const Skin caption_skin = {.text = {.size = 21, .colour = BARK}};

typedef struct OptionsScreen {
    Rect button;  // Where the button that led here was, in window points; empty if none did.
    Phrase flash; // The new value, or a warning, shown for a moment.
    bool warning;
    int flash_ticks; // Ticks for which `flash` is still shown.
    int preview;     // The index of the last sound previewed.
} OptionsScreen;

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

static bool is_peques(Context *ctx) {
    return settings_of(ctx->settings, ctx->game)->difficulty == SELVA_PEQUES ||
           (players_current(ctx->players).help.assists & ASSIST_PEQUES);
}

// Peques is the player's assist, in every game. It is also a difficulty of this one's, which a link
// or the settings can choose. False if the lock forbids the change.
static bool set_peques(Context *ctx, bool is_on) {
    GameSettings *settings = settings_of(ctx->settings, ctx->game);
    PlayerRecord player = players_current(ctx->players);
    const bool flips = is_on != ((player.help.assists & ASSIST_PEQUES) != 0);
    settings->difficulty = level_of(settings);
    if (!settings_changed(ctx->settings) || (flips && !lock_allows(ctx->lock))) {
        return false;
    }
    if (flips) {
        player.help.assists ^= ASSIST_PEQUES;
        players_put(ctx->players, player);
    }
    return true;
}

static void change_level(OptionsScreen *screen, Context *ctx, int change) {
    GameSettings *settings = settings_of(ctx->settings, ctx->game);
    const int32_t level = level_of(settings) + (is_peques(ctx) ? 0 : change);
    if (level < 0 || level >= SELVA_LEVELS) {
        flash(screen, phrase("%s", tr(ctx, level < 0 ? "selva.lowest" : "selva.highest")), true);
        audio_play(ctx->audio, "selva/warning");
        return;
    }
    if (!set_peques(ctx, false)) {
        return;
    }
    settings->difficulty = level;
    if (settings_changed(ctx->settings)) {
        flash(screen, phrase("%d", (int)level + 1), false);
    }
}

static bool round_button(Context *ctx, const char *id, const char *key, int way) {
    static const Skin skin = {.panel = "selva/plate",
                              .text = {.y = -1, .size = 38, .colour = SUNNY},
                              .sound = "selva/pop",
                              .w = 58,
                              .h = 52};
    const Phrase label =
        phrase("%s: %s", tr(ctx, key), tr(ctx, way > 0 ? "selva.more" : "selva.less"));
    return ui_button(
        ctx->ui,
        (UiItem){.id = id, .label = label.text, .text = way > 0 ? "+" : "−", .skin = &skin});
}

// Its item's level is how many paws are lit.
static void draw_level(const void *self, Context *ctx, const UiNode *node) {
    const OptionsScreen *screen = self;
    const Point at = rect_centre(node->rect);
    const float age = FLASH_TICKS - (float)screen->flash_ticks;
    const float shown =
        screen->flash_ticks > 0 && !screen->warning ? 1 - progress(age, FLASH_TICKS - 15, 15) : 0;
    for (int i = 0; i < SELVA_LEVELS; i++) {
        gfx_sprite(ctx->gfx, "selva/paw",
                   (Sprite){.x = at.x + 36 * (float)(i - 2),
                            .y = at.y,
                            .width = 34,
                            .tint = (float)i < node->item.level ? WHITE : 0x00000030,
                            .fade = 0.85F * shown});
    }
    text_draw(ctx->gfx, shown > 0 ? screen->flash.text : "",
              (Text){.x = at.x,
                     .y = at.y,
                     .size = 58,
                     .colour = SUNNY,
                     .outline = BARK,
                     .grow = ease_back(progress(age, 0, 12)) - 1,
                     .fade = 1 - shown});
}

static void declare_level(OptionsScreen *screen, Context *ctx) {
    static const Skin note_skins[] = {{.text = {.size = 17, .colour = BARK}},
                                      {.text = {.size = 17, .colour = BERRY}}};
    Ui *ui = ctx->ui;
    const GameSettings *settings = settings_of(ctx->settings, ctx->game);
    const bool peques = is_peques(ctx);
    const int level = (int)level_of(settings) + 1;
    const bool warns = screen->warning && screen->flash_ticks > 0;
    const float age = FLASH_TICKS - (float)screen->flash_ticks;
    ui_open(ui, (UiItem){
                    .skin = &selva_board_skin, .w = ui_is_wide(ui) ? 500 : 0, .padding = {28, 23}});
    ui_text(ui, (UiItem){NAMED(ctx, "selva.difficulty"), .value = phrase("%d", level).text,
                         .skin = &caption_skin});
    ui_open(ui, (UiItem){.flow = UI_ROW});
    int change = round_button(ctx, "harder", "selva.difficulty", 1);
    ui_picture(ui, (UiItem){.draw = draw_level, .level = peques ? 0 : (float)level});
    change -= round_button(ctx, "easier", "selva.difficulty", -1);
    ui_close(ui);
    ui_text(ui, (UiItem){.id = "level",
                         .label = warns ? screen->flash.text
                                        : tr(ctx, phrase("selva.level_%d", level).text),
                         .skin = &note_skins[warns],
                         .nudge.x = warns ? 12 * (1 - progress(age, 0, 14)) * wave(age, 6) : 0,
                         .fade = peques ? 0.6F : 0});
    ui_close(ui);
    if (change) {
        change_level(screen, ctx, change);
    }
}

static void declare_peques(Context *ctx) {
    static const Skin means_skin = {.text = {.size = 16, .lines = 2, .colour = BARK}};
    const bool peques = is_peques(ctx);
    ui_open(ctx->ui, (UiItem){.skin = &selva_board_skin, .gap = 4, .padding = {28, 24}});
    if (ui_switch(
            ctx->ui,
            (UiItem){NAMED(ctx, "selva.peques"),
                     .text = phrase("%s: %s", tr(ctx, "selva.peques"), yes_or_no(ctx, peques)).text,
                     .skin = peques ? &selva_main_skin : &selva_skin, .w = 210, .h = 54},
            peques)) {
        set_peques(ctx, !peques);
    }
    ui_text(ctx->ui, (UiItem){NAMED(ctx, "selva.peques_means"), .skin = &means_skin});
    ui_close(ctx->ui);
}

static void draw_volume(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Rect bar =
        rect_around(rect_centre(node->rect).x, rect_centre(node->rect).y, node->rect.w, 16);
    gfx_panel(ctx->gfx, "shell/pill", bar, 0, colour_alpha(BARK, 0.25F));
    gfx_panel(ctx->gfx, "shell/pill",
              (Rect){bar.x, bar.y, mix(bar.h, bar.w, node->item.level), bar.h}, 0,
              node->item.level > 0 ? LEAF : 0);
}

static void declare_volume(OptionsScreen *screen, Context *ctx) {
    static const Skin preview_skin = {.panel = "selva/plate",
                                      .text = {.size = 17, .colour = CREAM},
                                      .padding = 12,
                                      .sound = "shell/focus",
                                      .w = 124,
                                      .h = 52};
    Ui *ui = ctx->ui;
    Options *options = &ctx->settings->now;
    const Phrase words = lang_count(&ctx->lang, "selva.volume", options->master_volume);
    ui_open(ui, (UiItem){.skin = &selva_board_skin, .gap = 2, .padding = {28, 23}});
    ui_open(ui, (UiItem){.flow = UI_ROW, .gap = 6});
    ui_picture(ui, (UiItem){.text = words.text, .skin = &caption_skin});
    if (ui_button(ui, (UiItem){NAMED(ctx, "selva.preview"), .skin = &preview_skin})) {
        screen->preview = (screen->preview + 1 + rng_below(&ctx->rng, COUNT_OF(previews) - 1)) %
                          COUNT_OF(previews);
        audio_play(ctx->audio, previews[screen->preview]);
    }
    ui_close(ui);
    ui_open(ui, (UiItem){.flow = UI_ROW, .gap = 10});
    int change = round_button(ctx, "louder", "shell.sound", 1);
    int32_t volume =
        ui_slider(ui,
                  (UiItem){.id = "volume",
                           .label = tr(ctx, "shell.sound"),
                           .value = words.text,
                           .draw = draw_volume,
                           .pointer_only = true},
                  options->master_volume, (UiRange){.highest = 100, .step = VOLUME_STEP});
    change -= round_button(ctx, "softer", "shell.sound", -1);
    ui_close(ui);
    ui_close(ui);
    volume = int_clamp(volume + change * VOLUME_STEP, 0, 100);
    if (change || volume != options->master_volume) {
        options->sound |= change > 0 || volume > options->master_volume;
        options->master_volume = volume;
        settings_changed(ctx->settings);
    }
}

static Next tick(void *self, Context *ctx) {
    OptionsScreen *screen = self;
    Ui *ui = ctx->ui;
    screen->flash_ticks -= screen->flash_ticks > 0;
    selva_page_begin(ctx, ui_is_wide(ui) ? 2 : 10);
    ui_heading(ui, (UiItem){NAMED(ctx, "selva.options"), .w = selva_heading_skin.w,
                            .h = selva_heading_skin.h});
    declare_level(screen, ctx);
    ui_open(ui, (UiItem){.columns = ui_is_wide(ui) ? 2 : 1, .gap = 10});
    declare_peques(ctx);
    declare_volume(screen, ctx);
    ui_close(ui);
    return selva_page_end(ctx);
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    selva_draw_page(ctx, "selva/back-options");
}

// The button that was pressed glides up, over everything, to become the heading.
static void draw_above(const void *self, Context *ctx) {
    const Rect button = ((const OptionsScreen *)self)->button;
    UiNode heading = *ui_find(ctx->ui, "options", 0);
    const Rect from = space_rect_in(heading.space, button);
    const float glide = button.w > 0 ? ease_in_out(progress(scene_time(ctx), 0, GLIDE_TICKS)) : 1;
    heading.rect.x = mix(from.x, heading.rect.x, glide);
    heading.rect.y = mix(from.y, heading.rect.y, glide);
    heading.item.skin = &selva_heading_skin;
    gfx_push(ctx->gfx, heading.space);
    gfx_panel(ctx->gfx, selva_heading_skin.panel, heading.rect, 0, WHITE);
    ui_draw_text(ctx->gfx, &heading, heading.item.label);
    gfx_pop(ctx->gfx);
    selva_draw_cursor(self, ctx);
}

const SceneType selva_options_scene = {.name = "selva-options",
                                       SCENE_STATE(OptionsScreen, button),
                                       .tick = tick,
                                       .draw = draw,
                                       .draw_above = draw_above};
