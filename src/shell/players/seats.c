#include "shell/players/seats.h"

static void seat_player(Players *players, int seat, const char *id) {
    players->seats[seat] =
        (Progress){.records = players->records, .takings = &players->takings[seat]};
    SDL_strlcpy(players->seats[seat].player, id, RECORD_ID_SIZE);
    SDL_strlcpy(players->wearers[seat], id, RECORD_ID_SIZE);
    players->has_new_wearers = true;
}

// Someone who has since been removed, or has become the current player, gives way to a guest.
static const char *player_in_place(const Players *players, int place) {
    const char *current = players->current->player;
    const char *id = players->company[place].player;
    if (place == 0 || players->host->is_public) {
        return current;
    }
    return SDL_strcmp(id, current) != 0 && !players_get(players, id).removed ? id : "";
}

// Those who are playing have the first places, and whoever may yet join has the rest.
void seats_fill(Players *players, const Match *match, int32_t local) {
    const int32_t playing = local & match->run.options.seats;
    players_close(players);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const int32_t earlier = seats_first(seat);
        const int place = playing >> seat & 1 ? seats_count(playing & earlier)
                                              : seats_count(playing | (local & earlier));
        players->places[seat] = local >> seat & 1 ? place : NOT_HERE;
        seat_player(players, seat, local >> seat & 1 ? player_in_place(players, place) : "");
    }
}

void seats_assign(Players *players, int seat, const char *id, Assistance guest_help) {
    players->places[seat] = id ? seat : NOT_HERE;
    players->company[seat].guest_help = guest_help;
    seat_player(players, seat, id && !players_get(players, id).removed ? id : "");
}

void seats_end_sitting(Players *players) {
    for (int place = 0; place < MAX_PLAYERS; place++) {
        players->company[place].is_asked = false;
    }
}

int32_t seats_played_here(const Players *players, const Match *match) {
    int32_t seats = 0;
    for (int seat = 0; seat < MAX_PLAYERS && match && match->role == MATCH_LIVE; seat++) {
        seats |= (players->places[seat] != NOT_HERE && players->seats[seat].records) << seat;
    }
    return seats ? seats & match->run.facts.seats : 0;
}

int seats_next_to_ask(Players *players, const Match *match) {
    const int32_t seats = seats_played_here(players, match);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        Company *company = &players->company[int_max(0, players->places[seat])];
        if ((seats >> seat & 1) && company != players->company && !company->is_asked) {
            company->is_asked = true;
            const bool has_choice = roster_list(&players->records->all).count > 1 &&
                                    !lock_is_on(players->settings->lock);
            return has_choice ? seat : NO_SEAT;
        }
    }
    return NO_SEAT;
}

int seats_find(const Players *players, const Match *match, const char *id) {
    const int32_t seats = seats_played_here(players, match);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if ((seats >> seat & 1) && SDL_strcmp(players->seats[seat].player, id) == 0) {
            return seat;
        }
    }
    return NO_SEAT;
}

PlayerRecord seats_player(const Players *players, int seat) {
    if (players->seats[seat].player[0]) {
        return players_get(players, players->seats[seat].player);
    }
    const int place = players->places[seat];
    return place == NOT_HERE ? (PlayerRecord){0}
                             : (PlayerRecord){.help = players->company[place].guest_help};
}

void seats_set_help(Players *players, int seat, Assistance help) {
    PlayerRecord player = seats_player(players, seat);
    player.help = help;
    if (player.player[0]) {
        players_put(players, player);
    } else if (players->places[seat] != NOT_HERE) {
        players->company[players->places[seat]].guest_help = help;
    }
}

void seats_give(Players *players, int seat, const char *id) {
    const int place = players->places[seat];
    Company company[MAX_PLAYERS];
    SDL_memcpy(company, players->company, sizeof company);
    SDL_strlcpy(company[place].player, id, RECORD_ID_SIZE);
    progress_give(&players->seats[seat], id);
    if (place == 0 && id[0]) {
        players_choose(players, id);
    }
    SDL_memcpy(players->company, company, sizeof company);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        SDL_strlcpy(players->wearers[i], players->seats[i].player, RECORD_ID_SIZE);
    }
    players->has_new_wearers = true;
}

// A game's difficulty for small children is Peques for all who play it here.
int32_t seats_assists(const Players *players, const Match *match, int seat) {
    const Run *run = &match->run;
    const bool is_for_children = !rules_ranks_difficulty(run->rules, run->options.difficulty);
    const int32_t wanted =
        seats_player(players, seat).help.assists | (is_for_children ? ASSIST_PEQUES : 0);
    return seats_played_here(players, match) >> seat & 1 ? wanted & run->rules->assists : 0;
}

int seats_speed(const Players *players, const Match *match) {
    const int32_t seats = seats_played_here(players, match);
    int speed = players->settings->now.game_speed;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (seats >> seat & 1) {
            speed = int_min(speed, 100 - seats_player(players, seat).help.slowing);
        }
    }
    return speed;
}

bool seats_were_assisted(const Match *match) {
    return run_assists(match_confirmed_run(match)) ||
           (match->recording && match->recorder->speed < 100);
}
