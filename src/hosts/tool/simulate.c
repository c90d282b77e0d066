#include "app/app.h"
#include "app/registry.h"
#include "app/run_json.h"
#include "engine/data/tuning.h"
#include "hosts/tool/commands.h"

#include <stdio.h>

enum { NO_RIVALS = -1 };

typedef struct Simulation {
    char seed[FLAG_TEXT_SIZE], field[FLAG_TEXT_SIZE];
    char mode[FLAG_TEXT_SIZE], difficulty[FLAG_TEXT_SIZE], preset[FLAG_TEXT_SIZE];
    char mods[PATH_SIZE], record[PATH_SIZE], level[LEVEL_FLAG_SIZE];
    int32_t assist; // Bit n is for name n of assist_names.
    int32_t bot, rivals, players, runs, max_ticks, stage, seat, shields;
    bool trace, invincible;

    const Rules *rules;
    RunOptions options;
    Resources resources;
    Run run;
    Recorder recorder;
} Simulation;

static const Field flag_schema[] = {
    {TEXT_FIELD(Simulation, seed)},
    {CHOICE_FIELD(Simulation, bot, bot_skill_names, BOT_EXPERT)},
    {CHOICE_FIELD(Simulation, rivals, bot_skill_names, NO_RIVALS)},
    {CHOICE_FIELD(Simulation, assist, assist_names, 0), .gathers = true},
    {INT_FIELD(Simulation, players, 1, MAX_PLAYERS, 0)},
    {TEXT_FIELD(Simulation, mode)},
    {TEXT_FIELD(Simulation, difficulty)},
    {TEXT_FIELD(Simulation, preset)},
    {TEXT_FIELD(Simulation, field)},
    {INT_FIELD(Simulation, runs, 1, 1000000, 0)},
    {INT_FIELD(Simulation, max_ticks, 0, INT32_MAX, REPLAY_MAX_TICKS)},
    {TEXT_FIELD(Simulation, mods)},
    {TEXT_FIELD(Simulation, level)},
    {TEXT_FIELD(Simulation, record)},
    {BOOL_FIELD(Simulation, trace, false)},
    {INT_FIELD(Simulation, stage, 1, 99, 0)},
    {INT_FIELD(Simulation, seat, 1, MAX_PLAYERS, 1)},
    {INT_FIELD(Simulation, shields, 0, 9, 0)},
    {BOOL_FIELD(Simulation, invincible, false)},
    {0},
};

static bool read_flags(Simulation *s, int count, char **arguments, Error *error) {
    const char *id = NULL;
    if (!flags_parse(count, arguments, flag_schema, s, &id, error) ||
        !tool_require(id, "a GAME", error)) {
        return false;
    }
    const Game *game = registry_game(id);
    if (!game) {
        return registry_refuse(id, error);
    }
    if (s->level[0] && (s->mode[0] || s->stage)) {
        return error_add(error, "--level cannot go with --mode or --stage");
    }
    if (s->level[0]) {
        SDL_strlcpy(s->mode, "custom", sizeof s->mode);
    }
    const Rules *rules = s->rules = game->rules;
    RunOptions *options = &s->options;
    *options = run_default_options(rules, 1);
    if (!flags_mode(rules, s->mode, &options->mode, error)) {
        return false;
    }
    const int players = s->players ? s->players : rules_mode(rules, options->mode).min_players;
    options->seats = players > 1 ? (1 << players) - 1 : 1 << (s->seat - 1);
    options->stage = SDL_max(1, s->stage);
    options->shields = s->shields;
    options->invincible = s->invincible;
    if (s->runs > 0 && s->record[0]) {
        return error_add(error, "--record saves one run, so it cannot go with --runs");
    }
    if (s->field[0] && !rules->field_resizes) {
        return error_add(error, "--field does not apply to %s", rules->id);
    }
    int width = options->field_width;
    int height = options->field_height;
    const bool sized = flags_size("--field", s->field, 120, FIELD_LIMIT, &width, &height, error);
    options->field_width = width;
    options->field_height = height;
    return sized && (!s->seed[0] || flags_seed(s->seed, &options->seed, error)) &&
           flags_choice("--difficulty", s->difficulty, rules->difficulties, id,
                        &options->difficulty, error) &&
           flags_choice("--preset", s->preset, rules->presets, id, &options->preset, error) &&
           flags_suit_mode(rules, options->mode, SDL_max(players, s->seat), s->stage, error) &&
           flags_mod("--mods", s->mods, error);
}

static void print_events(const Run *run) {
    for (const Event *event = run->events.list; event < run->events.list + run->events.count;
         event++) {
        const EventInfo *info = &run_mode(run).events[event->type];
        if (!info->name) {
            continue;
        }
        Json json = {0};
        json_number(&json, "tick", run->tick);
        json_text(&json, "event", info->name);
        if (info->kinds) {
            json_text(&json, "kind", info->kinds[event->kind]);
        }
        if (info->value) {
            json_number(&json, info->value, event->value);
        }
        puts(json.text);
    }
}

// Every seat but the first is theirs.
static void let_rivals_play(const Run *run, Bot *rivals, TickInput *input) {
    const TickInput theirs = run_bot_input(run, rivals);
    for (int seat = seats_lowest(run->options.seats) + 1; seat < MAX_PLAYERS; seat++) {
        input->buttons[seat] = theirs.buttons[seat];
        input->pointers[seat] = theirs.pointers[seat];
    }
}

static void play(Simulation *s) {
    Run *run = &s->run;
    run_start(run, s->rules, &s->options);
    recorder_start(&s->recorder);
    Bot bot = run_bot(run, (BotSkill)s->bot);
    Bot rivals = run_bot(run, (BotSkill)SDL_max(0, s->rivals));
    bot.assists = s->assist * ASSIST_PEQUES;
    while (!run->status.outcome && run->tick < (uint32_t)s->max_ticks) {
        TickInput input = run_bot_input(run, &bot);
        if (s->rivals != NO_RIVALS) {
            let_rivals_play(run, &rivals, &input);
        }
        recorder_step(&s->recorder, run, &input);
        if (s->trace) {
            print_events(run);
        }
    }
    Json json = {0};
    run_json_describe(&json, run, OUTCOME_LIMIT);
    puts(json.text);
}

static bool save_replay(const Simulation *s, Error *error) {
    Writer file = {.data = memory_new(REPLAY_MAX_BYTES, 1), .capacity = REPLAY_MAX_BYTES};
    const bool saved =
        recorder_write(&s->recorder, &s->run, OUTCOME_LIMIT, &file, error) &&
        platform_save(s->record, (Bytes){.data = file.data, .size = file.size}, error);
    free(file.data);
    return saved;
}

// It is played on its own seed, unless the flags give another.
static bool load_level(Simulation *s, Error *error) {
    CustomLevel level = {0};
    const bool ok =
        tool_read_level(&level, &s->resources, s->level, registry_game(s->rules->id), error);
    if (ok) {
        s->run.tuning = *level.tuning;
        s->options.rules_version = level.rules_version;
        s->options.seed = s->seed[0] ? s->options.seed : custom_level_options(&level).seed;
    }
    custom_level_close(&level);
    return ok;
}

static bool simulate(Simulation *s, Error *error) {
    if (!app_open_resources(&s->resources, s->mods, error) ||
        (s->level[0] && !load_level(s, error))) {
        return false;
    }
    for (int i = 0; i < SDL_max(1, s->runs); i++, s->options.seed++) {
        const bool needs_tuning =
            (i == 0 && !s->level[0]) || rules_mode(s->rules, s->options.mode).compose;
        if (needs_tuning &&
            !tuning_load(&s->resources, s->rules, &s->options, true, &s->run.tuning, error)) {
            return false;
        }
        play(s);
    }
    return !s->record[0] || save_replay(s, error);
}

int tool_simulate(int count, char **arguments, Error *error) {
    Simulation *s = NEW(Simulation);
    int status = EXIT_USAGE;
    if (read_flags(s, count, arguments, error)) {
        status = simulate(s, error) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    resources_close(&s->resources);
    free(s);
    return status;
}
