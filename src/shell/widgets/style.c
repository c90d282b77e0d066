#include "shell/widgets/style.h"

#include "engine/motion.h"

enum { OPENING_TICKS = 8 };

const Skin main_skin = {
    .panel = "shell/button", .text = {.y = -1, .size = 21, .shadow = 0x40104060}, .padding = 20};
const Skin chip_skin = {.panel = "shell/chip", .text = {.size = 17}, .padding = 12};
const Skin icon_skin = {.panel = "shell/chip", .text = {.size = 20}};

Space shell_space(const Context *ctx) {
    const Rect safe = ctx->screen.safe;
    const float large = fminf(safe.w / 1100, safe.h / 720);
    const float small = fmaxf(0.75F, fminf(safe.w, safe.h) / 360);
    return space_zoom(safe, fmaxf(large, fminf(1, small)));
}

Space dialog_space(const Context *ctx, float width, float height) {
    const Rect safe = ctx->screen.safe;
    const Point centre = rect_centre(safe);
    const float scale = fminf(fmaxf(1, shell_space(ctx).scale),
                              space_fit(rect_grown(safe, -6), width, height).scale);
    return space_fit(rect_around(centre.x, centre.y, width * scale, height * scale), width, height);
}

float dialog_shown(float time) {
    return ease_out(progress(time, 0, OPENING_TICKS));
}

void dialog_begin(Context *ctx, Space space, const char *title) {
    Gfx *gfx = ctx->gfx;
    const float shown = dialog_shown(scene_time(ctx));
    gfx_fill(gfx, ctx->screen.bounds, colour_alpha(0x0a0620c0, shown));
    gfx_push(gfx, space);
    gfx_fade(gfx, 1 - shown);
    gfx_panel(gfx, "shell/panel", space_bounds(space), 0.06F * (shown - 1), WHITE);
    text_draw(
        gfx, title,
        (Text){
            .x = space.w / 2, .y = 38, .size = 26, .width = space.w - 144, .shadow = 0xff4fb8a0});
}

bool dialog_button(Context *ctx, Rect rect, const char *label, const Skin *skin) {
    return ui_button(ctx->ui, (UiButton){.rect = rect,
                                         .label = label,
                                         .skin = skin,
                                         .fade = (1 - dialog_shown((float)ctx->age)) / 2});
}

bool dialog_closed(Context *ctx, Space space) {
    const Rect corner = {space.w - CHIP_SIZE - 14, 16, CHIP_SIZE, CHIP_SIZE};
    return dialog_button(ctx, corner, "✖", &icon_skin) || back_pressed(ctx);
}

bool back_pressed(Context *ctx) {
    const bool pressed = (ctx->input.actions & ACTION_BACK) != 0;
    if (pressed) {
        audio_play(ctx->audio, "shell/back");
    }
    return pressed;
}

void dialog_draw_bar(Context *ctx, Rect bar, float filled) {
    gfx_panel(ctx->gfx, "shell/pill", bar, 0, colour_alpha(WHITE, 0.15F));
    gfx_panel(ctx->gfx, "shell/pill", (Rect){bar.x, bar.y, mix(bar.h, bar.w, filled), bar.h}, 0,
              NEON_PINK);
}

const char *yes_or_no(const Context *ctx, bool yes) {
    return tr(ctx, yes ? "shell.yes" : "shell.no");
}
