#include "shell/rewards/attempts.h"

static bool is_named(const char *wanted, const char *name) {
    return name && SDL_strcmp(wanted, name) == 0;
}

static bool suits(const Medal *medal, const Run *run) {
    const Rules *rules = run->rules;
    const RunOptions *options = &run->options;
    return is_named(medal->mode, rules_mode(rules, options->mode).name) &&
           (medal->stage == 0 || medal->stage == options->stage) &&
           (!medal->ranked || rules_ranks_difficulty(rules, options->difficulty)) &&
           (!medal->difficulty[0] ||
            (rules->difficulties &&
             is_named(medal->difficulty, rules->difficulties[options->difficulty])));
}

void attempts_begin(Attempts *attempts, const Catalogue *catalogue, const Run *run) {
    *attempts = (Attempts){.catalogue = catalogue};
    for (int i = 0; i < catalogue->medals_count; i++) {
        attempts->list[i].open = suits(&catalogue->medals[i], run);
    }
}

static bool is_among(const Cue *cues, int count, const EventInfo *info, const Event *event) {
    for (const Cue *cue = cues; cue < cues + count; cue++) {
        if (is_named(cue->event, info->name) &&
            (!cue->kind[0] || (info->kinds && is_named(cue->kind, info->kinds[event->kind])))) {
            return true;
        }
    }
    return false;
}

static int32_t reached(const Attempt *attempt, const Medal *medal, const Run *run) {
    if (!attempt->open || (medal->outcome[0] && !is_named(medal->outcome, run->status.outcome))) {
        return 0;
    }
    if (medal->total[0]) {
        return is_named(medal->total, "score") ? run->status.score : run_total(run, medal->total);
    }
    return medal->counts_count > 0 ? attempt->count : 1;
}

static void note_best(Attempt *attempt, const Medal *medal, const Run *run) {
    attempt->best = int_clamp(reached(attempt, medal, run), attempt->best, medal->goal);
}

static void step(Attempt *attempt, const Medal *medal, const Run *run) {
    for (int i = 0; i < run->events.count; i++) {
        const Event *event = &run->events.list[i];
        const EventInfo *info = &run->rules->events[event->type];
        if (is_among(medal->forbids, medal->forbids_count, info, event)) {
            attempt->open = false;
        } else if (is_among(medal->restarts, medal->restarts_count, info, event)) {
            attempt->count = 0;
        } else if (is_among(medal->counts, medal->counts_count, info, event)) {
            attempt->count++;
            note_best(attempt, medal, run); // A later event of this tick may restart the count.
        }
    }
    note_best(attempt, medal, run);
}

void attempts_step(Attempts *attempts, const Run *run) {
    for (int i = 0; i < MOST_MEDALS; i++) {
        if (attempts->list[i].open) {
            step(&attempts->list[i], &attempts->catalogue->medals[i], run);
        }
    }
}
