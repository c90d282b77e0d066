// Score! The rest bounce stars up at the rings, wherever the one who keeps goal on a cloud is not.
#include "games/estrellitas/rules/rounds.h"

static const Fixed KEEPER_Y = FIXED(150);
static const Fixed RINGS_Y = FIXED(95);
static const Fixed HALF_KEEPER = FIXED(110);
static const Fixed RISE = FIXED(-7);

static void start(const Turn *turn) {
    Party *party = turn->party;
    round_line_up(party, FIXED(-60), FIXED(750), MEADOW);
    party->figures[0].at = party->figures[0].aim = (FixedPoint){MIDDLE_X, KEEPER_Y};
    for (Fixed x = FIXED(80); x < RIGHT_EDGE; x += FIXED(160)) {
        round_add(party, PROP_HOOP, (FixedPoint){x, RINGS_Y}, (FixedPoint){0});
    }
}

// A star goes off to the side of the bag that it lands on.
static void bounce(const Turn *turn, Prop *star) {
    Figure *bag = bags_catcher(turn->party, star);
    if (bag && bag->side == SIDE_REST) {
        star->owner = round_index_of(turn->party, bag);
        star->speed = (FixedPoint){(star->at.x - bag->at.x) / 9 + bag->speed.x / 2, RISE};
        round_emit(turn, PARTY_JUMP, bag, star->at);
    }
}

static void rise(const Turn *turn, Prop *star) {
    Party *party = turn->party;
    const Figure *keeper = &party->figures[0];
    if (int_abs(star->at.y - KEEPER_Y - FIXED(55)) < FIXED(30) &&
        int_abs(star->at.x - keeper->at.x) < round_reach(keeper, HALF_KEEPER)) {
        round_emit(turn, PARTY_HIT, keeper, star->at);
        star->kind = 0;
    } else if (star->at.y < RINGS_Y) {
        round_emit(turn, PARTY_GOAL, NULL, star->at);
        round_score(turn, &party->figures[star->owner], 1, star->at);
        star->kind = 0;
    }
}

static void step(const Turn *turn) {
    Party *party = turn->party;
    bags_make_room(party);
    Prop *dropped = round_is_due(turn) ? bags_drop(turn, PROP_STAR, 1) : NULL;
    if (dropped) {
        dropped->at.y = FIXED(200);
    }
    EACH_FIGURE(Figure, bag, party) {
        bags_walk(bag, round_pace(turn, bag) * (bag->side == SIDE_LONE ? 8 : 10) / 10, FIXED(0.3));
    }
    EACH_PROP(Prop, star, party, PROP_STAR) {
        prop_move(star, 0);
        prop_keep_in(star, FIXED(30));
        if (star->speed.y < 0) {
            rise(turn, star);
        } else if (star->at.y > FIXED(580)) {
            star->kind = 0;
        } else {
            bounce(turn, star);
        }
    }
}

static Advice advise(const Asker *asker) {
    const Figure *bag = asker->figure;
    if (bag->side == SIDE_REST) {
        const Prop *star = bags_next_star(asker, bag->at.x);
        const Fixed aside =
            star && star->at.x < asker->party->figures[0].at.x ? FIXED(24) : FIXED(-24);
        const Fixed post = FIXED(240) * round_index_of(asker->party, bag);
        return (Advice){.at = {star ? star->at.x + aside : post, MEADOW}};
    }
    const Prop *highest = NULL;
    EACH_PROP(const Prop, star, asker->party, PROP_STAR) {
        if (star->speed.y < 0 && prop_ahead(star, asker->lead_ticks).y > KEEPER_Y + FIXED(40) &&
            (!highest || star->at.y < highest->at.y)) {
            highest = star;
        }
    }
    if (!highest) {
        const Prop *next = round_nearest(asker->party, PROP_STAR, (FixedPoint){bag->at.x, MEADOW});
        return (Advice){.at = {next ? next->at.x : MIDDLE_X, KEEPER_Y}};
    }
    return (Advice){
        .at = {prop_ahead(highest, (KEEPER_Y + FIXED(55) - highest->at.y) / RISE).x, KEEPER_Y}};
}

const PartyRound estrellitas_score_round = {.name = "score",
                                            .format = FORMAT_LONE,
                                            .chaser = SIDE_REST,
                                            .controls = CONTROLS_ARROWS,
                                            .start = start,
                                            .step = step,
                                            .advise = advise};
