// Draws what flies about: items, balloons, Tabe and bullets.
#include "engine/motion.h"
#include "games/coffee/view/view.h"

enum { FRAME_SQUASHED = 1, FRAME_FLAT, FRAME_STRETCHED, FRAME_ASLEEP };
enum { EXPIRY_WARNING = 2 * TICKS_PER_SECOND, TABE_FLYING_FRAMES = 4 };

const char *const coffee_item_pictures[ALL_ITEM_KINDS] = {
    "coffee/item-coffee", "coffee/item-machine", "coffee/item-clock",
    "coffee/item-cookie", "coffee/item-donut",   "coffee/item-cake",
    "coffee/item-spread", "coffee/item-steam",   "coffee/item-wire",
};

// Where something is on this frame, from where it is and how far it went on the last tick.
static Sprite placed(const Match *match, const Media *media, Fixed x, Fixed y, FixedPoint moved) {
    const float back = match_is_over(match) ? 0 : 1 - media->blend;
    return (Sprite){.x = fixed_to_float(x) - fixed_to_float(moved.x) * back,
                    .y = fixed_to_float(y) - fixed_to_float(moved.y) * back};
}

void coffee_draw_items(const Match *match, const Media *media) {
    const Coffee *game = coffee_state(match);
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        Sprite sprite =
            placed(match, media, item->x, item->y, (FixedPoint){item->drift, item->fall});
        sprite.y -= item->kind == ITEM_MACHINE ? 4 : 0;
        sprite.frame = item->ticks_left / 14;
        sprite.flash = item->ticks_left % 48 < 4 ? 0.6F : 0;
        sprite.fade = item->ticks_left < EXPIRY_WARNING && !blink(item->ticks_left, 12) ? 0.8F : 0;
        gfx_sprite(media->gfx, coffee_item_pictures[item->kind], sprite);
    }
}

// A balloon that is rising from the floor is first flat, and then stretched.
static int bounce_frame(const Match *match, const Balloon *balloon) {
    static const int frames[] = {FRAME_FLAT, FRAME_FLAT, FRAME_SQUASHED, FRAME_STRETCHED,
                                 FRAME_STRETCHED};
    const CoffeeTuning *tuning = coffee_tuning(match);
    if (balloon->fall >= 0) {
        return 0;
    }
    const float risen = fixed_to_float(coffee_floor(tuning) - balloon_radius(balloon) - balloon->y);
    const float mean_speed = fixed_to_float(balloon_bounce_speed(balloon, tuning) - balloon->fall) /
                             2 * fixed_to_float(coffee_tempo(coffee_state(match), tuning));
    const float ticks = risen / fmaxf(1, mean_speed) * TICKS_PER_SECOND + 0.5F;
    const bool just_bounced =
        ticks >= 0 && ticks < 2 * COUNT_OF(frames) && ticks < (float)balloon->age;
    return just_bounced ? frames[(int)ticks / 2] : 0;
}

// How far it went on the last tick. A balloon's place in the pool changes as others pop, so it is
// known in the state before by its size, its age and being close by.
static FixedPoint last_move(const Match *match, const Balloon *balloon) {
    const Coffee *before = (const void *)&match->before;
    FixedPoint shortest = {0};
    Fixed least = FIXED(12);
    for (int i = 0; i < before->balloon_count; i++) {
        const Balloon *earlier = &before->balloons[i];
        const FixedPoint move = {balloon->x - earlier->x, balloon->y - earlier->y};
        const Fixed length = int_abs(move.x) + int_abs(move.y);
        if (earlier->size == balloon->size && int_abs(balloon->age - earlier->age) <= 1 &&
            length < least) {
            least = length;
            shortest = move;
        }
    }
    return shortest;
}

static void draw_balloon(const Match *match, const Media *media, const Balloon *balloon) {
    const Coffee *game = coffee_state(match);
    const CoffeeTuning *tuning = coffee_tuning(match);
    const bool is_bouncer = balloon->kind == BALLOON_BOUNCER || balloon->kind == BALLOON_SAUCER;
    Sprite sprite = placed(match, media, balloon->x, balloon->y, last_move(match, balloon));
    sprite.frame = is_bouncer ? bounce_frame(match, balloon) : balloon->age / 7 % 4;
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
    if (balloon->kind > BALLOON_POWERBALL && !is_bouncer) {
        const Phrase picture = coffee_dress_balloon(match, balloon, &sprite);
        gfx_sprite(media->gfx, picture.text, sprite);
        return;
    }
    const char *kind = balloon->kind == BALLOON_FLOATER ? "floater" : "bouncer";
    gfx_sprite(media->gfx,
               balloon->kind == BALLOON_POWERBALL
                   ? "coffee/powerball"
                   : phrase("coffee/%s%d", kind, (int)balloon->size).text,
               sprite);
    if (balloon_has_saucer(balloon)) {
        coffee_draw_saucer(media->gfx, balloon, sprite);
    }
}

// Large ones first, so that none hides a small one.
void coffee_draw_balloons(const Match *match, const Media *media) {
    const Coffee *game = coffee_state(match);
    for (int size = BALLOON_SIZES; size >= 1; size--) {
        for (const Balloon *balloon = game->balloons;
             balloon < game->balloons + game->balloon_count; balloon++) {
            if (balloon->size == size && balloon_is_visible(balloon, coffee_tuning(match))) {
                draw_balloon(match, media, balloon);
            }
        }
    }
}

void coffee_draw_tabe(const Match *match, const Media *media) {
    const Tabe *tabe = &coffee_state(match)->tabe;
    if (tabe->state == TABE_AWAY) {
        return;
    }
    Sprite sprite =
        placed(match, media, tabe->x, tabe->y, (FixedPoint){tabe->speed_x, tabe->speed_y});
    sprite.flip = tabe->direction < 0;
    sprite.frame = match->ticks / 2 % TABE_FLYING_FRAMES;
    if (tabe->state == TABE_SHAKEN) {
        sprite.frame = TABE_FLYING_FRAMES + match->ticks / 4 % 2;
        sprite.x += 2 * wave((float)tabe->timer, 5);
    }
    gfx_sprite(media->gfx, "coffee/tabe", sprite);
}

void coffee_draw_bullets(const Match *match, const Media *media) {
    const Coffee *game = coffee_state(match);
    for (const Bullet *bullet = game->bullets; bullet < game->bullets + game->bullet_count;
         bullet++) {
        FixedPoint speed = bullet_speed(bullet->side, coffee_tuning(match));
        speed.x += bullet->drift;
        speed.y *= bullet->returning ? -1 : 1;
        Sprite sprite = placed(match, media, bullet->x, bullet->y, speed);
        sprite.angle = bullet->returning ? 0.5F : 0;
        sprite.grow = (bullet_help(game, bullet) > 0 ? 1.0F : 0) +
                      0.5F * (float)game->room.upgrades[UPGRADE_BIG];
        if (bullet->weapon != WEAPON_PLAIN) {
            sprite.frame = match->ticks / 3;
            gfx_sprite(media->gfx,
                       bullet->weapon == WEAPON_STEAM ? "coffee/bullet-steam"
                                                      : "coffee/bullet-spread",
                       sprite);
            continue;
        }
        sprite.frame = (bullet->side ? 2 : 0) + match->ticks / 3 % 2;
        sprite.flip = (bullet->side < 0) != bullet->returning;
        gfx_sprite(media->gfx, bullet->powered ? "coffee/bullet-power" : "coffee/bullet", sprite);
    }
}
