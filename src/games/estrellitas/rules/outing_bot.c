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
    Fixed x;    // Where the bag will be when its hands obey.
    Fixed pace; // Units per tick.
    int32_t worth[PLACES + 1];
} Look;

static Fixed place_x(int place) {
    return fixed_between(FIXED(BAG_MARGIN), FIXED(OUTING_WIDTH - BAG_MARGIN), place, PLACES);
}

// Adds `worth` to every place on the way to which the bag is near x between those two ticks.
static void weigh(Look *look, Fixed x, Fixed reach, int32_t from, int32_t until, int32_t worth) {
    from = int_max(0, from - look->skill->reaction);
    until = int_min(until - look->skill->reaction, 200);
    for (int place = 0; place <= PLACES && until > 0; place++) {
        const Fixed way = place_x(place) - look->x;
        const Fixed first = look->x + int_clamp(way, -from * look->pace, from * look->pace);
        const Fixed last = look->x + int_clamp(way, -until * look->pace, until * look->pace);
        if (x > int_min(first, last) - reach && x < int_max(first, last) + reach) {
            look->worth[place] += worth * 40000 / (20 + from + from * from / 40);
        }
    }
}

static void weigh_drop(Look *look, const Outing *outing, const EstrellitasTuning *tuning, int seat,
                       const Drop *drop) {
    const Bag *bag = &outing->bags[seat];
    const int32_t from = int_max(0, (FIXED(OUTING_BAG_Y - BAG_REACH_Y) - drop->y) / drop->speed_y);
    const int32_t until = (FIXED(OUTING_BAG_Y + BAG_REACH_Y) - drop->y) / drop->speed_y;
    if (drop->y < 0 || from > look->skill->foresight) {
        return;
    }
    Drop ahead = *drop;
    for (; ahead.age < drop->age + from + 4; ahead.age += 4) {
        ahead.x = int_clamp(ahead.x + 4 * drop_drift(&ahead, outing, &tuning->plan), FIXED(32),
                            FIXED(OUTING_WIDTH - 32));
    }
    if (drop_hurts(drop)) {
        if (bag->powers[POWER_SHIELD] < until) {
            weigh(look, ahead.x, FIXED(CLOUD_REACH + 14), from, until, -look->skill->fear);
        }
        return;
    }
    int32_t worth = drop->kind != DROP_TOKEN;
    if (drop->kind == DROP_GIFT || drop_is_wanted(drop, outing, &tuning->plan)) {
        const bool is_common = drop->kind == DROP_STAR && tuning->plan.goal != GOAL_COLOUR;
        worth = is_common ? 1 : 6;
    }
    // What is much nearer to the other bag is left to it.
    const Bag *other = &outing->bags[1 - seat];
    if (bag->carried < MOST_CARRIED &&
        !(other->plays && int_abs(ahead.x - other->x) + FIXED(60) < int_abs(ahead.x - bag->x))) {
        weigh(look, ahead.x, bag_reach(outing, seat, &tuning->outing) - FIXED(12), from, until,
              worth);
    }
}

static void decide(Bot *bot, const Outing *outing, const EstrellitasTuning *tuning, int seat) {
    Memory *memory = (Memory *)bot->memory;
    int32_t *queue = memory->queue[seat];
    const Bag *bag = &outing->bags[seat];
    const Skill *skill = &skills[bot->skill];
    Look look = {.skill = skill, .x = bag->x, .pace = bag_pace(outing, seat, &tuning->outing)};
    for (int i = 0; i < skill->reaction; i++) {
        look.x = int_clamp(look.x + queue[(memory->now + i) % QUEUE] * look.pace, place_x(0),
                           place_x(PLACES));
    }
    for (int i = 0; i < outing->drop_count; i++) {
        if (!rng_chance(&bot->rng, skill->oversight)) {
            weigh_drop(&look, outing, tuning, seat, &outing->drops[i]);
        }
    }
    if (outing->thunder > 0) {
        weigh(&look, outing->thunder_x, FIXED(THUNDER_REACH + 14),
              outing->thunder - THUNDER_STRIKE_TICKS, outing->thunder, -2 * skill->fear);
    }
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
            decide(bot, outing, tuning, seat);
        }
        const int32_t way = plays_down(outing, seat) ? 0 : memory->queue[seat][memory->now % QUEUE];
        input->buttons[seat] = (uint16_t)help_press_to_walk(&outing->helps[seat], buttons[1 + way]);
    }
    memory->now++;
}
