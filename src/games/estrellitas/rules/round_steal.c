// Steal! The bags fly, and the arrows turn them. Stars trail behind, and whoever flies through a
// rival's tail takes the rest of it. Every star in a tail is a point a second.
#include "games/estrellitas/rules/rounds.h"

enum { STARS = 18, SETTLING_TICKS = 100 };

static const Fixed TURNING = FIXED(0.013); // Turns per tick.
static const Fixed SPACING = FIXED(38);
static const FixedPoint CORNER = {FIXED(50), FIXED(100)};
static const FixedPoint FAR_CORNER = {FIXED(910), FIXED(495)};

// A bag's `timer` is its heading, in turns clockwise from the right, and its `load` is its tail.
static FixedPoint heading_of(const Figure *bag) {
    return (FixedPoint){fixed_sin(bag->timer + FIXED_ONE / 4), fixed_sin(bag->timer)};
}

static void start(const Turn *turn) {
    round_line_up(turn->party, FIXED(180), FIXED(780), MEADOW);
    EACH_FIGURE(Figure, bag, turn->party) {
        bag->timer = FIXED_ONE * 3 / 4;
    }
}

static int32_t way_to(const Figure *bag, FixedPoint place) {
    const FixedPoint ahead = heading_of(bag);
    const FixedPoint wanted = round_step_toward(bag->at, place, FIXED_ONE);
    const Fixed aside = fixed_mul(ahead.x, wanted.y) - fixed_mul(ahead.y, wanted.x);
    const bool is_ahead = fixed_mul(ahead.x, wanted.x) + fixed_mul(ahead.y, wanted.y) > 0;
    return is_ahead && int_abs(aside) < FIXED(0.08) ? 0 : int_sign(aside | 1);
}

static void fly(const Turn *turn, Figure *bag) {
    bag->timer += bag->way * TURNING;
    const FixedPoint ahead = heading_of(bag);
    if ((bag->at.x <= CORNER.x && ahead.x < 0) || (bag->at.x >= FAR_CORNER.x && ahead.x > 0)) {
        bag->timer = FIXED_ONE / 2 - bag->timer;
    }
    if ((bag->at.y <= CORNER.y && ahead.y < 0) || (bag->at.y >= FAR_CORNER.y && ahead.y > 0)) {
        bag->timer = -bag->timer;
    }
    bag->speed = (FixedPoint){fixed_mul(heading_of(bag).x, round_pace(turn, bag)),
                              fixed_mul(heading_of(bag).y, round_pace(turn, bag))};
    bag->at = (FixedPoint){bag->at.x + bag->speed.x, bag->at.y + bag->speed.y};
}

static void take(const Turn *turn, Figure *bag, const Prop *touched) {
    Party *party = turn->party;
    const Prop was = *touched;
    const int32_t first_place = bag->load;
    round_emit(turn, was.owner == NOBODY ? PARTY_GRAB : PARTY_BUMP, bag, was.at);
    EACH_PROP(Prop, star, party, PROP_STAR) {
        if (star == touched ||
            (was.owner != NOBODY && star->owner == was.owner && star->value > was.value)) {
            star->owner = round_index_of(party, bag);
            star->value = first_place + star->value - was.value;
            star->timer = SETTLING_TICKS;
            bag->load++;
        }
    }
    if (was.owner != NOBODY) {
        party->figures[was.owner].load = was.value;
    }
}

static void trail(Party *party) {
    Prop *tails[MAX_PLAYERS][STARS] = {0};
    EACH_PROP(Prop, star, party, PROP_STAR) {
        star->timer -= star->timer > 0;
        if (star->owner != NOBODY) {
            tails[star->owner][star->value] = star;
        }
    }
    for (int index = 0; index < party->figure_count; index++) {
        FixedPoint ahead = party->figures[index].at;
        for (int place = 0; place < STARS && tails[index][place]; place++) {
            Prop *star = tails[index][place];
            const Fixed slack = points_apart(star->at, ahead) - (place ? SPACING : 3 * SPACING / 2);
            star->speed = round_step_toward(star->at, ahead, int_clamp(slack, 0, FIXED(14)));
            prop_move(star, 0);
            ahead = star->at;
        }
    }
}

static void step(const Turn *turn) {
    Party *party = turn->party;
    if ((round_is_due(turn) || party->ticks < 6) && round_count(party, PROP_STAR) < STARS) {
        round_add(party, PROP_STAR, round_anywhere(turn, CORNER, FAR_CORNER), (FixedPoint){0});
    }
    EACH_FIGURE(Figure, bag, party) {
        fly(turn, bag);
        EACH_PROP(Prop, star, party, PROP_STAR) {
            if (star->owner != round_index_of(party, bag) && star->timer == 0 &&
                points_within(star->at, bag->at, round_reach(bag, FIXED(36)))) {
                take(turn, bag, star);
            }
        }
        if (party->ticks % TICKS_PER_SECOND == 0) {
            bag->points += bag->load;
        }
    }
    trail(party);
}

static Advice advise(const Asker *asker) {
    const Party *party = asker->party;
    const Figure *bag = asker->figure;
    const FixedPoint soon = {bag->at.x + bag->speed.x * (asker->lead_ticks + 10),
                             bag->at.y + bag->speed.y * (asker->lead_ticks + 10)};
    Advice advice = {.at = {MIDDLE_X, FIXED(300)}};
    Fixed least = INT32_MAX;
    EACH_PROP(const Prop, star, party, PROP_STAR) {
        const int32_t haul =
            star->owner == NOBODY ? 3 : party->figures[star->owner].load - star->value;
        const Fixed cost = int_abs(star->at.x - soon.x) + int_abs(star->at.y - soon.y) -
                           (round_lapses(asker, 60) ? 0 : haul * FIXED(40));
        if (star->owner != round_index_of(party, bag) && cost < least) {
            least = cost;
            advice.at = prop_ahead(star, asker->lead_ticks + 8);
            advice.at.y = int_max(advice.at.y, CORNER.y);
        }
    }
    return advice;
}

const PartyRound estrellitas_steal_round = {.name = "steal",
                                            .format = FORMAT_ALL,
                                            .controls = CONTROLS_ARROWS,
                                            .way_to = way_to,
                                            .start = start,
                                            .step = step,
                                            .advise = advise};
