// Fill! A flying pot pours for the highest mug under it, so the way to drink is to stand on a head.
// There is one pot for every two players.
#include "games/coffee/rules/rounds.h"

enum { TICKS_A_POINT = 14 };

static const Fixed STREAM_HALF_WIDTH = FIXED(36);

static void start(const Turn *turn) {
    round_line_up(turn->party, FIXED(150), FIXED(810), STREET);
    for (int i = 1; i <= turn->party->figure_count / 2; i++) {
        const Fixed x = RIGHT_EDGE / (turn->party->figure_count / 2 + 1) * i;
        round_add(turn->party, PROP_POT, (FixedPoint){x, FIXED(112)}, (FixedPoint){0})->value = x;
    }
}

// The highest head under his feet, or else the street.
static Fixed ground_of(const Party *party, const Figure *hero) {
    Fixed ground = STREET;
    EACH_FIGURE(const Figure, other, party) {
        const Fixed head = other->at.y - HERO_HEIGHT;
        if (other != hero && int_abs(other->at.x - hero->at.x) < 2 * HERO_HALF_WIDTH &&
            head + FIXED(20) >= hero->at.y) {
            ground = int_min(ground, int_max(head, STREET - 3 * HERO_HEIGHT / 2));
        }
    }
    return ground;
}

// A hero's `timer` is the ticks for which he has been poured for. A little one gets the splashes
// too.
static void pour(const Turn *turn, Prop *pot) {
    Party *party = turn->party;
    Figure *highest = NULL;
    EACH_FIGURE(Figure, hero, party) {
        const Fixed across = int_abs(hero->at.x - pot->at.x);
        const bool is_better =
            !highest || hero->at.y < highest->at.y ||
            (hero->at.y == highest->at.y && across < int_abs(highest->at.x - pot->at.x));
        if (across < round_reach(hero, STREAM_HALF_WIDTH) && is_better) {
            highest = hero;
        }
    }
    pot->owner = highest ? round_index_of(party, highest) : NOBODY;
    EACH_FIGURE(Figure, hero, party) {
        const bool is_splashed = round_is_little(hero) && party->ticks % 8 == 0 &&
                                 int_abs(hero->at.x - pot->at.x) < 2 * STREAM_HALF_WIDTH;
        if ((hero == highest || is_splashed) && ++hero->timer % TICKS_A_POINT == 0) {
            round_score(turn, hero, 1,
                        (FixedPoint){hero->at.x + FIXED(50), hero->at.y - HERO_HEIGHT});
        }
    }
}

static void step(const Turn *turn) {
    Party *party = turn->party;
    EACH_FIGURE(Figure, hero, party) {
        round_walk(hero, round_pace(turn, hero), FIXED(0.4), STREET_MARGIN,
                   RIGHT_EDGE - STREET_MARGIN);
        heroes_jump(turn, hero, ground_of(party, hero));
    }
    heroes_jostle(party);
    EACH_PROP(Prop, pot, party, PROP_POT) {
        if (round_is_due(turn)) {
            pot->value = rng_between(&party->rng, FIXED(80), RIGHT_EDGE - FIXED(80));
        }
        pot->speed.x =
            int_clamp((pot->value - pot->at.x) / 12, -round_speed(turn), round_speed(turn));
        prop_move(pot, 0);
        pour(turn, pot);
    }
}

static Advice advise(const Asker *asker) {
    const Figure *hero = asker->figure;
    const Prop *pot = round_nearest(asker->party, PROP_POT, hero->at);
    const Figure *rival = round_nearest_rival(asker->party, hero);
    const bool is_outdone = pot->owner != round_index_of(asker->party, hero);
    return (Advice){.at = {prop_ahead(pot, asker->lead_ticks).x, STREET},
                    .fires = is_outdone && int_abs(rival->at.x - hero->at.x) < FIXED(110)};
}

const PartyRound coffee_fill_round = {.name = "fill",
                                      .format = FORMAT_ALL,
                                      .controls = CONTROLS_ARROWS_AND_FIRE,
                                      .start = start,
                                      .step = step,
                                      .advise = advise};
