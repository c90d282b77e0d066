#include "sim/run.h"

const Field run_options_schema[] = {
    {INT_FIELD(RunOptions, seed, INT32_MIN, INT32_MAX, 0)},
    {INT_FIELD(RunOptions, seats, 1, (1 << MAX_PLAYERS) - 1, 1)},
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

void run_start(Run *run, const Rules *rules, const RunOptions *options) {
    run->rules = rules;
    run->options = *options;
    run->tick = 0;
    run->events.count = 0;
    run->state = (RulesState){0};
    rules->start(&run->state, &run->tuning, &run->options);
    run->status = rules->status(&run->state, &run->tuning);
}

void run_step(Run *run, const TickInput *input) {
    run->events.count = 0;
    if (run->status.outcome) {
        return;
    }
    run->tick++;
    run->rules->step(&run->state, &run->tuning, input, &run->events);
    run->status = run->rules->status(&run->state, &run->tuning);
}

Hash run_hash(const Run *run) {
    Hash hash = HASH_START;
    run->rules->hash(&run->state, &hash);
    return hash;
}

TickInput run_idle_input(const Run *run) {
    return (TickInput){.field_width = (uint16_t)run->options.field_width,
                       .field_height = (uint16_t)run->options.field_height};
}

Bot run_bot(const Run *run, BotSkill skill) {
    return (Bot){.skill = skill, .rng = rng_seeded(run->options.seed, RNG_BOT)};
}

TickInput run_bot_input(const Run *run, Bot *bot) {
    TickInput input = run_idle_input(run);
    if (bot->skill != BOT_IDLE) {
        run->rules->bot(bot, &run->state, &run->tuning, &input);
    }
    return input;
}
