// The big characters that are cheered up with stars: where each goes, and how it attacks.
#include "games/estrellitas/rules/outing_modules.h"

enum { DRIFT_TICKS = 640, FIRST_REST = 150, MOUTH_Y = BIG_CLOUD_Y + 40 };
enum { THUNDER_TICKS = THUNDER_WARNING_TICKS + THUNDER_STRIKE_TICKS };
static const Fixed MIDDLE = FIXED(OUTING_WIDTH) / 2;
static const Fixed STRIDE = FIXED(4.5); // The fastest that any of them moves.

typedef struct Character {
    Fixed (*place)(const OutingBoss *boss); // Where it wants to be.
    // Optional. It is called on each tick of an attack, which counts from the warning's end.
    void (*attack)(const OutingStep *step, int32_t tick);
    int32_t attack_ticks;
} Character;

static Fixed drifting(int32_t ticks) {
    return MIDDLE + 190 * fixed_sin(fixed_scale(FIXED_ONE, ticks % DRIFT_TICKS, DRIFT_TICKS));
}

Fixed big_cloud_x(const Outing *outing) {
    return outing->boss.kind == BOSS_PLAIN ? drifting(outing->ticks) : outing->boss.x;
}

Fixed outing_boss_cheer(const Outing *outing, const Plan *plan) {
    return outing->progress == outing->needed
               ? FIXED_ONE
               : fixed_scale(FIXED_ONE, outing->progress * plan->bosses % outing->needed,
                             outing->needed);
}

// Each puts up more of a fight once it is half won over.
static bool is_roused(const OutingStep *step) {
    return outing_boss_cheer(step->outing, step->plan) >= FIXED_ONE / 2;
}

static void throw_from_mouth(const OutingStep *step, Drop drop) {
    drop.x = step->outing->boss.x;
    drop.y = FIXED(MOUTH_Y);
    drops_add(step, drop);
}

static Fixed drizzle_place(const OutingBoss *boss) {
    return drifting(boss->ticks);
}

// A sob is a fan of slow tears, with room for a bag between them.
static void drizzle_sob(const OutingStep *step, int32_t tick) {
    const int tears = is_roused(step) ? 3 : 2;
    const Fixed speed = fixed_per_tick(step->plan->fall) * 3 / 5;
    for (int i = 0; i < tears && tick == 0; i++) {
        throw_from_mouth(step, (Drop){.kind = DROP_TEAR,
                                      .speed_x = speed * (2 * i + 1 - tears) / 3,
                                      .speed_y = speed});
    }
}

static Fixed gale_place(const OutingBoss *boss) {
    return boss->attacks % 2 ? FIXED(140) : mirrored(FIXED(140));
}

// His wind, which is the weather's, carries this spray across the field.
static void gale_blow(const OutingStep *step, int32_t tick) {
    if (tick % (is_roused(step) ? 40 : 60) == 0) {
        throw_from_mouth(step, (Drop){.kind = DROP_TEAR});
    }
}

static Fixed sheep_place(const OutingBoss *boss) {
    static const Fixed perches[] = {FIXED(320), FIXED(140), FIXED(320), FIXED(500)};
    return perches[boss->ticks / 200 % COUNT_OF(perches)];
}

// The lambs that she counts go bounding over the field, and a bag can pass beneath them.
static void sheep_count(const OutingStep *step, int32_t tick) {
    const Fixed pace = step->outing->boss.x < MIDDLE ? FIXED(1.8) : -FIXED(1.8);
    if (tick == 0 || (tick == 45 && is_roused(step))) {
        throw_from_mouth(step, (Drop){.kind = DROP_LAMB,
                                      .value = 2,
                                      .speed_x = tick == 0 ? pace : -pace,
                                      .speed_y = -FIXED(3)});
    }
}

static Fixed thunder_place(const OutingBoss *boss) {
    return drifting(boss->ticks + boss->ticks / 2);
}

static void thunder_roar(const OutingStep *step, int32_t tick) {
    if (tick == 0 || (tick == THUNDER_TICKS && is_roused(step))) {
        weather_aim_thunder(step, tick == 0 ? 3 : 2);
    }
}

static Fixed moon_place(const OutingBoss *boss) {
    return boss->ticks / 480 % 2 ? FIXED(90) : mirrored(FIXED(90));
}

static const Character characters[OUTING_BOSSES] = {
    [BOSS_DRIZZLE] = {.place = drizzle_place, .attack = drizzle_sob, .attack_ticks = 30},
    [BOSS_GALE] = {.place = gale_place, .attack = gale_blow, .attack_ticks = 115},
    [BOSS_SHEEP] = {.place = sheep_place, .attack = sheep_count, .attack_ticks = 60},
    [BOSS_THUNDER] = {.place = thunder_place,
                      .attack = thunder_roar,
                      .attack_ticks = THUNDER_TICKS},
    [BOSS_MOON] = {.place = moon_place},
};

static void tell_of_boss(const OutingStep *step, OutingBossDeed deed) {
    const OutingBoss *boss = &step->outing->boss;
    events_emit(step->events, (Event){.type = ESTRELLITAS_BOSS,
                                      .kind = deed,
                                      .value = boss->kind,
                                      .x = boss->x,
                                      .y = FIXED(BIG_CLOUD_Y)});
}

// Several in a row share the goal equally, and come in the journey's order.
static int32_t due_boss(const Outing *outing, const Plan *plan) {
    const int32_t cheered =
        int_min(outing->progress * plan->bosses / outing->needed, plan->bosses - 1);
    return cheered == 0 || plan->boss == BOSS_PLAIN
               ? plan->boss
               : BOSS_DRIZZLE + (plan->boss - BOSS_DRIZZLE + cheered) % SKIES;
}

void outing_bosses_call(const OutingStep *step) {
    Outing *outing = step->outing;
    const int32_t kind = due_boss(outing, step->plan);
    if (kind == outing->boss.kind) {
        return;
    }
    if (outing->boss.kind != BOSS_PLAIN) { // The one that leaves gives the players a heart.
        outing->lives += outing->lives > 0;
        tell_of_boss(step, DEED_LEAVES);
    }
    outing->boss = (OutingBoss){.kind = kind, .rest = FIRST_REST};
    outing->boss.x = characters[kind].place(&outing->boss);
}

static void step_attack(const OutingStep *step, const Character *character) {
    OutingBoss *boss = &step->outing->boss;
    if (boss->rest > 0) {
        boss->rest--;
        return;
    }
    const int32_t tick = ++boss->attack - BOSS_WARNING_TICKS;
    if (boss->attack == 1 || tick == 0) {
        tell_of_boss(step, tick == 0 ? DEED_ATTACKS : DEED_WARNS);
    }
    if (tick >= 0) {
        character->attack(step, tick);
    }
    if (tick == character->attack_ticks) {
        boss->attack = 0;
        boss->attacks++;
        boss->rest = outing_ticks_allowed(step->outing, step->plan, step->plan->attack_gap);
    }
}

void outing_bosses_step(const OutingStep *step) {
    OutingBoss *boss = &step->outing->boss;
    outing_bosses_call(step);
    if (boss->kind == BOSS_PLAIN) {
        return;
    }
    const Character *character = &characters[boss->kind];
    boss->ticks++;
    boss->x += int_clamp(character->place(boss) - boss->x, -STRIDE, STRIDE);
    if (character->attack && step->plan->attack_gap > 0) {
        step_attack(step, character);
    }
}
