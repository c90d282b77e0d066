// The neon sign lights up. Any press skips it.
#include "shell/scenes/logo.h"
#include "engine/motion.h"
#include "shell/context.h"
#include "shell/settings/settings.h"

enum { STARTING_TICKS = 26 }; // As the arcade starts, it stays only until it is lit.

void logo_declare(Context *ctx) {
    ui_open_sheet(ctx->ui, (UiItem){0}, (UiFit){0});
    ui_heading(ctx->ui,
               (UiItem){.id = "title", .label = "Recreativa", .w = 680, .h = 300, .is_logo = true});
    ui_close(ctx->ui);
}

void logo_draw(Context *ctx) {
    Gfx *gfx = ctx->gfx;
    const float time = scene_time(ctx);
    // One stutter before it catches, which is well under three flashes a second.
    const float stutter =
        ctx->settings->now.reduce_effects ? 0 : 0.5F * arch(progress(time, 6, 10));
    const float lit = fmaxf(stutter, ease_out(progress(time, 18, 7)));
    gfx_stretch(gfx, "shell/wall", ctx->screen.bounds, colour_mix(0x404040ff, WHITE, lit));
    gfx_push(gfx, ui_find(ctx->ui, "title", 0)->space);
    gfx_sprite(gfx, "shell/glow",
               (Sprite){.x = 340,
                        .y = 130,
                        .grow = 4,
                        .squash = 0.4F,
                        .fade = 1 - 0.45F * lit,
                        .tint = NEON_PINK});
    gfx_sprite(gfx, "shell/marquee",
               (Sprite){.x = 340, .y = 130, .tint = colour_mix(0x483870ff, WHITE, lit)});
    const float shown = ease_out(progress(time, 0, 16));
    text_draw(gfx, tr(ctx, "shell.tagline"),
              (Text){.x = 340,
                     .y = mix(270, 256, shown),
                     .size = 30,
                     .width = 640,
                     .colour = LILAC,
                     .fade = 1 - shown});
    gfx_pop(gfx);
}

static Next tick(void *self, Context *ctx) {
    (void)self;
    logo_declare(ctx);
    if (ctx->age == 0) {
        audio_play(ctx->audio, "shell/logo");
    }
    return ctx->age >= STARTING_TICKS || ctx->input.any_press ? go_to(&lobby_scene, TRANSITION_FADE)
                                                              : STAY;
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    logo_draw(ctx);
}

const SceneType logo_scene = {.name = "logo", .gameless = true, .tick = tick, .draw = draw};
