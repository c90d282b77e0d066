// The items that popped balloons drop: their odds, their bouncing, and what they do.
#include "games/coffee/rules/modules.h"

static const Fixed ITEM_RADIUS = FIXED(8);
static const Fixed PLAYER_TOP = FIXED(38);
static const Fixed GRAVITY = FIXED(0.09);
static const Fixed TOSS = FIXED(1.4);
static const Fixed DRIFT = FIXED(0.6);

void items_drop(const Step *step, ItemKind kind, Fixed x, Fixed y) {
    Coffee *game = step->game;
    if (game->item_count == MAX_ITEMS) {
        return;
    }
    const Fixed drift = rng_between(&game->rng, -DRIFT, DRIFT);
    game->items[game->item_count++] = (Item){.kind = kind,
                                             .ticks_left = fixed_ticks(step->tuning->items.life),
                                             .x = x,
                                             .y = y,
                                             .drift = drift,
                                             .fall = -TOSS};
    events_emit(
        step->events,
        (Event){.type = COFFEE_DROP, .kind = kind, .player = 0, .value = 0, .x = x, .y = y});
}

// A player with no coffee lacks one. One who is swamped lacks a clock, or the machine.
static bool is_lacked(const Step *step, ItemKind kind) {
    const Coffee *game = step->game;
    const int32_t own = coffee_ways(game)->swamping_menace;
    const bool swamped =
        coffee_menace(game, step->tuning) > 2 * (own ? own : stages_threshold(game, step->tuning));
    bool lacked = false;
    for (const Player *player = game->players; player < game->players + HEROES; player++) {
        const bool needs[ITEM_KINDS] = {
            [ITEM_COFFEE] = player->coffees == 0,
            [ITEM_MACHINE] = swamped && player->powered == 0,
            [ITEM_CLOCK] = swamped && game->stopped == 0,
        };
        lacked |= player->life == LIFE_ALIVE && needs[kind];
    }
    return lacked;
}

void items_roll(const Step *step, Fixed x, Fixed y) {
    const ItemTuning *tuning = &step->tuning->items;
    const Fixed generosity = step->tuning->difficulties[step->game->difficulty].odds *
                             (1 + step->game->room.upgrades[UPGRADE_LUCK]);
    Fixed roll = rng_below(&step->game->rng, FIXED_ONE);
    for (ItemKind kind = 0; kind < ITEM_KINDS; kind++) {
        const Fixed odds = fixed_mul(tuning->kinds[kind].odds, generosity);
        roll -= is_lacked(step, kind) ? fixed_mul(odds, tuning->lean) : odds;
        if (roll < 0) {
            items_drop(step, kind, x, y);
            return;
        }
    }
}

static void bounce(Item *item, const Terrain *terrain, const CoffeeTuning *tuning) {
    const Fixed ground = coffee_floor(tuning) - ITEM_RADIUS;
    const Fixed x = item->x + item->drift;
    item->x = terrain_confine(terrain, x, ITEM_RADIUS);
    if (item->x != x) {
        item->drift = -item->drift;
    }
    item->fall += GRAVITY;
    item->y += item->fall;
    if (item->y >= ground) {
        item->y = ground;
        item->fall = item->fall > 6 * GRAVITY ? -item->fall / 2 : 0;
        item->drift /= 2;
    }
}

static void collect(const Step *step, const Item *item, int seat) {
    const ItemTuning *tuning = &step->tuning->items;
    Player *player = &step->game->players[seat];
    Room *room = &step->game->room;
    const int32_t most_coffees =
        step->tuning->player.most_coffees + room->upgrades[UPGRADE_THERMOS];
    int32_t points = item->kind < ITEM_KINDS ? tuning->kinds[item->kind].points : 0;
    if (item->kind >= ITEM_SPREAD) {
        room->players[seat].weapon = WEAPON_SPREAD + item->kind - ITEM_SPREAD;
    } else if (item->kind == ITEM_COFFEE && player->coffees < most_coffees) {
        player->coffees++;
        points = 0; // A coffee's points are for one that there is no room for.
    } else if (item->kind == ITEM_MACHINE) {
        player->powered = fixed_ticks(tuning->machine_time);
    } else if (item->kind == ITEM_CLOCK) {
        step->game->stopped = fixed_ticks(tuning->clock_time);
    }
    players_add_score(player, points);
    events_emit(step->events, (Event){.type = COFFEE_COLLECT,
                                      .kind = item->kind,
                                      .player = seat,
                                      .value = points,
                                      .x = item->x,
                                      .y = item->y});
}

// The nearer player within reach, or -1.
static int collector(const Step *step, const Item *item) {
    const Coffee *game = step->game;
    if (game->phase != PHASE_PLAYING || item->y < coffee_floor(step->tuning) - PLAYER_TOP) {
        return -1;
    }
    int nearest = -1;
    Fixed least = step->tuning->items.reach;
    for (int seat = 0; seat < HEROES; seat++) {
        const Fixed distance = int_abs(game->players[seat].x - item->x);
        if (game->players[seat].life == LIFE_ALIVE && distance < least) {
            nearest = seat;
            least = distance;
        }
    }
    return nearest;
}

void items_step(const Step *step) {
    Coffee *game = step->game;
    int kept = 0;
    for (int i = 0; i < game->item_count; i++) {
        Item item = game->items[i];
        bounce(&item, &game->room.terrain, step->tuning);
        const int seat = collector(step, &item);
        if (seat >= 0) {
            collect(step, &item, seat);
        } else if (--item.ticks_left > 0) {
            game->items[kept++] = item;
        }
    }
    game->item_count = kept;
}
