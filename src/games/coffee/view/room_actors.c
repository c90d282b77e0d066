// Draws what only rooms have in the air: their own kinds of balloon, wires, and the upgrades on
// offer.
#include "engine/motion.h"
#include "games/coffee/view/view.h"

enum { SWELLING_TICKS = 70, HATCHING_TICKS = 30, WIRE_LINK = 8, WIRE_WARNING_TICKS = 50 };

static int seeker_frame(const Match *match, const Balloon *seeker) {
    enum { LOOKS_LEFT, LOOKS_RIGHT, LOOKS_DOWN, ANGRY, DIVING };
    const Player *players = coffee_state(match)->players;
    Fixed to_player = INT32_MAX;
    for (const Player *player = players; player < players + HEROES; player++) {
        if (player->life == LIFE_ALIVE && int_abs(player->x - seeker->x) < int_abs(to_player)) {
            to_player = player->x - seeker->x;
        }
    }
    if (seeker->stance != SEEKER_STALKING) {
        return seeker->stance == SEEKER_AIMING ? ANGRY : DIVING;
    }
    if (int_abs(to_player) < FIXED(20)) {
        return LOOKS_DOWN;
    }
    return to_player < 0 ? LOOKS_LEFT : LOOKS_RIGHT;
}

// It flickers before it comes back.
static float phantom_fade(const Balloon *phantom) {
    enum { NOTICE_TICKS = 40 };
    const int32_t left = balloon_faded_ticks(phantom);
    if (left == 0) {
        return 0;
    }
    return left > NOTICE_TICKS ? 0.72F
                               : 0.72F * (float)left / NOTICE_TICKS - 0.15F * wave((float)left, 20);
}

void coffee_draw_saucer(Gfx *gfx, const Balloon *balloon, Sprite sprite) {
    sprite.y += fixed_to_float(balloon_radius(balloon)) - 2;
    sprite.frame = balloon->size - 2;
    gfx_sprite(gfx, "coffee/saucer", sprite);
}

Phrase coffee_dress_balloon(const Match *match, const Balloon *balloon, Sprite *sprite) {
    enum { DENTED = 1, NEARLY_BROKEN, SWELLING = 3, LIT = 2 };
    const RoomTuning *tuning = &coffee_tuning(match)->rooms;
    switch (balloon->kind) {
    case BALLOON_ARMOURED:
        sprite->frame = 0;
        if (balloon->timer < tuning->armour_hits) {
            sprite->frame = 2 * balloon->timer <= tuning->armour_hits ? NEARLY_BROKEN : DENTED;
        }
        return phrase("coffee/armoured%d", (int)balloon->size);
    case BALLOON_SEEKER:
        sprite->frame = seeker_frame(match, balloon);
        if (balloon->stance == SEEKER_AIMING) {
            sprite->x += wave((float)balloon->timer, 4);
        } else if (balloon->stance == SEEKER_DARTING) {
            sprite->angle = -atan2f((float)balloon->drift, (float)balloon->fall) / TURN;
        }
        return phrase("coffee/seeker");
    case BALLOON_BOMB:
        sprite->frame = balloon->timer > 0 ? LIT + match->ticks / 11 % 2 : match->ticks / 5 % 2;
        return phrase("coffee/bomb");
    case BALLOON_HIVE: // It shakes as a floater is about to come out.
        sprite->frame = 2 * balloon->timer <= tuning->hive_hits;
        if ((balloon->age + HATCHING_TICKS) % fixed_ticks(tuning->hive_time) < HATCHING_TICKS) {
            sprite->x += wave((float)balloon->age, 6);
        }
        return phrase("coffee/hive");
    case BALLOON_PHANTOM:
    case BALLOON_JELLY:
    case BALLOON_THUNDER:
        sprite->frame = balloon->size - 1;
        sprite->fade = fmaxf(sprite->fade, phantom_fade(balloon));
        sprite->squash =
            (balloon->kind == BALLOON_JELLY ? 0.12F : 0) * wave((float)balloon->age, 26);
        return phrase("coffee/%s", coffee_balloon_names[balloon->kind]);
    default:
        sprite->frame = balloon->age / 14 % 2;
        if (balloon->timer > fixed_ticks(tuning->rising_time) - SWELLING_TICKS) {
            sprite->frame = SWELLING;
            sprite->x += wave((float)balloon->timer, 6);
        }
        return phrase("coffee/dough%d", (int)balloon->size);
    }
}

static void draw_wire(const Match *match, Gfx *gfx, const Wire *wire) {
    const float top = fixed_to_float(wire->top);
    const bool stuck = wire->stuck_ticks > 0;
    Sprite link = {.x = roundf(fixed_to_float(wire->x)),
                   .frame = match->ticks / 6,
                   .fade = stuck && wire->stuck_ticks < WIRE_WARNING_TICKS &&
                                   !blink(wire->stuck_ticks, 12)
                               ? 0.7F
                               : 0};
    for (int y = fixed_to_int(coffee_floor(coffee_tuning(match))) - WIRE_LINK / 2;
         (float)y > top + 2; y -= WIRE_LINK) {
        link.y = (float)y;
        gfx_sprite(gfx, "coffee/wire", link);
    }
    link.y = top + 5;
    link.frame = stuck;
    gfx_sprite(gfx, "coffee/wire-tip", link);
}

void coffee_draw_wires(const Match *match, const Media *media) {
    for (int seat = 0; seat < HEROES; seat++) {
        const Wire *wires = coffee_state(match)->room.players[seat].wires;
        for (const Wire *wire = wires; wire < wires + WIRES_A_PLAYER; wire++) {
            if (wire->pops_left > 0) {
                draw_wire(match, media->gfx, wire);
            }
        }
    }
}

// The cards drop in while they cannot be hit yet. Each has a bar that fills as it is shot.
void coffee_draw_offer(const Match *match, const Media *media) {
    const Offer *offer = &coffee_state(match)->room.offer;
    Gfx *gfx = media->gfx;
    if (!offer->open) {
        return;
    }
    text_draw(gfx, tr(media, "coffee.choose_upgrade"),
              (Text){.x = CANVAS_WIDTH / 2.0F,
                     .y = 20,
                     .font = FONT,
                     .width = CANVAS_WIDTH,
                     .colour = YELLOW,
                     .outline = INK});
    for (int i = 0; i < OFFERED; i++) {
        const float x = fixed_to_float(offer_x(i));
        const float y = roundf(
            mix(-40, OFFER_Y,
                ease_back(progress((float)offer->ticks, 12 * (float)i, OFFER_DEAF_TICKS - 30))) +
            2 * wave((float)(match->ticks + 20 * i), 90));
        const Rect bar = rect_around(x, y + OFFER_HALF_SIZE + 4, 2 * OFFER_HALF_SIZE, 5);
        gfx_panel(gfx, "coffee/frame", rect_around(x, y, 2 * OFFER_HALF_SIZE, 2 * OFFER_HALF_SIZE),
                  0, WHITE);
        gfx_sprite(gfx, "coffee/upgrade", (Sprite){.x = x, .y = y, .frame = offer->upgrades[i]});
        gfx_fill(gfx, bar, INK);
        gfx_fill(gfx,
                 (Rect){bar.x + 1, bar.y + 1, (bar.w - 2) * (float)offer->hits[i] / OFFER_HITS, 3},
                 YELLOW);
        text_draw(
            gfx,
            tr(media, phrase("coffee.upgrade_%s", coffee_upgrade_names[offer->upgrades[i]]).text),
            (Text){.x = x, .y = y + 44, .font = FONT, .width = 98, .lines = 2, .outline = INK});
    }
}
