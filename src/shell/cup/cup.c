#include "shell/cup/cup.h"

#include <SDL3/SDL_stdinc.h>

enum { TOP_POINTS = 4, TEAM_POINTS = 3 };

static bool is_face_taken(const Cup *cup, int32_t face) {
    bool is_taken = false;
    for (int i = 0; i < cup->entrant_count; i++) {
        is_taken |= cup->entrants[i].face == face;
    }
    return is_taken;
}

int32_t cup_free_face(const Cup *cup, int32_t from, int way) {
    int32_t face = from;
    for (int tries = 0; tries < PHONE_FACES; tries++) {
        face = (face - 1 + way + PHONE_FACES) % PHONE_FACES + 1;
        if (!is_face_taken(cup, face)) {
            return face;
        }
    }
    return from;
}

// A phone has picked its own face, so whoever was only dealt that one is dealt another.
bool cup_add(Cup *cup, Entrant entrant) {
    if (cup->entrant_count == MOST_ENTRANTS) {
        return false;
    }
    for (int i = 0; i < cup->entrant_count && entrant.face; i++) {
        if (cup->entrants[i].face == entrant.face) {
            cup->entrants[i].face = cup_free_face(cup, entrant.face, 1);
        }
    }
    if (!entrant.face && entrant.kind != BY_BOT) {
        entrant.face = cup_free_face(cup, PHONE_FACES, 1);
    }
    cup->entrants[cup->entrant_count++] = entrant;
    return true;
}

void cup_remove(Cup *cup, int index) {
    cup->entrant_count--;
    SDL_memmove(&cup->entrants[index], &cup->entrants[index + 1],
                (size_t)(cup->entrant_count - index) * sizeof(Entrant));
}

int cup_find(const Cup *cup, ControllerKind kind, int32_t device) {
    for (int i = 0; i < cup->entrant_count; i++) {
        if (cup->entrants[i].kind == (int32_t)kind && cup->entrants[i].device == device) {
            return i;
        }
    }
    return NO_ENTRANT;
}

// The first entrant who has the same controller.
static int first_sharer(const Cup *cup, int entrant) {
    return cup_find(cup, (ControllerKind)cup->entrants[entrant].kind,
                    cup->entrants[entrant].device);
}

int cup_people(const Cup *cup) {
    int count = 0;
    for (int i = 0; i < cup->entrant_count; i++) {
        count += cup->entrants[i].face != 0;
    }
    return count;
}

bool cup_has_one_controller(const Cup *cup) {
    bool is_one = cup->entrant_count > 1;
    for (int i = 0; i < cup->entrant_count; i++) {
        is_one &= first_sharer(cup, i) == 0;
    }
    return is_one;
}

void cup_clear(Cup *cup) {
    Cup people = {.length = cup->length, .lacks_bots = cup->lacks_bots};
    for (int i = 0; i < cup->entrant_count; i++) {
        if (cup->entrants[i].kind < BY_ANY) {
            people.entrants[people.entrant_count] = cup->entrants[i];
            people.entrants[people.entrant_count++].points = 0;
        }
    }
    *cup = people;
}

static int times_drawn(const Cup *cup, const char *game, int32_t stage) {
    int times = 0;
    for (int i = 0; i < cup->round_count; i++) {
        times +=
            SDL_strcmp(cup->rounds[i].game, game) == 0 && (!stage || cup->rounds[i].stage == stage);
    }
    return times;
}

static int times_in_format(const Cup *cup, PartyFormat format) {
    int times = 0;
    for (int i = 0; i < cup->round_count; i++) {
        times += cup->rounds[i].format == (int32_t)format;
    }
    return times;
}

// The games take turns, no round comes twice while another has not come, and the formats are mixed.
// The final is all against all, and so is drawn first.
static void draw_round(Cup *cup, const Game *const *games, Rng *rng) {
    CupRound best = {0};
    int32_t least = INT32_MAX;
    for (const Game *const *game = games; *game; game++) {
        const Rules *rules = (*game)->rules;
        const Mode mode = rules_mode(rules, rules_party_mode(rules));
        for (int stage = 1; stage <= mode.round_count; stage++) {
            const PartyRound *round = mode.rounds[stage - 1];
            const bool is_unfit =
                (round->format != FORMAT_ALL && (cup->is_passed || cup->round_count == 0)) ||
                (round->has_secret && cup->is_passed);
            const int32_t sameness =
                times_in_format(cup, round->format) * (round->format == FORMAT_ALL ? 25 : 60);
            const int32_t cost = is_unfit * 1000000 + times_drawn(cup, rules->id, stage) * 50000 +
                                 times_drawn(cup, rules->id, 0) * 2000 + sameness +
                                 rng_below(rng, 100);
            if (cost < least) {
                least = cost;
                best = (CupRound){.stage = stage, .format = (int32_t)round->format};
                SDL_strlcpy(best.game, rules->id, sizeof best.game);
            }
        }
    }
    SDL_memmove(cup->rounds + 1, cup->rounds, (size_t)cup->round_count++ * sizeof best);
    cup->rounds[0] = best;
}

void cup_begin(Cup *cup, const Game *const *games, uint32_t seed) {
    Rng rng = rng_seeded(seed, RNG_RULES);
    cup->seed = seed;
    cup->is_passed = cup_has_one_controller(cup);
    cup->round = cup->turn = cup->round_count = 0;
    while (!cup->is_passed && cup->entrant_count < (cup->lacks_bots ? 2 : MAX_PLAYERS)) {
        cup_add(cup, (Entrant){.kind = BY_BOT, .device = cup->entrant_count});
    }
    while (cup->round_count < cup->length) {
        draw_round(cup, games, &rng);
    }
}

static uint32_t mixed(const Cup *cup, uint32_t number) {
    Rng rng = rng_seeded(cup->seed + 7919U * (uint32_t)cup->round + 104729U * number, RNG_COSMETIC);
    return rng_next(&rng);
}

uint32_t cup_round_seed(const Cup *cup) {
    return mixed(cup, 0) | 1;
}

static int turns_of(const Cup *cup, int entrant) {
    int turns = 0;
    for (int i = 0; i < cup->round; i++) {
        turns += cup->rounds[i].players >> entrant & 1;
    }
    return turns;
}

// A bit for each entrant who plays. Among those with as many turns, the seed decides.
static int32_t choose_players(const Cup *cup) {
    int32_t chosen = 0;
    int32_t busy = 0; // A bit for the first sharer of each controller that is in use.
    for (int count = 0; count < MAX_PLAYERS; count++) {
        int next = NO_ENTRANT;
        uint32_t least = UINT32_MAX;
        for (int i = 0; i < cup->entrant_count; i++) {
            const uint32_t wait =
                (uint32_t)turns_of(cup, i) << 16 | mixed(cup, 1 + (uint32_t)i) >> 16;
            if (!(busy >> first_sharer(cup, i) & 1) && wait < least) {
                least = wait;
                next = i;
            }
        }
        if (next != NO_ENTRANT) {
            chosen |= 1 << next;
            busy |= 1 << first_sharer(cup, next);
        }
    }
    return chosen;
}

// Each entrant has a usual seat, and so a usual colour, and takes another only if that is in use.
Lineup cup_lineup(const Cup *cup) {
    Lineup lineup = {.entrants = {NO_ENTRANT, NO_ENTRANT, NO_ENTRANT, NO_ENTRANT}};
    if (cup->is_passed) {
        lineup.entrants[0] = (cup->round + cup->turn) % cup->entrant_count;
        lineup.seats = ALL_SEATS;
        return lineup;
    }
    int32_t standing = choose_players(cup);
    for (int i = 0; i < 2 * MOST_ENTRANTS; i++) {
        const int entrant = i % MOST_ENTRANTS;
        const int seat =
            i < MOST_ENTRANTS ? entrant % MAX_PLAYERS : seats_lowest(ALL_SEATS & ~lineup.seats);
        if ((standing >> entrant & 1) && seat != NO_SEAT && !(lineup.seats >> seat & 1)) {
            lineup.entrants[seat] = entrant;
            lineup.seats |= 1 << seat;
            standing &= ~(1 << entrant);
        }
    }
    lineup.seats = cup->lacks_bots ? lineup.seats : ALL_SEATS;
    return lineup;
}

static int seat_of(const Lineup *lineup, int entrant) {
    int seat = MAX_PLAYERS - 1;
    while (seat >= 0 && lineup->entrants[seat] != entrant) {
        seat--;
    }
    return seat;
}

int cup_seat_backed(const Cup *cup, const Lineup *lineup, int entrant) {
    if (seat_of(lineup, entrant) != NO_SEAT || cup->is_passed || entrant >= cup->entrant_count) {
        return seat_of(lineup, entrant);
    }
    int passed = cup->round % MAX_PLAYERS;
    for (int i = 0; i < entrant; i++) {
        passed += seat_of(lineup, i) == NO_SEAT;
    }
    int seat = 0;
    while (lineup->entrants[seat] == NO_ENTRANT || passed-- > 0) {
        seat = (seat + 1) % MAX_PLAYERS;
    }
    return seat;
}

int cup_place(const Cup *cup, int entrant) {
    int place = 0;
    for (int i = 0; i < cup->entrant_count; i++) {
        place += cup->entrants[i].points > cup->entrants[entrant].points;
    }
    return place;
}

// To be last along with most of the others is not to be last.
bool cup_helps(const Cup *cup, int entrant) {
    for (int i = 0; i < cup->entrant_count; i++) {
        if (cup->entrants[i].points < cup->entrants[entrant].points) {
            return false;
        }
    }
    return 2 * cup_place(cup, entrant) >= cup->entrant_count;
}

void cup_order(const Cup *cup, int order[MOST_ENTRANTS]) {
    int count = 0;
    for (int place = 0; place < cup->entrant_count; place++) {
        for (int i = 0; i < cup->entrant_count; i++) {
            if (cup_place(cup, i) == place) {
                order[count++] = i;
            }
        }
    }
}

static int32_t points_of_seat(const Party *party, int seat) {
    const int32_t side = party_figure(party, seat)->side;
    const int32_t own = party_side_points(party, side);
    if (party->format != FORMAT_ALL) {
        const bool is_lone = party->format == FORMAT_LONE && side == SIDE_LONE;
        return party->leaders >> seat & 1 ? TEAM_POINTS + is_lone : 1;
    }
    int32_t points = TOP_POINTS;
    EACH_FIGURE(const Figure, figure, party) {
        points -= party_side_points(party, figure->side) > own;
    }
    return own > 0 ? points : 1;
}

static void score_together(const Cup *cup, CupRound *round, const Party *party) {
    for (int i = 0; i < cup->entrant_count; i++) {
        const int seat = cup_seat_backed(cup, &round->lineup, i);
        const Figure *figure = party_figure(party, seat);
        round->earned[i] = points_of_seat(party, seat);
        if (round->lineup.entrants[seat] == i) {
            round->players |= 1 << i;
            round->winners |= (party->leaders >> seat & 1) << i;
            round->loner |= (party->format == FORMAT_LONE && figure->side == SIDE_LONE) << i;
            round->scores[i] = party_side_points(party, figure->side);
        }
    }
}

static void score_turns(const Cup *cup, CupRound *round) {
    for (int i = 0; i < cup->entrant_count; i++) {
        int ahead = 0;
        for (int other = 0; other < cup->entrant_count; other++) {
            ahead += round->scores[other] > round->scores[i];
        }
        round->earned[i] =
            round->scores[i] > 0 ? int_max(TOP_POINTS, cup->entrant_count) - ahead : 1;
        round->winners |= (ahead == 0 && round->scores[i] > 0) << i;
    }
}

bool cup_score(Cup *cup, const Party *party) {
    CupRound *round = &cup->rounds[cup->round];
    const Lineup lineup = cup_lineup(cup);
    const int32_t first_score =
        party_side_points(party, party_figure(party, seats_lowest(lineup.seats))->side);
    const bool is_kept = cup->turn == 0 || first_score > round->scores[round->lineup.entrants[0]];
    if (is_kept) {
        round->lineup = lineup;
        round->format = party->format;
        round->turning_tick = PARTY_READY_TICKS + party->turning_ticks;
        round->lateness = 100 * party->turning_ticks / party->full_ticks;
    }
    if (cup->is_passed) {
        round->players |= 1 << lineup.entrants[0];
        round->scores[lineup.entrants[0]] = first_score;
        if (++cup->turn < cup->entrant_count) {
            return is_kept;
        }
        score_turns(cup, round);
    } else {
        score_together(cup, round, party);
    }
    for (int i = 0; i < cup->entrant_count; i++) {
        round->earned[i] *= cup_is_at_final(cup) ? 2 : 1;
        cup->entrants[i].points += round->earned[i];
    }
    cup->turn = 0;
    cup->round++;
    return is_kept;
}

int cup_best_moment(const Cup *cup) {
    int best = -1;
    for (int i = 0; i < cup->round; i++) {
        if (cup->rounds[i].players &&
            (best < 0 || cup->rounds[i].lateness >= cup->rounds[best].lateness)) {
            best = i;
        }
    }
    return best;
}
