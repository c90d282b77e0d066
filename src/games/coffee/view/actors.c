// Draws what flies about: items, balloons, Tabe and bullets.
#include "engine/motion.h"
#include "games/coffee/view/view.h"

enum { FRAME_SQUASHED = 1, FRAME_FLAT, FRAME_STRETCHED, FRAME_ASLEEP };
enum { EXPIRY_WARNING = 2 * TICKS_PER_SECOND, TABE_FLYING_FRAMES = 4 };

const char *const coffee_item_pictures[ITEM_KINDS] = {
    "coffee/item-coffee", "coffee/item-machine", "coffee/item-clock",
    "coffee/item-cookie", "coffee/item-donut",   "coffee/item-cake",
};

// Where something is on this frame, from where it is and how far it went on the last tick.
static Sprite placed(const Session *session, const Context *ctx, Fixed x, Fixed y,
                     FixedPoint moved) {
    const float back = session_is_over(session) ? 0 : 1 - ctx->blend;
    return (Sprite){.x = real(x) - real(moved.x) * back, .y = real(y) - real(moved.y) * back};
}

void coffee_draw_items(const Session *session, Context *ctx) {
    const Coffee *game = coffee_state(session);
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        Sprite sprite =
            placed(session, ctx, item->x, item->y, (FixedPoint){item->drift, item->fall});
        sprite.y -= item->kind == ITEM_MACHINE ? 4 : 0;
        sprite.frame = item->ticks_left / 14;
        sprite.flash = item->ticks_left % 48 < 4 ? 0.6F : 0;
        sprite.fade = item->ticks_left < EXPIRY_WARNING && !blink(item->ticks_left, 12) ? 0.8F : 0;
        gfx_sprite(ctx->gfx, coffee_item_pictures[item->kind], sprite);
    }
}

static int bounce_frame(const Balloon *balloon) {
    static const int frames[] = {FRAME_FLAT, FRAME_FLAT, FRAME_SQUASHED, FRAME_STRETCHED,
                                 FRAME_STRETCHED};
    return balloon->since_bounce / 2 < COUNT_OF(frames) ? frames[balloon->since_bounce / 2] : 0;
}

static void draw_balloon(const Session *session, Context *ctx, const Balloon *balloon) {
    const Coffee *game = coffee_state(session);
    const CoffeeTuning *tuning = coffee_tuning(session);
    Sprite sprite = placed(session, ctx, balloon->x, balloon->y, balloon->moved);
    sprite.frame = balloon->kind == BALLOON_BOUNCER ? bounce_frame(balloon) : balloon->age / 7 % 4;
    if (balloon->kind == BALLOON_POWERBALL) {
        const int32_t left = fixed_ticks(tuning->waves.powerball_life) - balloon->age;
        sprite.fade = left < EXPIRY_WARNING && !blink(left, 12) ? 0.8F : 0;
    } else if (game->stopped > 0) { // They stir in their sleep before they wake.
        const bool waking = game->stopped <= fixed_ticks(tuning->items.warning_time);
        sprite.frame = waking && game->stopped % 30 > 18 ? 0 : FRAME_ASLEEP;
        sprite.x += waking ? (float)(game->stopped / 2 % 2) : 0;
    }
    if (balloon->arriving > 0) { // A ghost, which drifts down into place and thickens.
        const float left =
            (float)balloon->arriving / (float)fixed_ticks(tuning->balloons.arrival_time);
        sprite.y -= 14 * left * left;
        sprite.fade = 0.42F + 0.4F * left + 0.08F * wave((float)balloon->arriving, 14);
        sprite.flash = 0.55F;
    }
    const char *kind = balloon->kind == BALLOON_FLOATER ? "floater" : "bouncer";
    gfx_sprite(ctx->gfx,
               balloon->kind == BALLOON_POWERBALL
                   ? "coffee/powerball"
                   : phrase("coffee/%s%d", kind, (int)balloon->size).text,
               sprite);
}

// Large ones first, so that none hides a small one.
void coffee_draw_balloons(const Session *session, Context *ctx) {
    const Coffee *game = coffee_state(session);
    for (int size = BALLOON_SIZES; size >= 1; size--) {
        for (const Balloon *balloon = game->balloons;
             balloon < game->balloons + game->balloon_count; balloon++) {
            if (balloon->size == size && balloon_is_visible(balloon, coffee_tuning(session))) {
                draw_balloon(session, ctx, balloon);
            }
        }
    }
}

void coffee_draw_tabe(const Session *session, Context *ctx) {
    const Tabe *tabe = &coffee_state(session)->tabe;
    if (tabe->state == TABE_AWAY) {
        return;
    }
    Sprite sprite =
        placed(session, ctx, tabe->x, tabe->y, (FixedPoint){tabe->speed_x, tabe->speed_y});
    sprite.flip = tabe->direction < 0;
    sprite.frame = session->ticks / 2 % TABE_FLYING_FRAMES;
    if (tabe->state == TABE_SHAKEN) {
        sprite.frame = TABE_FLYING_FRAMES + session->ticks / 4 % 2;
        sprite.x += 2 * wave((float)tabe->timer, 5);
    }
    gfx_sprite(ctx->gfx, "coffee/tabe", sprite);
}

void coffee_draw_bullets(const Session *session, Context *ctx) {
    const Coffee *game = coffee_state(session);
    for (const Bullet *bullet = game->bullets; bullet < game->bullets + game->bullet_count;
         bullet++) {
        Sprite sprite = placed(session, ctx, bullet->x, bullet->y,
                               bullet_speed(bullet->side, coffee_tuning(session)));
        sprite.frame = (bullet->side ? 2 : 0) + session->ticks / 3 % 2;
        sprite.flip = bullet->side < 0;
        gfx_sprite(ctx->gfx, bullet->powered ? "coffee/bullet-power" : "coffee/bullet", sprite);
    }
}
