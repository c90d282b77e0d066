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

void attempts_begin(Attempts *attempts, const Catalogue *catalogue, const Run *run, int seat) {
    *attempts = (Attempts){.catalogue = catalogue, .seat = seat};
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

// Where each seat has a score of its own, that is the one that counts.
static int32_t score_of(const Attempts *attempts, const Run *run) {
    const bool is_own = seats_count(run->facts.seats) > 1 && run_mode(run).leaving_score;
    return is_own ? int_max(attempts->final_score, run_leaving_score(run, attempts->seat))
                  : run->status.score;
}

static int32_t reached(const Attempts *attempts, int index, const Run *run) {
    const Attempt *attempt = &attempts->list[index];
    const Medal *medal = &attempts->catalogue->medals[index];
    if (!attempt->open || (medal->outcome[0] && !is_named(medal->outcome, run->status.outcome))) {
        return 0;
    }
    if (medal->total[0]) {
        return is_named(medal->total, "score") ? score_of(attempts, run)
                                               : run_total(run, medal->total);
    }
    return medal->counts_count > 0 ? attempt->count : 1;
}

static void note_best(Attempts *attempts, int index, const Run *run) {
    Attempt *attempt = &attempts->list[index];
    attempt->best = int_clamp(reached(attempts, index, run), attempt->best,
                              attempts->catalogue->medals[index].goal);
}

// Peques is a difficulty of its own, which has no table.
static bool is_beyond_peques(const Medal *medal) {
    return medal->ranked || medal->difficulty[0];
}

static void step(Attempts *attempts, int index, const Run *run) {
    Attempt *attempt = &attempts->list[index];
    const Medal *medal = &attempts->catalogue->medals[index];
    attempt->open &= !(is_beyond_peques(medal) && (run_assists(run) & ASSIST_PEQUES));
    for (int i = 0; i < run->events.count; i++) {
        const Event *event = &run->events.list[i];
        const EventInfo *info = &run_mode(run).events[event->type];
        if (info->is_personal && event->player != attempts->seat &&
            seats_count(run->facts.seats) > 1) {
            continue;
        }
        if (is_among(medal->forbids, medal->forbids_count, info, event)) {
            attempt->open = false;
        } else if (is_among(medal->restarts, medal->restarts_count, info, event)) {
            attempt->count = 0;
        } else if (is_among(medal->counts, medal->counts_count, info, event)) {
            attempt->count++;
            note_best(attempts, index, run); // A later event of this tick may restart the count.
        }
    }
    note_best(attempts, index, run);
}

void attempts_step(Attempts *attempts, const Run *run) {
    if (!(run->facts.seats >> attempts->seat & 1)) {
        return;
    }
    for (const Event *event = run->events.list; event < run->events.list + run->events.count;
         event++) {
        if (event->type == EVENT_FINAL_SCORE && event->player == attempts->seat) {
            attempts->final_score = int_max(attempts->final_score, event->value);
        }
    }
    for (int i = 0; i < MOST_MEDALS; i++) {
        if (attempts->list[i].open) {
            step(attempts, i, run);
        }
    }
}
