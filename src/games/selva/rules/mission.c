// The course of a level of `expedition` or a match of `versus`, and how it stands.
#include "games/selva/rules/mission_modules.h"

enum { ENDING_TICKS = 100, MACHINE_ENDING_TICKS = 190, READY_TICKS = 170, RESULT_TICKS = 110 };
enum { HELP_SCORE = 20, SECOND_SCORE = 10 };

const Brief *mission_brief(const Mission *mission, const MissionTuning *tuning) {
    return mission->mode == MISSION_VERSUS ? &tuning->trials[mission->brief] : &tuning->level;
}

int32_t mission_ticks_left(const Mission *mission, const Brief *brief) {
    return int_max(0, fixed_ticks(brief->time_limit) - mission->ticks);
}

Fixed mission_tempo(const Mission *mission, const Brief *brief) {
    return fixed_mul(brief->tempo, mission->pace);
}

int32_t mission_accuracy(const Mission *mission) {
    const Hunter *hunters = mission->hunters;
    return (hunters[0].hits + hunters[1].hits) * 100 /
           int_max(1, hunters[0].fired + hunters[1].fired);
}

ExpeditionAims expedition_aims(const Mission *mission, const Brief *brief) {
    const bool cleared = mission->phase == MISSION_WON;
    return (ExpeditionAims){.cleared = cleared,
                            .in_time = cleared && mission->ticks <= fixed_ticks(brief->par),
                            .accurate = cleared && mission_accuracy(mission) >= brief->accuracy};
}

// 1 or 2 for the greater, and 0 if they are equal.
static int32_t ahead(int32_t first, int32_t second) {
    return first == second ? 0 : 1 + (second > first);
}

// Drawn trials can leave the two level. Then all their points decide, and then who missed less.
int32_t mission_winner(const Mission *mission) {
    const Hunter *hunters = mission->hunters;
    const int32_t by_trials = ahead(hunters[0].trials_won, hunters[1].trials_won);
    const int32_t by_points = ahead(hunters[0].all_progress, hunters[1].all_progress);
    if (by_trials || by_points) {
        return by_trials ? by_trials : by_points;
    }
    return ahead(hunters[0].hits - hunters[0].fired, hunters[1].hits - hunters[1].fired);
}

static void enter_phase(const MissionStep *step, MissionPhase phase) {
    step->mission->phase = phase;
    step->mission->phase_ticks = 0;
    events_emit(step->events, (Event){.type = SELVA_PHASE, .value = phase});
}

static void lay_out_arenas(const MissionStep *step) {
    Mission *mission = step->mission;
    const int count = mission_arena_count(mission);
    const uint32_t seed = rng_next(&mission->rng);
    for (int i = 0; i < count; i++) {
        mission->arenas[i] =
            (Arena){.rng = rng_seeded(seed, RNG_RULES),
                    .left = i * SELVA_WIDTH / count,
                    .width = SELVA_WIDTH / count,
                    .until_bystander = step->brief->bystander_gap * TICKS_PER_SECOND};
    }
    mission->ticks = 0;
    mission->needed = step->brief->count;
    hunters_load(step);
}

// No trial comes twice in a match.
static void begin_trial(MissionStep step) {
    Mission *mission = step.mission;
    do {
        mission->brief = rng_below(&mission->rng, step.tuning->mission.trials_count);
    } while (mission->briefs_used >> mission->brief & 1);
    mission->briefs_used |= 1 << mission->brief;
    mission->trial++;
    step.brief = mission_brief(mission, &step.tuning->mission);
    lay_out_arenas(&step);
    enter_phase(&step, MISSION_READY);
}

void mission_start(Mission *mission, const SelvaTuning *tuning, const RunOptions *options) {
    static const Fixed paces[] = {FIXED(0.76), FIXED(0.88), FIXED(1),
                                  FIXED(1.14), FIXED(1.3),  [SELVA_PEQUES] = FIXED(0.55)};
    const MissionStep step = {.mission = mission,
                              .tuning = tuning,
                              .brief = &tuning->mission.level,
                              .events = &(Events){0}};
    mission->rng = rng_seeded(options->seed, RNG_RULES);
    mission->mode = options->mode;
    mission->peques = options->difficulty == SELVA_PEQUES;
    mission->invincible = options->invincible || mission->peques;
    mission->pace = paces[options->difficulty];
    mission->size = mission->peques ? FIXED(1.3) : FIXED_ONE;
    for (int seat = 0; seat < HUNTERS; seat++) {
        mission->hunters[seat].plays = options->seats >> seat & 1;
    }
    if (mission->mode == MISSION_VERSUS) {
        begin_trial(step);
        return;
    }
    mission->level = options->stage;
    mission->lives = tuning->lives;
    mission->phase = MISSION_PLAYING;
    lay_out_arenas(&step);
    // Two have more to do, but not in a trial, which has room for only one thing at a time.
    if (seats_count(options->seats) == 2 && step.brief->task == TASK_MACHINE) {
        mission->needed *= 2;
    } else if (seats_count(options->seats) == 2 && step.brief->task <= TASK_PHOTO) {
        mission->needed += mission->needed / 2;
    }
}

// For the little ones, time running out is a win, if they have done anything at all.
static void judge_level(const MissionStep *step) {
    const Mission *mission = step->mission;
    const int32_t done = mission->arenas[0].progress;
    const bool is_late = mission_ticks_left(mission, step->brief) == 0;
    if (done >= mission->needed || (is_late && mission->peques && done > 0)) {
        enter_phase(step, MISSION_WON);
    } else if (is_late || mission->lives == 0 || hunters_are_spent(step)) {
        enter_phase(step, MISSION_LOST);
    }
}

static void end_trial(const MissionStep *step) {
    Mission *mission = step->mission;
    mission->trial_winner =
        ahead(arena_points(&mission->arenas[0]), arena_points(&mission->arenas[1]));
    for (int seat = 0; seat < HUNTERS; seat++) {
        mission->hunters[seat].trials_won += mission->trial_winner == seat + 1;
        mission->hunters[seat].all_progress += arena_points(&mission->arenas[seat]);
    }
    events_emit(step->events, (Event){.type = SELVA_TRIAL, .value = mission->trial_winner});
    enter_phase(step, MISSION_WON);
}

static void advance_match(const MissionStep *step) {
    Mission *mission = step->mission;
    if (mission->phase == MISSION_READY && mission->phase_ticks >= READY_TICKS) {
        enter_phase(step, MISSION_PLAYING);
    } else if (mission->phase == MISSION_PLAYING && mission_ticks_left(mission, step->brief) == 0) {
        end_trial(step);
    } else if (mission->phase == MISSION_WON && mission->phase_ticks >= RESULT_TICKS) {
        mission->finished = mission->trial == TRIALS_A_MATCH;
        if (!mission->finished) {
            begin_trial(*step);
        }
    }
}

void mission_step(Mission *mission, const SelvaTuning *tuning, const TickInput *input,
                  Events *events) {
    const MissionStep step = {.mission = mission,
                              .tuning = tuning,
                              .brief = mission_brief(mission, &tuning->mission),
                              .events = events};
    const bool playing = mission->phase == MISSION_PLAYING;
    mission->phase_ticks++;
    for (int i = 0; i < mission_arena_count(mission) && playing; i++) {
        arena_step(&step, &mission->arenas[i]);
    }
    hunters_step(&step, input);
    mission->ticks += playing;
    if (mission->mode == MISSION_VERSUS) {
        advance_match(&step);
    } else if (playing) {
        judge_level(&step);
    } else {
        const bool explodes = step.brief->task == TASK_MACHINE && mission->phase == MISSION_WON;
        mission->finished =
            mission->phase_ticks >= (explodes ? MACHINE_ENDING_TICKS : ENDING_TICKS);
    }
}

void mission_hash(const Mission *mission, Hash *hash) {
    hash_rng(hash, &mission->rng);
    HASH_FIELDS(hash, mission->mode, mission->level, mission->trial, mission->brief,
                mission->briefs_used, mission->peques, mission->invincible, mission->finished,
                mission->pace, mission->size, mission->phase, mission->phase_ticks, mission->ticks,
                mission->lives, mission->needed, mission->trial_winner);
    for (const Arena *a = mission->arenas; a < mission->arenas + HUNTERS; a++) {
        hash_rng(hash, &a->rng);
        HASH_FIELDS(hash, a->left, a->width, a->progress, a->mistakes, a->time, a->until_target,
                    a->until_bystander, a->socket, a->socket_ticks, a->thing_count);
        for (const Thing *t = a->things; t < a->things + a->thing_count; t++) {
            HASH_FIELDS(hash, t->role, t->species, t->time, t->home_x, t->home_y, t->direction,
                        t->hits_left, t->number, t->turn);
        }
    }
    for (const Hunter *h = mission->hunters; h < mission->hunters + HUNTERS; h++) {
        HASH_FIELDS(hash, h->plays, h->rounds, h->reloading, h->fired, h->hits, h->trials_won,
                    h->all_progress);
        for (const MissionShot *shot = h->shots; shot < h->shots + MISSION_SHOTS; shot++) {
            HASH_FIELDS(hash, shot->x, shot->y, shot->ticks_left);
        }
    }
}

static const char *outcome_of(const Mission *mission, const Brief *brief) {
    if (!mission->finished) {
        return NULL;
    }
    if (mission->phase == MISSION_WON) {
        return mission->mode == MISSION_VERSUS ? "decided" : "cleared";
    }
    return mission_ticks_left(mission, brief) == 0 ? "time" : "lives";
}

RunStatus mission_status(const Mission *mission, const MissionTuning *tuning) {
    const Brief *brief = mission_brief(mission, tuning);
    const Hunter *hunters = mission->hunters;
    const bool is_last = mission->mode != MISSION_VERSUS || mission->trial == TRIALS_A_MATCH;
    RunStatus status = {.outcome = outcome_of(mission, brief),
                        .is_decided = is_last && mission->phase >= MISSION_WON,
                        .lives = mission->lives,
                        .player_x = PLAYER_X_AS_BEFORE,
                        .totals = {{.name = "shots", .value = hunters[0].fired + hunters[1].fired},
                                   {.name = "accuracy", .value = mission_accuracy(mission)}}};
    if (mission->mode == MISSION_VERSUS) {
        status.totals[2] = (Total){.name = "trial", .value = mission->trial};
        status.totals[3] = (Total){.name = "winner", .value = mission_winner(mission)};
        return status;
    }
    const ExpeditionAims aims = expedition_aims(mission, brief);
    status.score = HELP_SCORE * mission->arenas[0].progress;
    if (aims.cleared) {
        status.score += SECOND_SCORE * seconds_from_ticks(mission_ticks_left(mission, brief)) +
                        mission_accuracy(mission);
    }
    status.totals[2] = (Total){.name = "stage", .value = mission->level};
    status.totals[3] =
        (Total){.name = "rating", .value = aims.cleared + aims.in_time + aims.accurate};
    return status;
}
