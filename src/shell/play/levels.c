#include "shell/play/levels.h"

#include "engine/motion.h"
#include "shell/mods/rulebook.h"
#include "shell/progress/progress.h"

Course levels_course(const Context *ctx, const Game *game, int mode) {
    return progress_course(game, mode, rulebook_mod(ctx->rulebooks, game));
}

Next levels_choose_mode(const char *mode) {
    const PlayRequest request = {.mode = mode};
    return WITH(open_overlay(&modes_scene), request);
}

Next levels_back_to_map(const Context *ctx) {
    const PlayRequest request = play_latest_request(ctx);
    return WITH(go_to(&map_scene, TRANSITION_FADE), request);
}

void levels_draw_stars(Context *ctx, Point middle, float size, float lit) {
    for (int i = 0; i < TOP_RATING; i++) {
        const float shown = clamp(lit - (float)i, 0, 1);
        Sprite star = {.x = middle.x + size * 0.92F * (float)(i - 1),
                       .y = middle.y - (i == 1 ? size * 0.14F : 0),
                       .width = size,
                       .tint = 0x2a1c60d0};
        gfx_sprite(ctx->gfx, "shell/star", star);
        star.tint = WHITE;
        star.grow = ease_back(shown) - 1 + 0.5F * arch(shown);
        if (shown > 0) {
            gfx_sprite(ctx->gfx, "shell/star", star);
        }
    }
}

Phrase levels_number(const Game *game, int level) {
    const int length = game->levels->world_length;
    return phrase("%d-%d", (level - 1) / length + 1, (level - 1) % length + 1);
}

void levels_draw_island(Context *ctx, int world, Rect place) {
    const Point middle = rect_centre(place);
    gfx_sprite(ctx->gfx, phrase("%s/map-%d", ctx->game->rules->id, world).text,
               (Sprite){.x = middle.x, .y = middle.y, .width = place.w});
}
