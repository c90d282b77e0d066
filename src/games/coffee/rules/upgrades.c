// The upgrades of `endless`, which both players share: offering three, and taking the one that is
// shot. Most take effect where their number is used, by reading Room.upgrades.
#include "games/coffee/rules/modules.h"

enum { PATIENCE_TICKS = 20 * TICKS_PER_SECOND };

static const Fixed MAGNET_PULL = FIXED(0.9); // Pixels per tick, for each level.

Fixed offer_x(int index) {
    return fixed_from_int(COFFEE_WIDTH / 2 + (index - 1) * 102);
}

static bool is_weapon(Upgrade upgrade) {
    return upgrade >= UPGRADE_SPREAD && upgrade <= UPGRADE_WIRE;
}

static int32_t weapon_of(Upgrade upgrade) {
    return WEAPON_SPREAD + (int32_t)upgrade - UPGRADE_SPREAD;
}

void upgrades_grant(const Step *step, Upgrade upgrade) {
    Room *room = &step->game->room;
    room->upgrades[upgrade] = int_min(room->upgrades[upgrade] + 1, MOST_UPGRADE_LEVELS);
    if (is_weapon(upgrade)) {
        room->own_weapon = weapon_of(upgrade);
    }
    for (int seat = 0; seat < HEROES; seat++) {
        if (is_weapon(upgrade)) {
            room->players[seat].weapon = room->own_weapon;
        } else if (upgrade == UPGRADE_THERMOS && step->game->players[seat].life == LIFE_ALIVE) {
            step->game->players[seat].coffees++;
        }
    }
}

static bool is_of_use(const Room *room, Upgrade upgrade) {
    return is_weapon(upgrade) ? room->own_weapon != weapon_of(upgrade)
                              : room->upgrades[upgrade] < MOST_UPGRADE_LEVELS;
}

// Players who have nearly everything are offered nothing.
void upgrades_offer(const Step *step) {
    Room *room = &step->game->room;
    int32_t useful[UPGRADES];
    int count = 0;
    for (Upgrade upgrade = 0; upgrade < UPGRADES; upgrade++) {
        if (is_of_use(room, upgrade)) {
            useful[count++] = upgrade;
        }
    }
    room->offer = (Offer){.open = count >= OFFERED};
    for (int i = 0; i < OFFERED && room->offer.open; i++) {
        const int pick = rng_below(&step->game->rng, count);
        room->offer.upgrades[i] = useful[pick];
        useful[pick] = useful[--count];
    }
}

static void choose(const Step *step, int index) {
    Offer *offer = &step->game->room.offer;
    offer->open = false;
    upgrades_grant(step, (Upgrade)offer->upgrades[index]);
    emit_at(step, COFFEE_UPGRADE, offer->upgrades[index],
            (FixedPoint){offer_x(index), FIXED(OFFER_Y)});
}

bool upgrades_try_hit(const Step *step, FixedPoint at) {
    Offer *offer = &step->game->room.offer;
    for (int i = 0; i < OFFERED && offer->open && offer->ticks > OFFER_DEAF_TICKS; i++) {
        if (int_abs(at.x - offer_x(i)) < FIXED(OFFER_HALF_SIZE) &&
            int_abs(at.y - FIXED(OFFER_Y)) < FIXED(OFFER_HALF_SIZE)) {
            emit_at(step, COFFEE_PING, 0, at);
            if (++offer->hits[i] == OFFER_HITS) {
                choose(step, i);
            }
            return true;
        }
    }
    return false;
}

void upgrades_step(const Step *step) {
    Coffee *game = step->game;
    Offer *offer = &game->room.offer;
    const Fixed pull = MAGNET_PULL * game->room.upgrades[UPGRADE_MAGNET];
    for (Item *item = game->items; item < game->items + game->item_count; item++) {
        const Player *player = players_nearest(game, item->x);
        if (player) {
            item->x += int_clamp(player->x - item->x, -pull, pull);
        }
    }
    if (offer->open && ++offer->ticks > PATIENCE_TICKS) {
        choose(step, OFFERED / 2);
    }
}
