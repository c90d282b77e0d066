#include "games/coffee/rules/modules.h"

static Fixed room_tempo(const Coffee *game, const CoffeeTuning *tuning) {
    (void)tuning;
    return game->room.tempo;
}

#define ROOM_WAYS                                                                                  \
    .tempo = room_tempo, .move_balloons = room_balloons_step, .walk = room_walk,                   \
    .fire = weapons_fire, .fall = room_fall, .starting_coffees = room_starting_coffees,            \
    .note_hit = room_note_hit

#define LEVEL_WAYS                                                                                 \
    ROOM_WAYS, .heroes = PAIR, .last_treat = ITEM_CAKE, .announce_scores = room_announce_scores

static const Ways ways[COFFEE_MODES] = {
    [MODE_ORIGINAL] = {.tempo = stages_tempo,
                       .move_balloons = balloons_fly,
                       .walk = players_walk,
                       .fire = bullets_fire,
                       .fall = players_die,
                       .heroes = PAIR,
                       .has_continues = true,
                       .add_power = stages_add_power},
    [MODE_STORY] = {LEVEL_WAYS},
    [MODE_ENDLESS] = {ROOM_WAYS, .heroes = HEROES, .last_treat = ITEM_COFFEE,
                      .after_boss = upgrades_offer, .announce_scores = room_announce_scores},
    [MODE_ENCORE] = {LEVEL_WAYS},
    [MODE_DAILY] = {ROOM_WAYS, .heroes = PAIR, .last_treat = ITEM_CAKE,
                    .announce_scores = daily_settle},
    [MODE_CUSTOM] = {LEVEL_WAYS, .swamping_menace = 8},
    [MODE_PACK] = {LEVEL_WAYS, .swamping_menace = 8},
};

const Ways *coffee_ways(const Coffee *game) {
    return &ways[game->mode];
}

bool coffee_is_crowded(const Coffee *game) {
    return game->players[PAIR].life != LIFE_ABSENT || game->players[PAIR + 1].life != LIFE_ABSENT;
}

bool coffee_is_gentle(const Coffee *game) {
    bool is_gentle = false;
    for (int seat = 0; seat < HEROES; seat++) {
        is_gentle |= help_has(&game->helps[seat], ASSIST_PEQUES);
    }
    return is_gentle;
}

Fixed coffee_tempo(const Coffee *game, const CoffeeTuning *tuning) {
    const Fixed tempo = coffee_ways(game)->tempo(game, tuning);
    return coffee_is_gentle(game) ? tempo * 3 / 5 : tempo;
}
