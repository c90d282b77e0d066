// Stretch! Each pair catches stars in a blanket that they hold between them. A wide one catches
// more, clouds included, but a tighter one takes the star from it, and too wide a one goes slack.
#include "games/estrellitas/rules/rounds.h"

static const Fixed LONGEST = FIXED(360);
static const Fixed LONE_HALF_WIDTH = FIXED(80);

Blanket blanket_of(const Party *party, int32_t side) {
    Blanket blanket = {.left = RIGHT_EDGE};
    int holders = 0;
    Fixed longest = LONGEST;
    EACH_FIGURE(const Figure, bag, party) {
        if (bag->side == side) {
            blanket.left = int_min(blanket.left, bag->at.x);
            blanket.right = int_max(blanket.right, bag->at.x);
            blanket.is_slack |= figure_is_dazed(bag);
            longest = round_reach(bag, longest);
            holders++;
        }
    }
    const Fixed beyond = holders == 1 ? LONE_HALF_WIDTH : FIXED(25);
    blanket.is_slack |= blanket.right - blanket.left > longest;
    blanket.left -= beyond;
    blanket.right += beyond;
    return blanket;
}

static void start(const Turn *turn) {
    round_line_up(turn->party, FIXED(150), FIXED(810), MEADOW);
}

static Figure *catcher_of(Party *party, Fixed x) {
    Figure *catcher = NULL;
    Fixed least = INT32_MAX;
    EACH_FIGURE(Figure, bag, party) {
        const Blanket blanket = blanket_of(party, bag->side);
        const Fixed cost = blanket.right - blanket.left + int_abs(bag->at.x - x) / 16;
        if (!blanket.is_slack && x > blanket.left && x < blanket.right && cost < least) {
            least = cost;
            catcher = bag;
        }
    }
    return catcher;
}

static void fall(const Turn *turn, Prop *prop) {
    prop_move(prop, 0);
    const bool is_level = int_abs(prop->at.y - FIXED(BLANKET_Y)) < FIXED(20);
    Figure *bag = is_level ? catcher_of(turn->party, prop->at.x) : NULL;
    if (bag && prop->kind == PROP_STAR) {
        round_score(turn, bag, prop->value, prop->at);
    } else if (bag) {
        round_daze(turn, bag, 60);
    }
    if (bag || prop->at.y > FIXED(580)) {
        prop->kind = 0;
    }
}

static void step(const Turn *turn) {
    Party *party = turn->party;
    bags_make_room(party);
    if (round_is_due(turn)) {
        const int32_t roll = rng_below(&party->rng, 10);
        bags_drop(turn, roll == 0 ? PROP_CLOUD : PROP_STAR, roll == 1 ? 3 : 1);
    }
    EACH_FIGURE(Figure, bag, party) {
        bags_walk(bag, round_pace(turn, bag), FIXED(0.35));
    }
    for (Prop *prop = party->props; prop < party->props + MOST_PROPS; prop++) {
        if (prop->kind) {
            fall(turn, prop);
        }
    }
}

static Advice advise(const Asker *asker) {
    const Figure *bag = asker->figure;
    const Blanket blanket = blanket_of(asker->party, bag->side);
    const Fixed middle = blanket.left / 2 + blanket.right / 2;
    const Prop *star = NULL;
    Fixed least = INT32_MAX;
    EACH_PROP(const Prop, one, asker->party, PROP_STAR) {
        const Fixed height = FIXED(BLANKET_Y) - one->at.y;
        const Fixed across = int_max(0, int_abs(one->at.x - middle) - FIXED(80));
        const Fixed cost = height + across + ((one->at.x > MIDDLE_X) == bag->side ? 0 : FIXED(240));
        if (height > across / 2 + one->speed.y * asker->lead_ticks && cost < least) {
            least = cost;
            star = one;
        }
    }
    const Fixed slack = FIXED(72) + asker->lapse_percent * FIXED(0.6);
    return (Advice){
        .at = {(star ? star->at.x : MIDDLE_X) + int_sign(bag->at.x - middle) * slack, MEADOW}};
}

const PartyRound estrellitas_stretch_round = {.name = "stretch",
                                              .format = FORMAT_PAIRS,
                                              .controls = CONTROLS_ARROWS,
                                              .start = start,
                                              .step = step,
                                              .advise = advise};
