#include "sim/run.h"

#include <string.h>

const Field run_options_schema[] = {
    {INT_FIELD(RunOptions, seed, INT32_MIN, INT32_MAX, 0)},
    {INT_FIELD(RunOptions, mode, 0, 99, 0)},
    {INT_FIELD(RunOptions, seats, 1, ALL_SEATS, 1)},
    {INT_FIELD(RunOptions, difficulty, 0, 99, 0)},
    {INT_FIELD(RunOptions, preset, 0, 99, 0)},
    {INT_FIELD(RunOptions, field_width, 1, FIELD_LIMIT, 1)},
    {INT_FIELD(RunOptions, field_height, 1, FIELD_LIMIT, 1)},
    {INT_FIELD(RunOptions, stage, 1, 99, 1)},
    {INT_FIELD(RunOptions, shields, 0, 9, 0)},
    {BOOL_FIELD(RunOptions, invincible, false)},
    {0},
};

RunOptions run_default_options(const Rules *rules, uint32_t seed) {
    return (RunOptions){
        .rules_version = rules->version,
        .seed = seed,
        .seats = 1,
        .difficulty = rules->default_difficulty,
        .preset = rules->default_preset,
        .field_width = rules->field_width,
        .field_height = rules->field_height,
        .stage = 1,
    };
}

bool run_is_cheated(const Run *run) {
    const bool has_levels =
        run->options.mode > 0 && rules_last_stage(run->rules, run->options.mode) > 0;
    return run->options.invincible || run->options.shields > 0 ||
           (run->options.stage > 1 && !has_levels);
}

int32_t run_assists(const Run *run) {
    int32_t assists = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        assists |= run->facts.assists[seat];
    }
    return assists;
}

bool run_is_cleared(const Run *run) {
    return run->status.outcome && strcmp(run->status.outcome, "cleared") == 0;
}

int32_t run_total(const Run *run, const char *name) {
    for (int i = 0; i < MAX_TOTALS && run->status.totals[i].name; i++) {
        if (strcmp(run->status.totals[i].name, name) == 0) {
            return run->status.totals[i].value;
        }
    }
    return 0;
}

void run_update_status(Run *run) {
    const int32_t player_x = run->status.player_x;
    run->status = run_mode(run).status(&run->state, &run->tuning);
    if (run->status.player_x == PLAYER_X_AS_BEFORE) {
        run->status.player_x = player_x;
    }
}

void run_start(Run *run, const Rules *rules, const RunOptions *options) {
    run->rules = rules;
    run->options = *options;
    run->tick = 0;
    run->events.count = 0;
    run->status = (RunStatus){0};
    run->facts = (RunFacts){.seats = options->seats};
    memset(&run->state, 0, run_state_size(run));
    run_mode(run).start(&run->state, &run->tuning, &run->options);
    run_update_status(run);
}

static void update_facts(Run *run, const TickInput *input) {
    RunFacts *facts = &run->facts;
    for (int i = 0; i < run->events.count; i++) {
        const Event *event = &run->events.list[i];
        if (event->type == EVENT_JOIN) {
            if (facts->seats >> event->player & 1) {
                facts->continues++;
            }
            facts->seats |= 1 << event->player;
        }
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        facts->assists[seat] |= input->buttons[seat] & run->rules->assists;
    }
    if (run->rules->field_resizes && (input->field_width != run->options.field_width ||
                                      input->field_height != run->options.field_height)) {
        facts->field_changed = true;
    }
}

void run_step(Run *run, const TickInput *input) {
    run->events.count = 0;
    if (run->status.outcome) {
        return;
    }
    run->tick++;
    run_mode(run).step(&run->state, &run->tuning, input, &run->events);
    run_update_status(run);
    update_facts(run, input);
}

size_t run_state_size(const Run *run) {
    return run->rules->state_size > 0 ? run->rules->state_size : sizeof run->state;
}

void run_copy_progress(Run *run, const Run *other) {
    run->tick = other->tick;
    run->status = other->status;
    run->facts = other->facts;
    run->events.count = 0;
    memcpy(&run->state, &other->state, run_state_size(other));
}

int32_t run_leaving_score(const Run *run, int seat) {
    if (seat >= run_mode(run).max_players || run->status.outcome) {
        return 0;
    }
    if (run_mode(run).leaving_score) {
        return run_mode(run).leaving_score(&run->state, &run->tuning, seat);
    }
    return seat == 0 ? run->status.score : 0;
}

Hash run_hash(const Run *run) {
    Hash hash = HASH_START;
    run_mode(run).hash(&run->state, &hash);
    return hash;
}

TickInput run_idle_input(const Run *run) {
    return (TickInput){.field_width = (uint16_t)run->options.field_width,
                       .field_height = (uint16_t)run->options.field_height};
}

Bot run_bot(const Run *run, BotSkill skill) {
    return (Bot){.skill = skill, .rng = rng_seeded(run->options.seed, RNG_BOT)};
}

// A child looks away for a second or two, about once in ten seconds.
static bool is_distracted(Bot *bot) {
    bot->distracted_ticks -= bot->distracted_ticks > 0;
    if (bot->skill == BOT_CHILD && rng_below(&bot->rng, 10 * TICKS_PER_SECOND) == 0) {
        bot->distracted_ticks = rng_between(&bot->rng, TICKS_PER_SECOND, 2 * TICKS_PER_SECOND);
    }
    return bot->distracted_ticks > 0;
}

TickInput run_bot_input(const Run *run, Bot *bot) {
    const Mode mode = run_mode(run);
    TickInput input = run_idle_input(run);
    if (bot->skill != BOT_IDLE) {
        mode.bot(bot, &run->state, &run->tuning, &input);
    }
    const bool is_away = is_distracted(bot);
    for (int seat = 0; seat < mode.max_players; seat++) {
        const int32_t assists =
            run->facts.seats >> seat & 1 ? bot->assists & run->rules->assists : 0;
        input.buttons[seat] = (uint16_t)((is_away ? 0 : input.buttons[seat]) | assists);
    }
    return input;
}
