// A dark room: each player has a pool of light, and beyond it only the balloons' eyes show.
#include "engine/motion.h"
#include "games/coffee/view/view.h"

enum { STRIP = 2, INNER_LIGHT = 66, OUTER_LIGHT = 84 }; // Pixels.

// How far above the floor the light reaches at x.
static float lit_height(const Coffee *game, float x, float radius) {
    float squared = 0;
    for (const Player *player = game->players; player < game->players + HEROES; player++) {
        const float across = x - roundf(fixed_to_float(player->x));
        if (player->life != LIFE_ABSENT) {
            squared = fmaxf(squared, radius * radius - across * across);
        }
    }
    return roundf(sqrtf(squared));
}

void coffee_draw_darkness(const Match *match, const Media *media) {
    const Coffee *game = coffee_state(match);
    const float floor = fixed_to_float(coffee_floor(coffee_tuning(match)));
    if (!game->room.terrain.dark || game->phase != PHASE_PLAYING) {
        return;
    }
    const float fallen =
        progress((float)game->room.terrain.ticks, 40, 50); // There is time for a look.
    for (int left = 0; left < CANVAS_WIDTH; left += STRIP) {
        const float x = (float)left;
        const float outer = floor - lit_height(game, x + 1, OUTER_LIGHT);
        const float inner = floor - lit_height(game, x + 1, INNER_LIGHT);
        gfx_fill(media->gfx, (Rect){x, 0, STRIP, outer}, colour_alpha(INK, 0.9F * fallen));
        gfx_fill(media->gfx, (Rect){x, outer, STRIP, inner - outer},
                 colour_alpha(INK, 0.5F * fallen));
    }
    coffee_draw_warnings(match, media); // Again, since no danger may be hidden.
    for (const Balloon *balloon = game->balloons; balloon < game->balloons + game->balloon_count;
         balloon++) {
        const Sprite eyes = {.x = fixed_to_float(balloon->x),
                             .y = fixed_to_float(balloon->y),
                             .fade = 1 - fallen,
                             .frame = balloon->size - 1};
        if (balloon_is_visible(balloon, coffee_tuning(match)) &&
            eyes.y < floor - lit_height(game, eyes.x, INNER_LIGHT)) {
            gfx_sprite(media->gfx, "coffee/eyes", eyes);
        }
    }
}
