// Pop! Only a balloon's last, golden pieces score, so whoever splits it does the work for a thief.
#include "games/coffee/rules/rounds.h"

enum { MOST_PIECES = 20, DAZE_TICKS = 40 };

static const Fixed GRAVITY = FIXED(0.13);

static void start(const Turn *turn) {
    round_line_up(turn->party, FIXED(200), FIXED(760), STREET);
}

static void add_balloon(const Turn *turn, int32_t size, FixedPoint at, int32_t way) {
    Prop *balloon = round_add(turn->party, PROP_BALLOON, at,
                              (FixedPoint){way * round_speed(turn), size == 3 ? 0 : FIXED(-3.5)});
    if (balloon) {
        balloon->value = size;
    }
}

static void burst(const Turn *turn, Prop *balloon, Figure *hero) {
    const Prop was = *balloon;
    balloon->kind = 0;
    round_emit(turn, PARTY_HIT, hero, was.at);
    if (was.value == 1) {
        round_score(turn, hero, 1, was.at);
    } else {
        add_balloon(turn, was.value - 1, was.at, -1);
        add_balloon(turn, was.value - 1, was.at, 1);
    }
}

static void fly(const Turn *turn, Prop *balloon) {
    Party *party = turn->party;
    const Fixed radius = party_balloon_radius(balloon);
    prop_move(balloon, GRAVITY);
    prop_keep_in(balloon, radius);
    if (balloon->at.y > STREET - radius) {
        balloon->speed.y = FIXED(-8.4);
    }
    EACH_FIGURE(Figure, hero, party) {
        if (heroes_touched(hero, balloon->at, radius * 2 / 3)) {
            round_daze(turn, hero, DAZE_TICKS);
        }
    }
    EACH_PROP(Prop, shot, party, PROP_SHOT) {
        Figure *hero = &party->figures[shot->owner];
        if (points_within(shot->at, balloon->at, round_reach(hero, radius + FIXED(8)))) {
            shot->kind = 0;
            burst(turn, balloon, hero);
            return;
        }
    }
}

static void step(const Turn *turn) {
    Party *party = turn->party;
    int pieces = 0;
    EACH_FIGURE(Figure, hero, party) {
        round_walk(hero, round_pace(turn, hero), FIXED_ONE, STREET_MARGIN,
                   RIGHT_EDGE - STREET_MARGIN);
        heroes_shoot(turn, hero, 20);
    }
    heroes_make_room(party);
    heroes_move_shots(party);
    EACH_PROP(Prop, balloon, party, PROP_BALLOON) {
        pieces += 1 << (balloon->value - 1);
        fly(turn, balloon);
    }
    if ((round_is_due(turn) && pieces < MOST_PIECES) || pieces < 6) {
        const FixedPoint at = round_anywhere(turn, (FixedPoint){FIXED(120), FIXED(60)},
                                             (FixedPoint){FIXED(840), FIXED(100)});
        add_balloon(turn, 3, at, at.x < MIDDLE_X ? 1 : -1);
    }
}

static Advice advise(const Asker *asker) {
    const Figure *hero = asker->figure;
    Advice advice = {0};
    Fixed least = INT32_MAX;
    EACH_PROP(const Prop, balloon, asker->party, PROP_BALLOON) {
        const int32_t flight_ticks = int_max(0, STREET - HERO_HEIGHT - balloon->at.y) / FIXED(13);
        const FixedPoint ahead = prop_ahead(balloon, asker->lead_ticks + flight_ticks);
        const Fixed across = int_abs(ahead.x - hero->at.x);
        const bool is_low = balloon->at.y > FIXED(330) && balloon->speed.y > 0;
        const Fixed cost =
            across + (balloon->value > 1 ? FIXED(160) : 0) + (is_low ? FIXED(300) : 0);
        advice.fires |= across < party_balloon_radius(balloon) + FIXED(20);
        if (cost < least) {
            least = cost;
            advice.at = (FixedPoint){ahead.x, STREET};
        }
    }
    return advice;
}

const PartyRound coffee_pop_round = {.name = "pop",
                                     .format = FORMAT_ALL,
                                     .controls = CONTROLS_ARROWS_AND_FIRE,
                                     .start = start,
                                     .step = step,
                                     .advise = advise};
