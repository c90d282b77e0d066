// What the courses of all missions have in common.
#include "games/selva/rules/mission_modules.h"

const Brief *mission_brief(const Mission *mission, const MissionTuning *tuning) {
    if (mission->briefs_used) {
        return &tuning->trials[mission->brief];
    }
    return mission->act > 0 ? &tuning->acts[mission->act - 1] : &tuning->level;
}

int32_t mission_ticks_left(const Mission *mission, const Brief *brief) {
    return int_max(0, fixed_ticks(brief->time_limit) * (1 + mission->has_longer) +
                          mission->extra_ticks - mission->ticks);
}

Fixed mission_tempo(const Mission *mission, const Brief *brief) {
    const Fixed hurried =
        fixed_mul(fixed_mul(brief->tempo, mission->pace), FIXED_ONE + mission->haste);
    const Fixed slowed = hurried * 8 / (8 + mission->upgrades[UPGRADE_SLOW]);
    return int_min(mission->calm_ticks > 0 ? slowed / 3 : slowed, FIXED(4));
}

int32_t mission_seats(const Mission *mission) {
    int32_t seats = 0;
    for (int seat = 0; seat < HUNTERS; seat++) {
        seats |= mission->hunters[seat].plays << seat;
    }
    return seats;
}

static int32_t shots_fired(const Mission *mission) {
    int32_t fired = 0;
    for (int seat = 0; seat < HUNTERS; seat++) {
        fired += mission->hunters[seat].fired;
    }
    return fired;
}

int32_t mission_accuracy(const Mission *mission) {
    int32_t hits = 0;
    for (int seat = 0; seat < HUNTERS; seat++) {
        hits += mission->hunters[seat].hits;
    }
    return hits * 100 / int_max(1, shots_fired(mission));
}

void mission_enter_phase(const MissionStep *step, RoundPhase phase) {
    step->mission->phase = phase;
    step->mission->phase_ticks = 0;
    events_emit(step->events, (Event){.type = SELVA_PHASE, .value = phase});
}

void mission_lose_life(const MissionStep *step, FixedPoint at) {
    if (step->mission->lives > 0 && !step->mission->invincible) {
        step->mission->lives--;
        events_emit(step->events, (Event){.type = SELVA_LIFE, .value = -1, .x = at.x, .y = at.y});
    }
}

void mission_lay_out(const MissionStep *step, int count, int32_t twist) {
    Mission *mission = step->mission;
    const uint32_t seed = rng_next(&mission->rng);
    mission->twist = twist;
    mission->ticks = mission->calm_ticks = mission->extra_ticks = 0;
    for (int i = 0; i < count; i++) {
        mission->arenas[i] =
            (Arena){.rng = rng_seeded(seed, RNG_RULES),
                    .left = i * SELVA_WIDTH / count,
                    .width = SELVA_WIDTH / count,
                    .until_bystander = step->brief->bystander_gap * TICKS_PER_SECOND};
        supply_open(step, &mission->arenas[i]);
    }
    mission->needed = step->brief->count;
    hunters_load(step);
}

void mission_make_gentle(Mission *mission) {
    mission->peques = mission->invincible = true;
    mission->pace = FIXED(0.55);
    mission->size = FIXED(1.3);
}

MissionStep mission_begin(Selva *game, const SelvaTuning *tuning, const RunOptions *options,
                          Events *events) {
    static const Fixed paces[SELVA_LEVELS] = {FIXED(0.76), FIXED(0.88), FIXED(1), FIXED(1.14),
                                              FIXED(1.3)};
    Mission *mission = &game->mission;
    mission->rng = rng_seeded(options->seed, RNG_RULES);
    mission->mode = options->mode;
    mission->invincible = options->invincible;
    mission->size = FIXED_ONE;
    if (options->difficulty == SELVA_PEQUES) {
        mission_make_gentle(mission);
    } else {
        mission->pace = paces[options->difficulty];
    }
    for (int seat = 0; seat < HUNTERS; seat++) {
        mission->hunters[seat].plays = options->seats >> seat & 1;
    }
    return (MissionStep){
        .mission = mission, .tuning = tuning, .brief = &tuning->mission.level, .events = events};
}

MissionStep mission_play(Selva *game, const SelvaTuning *tuning, const TickInput *input,
                         Events *events) {
    Mission *mission = &game->mission;
    const MissionStep step = {.mission = mission,
                              .tuning = tuning,
                              .brief = mission_brief(mission, &tuning->mission),
                              .events = events};
    const bool playing = mission->phase == ROUND_PLAYING;
    mission->phase_ticks++;
    for (int seat = 0; seat < HUNTERS; seat++) {
        const int32_t begun = help_update(&mission->hunters[seat].aide.help, input->buttons[seat]);
        if ((begun & ASSIST_HEARTS) && mission->lives > 0) {
            selva_give_hearts(&mission->lives, events);
        }
    }
    for (int i = 0; i < mission_arena_count(mission) && playing; i++) {
        arena_step(&step, &mission->arenas[i]);
    }
    hunters_step(&step, input);
    mission->ticks += playing;
    return step;
}

// Fields that are all zero are left out, so that a run which does not use them keeps its hashes.
static void hash_if_used(Hash *hash, const int32_t *values, int count) {
    for (int i = 0; i < count; i++) {
        if (values[i]) {
            hash_values(hash, values, count);
            return;
        }
    }
}

void mission_hash(const void *state, Hash *hash) {
    const Mission *mission = &((const Selva *)state)->mission;
    const int32_t course[] = {mission->act,           mission->goes_on,    mission->earlier_ticks,
                              mission->earlier_score, mission->twist,      mission->pair,
                              mission->extra_ticks,   mission->calm_ticks, mission->pardons,
                              mission->wave,          mission->haste};
    hash_if_used(hash, &mission->has_longer, 1);
    hash_if_used(hash, course, COUNT_OF(course));
    hash_if_used(hash, mission->upgrades, UPGRADE_KINDS);
    hash_rng(hash, &mission->rng);
    HASH_FIELDS(hash, mission->mode, mission->level, mission->series.round, mission->brief,
                mission->briefs_used, mission->peques, mission->invincible, mission->finished,
                mission->pace, mission->size, mission->phase, mission->phase_ticks, mission->ticks,
                mission->lives, mission->needed, mission->series.latest_winner);
    for (const Arena *a = mission->arenas; a < mission->arenas + HUNTERS; a++) {
        const int32_t surprises[] = {a->until_hazard, a->until_gift, a->has_paraded, a->lonely};
        hash_if_used(hash, surprises, COUNT_OF(surprises));
        hash_rng(hash, &a->rng);
        HASH_FIELDS(hash, a->left, a->width, a->progress, a->mistakes, a->time, a->until_target,
                    a->until_bystander, a->socket, a->socket_ticks, a->thing_count);
        for (const Thing *t = a->things; t < a->things + a->thing_count; t++) {
            HASH_FIELDS(hash, t->role, t->species, t->time, t->home_x, t->home_y, t->direction,
                        t->hits_left, t->number, t->turn);
            hash_if_used(hash, &t->is_young, 1);
        }
    }
    for (int seat = 0; seat < HUNTERS; seat++) {
        const Hunter *h = &mission->hunters[seat];
        HASH_FIELDS(hash, h->plays, h->rounds, h->reloading, h->fired, h->hits,
                    mission->series.wins[seat], mission->series.points[seat]);
        aide_hash(hash, &h->aide);
        for (const MissionShot *shot = h->shots; shot < h->shots + MISSION_SHOTS; shot++) {
            HASH_FIELDS(hash, shot->x, shot->y, shot->ticks_left);
        }
    }
}

RunStatus mission_status(const Mission *mission, const char *outcome) {
    return (RunStatus){.outcome = mission->finished ? outcome : NULL,
                       .lives = mission->lives,
                       .player_x = PLAYER_X_AS_BEFORE,
                       .totals = {{.name = "shots", .value = shots_fired(mission)},
                                  {.name = "accuracy", .value = mission_accuracy(mission)}}};
}
