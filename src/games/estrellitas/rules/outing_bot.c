// The bots of an outing. Every so often each picks the place that would meet most of what is wanted
// and least of what hurts. Its hands obey only after a reaction delay, and it sees only the field.
#include "games/estrellitas/rules/outing_modules.h"

enum { PLACES = 32, QUEUE = 64 };

typedef struct Skill {
    int32_t reaction, think_every, foresight; // Ticks.
    int32_t fear;                             // How many stars it would give up to miss one cloud.
    Fixed scatter;                            // Units by which its aim may be out.
    Fixed oversight;                          // The chance of overlooking a thing on one look.
} Skill;

static const Skill skills[] = {
    [BOT_NOVICE] = {.reaction = 20,
                    .think_every = 20,
                    .foresight = 85,
                    .fear = 4,
                    .scatter = FIXED(26),
                    .oversight = FIXED(0.15)},
    [BOT_EXPERT] = {.reaction = 12,
                    .think_every = 7,
                    .foresight = 125,
                    .fear = 14,
                    .scatter = FIXED(5),
                    .oversight = FIXED(0.02)},
    [BOT_CHILD] = {.reaction = 42,
                   .think_every = 20,
                   .foresight = 130,
                   .fear = 2,
                   .scatter = FIXED(44),
                   .oversight = FIXED(0.25)},
};

typedef struct Memory {
    int32_t now;
    int32_t queue[BAGS][QUEUE]; // The ways already decided on, by tick: -1, 0 or 1.
} Memory;

// One look at the screen, and what each place seems worth.
typedef struct Look {
    const Skill *skill;
    const Outing *outing;
    const Plan *plan;
    const OutingTuning *tuning;
    int seat;
    int32_t delay; // Ticks before a move takes effect.
    Fixed x;       // Where the bag will be when its hands obey.
    Fixed pace;    // Units per tick.
    int32_t worth[PLACES + 1];
} Look;

static Fixed place_x(int place) {
    return fixed_between(FIXED(BAG_MARGIN), FIXED(OUTING_WIDTH - BAG_MARGIN), place, PLACES);
}

// Adds `worth` to every place on the way to which the bag is near x between those two ticks.
static void weigh(Look *look, Fixed x, Fixed reach, int32_t from, int32_t until, int32_t worth) {
    from = int_max(0, from - look->delay);
    until = int_min(until - look->delay, 200);
    for (int place = 0; place <= PLACES && until > 0; place++) {
        const Fixed way = place_x(place) - look->x;
        const Fixed first = look->x + int_clamp(way, -from * look->pace, from * look->pace);
        const Fixed last = look->x + int_clamp(way, -until * look->pace, until * look->pace);
        if (x > int_min(first, last) - reach && x < int_max(first, last) + reach) {
            look->worth[place] += worth * 40000 / (20 + from + from * from / 40);
        }
    }
}

static DropLanding foresee(const Look *look, const Drop *drop) {
    if (drop_hops(drop)) {
        return drop_landing(drop, look->outing, look->plan);
    }
    const int32_t from = int_max(0, (FIXED(OUTING_BAG_Y - BAG_REACH_Y) - drop->y) / drop->speed_y);
    const int32_t until = (FIXED(OUTING_BAG_Y + BAG_REACH_Y) - drop->y) / drop->speed_y;
    Drop ahead = *drop;
    for (; from <= look->skill->foresight && ahead.age < drop->age + from + 4; ahead.age += 4) {
        ahead.x = within_sides(ahead.x + 4 * drop_drift(&ahead, look->outing, look->plan));
    }
    return (DropLanding){.x = ahead.x, .from = from, .until = until};
}

// A twin meets it wherever the bag is opposite.
static void weigh_landing(Look *look, DropLanding landing, Fixed reach, int32_t worth) {
    weigh(look, landing.x, reach, landing.from, landing.until, worth);
    if (look->plan->twin) {
        weigh(look, mirrored(landing.x), reach, landing.from, landing.until, worth);
    }
}

static void weigh_danger(Look *look, const Drop *drop, DropLanding landing) {
    const bool will_split = look->plan->band == BAND_SPLIT && drop->kind == DROP_CLOUD;
    const Fixed sweep =
        drop_hops(drop) ? int_abs(drop->speed_x) * (landing.until - landing.from) / 2 : 0;
    landing.x -= will_split * FIXED(SPLIT_ASIDE);
    for (int part = 0; part <= will_split; part++) {
        weigh_landing(look, landing, FIXED(CLOUD_REACH + 14) + sweep, -look->skill->fear);
        landing.x += 2 * FIXED(SPLIT_ASIDE);
    }
}

static int32_t worth_of(const Look *look, const Drop *drop) {
    const bool is_picky = drop->kind == DROP_STAR && look->plan->goal == GOAL_COLOUR;
    if (drop->kind == DROP_GIFT || drop_is_wanted(drop, look->outing, look->plan)) {
        return drop->kind == DROP_STAR && !is_picky ? 1 : 6;
    }
    return is_picky && look->plan->chain > 0 ? -2 : drop->kind != DROP_TOKEN;
}

static void weigh_drop(Look *look, const Drop *seen) {
    const Outing *outing = look->outing;
    const Bag *bag = &outing->bags[look->seat];
    if (seen->y < 0 || drop_light(seen, outing, look->plan) == 0) {
        return;
    }
    const Drop drop = drop_past_band(seen, look->plan);
    const DropLanding landing = foresee(look, &drop);
    if (landing.from > look->skill->foresight) {
        return;
    }
    if (drop_hurts(&drop)) {
        if (bag->powers[POWER_SHIELD] < landing.until) {
            weigh_danger(look, &drop, landing);
        }
        return;
    }
    // What is much nearer to the other bag is left to it.
    const Bag *other = &outing->bags[1 - look->seat];
    const int32_t worth = worth_of(look, &drop);
    const bool is_left =
        other->plays && int_abs(landing.x - other->x) + FIXED(60) < int_abs(landing.x - bag->x);
    if (bag->carried < MOST_CARRIED && !is_left) {
        weigh_landing(look, landing,
                      bag_reach(outing, look->seat, look->tuning) +
                          (worth < 0 ? FIXED(12) : -FIXED(12)),
                      worth);
    }
}

static void weigh_weather(Look *look) {
    const Outing *outing = look->outing;
    for (int bolt = 0; outing->thunder > 0 && bolt <= outing->forks; bolt++) {
        weigh(look, outing_bolt_x(outing, bolt), FIXED(THUNDER_REACH + 14),
              outing->thunder - THUNDER_STRIKE_TICKS, outing->thunder, -2 * look->skill->fear);
    }
    for (int place = 0; place <= PLACES; place++) {
        look->worth[place] -= outing->puddles[puddle_at(place_x(place))] > 0 ? 150 : 0;
    }
}

// Where the ways that it has already decided on will leave the bag, with the ice and the wind.
static Fixed foresee_bag(const Look *look, const Memory *memory) {
    const Bag *bag = &look->outing->bags[look->seat];
    const Fixed push = fixed_mul(outing_wind(look->outing, look->plan), look->plan->push);
    Fixed x = bag->x + bag->speed * slide_ticks(look->plan) + push * look->skill->think_every;
    for (int i = 0; i < look->skill->reaction; i++) {
        x = int_clamp(x + memory->queue[look->seat][(memory->now + i) % QUEUE] * look->pace + push,
                      place_x(0), place_x(PLACES));
    }
    return x;
}

static void decide(Bot *bot, const Estrellitas *game, const EstrellitasTuning *tuning, int seat) {
    Memory *memory = (Memory *)bot->memory;
    int32_t *queue = memory->queue[seat];
    const Outing *outing = &game->outing;
    const Bag *bag = &outing->bags[seat];
    const Skill *skill = &skills[bot->skill];
    Look look = {.skill = skill,
                 .outing = outing,
                 .plan = estrellitas_plan(game, tuning),
                 .tuning = estrellitas_outing_tuning(game, tuning),
                 .seat = seat};
    look.delay = skill->reaction + slide_ticks(look.plan);
    look.pace = bag_pace(outing, seat, look.plan, look.tuning);
    look.x = foresee_bag(&look, memory);
    for (int i = 0; i < outing->drop_count; i++) {
        if (!rng_chance(&bot->rng, skill->oversight)) {
            weigh_drop(&look, &outing->drops[i]);
        }
    }
    weigh_weather(&look);
    if (bag->carried > 0) {
        weigh(&look, big_cloud_x(outing), FIXED(TOSSING_REACH - 30), 70, 71, bag->carried);
    }
    Fixed target = look.x;
    int32_t best = INT32_MIN;
    for (int place = 0; place <= PLACES; place++) {
        const int32_t worth =
            look.worth[place] - fixed_to_int(int_abs(place_x(place) - look.x)) / 8;
        if (worth > best) {
            best = worth;
            target = place_x(place);
        }
    }
    Fixed way = target - look.x;
    if (int_abs(way) > look.pace * 2) {
        way += rng_between(&bot->rng, -skill->scatter, skill->scatter);
    }
    const int32_t steps = (int_abs(way) + look.pace / 2) / look.pace;
    for (int i = 0; i < skill->think_every; i++) {
        queue[(memory->now + skill->reaction + i) % QUEUE] = i < steps ? (way > 0) - (way < 0) : 0;
    }
}

// In a duel with a child, it waits for as long as it is not behind.
static bool plays_down(const Outing *outing, int seat) {
    bool waits = false;
    for (int rival = 0; rival < BAGS; rival++) {
        waits |= help_has(&outing->helps[rival], ASSIST_PEQUES) &&
                 outing->bags[rival].points <= outing->bags[seat].points;
    }
    return waits && outing->level == 0 && !help_has(&outing->helps[seat], ASSIST_PEQUES);
}

void outing_bot(Bot *bot, const void *state, const void *tuning, TickInput *input) {
    const Outing *outing = &((const Estrellitas *)state)->outing;
    static const uint16_t buttons[] = {BUTTON_LEFT, 0, BUTTON_RIGHT};
    Memory *memory = (Memory *)bot->memory;
    for (int seat = 0; seat < BAGS; seat++) {
        if (outing->bags[seat].plays && memory->now % skills[bot->skill].think_every == 0) {
            decide(bot, state, tuning, seat);
        }
        const int32_t way = plays_down(outing, seat) ? 0 : memory->queue[seat][memory->now % QUEUE];
        input->buttons[seat] = (uint16_t)help_press_to_walk(&outing->helps[seat], buttons[1 + way]);
    }
    memory->now++;
}
