// The course of an outing, and how it stands.
#include "games/estrellitas/rules/outing_modules.h"

enum { ENDING_TICKS = 100, SECOND_BONUS = 10 };

int32_t outing_ticks_left(const Outing *outing, const Plan *plan) {
    return int_max(0, fixed_ticks(plan->time_limit) - outing->ticks);
}

JourneyAims journey_aims(const Outing *outing, const Plan *plan) {
    const bool cleared = outing->phase == OUTING_WON;
    const bool excelled = plan->goal == GOAL_STORM ? outing->stars >= plan->count
                                                   : outing->ticks <= fixed_ticks(plan->par);
    return (JourneyAims){.cleared = cleared,
                         .excelled = cleared && excelled,
                         .unhurt = cleared && outing->hits_taken == 0};
}

void outing_enter_phase(const OutingStep *step, OutingPhase phase) {
    step->outing->phase = phase;
    step->outing->phase_ticks = 0;
    events_emit(step->events, (Event){.type = ESTRELLITAS_PHASE, .value = phase});
}

void outing_start(Outing *outing, const EstrellitasTuning *tuning, const RunOptions *options) {
    const OutingStep step = {
        .outing = outing, .plan = &tuning->plan, .tuning = &tuning->outing, .events = &(Events){0}};
    const int players = seats_count(options->seats);
    outing->rng = rng_seeded(options->seed, RNG_RULES);
    outing->mode = options->mode;
    outing->invincible = options->invincible;
    if (outing->mode == OUTING_VERSUS) {
        versus_begin_round(&step);
        return;
    }
    outing->level = options->stage;
    outing->phase = OUTING_PLAYING;
    outing->lives = tuning->outing.lives + players - 1;
    outing->needed = goals_needed(step.plan, step.tuning, players);
    outing->gate = 3;
    for (int seat = 0; seat < BAGS; seat++) {
        outing->bags[seat].plays = options->seats >> seat & 1;
        outing->bags[seat].x =
            FIXED(OUTING_WIDTH) / 2 + (players - 1) * (2 * seat - 1) * FIXED(120);
    }
}

static void judge_level(const OutingStep *step) {
    Outing *outing = step->outing;
    const int32_t ticks_left = outing_ticks_left(outing, step->plan);
    const bool reached =
        step->plan->goal == GOAL_STORM ? ticks_left == 0 : outing->progress >= outing->needed;
    if (reached && outing->lives > 0) {
        outing->score += SECOND_BONUS * seconds_from_ticks(ticks_left);
        outing_enter_phase(step, OUTING_WON);
    } else if (outing->lives == 0 || ticks_left == 0) {
        outing_enter_phase(step, OUTING_LOST);
    }
}

void outing_step(Outing *outing, const EstrellitasTuning *tuning, const TickInput *input,
                 Events *events) {
    const OutingStep step = {
        .outing = outing, .plan = &tuning->plan, .tuning = &tuning->outing, .events = events};
    outing->phase_ticks++;
    bags_move(&step, input);
    drops_fall(&step);
    if (outing->phase == OUTING_PLAYING) {
        patterns_step(&step);
        weather_step(&step);
        goals_step(&step);
        outing->ticks++;
    }
    if (outing->mode == OUTING_VERSUS) {
        versus_step(&step);
    } else if (outing->phase == OUTING_PLAYING) {
        judge_level(&step);
    } else {
        outing->finished = outing->phase_ticks >= ENDING_TICKS;
    }
}

void outing_hash(const Outing *outing, Hash *hash) {
    hash_rng(hash, &outing->rng);
    HASH_FIELDS(hash, outing->mode, outing->level, outing->round, outing->invincible,
                outing->finished, outing->phase, outing->phase_ticks, outing->ticks, outing->lives,
                outing->hits_taken, outing->stars, outing->score, outing->progress, outing->needed,
                outing->goal_rest, outing->beats, outing->gate, outing->thunder, outing->thunder_x,
                outing->round_winner, outing->drop_count);
    for (const Bag *bag = outing->bags; bag < outing->bags + BAGS; bag++) {
        HASH_FIELDS(hash, bag->plays, bag->x, bag->speed, bag->knock, bag->safe, bag->carried,
                    bag->points, bag->all_points, bag->rounds_won);
        hash_values(hash, bag->powers, POWERS);
    }
    for (const Drop *drop = outing->drops; drop < outing->drops + outing->drop_count; drop++) {
        HASH_FIELDS(hash, drop->kind, drop->value, drop->age, drop->x, drop->y, drop->speed_x,
                    drop->speed_y);
    }
}

static const char *outcome_of(const Outing *outing) {
    if (!outing->finished) {
        return NULL;
    }
    if (outing->mode == OUTING_VERSUS) {
        return "decided";
    }
    if (outing->phase == OUTING_WON) {
        return "cleared";
    }
    return outing->lives == 0 ? "lives" : "time";
}

static bool is_decided(const Outing *outing) {
    return outing->phase >= OUTING_WON &&
           (outing->mode != OUTING_VERSUS || versus_has_no_more_rounds(outing));
}

RunStatus outing_status(const Outing *outing, const Plan *plan) {
    const Bag *bags = outing->bags;
    RunStatus status = {.outcome = outcome_of(outing),
                        .is_decided = is_decided(outing),
                        .score = outing->score,
                        .lives = outing->lives,
                        .player_x = fixed_to_int(bags[!bags[0].plays].x),
                        .variant = NO_VARIANT,
                        .totals = {{.name = "stars", .value = outing->stars}}};
    if (outing->mode == OUTING_VERSUS) {
        status.totals[1] = (Total){.name = "rounds", .value = outing->round};
        status.totals[2] = (Total){.name = "winner", .value = versus_winner(outing)};
        status.totals[3] = (Total){.name = "second_x", .value = fixed_to_int(bags[1].x)};
    } else {
        const JourneyAims aims = journey_aims(outing, plan);
        status.totals[1] = (Total){.name = "lives", .value = outing->lives};
        status.totals[2] = (Total){.name = "stage", .value = outing->level};
        status.totals[3] =
            (Total){.name = "rating", .value = aims.cleared + aims.excelled + aims.unhurt};
    }
    return status;
}
