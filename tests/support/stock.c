#include "support/stock.h"

#include "app/app.h"
#include "engine/data/tuning.h"

void stock_start(Run *run, const Rules *rules, RunOptions options) {
    static Resources resources;
    static RulesTuning tuning;
    static const Rules *loaded_rules;
    static RunOptions loaded;
    Error error = {0};
    if (!resources.pack_count) {
        assert_true(app_open_resources(&resources, "", &error));
    }
    if (rules != loaded_rules || options.preset != loaded.preset || options.mode != loaded.mode ||
        options.stage != loaded.stage || rules_mode(rules, options.mode).compose) {
        assert_true(tuning_load(&resources, rules, &options, false, &tuning, &error));
        loaded_rules = rules;
        loaded = options;
    }
    run->tuning = tuning;
    run_start(run, rules, &options);
}

void stock_hold(Run *run, unsigned buttons, int ticks) {
    TickInput input = run_idle_input(run);
    input.buttons[0] = (uint16_t)buttons;
    for (int i = 0; i < ticks; i++) {
        run_step(run, &input);
    }
}

const Event *stock_event(const Run *run, int type) {
    for (int i = 0; i < run->events.count; i++) {
        if (run->events.list[i].type == type) {
            return &run->events.list[i];
        }
    }
    return NULL;
}

int stock_count(const Run *run, int type) {
    int count = 0;
    for (int i = 0; i < run->events.count; i++) {
        count += run->events.list[i].type == type;
    }
    return count;
}

void stock_play_out(Run *run, BotSkill skill) {
    Bot bot = run_bot(run, skill);
    while (!run->status.outcome) {
        const TickInput input = run_bot_input(run, &bot);
        run_step(run, &input);
        assert_true(run->tick < 60 * 60 * TICKS_PER_SECOND);
    }
}
