#include "games/coffee/rules/modules.h"

// The third and fourth heroes count only once one of them has come in.
static int hashed_heroes(const Coffee *game) {
    return coffee_is_crowded(game) ? HEROES : PAIR;
}

// What only some rooms have counts only where it is in use, so that other rooms keep their hashes.
static void hash_if_used(Hash *hash, int32_t value) {
    if (value != 0) {
        HASH_FIELDS(hash, value);
    }
}

static void hash_terrain(Hash *hash, const Terrain *terrain) {
    HASH_FIELDS(hash, terrain->scenery, terrain->ice, terrain->belts_left, terrain->belts_right,
                terrain->vents[0], terrain->vents[1], terrain->gusts, terrain->rain_clouds,
                terrain->ticks);
    hash_values(hash, terrain->blocks, TILE_ROWS);
    hash_values(hash, terrain->crates, TILE_ROWS);
    hash_values(hash, terrain->awnings, TILE_ROWS);
    for (int row = 0; row < TILE_ROWS; row++) {
        hash_if_used(hash, terrain->trolleys[row]);
    }
    hash_if_used(hash, terrain->drains);
    hash_if_used(hash, terrain->press);
    hash_if_used(hash, terrain->squeeze);
    hash_if_used(hash, terrain->mirror);
    hash_if_used(hash, terrain->dark);
}

// All that `original` leaves at zero, and so leaves out of its hash.
static void hash_room(Hash *hash, const Coffee *game) {
    const Room *room = &game->room;
    const Boss *boss = &room->boss;
    HASH_FIELDS(hash, game->mode, room->level, room->ticks, room->wave, room->rest, room->tempo,
                room->hits_taken, room->bosses_beaten, room->out_of_time, room->own_weapon,
                room->offer.open, room->offer.ticks, room->threat_count);
    hash_if_used(hash, room->extras);
    hash_values(hash, room->upgrades, UPGRADES);
    hash_values(hash, room->offer.upgrades, OFFERED);
    hash_values(hash, room->offer.hits, OFFERED);
    hash_terrain(hash, &room->terrain);
    HASH_FIELDS(hash, boss->kind, boss->state, boss->ticks, boss->health, boss->full_health,
                boss->phase, boss->attacks, boss->direction, boss->x, boss->y, boss->target_x);
    for (const RoomPlayer *p = room->players; p < room->players + hashed_heroes(game); p++) {
        HASH_FIELDS(hash, p->weapon, p->slide, p->waking, p->falls);
        hash_if_used(hash, p->grinding);
        hash_if_used(hash, p->pressure);
        hash_if_used(hash, p->rush);
        for (const Wire *wire = p->wires; wire < p->wires + WIRES_A_PLAYER; wire++) {
            HASH_FIELDS(hash, wire->pops_left, wire->x, wire->top, wire->stuck_ticks, wire->rest);
        }
    }
    for (const Threat *t = room->threats; t < room->threats + room->threat_count; t++) {
        HASH_FIELDS(hash, t->kind, t->wait, t->life, t->x, t->y, t->speed_x, t->speed_y);
    }
    for (const Balloon *b = game->balloons; b < game->balloons + game->balloon_count; b++) {
        HASH_FIELDS(hash, b->timer, b->stance, b->lane, b->drift);
    }
    for (const Bullet *b = game->bullets; b < game->bullets + game->bullet_count; b++) {
        HASH_FIELDS(hash, b->weapon, b->pierces, b->drift);
        hash_if_used(hash, b->returning);
    }
}

void coffee_hash(const void *state, Hash *hash) {
    const Coffee *game = state;
    const Tabe *tabe = &game->tabe;
    hash_rng(hash, &game->rng);
    HASH_FIELDS(hash, game->difficulty, game->invincible, game->finished, game->phase,
                game->phase_ticks, game->stage, game->power, game->rest, game->since_pop,
                game->since_powerball, game->last_formation, game->stopped, game->balloon_count,
                game->bullet_count, game->item_count);
    HASH_FIELDS(hash, tabe->state, tabe->timer, tabe->direction, tabe->x, tabe->y, tabe->speed_x,
                tabe->speed_y, tabe->wish_x, tabe->wish_y);
    for (const Player *p = game->players; p < game->players + hashed_heroes(game); p++) {
        HASH_FIELDS(hash, p->life, p->life_ticks, p->x, p->walk, p->aim, p->cooldown, p->held,
                    p->wanted, p->invulnerable, p->camp, p->camping, p->powered, p->coffees,
                    p->score, p->streak, p->pops, p->shots, p->hits, p->best_multiplier,
                    p->best_score);
    }
    for (int seat = 0; seat < HEROES; seat++) {
        help_hash(hash, &game->helps[seat]);
    }
    for (const Balloon *b = game->balloons; b < game->balloons + game->balloon_count; b++) {
        HASH_FIELDS(hash, b->kind, b->size, b->x, b->y, b->fall, b->direction, b->arriving, b->age);
    }
    for (const Bullet *b = game->bullets; b < game->bullets + game->bullet_count; b++) {
        HASH_FIELDS(hash, b->x, b->y, b->side, b->owner, b->powered);
    }
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        HASH_FIELDS(hash, item->kind, item->ticks_left, item->x, item->y, item->drift, item->fall);
    }
}

void room_hash(const void *state, Hash *hash) {
    coffee_hash(state, hash);
    hash_room(hash, state);
}
