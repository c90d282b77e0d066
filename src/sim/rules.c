#include "sim/rules.h"

#include <string.h>
#include <strings.h>

const char *const bot_skill_names[] = {"idle", "novice", "expert", "child", NULL};

int rules_mode_count(const Rules *rules) {
    int count = 1;
    while (rules->modes && rules->modes[count - 1].name) {
        count++;
    }
    return count;
}

Mode rules_mode(const Rules *rules, int index) {
    const Mode original = {.name = "original", .min_players = 1, .max_players = rules->max_players};
    Mode mode = index > 0 ? rules->modes[index - 1] : original;
    mode.tuning_schema = mode.tuning_schema ? mode.tuning_schema : rules->tuning_schema;
    mode.events = mode.events ? mode.events : rules->events;
    mode.start = mode.start ? mode.start : rules->start;
    mode.step = mode.step ? mode.step : rules->step;
    mode.hash = mode.hash ? mode.hash : rules->hash;
    mode.status = mode.status ? mode.status : rules->status;
    mode.bot = mode.bot ? mode.bot : rules->bot;
    mode.leaving_score = mode.leaving_score ? mode.leaving_score : rules->leaving_score;
    return mode;
}

int rules_find_mode(const Rules *rules, const char *name) {
    for (int index = 0; index < rules_mode_count(rules); index++) {
        if (strcasecmp(rules_mode(rules, index).name, name) == 0) {
            return index;
        }
    }
    return -1;
}

int rules_party_mode(const Rules *rules) {
    int index = rules_mode_count(rules) - 1;
    while (index > 0 && !rules_mode(rules, index).rounds) {
        index--;
    }
    return index;
}

int rules_daily_mode(const Rules *rules) {
    int index = rules_mode_count(rules) - 1;
    while (index > 0 && !rules_mode(rules, index).compose) {
        index--;
    }
    return index;
}

int rules_made_mode(const Rules *rules, Making making) {
    int index = rules_mode_count(rules) - 1;
    while (index > 0 && rules_mode(rules, index).making != making) {
        index--;
    }
    return index;
}

int rules_last_stage(const Rules *rules, int mode) {
    const Mode own = rules_mode(rules, mode);
    if (own.making == MADE_PACK) {
        return MOST_PACK_LEVELS;
    }
    return mode == 0 ? rules->max_stage : own.stages + own.round_count;
}

bool rules_ranks_difficulty(const Rules *rules, int difficulty) {
    return !rules->unranked_difficulty ||
           strcmp(rules->difficulties[difficulty], rules->unranked_difficulty) != 0;
}
