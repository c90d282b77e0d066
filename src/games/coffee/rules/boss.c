// A boss roams, announces an attack, strikes, and roams again. It can be hurt only at its weak
// points, and each third of its health is a phase with attacks of its own.
#include "games/coffee/rules/modules.h"

enum { ARRIVING_TICKS = 110, STRIKING_TICKS = 44, BREAKING_TICKS = 80, RISING_TICKS = 40 };

// From the boss's middle, in pixels.
static const FixedPoint BODY = {FIXED(28), FIXED(18)}; // Half of its width and height.
static const FixedPoint BELLY = {0, FIXED(24)};
static const FixedPoint SIDE = {FIXED(36), FIXED(8)};

const BossPhase *boss_phase(const Boss *boss, const RoomTuning *tuning) {
    return &tuning->bosses[boss->kind].phases[boss->phase];
}

const Attack *boss_attack(const Boss *boss, const RoomTuning *tuning) {
    const BossPhase *phase = boss_phase(boss, tuning);
    return &phase->attacks[boss->attacks % phase->attacks_count];
}

// Any faster, and one that guards would hardly ever be open.
Fixed boss_tempo(const Room *room) {
    return int_min(room->tempo, FIXED(1.7));
}

int boss_weak_points(const Boss *boss, const RoomTuning *tuning, FixedPoint points[2]) {
    if (boss_phase(boss, tuning)->weak == WEAK_BELLY) {
        points[0] = (FixedPoint){boss->x, boss->y + BELLY.y};
        return 1;
    }
    points[0] = (FixedPoint){boss->x - SIDE.x, boss->y + SIDE.y};
    points[1] = (FixedPoint){boss->x + SIDE.x, boss->y + SIDE.y};
    return 2;
}

bool boss_is_open(const Boss *boss, const RoomTuning *tuning) {
    const bool attacks = boss->state == BOSS_WARNING || boss->state == BOSS_STRIKING;
    return boss->state == BOSS_ROAMING || (attacks && !boss_phase(boss, tuning)->guards);
}

static void tell(const Step *step, BossNews news, int32_t value) {
    const Boss *boss = &step->game->room.boss;
    events_emit(
        step->events,
        (Event){
            .type = COFFEE_BOSS, .kind = (int)news, .value = value, .x = boss->x, .y = boss->y});
}

static void enter_state(Boss *boss, BossState state) {
    boss->state = state;
    boss->ticks = 0;
}

void boss_arrive(const Step *step, int kind, Fixed health_share) {
    const RoomTuning *tuning = &step->tuning->rooms;
    Coffee *game = step->game;
    int32_t health = fixed_scale(tuning->bosses[kind].health, health_share, FIXED_ONE);
    health = players_scale(game, health, tuning->pair_boss_health);
    health = int_max(health, BOSS_PHASES);
    game->room.boss = (Boss){.kind = kind,
                             .state = BOSS_ARRIVING,
                             .health = health,
                             .full_health = health,
                             .direction = 2 * rng_below(&game->rng, 2) - 1,
                             .x = FIXED(COFFEE_WIDTH) / 2,
                             .y = -FIXED(BOSS_HEIGHT)};
    tell(step, BOSS_ARRIVES, 0);
}

// Losing a phase calls off its attack, and drops a treat.
static void take_damage(const Step *step, FixedPoint at, int seat) {
    Room *room = &step->game->room;
    Boss *boss = &room->boss;
    boss->health--;
    players_add_score(&step->game->players[seat], step->tuning->rooms.boss_hit_score);
    events_emit(
        step->events,
        (Event){.type = COFFEE_BOSS, .kind = BOSS_IS_HIT, .player = seat, .x = at.x, .y = at.y});
    const int32_t phase = (boss->full_health - boss->health) * BOSS_PHASES / boss->full_health;
    if (phase == boss->phase) {
        return;
    }
    room->threat_count = 0;
    if (boss->health == 0) {
        enter_state(boss, BOSS_DYING);
        balloons_destroy_all(step, seat);
        tell(step, BOSS_DIES, 0);
        return;
    }
    boss->phase = phase;
    boss->attacks = 0;
    enter_state(boss, BOSS_BREAKING);
    const ItemKind last_treat = coffee_ways(step->game)->last_treat;
    items_drop(step, phase == 1 ? ITEM_MACHINE : last_treat, boss->x, boss->y);
    tell(step, BOSS_BREAKS, phase);
}

BossContact boss_try_hit(const Step *step, FixedPoint at, Fixed radius, int seat) {
    const RoomTuning *tuning = &step->tuning->rooms;
    const Boss *boss = &step->game->room.boss;
    if (boss->state == BOSS_ABSENT || boss->state == BOSS_DYING) {
        return CONTACT_NONE;
    }
    FixedPoint points[2];
    const int count = boss_weak_points(boss, tuning, points);
    for (int i = 0; i < count; i++) {
        if (!fixed_within(at.x - points[i].x, at.y - points[i].y, FIXED(WEAK_RADIUS) + radius)) {
            continue;
        }
        if (!boss_is_open(boss, tuning) || step->game->phase != PHASE_PLAYING) {
            return CONTACT_BODY;
        }
        take_damage(step, points[i], seat);
        return CONTACT_WEAK_POINT;
    }
    return int_abs(at.x - boss->x) < BODY.x && int_abs(at.y - boss->y) < BODY.y ? CONTACT_BODY
                                                                                : CONTACT_NONE;
}

static void roam(const Step *step, Boss *boss) {
    const BossPhase *phase = boss_phase(boss, &step->tuning->rooms);
    const Fixed tempo = boss_tempo(&step->game->room);
    const Fixed x = boss->x + boss->direction * fixed_mul(fixed_per_tick(phase->speed), tempo);
    boss->x = int_clamp(x, FIXED(BOSS_MARGIN), FIXED(COFFEE_WIDTH - BOSS_MARGIN));
    if (boss->x != x) {
        boss->direction = -boss->direction;
    }
    // One attack is over before the next begins, or the two together could leave no way out.
    if (fixed_scale(boss->ticks, tempo, FIXED_ONE) >= fixed_ticks(phase->rest) &&
        step->game->room.threat_count == 0) {
        enter_state(boss, BOSS_WARNING);
        boss_announce_attack(step);
        tell(step, BOSS_WARNS, boss_attack(boss, &step->tuning->rooms)->kind);
    }
}

// Down, a moment on the floor, and up again. Returns whether it is back.
static bool dive(const Step *step, Boss *boss) {
    const Fixed floor = coffee_floor(step->tuning) - FIXED(28);
    const int32_t rising = boss->ticks - DIVE_TICKS - DIVE_STAY_TICKS;
    if (rising > 0) {
        boss->y =
            fixed_between(floor, FIXED(BOSS_HEIGHT), int_min(rising, RISING_TICKS), RISING_TICKS);
    } else {
        const int32_t fallen = int_min(boss->ticks, DIVE_TICKS);
        boss->y =
            fixed_between(FIXED(BOSS_HEIGHT), floor, fallen * fallen, DIVE_TICKS * DIVE_TICKS);
    }
    return rising >= RISING_TICKS;
}

static void burst(const Step *step, Boss *boss) {
    Coffee *game = step->game;
    tell(step, BOSS_BURSTS, 0);
    enter_state(boss, BOSS_ABSENT);
    game->room.bosses_beaten++;
    for (Player *player = game->players; player < game->players + HEROES; player++) {
        if (player->life != LIFE_ABSENT) {
            players_add_score(player, step->tuning->rooms.boss_score);
        }
    }
    if (coffee_ways(game)->after_boss) {
        coffee_ways(game)->after_boss(step);
    }
}

void boss_step(const Step *step) {
    const RoomTuning *tuning = &step->tuning->rooms;
    Boss *boss = &step->game->room.boss;
    if (boss->state == BOSS_ABSENT) {
        return;
    }
    const int32_t attack = boss_attack(boss, tuning)->kind;
    boss->ticks++;
    switch (boss->state) {
    case BOSS_ARRIVING:
    case BOSS_BREAKING:
        boss->y += (FIXED(BOSS_HEIGHT) - boss->y) / 16;
        if (boss->ticks >= (boss->state == BOSS_ARRIVING ? ARRIVING_TICKS : BREAKING_TICKS)) {
            boss->y = FIXED(BOSS_HEIGHT);
            enter_state(boss, BOSS_ROAMING);
        }
        break;
    case BOSS_ROAMING:
        roam(step, boss);
        break;
    case BOSS_WARNING:
        if (attack == ATTACK_DIVE) {
            boss->x += (boss->target_x - boss->x) / 8;
        }
        if (boss->ticks >= fixed_ticks(tuning->warning_time)) {
            enter_state(boss, BOSS_STRIKING);
            tell(step, BOSS_STRIKES, attack);
        }
        break;
    case BOSS_STRIKING:
        if (attack == ATTACK_DIVE ? dive(step, boss) : boss->ticks >= STRIKING_TICKS) {
            boss->attacks++;
            enter_state(boss, BOSS_ROAMING);
        }
        break;
    default:
        boss->y += (FIXED(84) - boss->y) / 90;
        if (boss->ticks >= BOSS_DYING_TICKS) {
            burst(step, boss);
        }
    }
}
