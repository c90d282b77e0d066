// The home screen ("Inicio").
#include "engine/motion.h"
#include "games/selva/scenes/scenes.h"
#include "shell/levels/mode_tiles.h"
#include "shell/play/challenge.h"
#include "shell/play/join.h"
#include "shell/widgets/toolbar.h"

Rect selva_options_button(Page page) {
    return page_rect(page, (Rect){85, 412, 220, 52}, (Rect){52, 330, 220, 52});
}

static void enter(void *self, Context *ctx) {
    *(Credits *)self = selva_read_credits(ctx);
    audio_music(ctx->audio, "selva/menu");
}

static Next tick(void *self, Context *ctx) {
    (void)self;
    const Page page = selva_menu_begin(ctx);
    const struct {
        Rect rect;
        const char *label;
        Next next;
    } buttons[] = {
        {.rect = page_rect(page, (Rect){60, 318, 270, 78}, (Rect){265, 228, 270, 74}),
         .label = "selva.start",
         .next = play_go(ctx, (PlayRequest){.mode = challenge_is_on(ctx) ? NULL : "original"},
                         TRANSITION_FADE)},
        {.rect = selva_options_button(page),
         .label = "selva.options",
         .next = go_to(&selva_options_scene, TRANSITION_FADE)},
        {.rect = page_rect(page, (Rect){85, 472, 220, 52}, (Rect){290, 330, 220, 52}),
         .label = "selva.help",
         .next = go_to(&selva_help_scene, TRANSITION_FADE)},
        {.rect = page_rect(page, (Rect){85, 532, 220, 52}, (Rect){528, 330, 220, 52}),
         .label = "selva.credits",
         .next = go_to(&selva_credits_scene, TRANSITION_FADE)},
    };
    if (join_seats_pressing_start(ctx)) {
        ctx->ui->focus = 0; // Start starts, wherever the focus was.
    }
    Next next = STAY;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        if (selva_button(ctx, buttons[i].rect, tr(ctx, buttons[i].label),
                         i == 0 ? &selva_main_skin : &selva_skin)) {
            next = buttons[i].next;
        }
    }
    const Rect tiles[MODE_TILES] = {
        page_rect(page, (Rect){83, 598, 104, 84}, (Rect){120, 216, 116, 96}),
        page_rect(page, (Rect){203, 598, 104, 84}, (Rect){564, 216, 116, 96})};
    next = next_or(mode_tiles_tick(ctx, tiles), next);
    return next_or(next, toolbar_tick(ctx, TOOL_LOBBY | TOOL_SCORES, 0));
}

static void draw(const void *self, Context *ctx) {
    const Credits *credits = self;
    Gfx *gfx = ctx->gfx;
    const float time = scene_time(ctx);
    const Page page = selva_draw_page(ctx, "selva/back-home");
    const float x = page.space.w / 2;
    for (int i = 0; i < 3; i++) { // Dragonflies loop about behind the logo.
        const float own = time + 330 * (float)i;
        const Point speed = {cosf(own * TURN / 900) * x / 900, cosf(own * TURN / 410) * 120 / 410};
        gfx_sprite(gfx, phrase("selva/%s-%d", i ? "dragonfly" : "rare", ctx->age / 3 % 2).text,
                   (Sprite){.x = x + 0.9F * x * wave(own, 900),
                            .y = 170 + 120 * wave(own, 410),
                            .width = 56,
                            .angle = atan2f(speed.x, -speed.y) / TURN});
    }
    const float y = page.tall ? 140 : 100;
    gfx_sprite(gfx, "selva/logo",
               (Sprite){.x = x, .y = y + 3 * wave(time, 200), .width = page.tall ? 380 : 400});
    text_draw(
        gfx, phrase_with(tr(ctx, "selva.by"), "{author}", credits->author).text,
        (Text){.x = x, .y = y + 106, .size = 18, .width = 360, .colour = CREAM, .outline = BARK});
    gfx_pop(gfx);
    mode_tiles_draw(ctx, CREAM, BARK);
}

const SceneType selva_home_scene = {.name = "selva-home",
                                    .size = sizeof(Credits),
                                    .enter = enter,
                                    .tick = tick,
                                    .draw = draw,
                                    .draw_above = selva_draw_cursor};
