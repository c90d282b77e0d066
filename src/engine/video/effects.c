#include "engine/video/effects.h"

#include "engine/motion.h"

enum { FLASH_REST_TICKS = TICKS_PER_SECOND / 3 + 1, SQUARES_ACROSS = 20 };

void effects_tick(ScreenEffects *effects, bool reduced) {
    effects->ticks++;
    if (effects->flash_rest > 0) {
        effects->flash_rest--;
    }
    approach(&effects->shake, 0, reduced ? 1 : 0.14F);
    approach(&effects->flash, 0, reduced ? 1 : 0.16F);
}

void effects_shake(ScreenEffects *effects, float distance) {
    effects->shake = fmaxf(effects->shake, distance);
}

void effects_flash(ScreenEffects *effects, Colour colour) {
    if (effects->flash_rest == 0) {
        effects->flash = 1;
        effects->flash_colour = colour;
        effects->flash_rest = FLASH_REST_TICKS;
    }
}

Space effects_shaken(const ScreenEffects *effects) {
    const float time = (float)(effects->ticks % 1000);
    return (Space){.x = roundf(effects->shake * wave(time, 4.3F)),
                   .y = roundf(effects->shake * 0.6F * wave(time, 5.9F)),
                   .scale = 1};
}

void effects_draw_flash(const ScreenEffects *effects, Gfx *gfx, Rect area) {
    gfx_fill(gfx, area, colour_alpha(effects->flash_colour, effects->flash));
}

void effects_draw_squares(Gfx *gfx, Rect area, float amount, Colour colour) {
    const float cell = fmaxf(area.w, area.h) / SQUARES_ACROSS;
    const int columns = (int)ceilf(area.w / cell);
    const int rows = (int)ceilf(area.h / cell);
    for (int row = 0; row < rows && amount > 0; row++) {
        for (int column = 0; column < columns; column++) {
            const float start = 0.6F * (float)(row + column) / (float)(rows + columns);
            const float side = cell * progress(amount, start, 0.4F);
            gfx_fill(gfx,
                     rect_around(area.x + ((float)column + 0.5F) * cell,
                                 area.y + ((float)row + 0.5F) * cell, side, side),
                     colour);
        }
    }
}
