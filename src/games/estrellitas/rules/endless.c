// `endless`: wave after wave, each a short level with a twist, until the hearts run out. A wave
// whose time runs out costs a heart, and a boss that is cheered up brings a choice of upgrades.
#include "games/estrellitas/rules/outing_modules.h"

enum { READY_TICKS = 110, RESULT_TICKS = 70, HARDEST_WAVE = 99, FIRST_TWISTS = 3 };

// The first waves draw on the first few twists, and none comes twice in a row.
static Plan draw_twist(Estrellitas *game, const EstrellitasTuning *tuning) {
    const int32_t open = int_min(tuning->twists_count, FIRST_TWISTS + 2 * (game->endless.wave - 1));
    const int32_t latest = game->endless.plan.twist;
    const int32_t index =
        (latest + rng_below(&game->outing.rng, int_max(1, open - (latest > 0)))) % int_max(1, open);
    Plan plan = twists_plan(tuning, (uint32_t)index);
    plan.time_limit = tuning->endless.wave_time;
    plan.colour = rng_below(&game->outing.rng, PLAIN_COLOURS);
    if (game->endless.wave >= tuning->endless.spice_from) {
        twists_add_spice(&plan, &game->outing.rng);
        plan.thunder_gap = FIXED(60) / int_min(game->endless.wave, 25);
    }
    return plan;
}

static void harden(Plan *plan, const OutingEndlessTuning *tuning, int32_t wave) {
    const int32_t steps = int_min(wave, HARDEST_WAVE) - 1;
    const Fixed pace = int_min(FIXED_ONE + steps * tuning->pace_step, FIXED(4));
    const Fixed share = tuning->first_count + steps * tuning->count_step;
    if (plan->goal != GOAL_WORD) {
        plan->count = int_clamp(fixed_scale(plan->count, share, FIXED_ONE), 1, MOST_WANTED);
    }
    plan->fall = int_min(fixed_mul(plan->fall, pace), FIXED(FASTEST_FALL));
    plan->gap = int_max(fixed_scale(plan->gap, FIXED_ONE, pace), FIXED(SHORTEST_GAP));
    plan->stride = fixed_scale(plan->stride, FIXED_ONE, (FIXED_ONE + pace) / 2);
    plan->attack_gap = fixed_scale(plan->attack_gap, FIXED_ONE, pace);
    // Where a band swaps them, it is the stars that come down as clouds.
    const Fixed clouds =
        steps * (plan->band == BAND_SWAP ? -tuning->cloud_step : tuning->cloud_step);
    plan->cloud_share = int_clamp(plan->cloud_share + clouds, 0, FIXED_ONE);
}

// The bosses come in the journey's order, each under its own sky, and then round again.
static void begin_wave(Estrellitas *game, const EstrellitasTuning *tuning, Events *events) {
    OutingEndless *endless = &game->endless;
    const int32_t sky = endless->wave / tuning->endless.boss_every % SKIES;
    game->outing.level = ++endless->wave;
    if (endless->wave % tuning->endless.boss_every == 0) {
        endless->plan = tuning->plan;
        endless->plan.boss = BOSS_DRIZZLE + sky;
        endless->plan.twist = 0;
    } else {
        endless->plan = draw_twist(game, tuning);
    }
    endless->plan.sky = sky + 1;
    endless->tuning = tuning->outing;
    harden(&endless->plan, &tuning->endless, endless->wave);
    outing_upgrades_apply(endless, &game->outing);

    const OutingStep step = outing_step_of(game, tuning, events);
    outing_set_level(&step);
    events_emit(events, (Event){.type = ESTRELLITAS_WAVE, .value = endless->wave});
    outing_enter_phase(&step, ROUND_READY);
}

void outing_endless_start(void *state, const void *tuning, const RunOptions *options) {
    Estrellitas *game = state;
    const OutingEndlessTuning *own = &((const EstrellitasTuning *)tuning)->endless;
    Events unheard = {0};
    const OutingStep step = outing_begin(game, tuning, options, &unheard);
    outing_seat_players(&step, options->seats);
    for (int i = 0; i < own->starts_with_count; i++) {
        outing_upgrades_grant(&game->endless, step.outing, (BagUpgrade)own->starts_with[i].upgrade);
    }
    begin_wave(game, tuning, &unheard);
}

// The little ones lose no hearts, so they clear the run after a set number of waves.
static void settle_wave(const OutingStep *step, OutingEndless *endless,
                        const OutingEndlessTuning *tuning) {
    Outing *outing = step->outing;
    if (outing->phase == ROUND_LOST && outing->lives > 0 && !outing->invincible) {
        outing->lives--;
        tell_of_bag(step, ESTRELLITAS_HURT, outing_first_seat(outing));
    }
    endless->is_over =
        outing->lives == 0 || (outing->is_gentle && endless->wave >= tuning->gentle_waves);
    if (endless->is_over) {
        outing_announce_score(step);
    }
}

static void take_offer(const OutingStep *step, OutingEndless *endless) {
    const int offer = bag_offer_in_reach(step->outing);
    outing_upgrades_grant(endless, step->outing, (BagUpgrade)endless->offers[offer]);
    events_emit(step->events, (Event){.type = ESTRELLITAS_UPGRADE,
                                      .kind = endless->offers[offer],
                                      .x = bag_offer_x(offer),
                                      .y = FIXED(OUTING_BAG_Y)});
}

void outing_endless_step(void *state, const void *tuning, const TickInput *input, Events *events) {
    Estrellitas *game = state;
    OutingEndless *endless = &game->endless;
    const OutingEndlessTuning *own = &((const EstrellitasTuning *)tuning)->endless;
    OutingStep step = outing_step_of(game, tuning, events);
    Outing *outing = step.outing;
    outing_step_level(&step, input);
    if (outing->phase == ROUND_READY && outing->phase_ticks >= READY_TICKS) {
        outing_enter_phase(&step, ROUND_PLAYING);
    } else if (outing->phase >= ROUND_WON && outing->phase_ticks == 0) {
        settle_wave(&step, endless, own);
    } else if (outing->phase < ROUND_WON || outing->phase_ticks < RESULT_TICKS) {
        return;
    } else if (endless->is_over) {
        outing->finished = true;
    } else if (outing->phase_ticks == RESULT_TICKS && outing->phase == ROUND_WON &&
               endless->wave % own->boss_every == 0) {
        outing_upgrades_offer(endless, &outing->rng);
    } else if (endless->choosing == 0) {
        begin_wave(game, tuning, events);
    } else if (--endless->choosing == 0) {
        take_offer(&step, endless);
        begin_wave(game, tuning, events);
    }
}

static void hash_record(Hash *hash, const Field *schema, const void *record) {
    for (const Field *field = schema; field->key; field++) {
        HASH_FIELDS(hash, field_get(field, record));
    }
}

void outing_endless_hash(const void *state, Hash *hash) {
    const OutingEndless *endless = &((const Estrellitas *)state)->endless;
    outing_hash(state, hash);
    HASH_FIELDS(hash, endless->wave, endless->choosing, endless->is_over);
    hash_values(hash, endless->upgrades, BAG_UPGRADES);
    hash_values(hash, endless->offers, BAG_OFFERS);
    hash_record(hash, estrellitas_outing_schema, &endless->tuning);
    hash_record(hash, estrellitas_plan_schema, &endless->plan);
    for (const Node *node = endless->plan.nodes; node < endless->plan.nodes + MAX_NODES; node++) {
        HASH_FIELDS(hash, node->x, node->y);
    }
}

RunStatus outing_endless_status(const void *state, const void *tuning) {
    (void)tuning;
    const Estrellitas *game = state;
    RunStatus status =
        outing_status(&game->outing, game->outing.lives > 0 ? "cleared" : "game_over");
    status.is_decided = game->endless.is_over;
    status.variant = 0;
    status.totals[1] = (Total){.name = "lives", .value = game->outing.lives};
    status.totals[2] = (Total){.name = "wave", .value = game->endless.wave};
    return status;
}

int32_t outing_endless_leaving_score(const void *state, const void *tuning, int seat) {
    (void)tuning;
    const Estrellitas *game = state;
    return !game->endless.is_over && seat == outing_first_seat(&game->outing) ? game->outing.score
                                                                              : 0;
}
