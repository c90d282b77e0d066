// Climb! The bags bounce by themselves toward a star at the top, and each cloud bears one bounce,
// so every step that one takes is taken from the others.
#include "games/estrellitas/rules/rounds.h"

enum { ROWS = 3, STEPS_A_ROW = 4 };

static const Fixed GRAVITY = FIXED(0.34);
static const Fixed BOUNCE = FIXED(-9.3);
static const Fixed ROW_HEIGHT = FIXED(92);
static const Fixed CEILING = FIXED(112);
static const Fixed HALF_STEP = FIXED(62);

// A step's place is where a bag's mouth is as it lands on it. Each keeps to its own part of its
// row.
static void place_step(const Turn *turn, Prop *step) {
    const Fixed part = RIGHT_EDGE / STEPS_A_ROW;
    const Fixed left = part * (step->value % STEPS_A_ROW);
    step->at.x = rng_between(&turn->party->rng, left + FIXED(65), left + part - FIXED(65));
    step->at.y = MEADOW - ROW_HEIGHT * (1 + step->value / STEPS_A_ROW);
}

static void place_star(const Turn *turn, Prop *star) {
    const Fixed out = rng_between(&turn->party->rng, FIXED(60), FIXED(380));
    star->at = (FixedPoint){star->at.x < MIDDLE_X ? MIDDLE_X + out : MIDDLE_X - out, FIXED(108)};
}

static void start(const Turn *turn) {
    Party *party = turn->party;
    round_line_up(party, FIXED(180), FIXED(780), MEADOW);
    for (int i = 0; i < ROWS * STEPS_A_ROW; i++) {
        Prop *step = round_add(party, PROP_STEP, (FixedPoint){0}, (FixedPoint){0});
        step->value = i;
        place_step(turn, step);
    }
    Prop *star = round_add(party, PROP_STAR, (FixedPoint){0}, (FixedPoint){0});
    star->value = 3;
    place_star(turn, star);
}

// A bag's `load` is 1 while it drops to the meadow with a star.
static void bounce(const Turn *turn, Figure *bag) {
    const Fixed was_y = bag->at.y;
    if (round_fall(bag, GRAVITY, MEADOW)) {
        bag->speed.y = BOUNCE;
        bag->load = 0;
    }
    bag->at.y = int_max(bag->at.y, CEILING);
    EACH_PROP(Prop, step, turn->party, PROP_STEP) {
        if (!bag->load && step->timer == 0 && was_y < step->at.y && bag->at.y >= step->at.y &&
            int_abs(bag->at.x - step->at.x) < round_reach(bag, HALF_STEP)) {
            bag->at.y = step->at.y;
            bag->speed.y = BOUNCE;
            step->timer = fixed_ticks(turn->tuning->gap);
            round_emit(turn, PARTY_JUMP, bag, (FixedPoint){step->at.x, step->at.y + FIXED(60)});
        }
    }
}

static void step(const Turn *turn) {
    Party *party = turn->party;
    Prop *star = round_nearest(party, PROP_STAR, (FixedPoint){0});
    EACH_PROP(Prop, cloud, party, PROP_STEP) {
        if (cloud->timer > 0 && --cloud->timer == 0) {
            place_step(turn, cloud);
        }
    }
    EACH_FIGURE(Figure, bag, party) {
        bags_walk(bag, round_pace(turn, bag), FIXED(0.3));
        bounce(turn, bag);
        if (!bag->load && points_within(bag->at, star->at, round_reach(bag, FIXED(62)))) {
            round_emit(turn, PARTY_GOAL, bag, star->at);
            round_score(turn, bag, 1, star->at);
            place_star(turn, star);
            bag->load = 1;
        }
    }
}

// It makes for the highest step that this bounce can reach, and leans toward the star.
static Advice advise(const Asker *asker) {
    const Figure *bag = asker->figure;
    const Prop *star = round_nearest(asker->party, PROP_STAR, bag->at);
    const Fixed rising = int_max(0, -bag->speed.y);
    const Fixed top = bag->at.y - fixed_scale(fixed_mul(rising, rising), FIXED_ONE, 2 * GRAVITY);
    Advice advice = {.at = star->at};
    Fixed least = INT32_MAX;
    EACH_PROP(const Prop, step, asker->party, PROP_STEP) {
        const Fixed cost =
            3 * step->at.y + int_abs(step->at.x - bag->at.x) + int_abs(step->at.x - star->at.x) / 2;
        const bool is_near = int_abs(step->at.x - bag->at.x) < FIXED(130) + rising * 20;
        if (step->timer == 0 && step->at.y > top && is_near && cost < least &&
            (top > star->at.y + FIXED(50) || int_abs(star->at.x - bag->at.x) > FIXED(220))) {
            least = cost;
            advice.at = step->at;
        }
    }
    return round_lapses(asker, 40) && round_whim(asker, asker->party->ticks / 40, 3) == 0
               ? (Advice){.at = star->at}
               : advice;
}

const PartyRound estrellitas_climb_round = {.name = "climb",
                                            .format = FORMAT_ALL,
                                            .controls = CONTROLS_ARROWS,
                                            .start = start,
                                            .step = step,
                                            .advise = advise};
