// What the courses of all outings have in common.
#include "games/estrellitas/rules/outing_modules.h"

// Whoever is slowed by their help has twice as long to reach a goal. A storm and a duel are no
// race.
int32_t outing_ticks_allowed(const Outing *outing, const Plan *plan, Fixed seconds) {
    const bool has_longer = outing->level > 0 && plan->goal != GOAL_STORM &&
                            (outing->is_gentle || outing->helps[0].way || outing->helps[1].way);
    return fixed_ticks(seconds) * (has_longer ? 2 : 1);
}

int32_t outing_ticks_left(const Outing *outing, const Plan *plan) {
    return int_max(0, outing_ticks_allowed(outing, plan, plan->time_limit) + outing->extra_ticks -
                          outing->ticks);
}

void outing_enter_phase(const OutingStep *step, RoundPhase phase) {
    step->outing->phase = phase;
    step->outing->phase_ticks = 0;
    events_emit(step->events, (Event){.type = ESTRELLITAS_PHASE, .value = phase});
}

OutingStep outing_step_of(Estrellitas *game, const EstrellitasTuning *tuning, Events *events) {
    return (OutingStep){.outing = &game->outing,
                        .plan = estrellitas_plan(game, tuning),
                        .tuning = estrellitas_outing_tuning(game, tuning),
                        .events = events};
}

OutingStep outing_begin(Estrellitas *game, const EstrellitasTuning *tuning,
                        const RunOptions *options, Events *events) {
    game->outing.rng = rng_seeded(options->seed, RNG_RULES);
    game->outing.mode = options->mode;
    game->outing.invincible = options->invincible;
    return outing_step_of(game, tuning, events);
}

// These values count only while any of them is in use, so that replays without them keep their
// hashes.
static void hash_if_used(Hash *hash, const int32_t *values, int count) {
    for (int i = 0; i < count; i++) {
        if (values[i] != 0) {
            hash_values(hash, values, (size_t)count);
            return;
        }
    }
}

void outing_hash(const void *state, Hash *hash) {
    const Outing *outing = &((const Estrellitas *)state)->outing;
    hash_rng(hash, &outing->rng);
    HASH_FIELDS(hash, outing->mode, outing->level, outing->series.round, outing->invincible,
                outing->finished, outing->phase, outing->phase_ticks, outing->ticks, outing->lives,
                outing->hits_taken, outing->stars, outing->score, outing->progress, outing->needed,
                outing->goal_rest, outing->beats, outing->gate, outing->thunder, outing->thunder_x,
                outing->series.latest_winner, outing->drop_count);
    for (int seat = 0; seat < BAGS; seat++) {
        const Bag *bag = &outing->bags[seat];
        HASH_FIELDS(hash, bag->plays, bag->x, bag->speed, bag->knock, bag->safe, bag->carried,
                    bag->points, outing->series.points[seat], outing->series.wins[seat]);
        hash_values(hash, bag->powers, POWERS);
        help_hash(hash, &outing->helps[seat]);
    }
    if (outing->is_gentle) {
        HASH_FIELDS(hash, outing->is_gentle);
    }
    const OutingBoss *boss = &outing->boss;
    const int32_t optional[] = {
        outing->route_x,     outing->forks, outing->links, outing->link_ticks,
        outing->extra_ticks, boss->kind,    boss->x,       boss->ticks,
        boss->rest,          boss->attack,  boss->attacks};
    hash_if_used(hash, optional, COUNT_OF(optional));
    hash_if_used(hash, outing->puddles, PUDDLES);
    for (const Drop *drop = outing->drops; drop < outing->drops + outing->drop_count; drop++) {
        HASH_FIELDS(hash, drop->kind, drop->value, drop->age, drop->x, drop->y, drop->speed_x,
                    drop->speed_y);
    }
}

RunStatus outing_status(const Outing *outing, const char *outcome) {
    const Bag *bags = outing->bags;
    return (RunStatus){.outcome = outing->finished ? outcome : NULL,
                       .score = outing->score,
                       .lives = outing->lives,
                       .player_x = fixed_to_int(bags[!bags[0].plays].x),
                       .variant = NO_VARIANT,
                       .totals = {{.name = "stars", .value = outing->stars}}};
}
