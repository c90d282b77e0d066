// Tabe, the horsefly who crosses the sky now and then, and drops a prize if he is hit.
#include "games/coffee/rules/modules.h"

static const Fixed RADIUS = FIXED(15);
static const Fixed OFF_STAGE = FIXED(20);
static const Fixed HIGHEST = FIXED(18);
static const Fixed LOWEST = FIXED(90);

enum { SHAKEN_TICKS = 36, QUICKEST_WHIM = 14, SLOWEST_WHIM = 44, STEERING = 8 };

void tabe_send_away(const Step *step) {
    const TabeTuning *tuning = &step->tuning->tabe;
    const Fixed absence =
        rng_between(&step->game->rng, tuning->shortest_absence, tuning->longest_absence);
    step->game->tabe = (Tabe){.state = TABE_AWAY, .timer = fixed_ticks(absence)};
}

static void arrive(const Step *step) {
    Rng *rng = &step->game->rng;
    Tabe *tabe = &step->game->tabe;
    tabe->state = TABE_FLYING;
    tabe->direction = rng_below(rng, 2) ? 1 : -1;
    tabe->x = tabe->direction > 0 ? -OFF_STAGE : fixed_from_int(COFFEE_WIDTH) + OFF_STAGE;
    tabe->y = rng_between(rng, HIGHEST, LOWEST);
    events_emit(step->events, (Event){.type = COFFEE_TABE,
                                      .kind = VISIT_ARRIVE,
                                      .player = 0,
                                      .value = 0,
                                      .x = tabe->x,
                                      .y = tabe->y});
}

// Mostly onward, but he dithers, darts and doubles back.
static void change_mind(const Step *step) {
    Rng *rng = &step->game->rng;
    Tabe *tabe = &step->game->tabe;
    const Fixed speed = fixed_per_tick(step->tuning->tabe.speed);
    tabe->timer = rng_between(rng, QUICKEST_WHIM, SLOWEST_WHIM);
    tabe->wish_x = tabe->direction * rng_between(rng, -speed / 2, 2 * speed);
    tabe->wish_y = rng_between(rng, -speed, speed);
}

static void fly(const Step *step) {
    Tabe *tabe = &step->game->tabe;
    if (tabe->state == TABE_FLYING && (tabe->y < HIGHEST || tabe->y > LOWEST)) {
        tabe->wish_y = (tabe->y < HIGHEST ? 1 : -1) * int_abs(tabe->wish_y);
    }
    tabe->speed_x += (tabe->wish_x - tabe->speed_x) / STEERING;
    tabe->speed_y += (tabe->wish_y - tabe->speed_y) / STEERING;
    tabe->x += tabe->speed_x;
    tabe->y += tabe->speed_y;
    const Fixed travelled = tabe->direction > 0 ? tabe->x : fixed_from_int(COFFEE_WIDTH) - tabe->x;
    if (travelled > fixed_from_int(COFFEE_WIDTH) + OFF_STAGE) {
        tabe_send_away(step);
    }
}

void tabe_step(const Step *step) {
    Tabe *tabe = &step->game->tabe;
    const bool due = --tabe->timer <= 0;
    if (tabe->state == TABE_AWAY) {
        if (due && step->game->phase == PHASE_PLAYING) {
            arrive(step);
        }
        return;
    }
    if (due && tabe->state == TABE_FLYING) {
        change_mind(step);
    } else if (due && tabe->state == TABE_SHAKEN) {
        const Fixed speed = fixed_per_tick(step->tuning->tabe.speed);
        tabe->state = TABE_FLEEING;
        tabe->wish_x = tabe->direction * 4 * speed;
        tabe->wish_y = -speed;
    }
    fly(step);
}

bool tabe_try_hit(const Step *step, const Bullet *bullet) {
    Tabe *tabe = &step->game->tabe;
    if (tabe->state != TABE_FLYING || step->game->phase != PHASE_PLAYING ||
        !fixed_within(tabe->x - bullet->x, tabe->y - bullet->y, RADIUS)) {
        return false;
    }
    *tabe = (Tabe){.state = TABE_SHAKEN,
                   .timer = SHAKEN_TICKS,
                   .direction = tabe->direction,
                   .x = tabe->x,
                   .y = tabe->y,
                   .speed_x = 0,
                   .speed_y = 0,
                   .wish_x = 0,
                   .wish_y = 0};
    Player *shooter = &step->game->players[bullet->owner];
    const int32_t points = shooter->life == LIFE_ALIVE ? step->tuning->tabe.score : 0;
    players_add_score(shooter, points);
    events_emit(step->events, (Event){.type = COFFEE_TABE,
                                      .kind = VISIT_HIT,
                                      .player = bullet->owner,
                                      .value = points,
                                      .x = tabe->x,
                                      .y = tabe->y});
    items_drop(step, shooter->coffees == 0 ? ITEM_COFFEE : ITEM_MACHINE, tabe->x, tabe->y);
    return true;
}
