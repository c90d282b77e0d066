// Dodge! One drops bombs from an airship, and the rest run from them, or dare to jump and head
// them back.
#include "games/coffee/rules/rounds.h"

static const Fixed GRAVITY = FIXED(0.2);
static const Fixed BLAST_RADIUS = FIXED(108);
static const Fixed SKY = FIXED(190);

enum { FALLING_TICKS = 54 };

static void start(const Turn *turn) {
    Party *party = turn->party;
    round_line_up(party, FIXED(-60), FIXED(780), STREET);
    party->figures[0].at = party->figures[0].aim = (FixedPoint){MIDDLE_X, SKY};
}

static void explode(const Turn *turn, Prop *bomb) {
    Figure *pilot = &turn->party->figures[0];
    bomb->kind = 0;
    round_emit(turn, PARTY_BLAST, NULL, bomb->at);
    EACH_FIGURE(Figure, hero, turn->party) {
        if (hero != pilot && heroes_touched(hero, bomb->at, round_reach(pilot, BLAST_RADIUS)) &&
            round_daze(turn, hero, 50)) {
            round_score(turn, pilot, 1, hero->at);
        }
    }
}

static void fly(const Turn *turn, Figure *pilot) {
    round_walk(pilot, 3 * round_pace(turn, pilot) / 2, FIXED(0.15), FIXED(70),
               RIGHT_EDGE - FIXED(70));
    if (round_fires(pilot, fixed_ticks(turn->tuning->gap))) {
        round_add(turn->party, PROP_BOMB, pilot->at, (FixedPoint){pilot->speed.x / 4, 0});
        round_emit(turn, PARTY_FIRE, pilot, pilot->at);
    }
}

// A bomb's `value` is 1 once it has been headed. If it then finds the airship, it dazes the pilot.
static void meet_heroes(const Turn *turn, Prop *bomb) {
    Party *party = turn->party;
    Figure *pilot = &party->figures[0];
    for (Figure *hero = pilot + 1; hero < party->figures + party->figure_count; hero++) {
        if (bomb->speed.y > 0 && hero->speed.y < 0 &&
            heroes_touched(hero, bomb->at, round_reach(hero, FIXED(24)))) {
            bomb->value = 1;
            bomb->speed = (FixedPoint){
                int_clamp((pilot->at.x - bomb->at.x) / 16, FIXED(-8), FIXED(8)), FIXED(-10)};
            round_emit(turn, PARTY_BUMP, hero, bomb->at);
        }
    }
    if (bomb->value && points_within(bomb->at, pilot->at, FIXED(80))) {
        bomb->kind = 0;
        round_emit(turn, PARTY_BLAST, NULL, bomb->at);
        round_daze(turn, pilot, 45);
    }
}

static void step(const Turn *turn) {
    Party *party = turn->party;
    fly(turn, &party->figures[0]);
    for (Figure *hero = party->figures + 1; hero < party->figures + party->figure_count; hero++) {
        round_walk(hero, round_pace(turn, hero), FIXED(0.4), STREET_MARGIN,
                   RIGHT_EDGE - STREET_MARGIN);
        heroes_jump(turn, hero, STREET);
    }
    heroes_jostle(party);
    EACH_PROP(Prop, bomb, party, PROP_BOMB) {
        prop_move(bomb, GRAVITY);
        prop_keep_in(bomb, FIXED(30));
        meet_heroes(turn, bomb);
        if (bomb->kind && bomb->at.y > STREET - FIXED(20)) {
            explode(turn, bomb);
        }
    }
}

static Advice advise_pilot(const Asker *asker) {
    const Figure *pilot = asker->figure;
    const Figure *prey = NULL;
    EACH_FIGURE(const Figure, hero, asker->party) {
        if (hero != pilot && hero->daze_ticks < FALLING_TICKS &&
            (!prey || int_abs(hero->at.x - pilot->at.x) < int_abs(prey->at.x - pilot->at.x))) {
            prey = hero;
        }
    }
    const Fixed x = prey ? prey->at.x + prey->speed.x * asker->lead_ticks : MIDDLE_X;
    return (Advice){.at = {x, SKY}, .fires = prey && int_abs(x - pilot->at.x) < FIXED(110)};
}

// It tries places on either side, and takes the nearest at which no bomb will land. Now
// and then it heads one that is right above it.
static Advice advise(const Asker *asker) {
    const Figure *hero = asker->figure;
    if (hero->side == SIDE_LONE) {
        return advise_pilot(asker);
    }
    const Prop *nearest = round_nearest(asker->party, PROP_BOMB, hero->at);
    if (nearest && nearest->speed.y > 0 && int_abs(nearest->at.x - hero->at.x) < FIXED(60) &&
        round_whim(asker, asker->party->ticks / 60, 300) < asker->lapse_percent) {
        return (Advice){.at = {prop_ahead(nearest, asker->lead_ticks).x, STREET},
                        .fires = nearest->speed.y > GRAVITY * (28 - asker->lead_ticks)};
    }
    Advice advice = {.at = hero->at};
    Fixed least = INT32_MAX;
    for (Fixed x = FIXED(40); x < RIGHT_EDGE; x += FIXED(40)) {
        Fixed cost = int_abs(x - hero->at.x) + int_abs(x - MIDDLE_X) / 3;
        EACH_PROP(const Prop, bomb, asker->party, PROP_BOMB) {
            const FixedPoint landing = prop_ahead(bomb, FALLING_TICKS - bomb->speed.y / GRAVITY);
            cost += 4 * int_max(0, FIXED(156) - int_abs(landing.x - x));
        }
        if (cost < least) {
            least = cost;
            advice.at.x = x;
        }
    }
    return advice;
}

const PartyRound coffee_dodge_round = {.name = "dodge",
                                       .format = FORMAT_LONE,
                                       .chaser = SIDE_LONE,
                                       .controls = CONTROLS_ARROWS_AND_FIRE,
                                       .start = start,
                                       .step = step,
                                       .advise = advise};
