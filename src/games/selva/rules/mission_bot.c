// The bots of a mission: which thing to go for.
#include "games/selva/rules/hand.h"
#include "games/selva/rules/mission_modules.h"

typedef struct Choice {
    int32_t cost, travel; // Ticks. The cost adds how long the thing can wait.
    FixedPoint at, speed;
} Choice;

// One look at a seat's arena.
typedef struct Look {
    const Bot *bot;
    const Hand *hand, *partner; // The second is NULL unless two share the arena.
    const Mission *mission;
    int seat;
    const Arena *arena;
    Fixed tempo;
    int32_t reloading, flight; // Ticks.
    Choice best;
} Look;

static bool is_near_bystander(const Look *look, FixedPoint at, int32_t ticks) {
    const Fixed care = hand_skill(look->bot)->care +
                       (look->mission->twist == TWIST_SPLASH ? FIXED(SPLASH_RADIUS - 40) : 0);
    for (const Thing *thing = look->arena->things;
         thing < look->arena->things + look->arena->thing_count; thing++) {
        const FixedPoint place = thing_place(thing, look->arena, thing->time + ticks * look->tempo);
        if (thing->role == ROLE_BYSTANDER && fixed_within(place.x - at.x, place.y - at.y, care)) {
            return true;
        }
    }
    return false;
}

// `at` and `next` are where the target will be as the shot lands, and a tick later.
static void consider(Look *look, FixedPoint at, FixedPoint next, int32_t travel, int32_t patience) {
    const Fixed x = at.x - fixed_from_int(look->arena->left);
    const int32_t cost = travel + patience;
    if (cost < look->best.cost && x > FIXED(20) && x < fixed_from_int(look->arena->width - 20) &&
        at.y > FIXED(20) && at.y < FIXED(SELVA_HEIGHT - 20) &&
        !is_near_bystander(look, at, travel + look->flight)) {
        look->best = (Choice){
            .cost = cost, .travel = travel, .at = at, .speed = {next.x - at.x, next.y - at.y}};
    }
}

// Whether the partner is going for it, or has a shot on its way there.
static bool is_taken(const Look *look, const Thing *thing) {
    const Hand *partner = look->partner;
    const int32_t lands_in = partner ? partner->travel + look->flight - partner->clock : -1;
    if (lands_in < 0 || partner->travel == 0 || thing->hits_left > 1) {
        return false;
    }
    const FixedPoint then = thing_place(thing, look->arena, thing->time + lands_in * look->tempo);
    const FixedPoint aim = twist_aim(look->mission, look->seat, then);
    return fixed_within(partner->to.x - aim.x, partner->to.y - aim.y, FIXED(100));
}

static void consider_thing(Look *look, const Thing *thing) {
    const Arena *arena = look->arena;
    const int32_t travel = int_max(
        look->reloading,
        hand_travel(look->bot, look->hand,
                    twist_aim(look->mission, look->seat, thing_place(thing, arena, thing->time))));
    const Fixed then = thing->time + (travel + look->flight) * look->tempo;
    if (thing->time < hand_skill(look->bot)->reaction * look->tempo || then >= thing_life(thing) ||
        thing_shield(thing, look->mission, then) == FIXED_ONE ||
        twist_wavers(look->mission, thing)) {
        return;
    }
    const FixedPoint at = thing_place(thing, arena, then);
    const FixedPoint next = thing_place(thing, arena, then + look->tempo);
    // With one shot, it waits for the turn of the flight.
    if (thing->role != ROLE_PRIZE || fixed_within(next.x - at.x, next.y - at.y, 4 * look->tempo)) {
        consider(look, at, next, travel,
                 role_is_urgent(thing->role) ? fixed_to_int(thing_life(thing) - then) / 4
                                             : 100 + 20 * thing->hits_left);
    }
}

static void choose(Bot *bot, Hand *hands, const Mission *mission, const SelvaTuning *tuning,
                   int seat) {
    const Brief *brief = mission_brief(mission, &tuning->mission);
    const Arena *arena = &mission->arenas[mission_arena_of(mission, seat)];
    Look look = {.bot = bot,
                 .hand = &hands[seat],
                 .partner = mission_arena_count(mission) == 1 ? &hands[(seat + 1) % HUNTERS] : NULL,
                 .mission = mission,
                 .seat = seat,
                 .arena = arena,
                 .tempo = mission_tempo(mission, brief),
                 .reloading = mission->hunters[seat].reloading,
                 .flight = fixed_ticks(tuning->flight_time),
                 .best = {.cost = INT32_MAX}};
    for (const Thing *thing = arena->things; thing < arena->things + arena->thing_count; thing++) {
        if (thing_is_wanted(thing, arena, brief) && !is_taken(&look, thing)) {
            consider_thing(&look, thing);
        }
    }
    if (brief->task == TASK_MACHINE) {
        const int32_t travel = int_max(
            look.reloading, hand_travel(bot, look.hand, machine_core(arena, brief, arena->time)));
        const Fixed then = arena->time + (travel + look.flight) * look.tempo;
        if (twist_shield(mission, then) < FIXED_ONE) {
            consider(&look, machine_core(arena, brief, then),
                     machine_core(arena, brief, then + look.tempo), travel, 200);
        }
    }
    if (look.best.travel > 0) {
        hand_aim(bot, &hands[seat], twist_aim(mission, seat, look.best.at), look.best.speed,
                 look.best.travel);
    }
}

// In a duel with a child, it waits for as long as it is not behind.
static bool plays_down(const Mission *mission, int seat) {
    bool waits = false;
    for (int rival = 0; rival < mission_arena_count(mission); rival++) {
        waits |= help_has(&mission->hunters[rival].aide.help, ASSIST_PEQUES) &&
                 arena_points(&mission->arenas[rival]) <= arena_points(&mission->arenas[seat]);
    }
    return waits && mission_arena_count(mission) > 1 &&
           !help_has(&mission->hunters[seat].aide.help, ASSIST_PEQUES);
}

void mission_bot(Bot *bot, const void *state, const void *tuning, TickInput *input) {
    const Mission *mission = &((const Selva *)state)->mission;
    Hand *hands = (Hand *)bot->memory;
    for (int seat = 0; seat < HUNTERS; seat++) {
        const Hunter *hunter = &mission->hunters[seat];
        if (help_has(&hunter->aide.help, ASSIST_ONE_SWITCH)) {
            input->buttons[seat] =
                hunter->reloading ? 0 : aide_press(&hunter->aide, hand_skill(bot)->reaction);
        } else if (hunter->plays && hand_step(bot, &hands[seat], hunter->fired > 0, input, seat) &&
                   mission->phase == ROUND_PLAYING && !plays_down(mission, seat)) {
            choose(bot, hands, mission, tuning, seat);
        }
    }
}
