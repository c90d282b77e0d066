// The home screen ("Inicio").
#include "engine/motion.h"
#include "games/selva/scenes/scenes.h"
#include "shell/levels/mode_tiles.h"
#include "shell/play/challenge.h"
#include "shell/play/join.h"
#include "shell/widgets/toolbar.h"

static void enter(void *self, Context *ctx) {
    *(Credits *)self = selva_read_credits(ctx);
    audio_music(ctx->audio, "selva/menu");
}

static void draw_logo(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Point at = rect_centre(node->rect);
    gfx_sprite(ctx->gfx, "selva/logo",
               (Sprite){.x = at.x,
                        .y = at.y + 3 * wave(scene_time(ctx), 200),
                        .width = node->rect.w + 30});
}

// Options is told where its button was, which glides up to become its heading.
static Next declare_pages(Context *ctx) {
    static const struct {
        const char *key;
        const SceneType *scene;
    } pages[] = {{.key = "selva.options", .scene = &selva_options_scene},
                 {.key = "selva.help", .scene = &selva_help_scene},
                 {.key = "selva.credits", .scene = &selva_credits_scene}};
    Next next = STAY;
    ui_open(ctx->ui, (UiItem){.flow = UI_ALONG, .gap = 8});
    for (int i = 0; i < COUNT_OF(pages); i++) {
        if (ui_button(ctx->ui, (UiItem){NAMED(ctx, pages[i].key), .skin = &selva_skin, .w = 220})) {
            const Rect place = ui_last_place(ctx->ui, "options", 0);
            next = WITH(go_to(pages[i].scene, TRANSITION_FADE), place);
        }
    }
    ui_close(ctx->ui);
    return next;
}

// Declares the tiles of two of the other modes, from that one on.
static Next declare_tiles(Context *ctx, int first) {
    static const char *const modes[] = {"expedition", "daily", "endless", "versus"};
    static const Skin skin = {
        .draw = mode_tile_draw, .tint = CREAM, .text = {.colour = BARK}, .w = 88, .h = 78};
    const Next next = mode_tile(ctx, rules_find_mode(&selva_rules, modes[first]), &skin);
    return next_or(next, mode_tile(ctx, rules_find_mode(&selva_rules, modes[first + 1]), &skin));
}

// Start starts, wherever the focus was.
static Next declare_main_buttons(Context *ctx) {
    const bool goes_on = mode_can_go_on(ctx);
    const UiItem item = {NAMED(ctx, "selva.start"), .skin = &selva_main_skin,
                         .h = goes_on ? 58 : 76, .is_first = true};
    ui_open(ctx->ui, (UiItem){.gap = 4, .w = selva_main_skin.w + 20});
    const bool starts = ui_button(ctx->ui, item) || join_seats_pressing_start(ctx);
    const Next next =
        goes_on ? mode_go_on_button(ctx, (UiItem){.skin = item.skin, .h = item.h}) : STAY;
    ui_close(ctx->ui);
    return starts ? play_go(ctx, (PlayRequest){.mode = challenge_is_on(ctx) ? NULL : "original"},
                            TRANSITION_FADE)
                  : next;
}

// The other modes go on either side of the main button or, in a tall window, under it.
static Next tick(void *self, Context *ctx) {
    static const Skin author_skin = {.text = {.size = 18, .colour = CREAM, .outline = BARK},
                                     .w = 360};
    Ui *ui = ctx->ui;
    const bool is_wide = ui_is_wide(ui);
    const float logo_scale = is_wide && mode_can_go_on(ctx) ? 0.76F : 1;
    selva_page_begin(ctx, 10);
    ui_heading(ui, (UiItem){.id = "title",
                            .label = ctx->game->title,
                            .draw = draw_logo,
                            .w = 350 * logo_scale,
                            .h = 172 * logo_scale,
                            .is_logo = true});
    ui_text(
        ui,
        (UiItem){
            .id = "author",
            .label =
                phrase_with(tr(ctx, "selva.by"), "{author}", ((const Credits *)self)->author).text,
            .skin = &author_skin});
    ui_open(ui, (UiItem){.flow = is_wide ? UI_ROW : UI_COLUMN, .gap = 10});
    Next next = is_wide ? declare_tiles(ctx, 0) : STAY;
    next = next_or(next, declare_main_buttons(ctx));
    ui_open(ui, (UiItem){.flow = UI_ROW, .gap = is_wide ? 10 : 6});
    next = next_or(next, is_wide ? STAY : declare_tiles(ctx, 0));
    next = next_or(next, declare_tiles(ctx, 2));
    ui_close(ui);
    ui_close(ui);
    next = next_or(next, declare_pages(ctx));
    ui_close(ui);
    return next_or(next, toolbar_tick(ctx, TOOL_LOBBY | TOOL_SCORES, 0));
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    Gfx *gfx = ctx->gfx;
    const float time = scene_time(ctx);
    const Space page = ui_find(ctx->ui, "page", 0)->space;
    const float x = page.w / 2;
    selva_draw_page(ctx, "selva/back-home");
    gfx_push(gfx, page);
    for (int i = 0; i < 3; i++) { // Dragonflies loop about behind the logo.
        const float own = time + 330 * (float)i;
        const Point speed = {cosf(own * TURN / 900) * x / 900, cosf(own * TURN / 410) * 120 / 410};
        gfx_sprite(gfx, phrase("selva/%s-%d", i ? "dragonfly" : "rare", ctx->age / 3 % 2).text,
                   (Sprite){.x = x + 0.9F * x * wave(own, 900),
                            .y = 170 + 120 * wave(own, 410),
                            .width = 56,
                            .angle = atan2f(speed.x, -speed.y) / TURN});
    }
    gfx_pop(gfx);
}

const SceneType selva_home_scene = {.name = "selva-home",
                                    .size = sizeof(Credits),
                                    .enter = enter,
                                    .tick = tick,
                                    .draw = draw,
                                    .draw_above = selva_draw_cursor};
