#include "net/ranking.h"

#include "base/letters.h"
#include "base/unicode.h"

#include <string.h>

static const struct {
    const char *name, *text;
} objections[OBJECTIONS] = {
    [OBJECTION_NAME] = {.name = "name",
                        .text = "a name has 1 to 12 letters, and no control characters or spare "
                                "spaces"},
    [OBJECTION_REPLAY] = {.name = "replay", .text = "the replay cannot be verified"},
    [OBJECTION_RELEASE] = {.name = "release",
                           .text = "the run was played with another release's rules or format"},
    [OBJECTION_TUNING] = {.name = "tuning", .text = "its tuning is not this server's"},
    [OBJECTION_CHEATED] = {.name = "cheated", .text = "the run was cheated"},
    [OBJECTION_SLOWED] = {.name = "slowed", .text = "the run was slowed"},
    [OBJECTION_ASSISTED] = {.name = "assisted", .text = "the run was played with assists"},
    [OBJECTION_FIELD] = {.name = "field", .text = "its field was not the game's fixed one"},
    [OBJECTION_UNRANKED] = {.name = "unranked", .text = "its mode or difficulty has no table"},
    [OBJECTION_DAY] = {.name = "day",
                       .text = "its seed, options or day are not those of the daily challenge"},
    [OBJECTION_UNFINISHED] =
        {.name = "unfinished",
         .text = "that player did not finish their first credit, or clear the level"},
};

const char *objection_name(Objection objection) {
    return objections[objection].name;
}

const char *objection_text(Objection objection) {
    return objections[objection].text;
}

bool ranking_allows_name(const char *name) {
    return name[0] && strcmp(letters_valid(name).text, name) == 0 &&
           strcmp(letters_name(name, SHARED_NAME_LETTERS).text, unicode_composed(name).text) == 0;
}

static bool is_daily(const Run *run, int32_t day) {
    const RunOptions *options = &run->options;
    return options->seed == (uint32_t)day && (options->mode == 0 || run_mode(run).compose) &&
           options->difficulty == run->rules->default_difficulty &&
           options->preset == run->rules->default_preset;
}

static bool is_level(const Run *run) {
    return run_mode(run).stages > 0;
}

// A level brings its own field, whatever the window is like.
static bool has_other_field(const Run *run) {
    return !is_level(run) && !run_mode(run).compose &&
           (run->options.field_width != run->rules->field_width ||
            run->options.field_height != run->rules->field_height || run->facts.field_changed);
}

Objection ranking_check(const Run *run, int32_t speed, int32_t day) {
    const Rules *rules = run->rules;
    const RunOptions *options = &run->options;
    if (options->rules_version != rules->version || speed == 0) {
        return OBJECTION_RELEASE;
    }
    if (run_is_cheated(run)) {
        return OBJECTION_CHEATED;
    }
    if (speed < 100) {
        return OBJECTION_SLOWED;
    }
    if (run_assists(run)) {
        return OBJECTION_ASSISTED;
    }
    if ((run_mode(run).unranked && !is_level(run)) ||
        !rules_ranks_difficulty(rules, options->difficulty)) {
        return OBJECTION_UNRANKED;
    }
    if (has_other_field(run)) {
        return OBJECTION_FIELD;
    }
    const bool needs_day = day != 0 || run_mode(run).compose;
    return needs_day && (day == 0 || !is_daily(run, day)) ? OBJECTION_DAY : OBJECTION_NONE;
}

Phrase ranking_course(const Rules *rules, const RunOptions *options) {
    const Mode mode = rules_mode(rules, options->mode);
    Phrase course = phrase("%s.%s", rules->id, mode.name);
    if (mode.stages > 0) {
        course = phrase("%s.level%d", course.text, (int)options->stage);
    }
    if (rules->difficulties) {
        course = phrase("%s.%s", course.text, rules->difficulties[options->difficulty]);
    }
    if (rules->presets && !mode.ignores_presets) {
        course = phrase("%s.%s", course.text, rules->presets[options->preset]);
    }
    return course;
}

Phrase ranking_table(const Rules *rules, const RunOptions *options, int players, int32_t day) {
    const char *kind = rules_mode(rules, options->mode).compose ? "day" : "daily";
    return day != 0 ? phrase("%s.%s.%d.%dp", rules->id, kind, (int)day, players)
                    : phrase("%s.%dp", ranking_course(rules, options).text, players);
}

// A level's time stops before its celebration, and its score goes on to the end.
static void follow_level(Credit *credit, const Run *run) {
    if (credit->ticks == 0 && (run->status.is_decided || run->status.outcome)) {
        credit->ticks = run->tick;
    }
    credit->is_over = run_is_cleared(run) && (run->facts.seats >> credit->seat & 1);
    credit->score = run->status.score;
}

void ranking_follow(Credit *credit, const Run *run) {
    if (credit->is_over) {
        return;
    }
    if (run->tick == 1) {
        credit->fingerprint = hash_bytes(run->rules->id, strlen(run->rules->id));
    }
    const bool is_timed = is_level(run);
    credit->players = seats_count(run->facts.seats);
    HASH_FIELDS(&credit->fingerprint, run->status.player_x);
    for (const Event *event = run->events.list;
         event < run->events.list + run->events.count && !credit->is_over; event++) {
        HASH_FIELDS(&credit->fingerprint, (int32_t)run->tick, event->type, event->kind,
                    event->player, event->value, event->x, event->y);
        if (!is_timed && event->type == EVENT_FINAL_SCORE && event->player == credit->seat) {
            credit->is_over = true;
            credit->score = event->value;
        }
    }
    if (is_timed) {
        follow_level(credit, run);
    }
}

Objection ranking_conclude(const Credit *credit, const Run *run) {
    if (run_assists(run)) {
        return OBJECTION_ASSISTED;
    }
    if (has_other_field(run)) {
        return OBJECTION_FIELD;
    }
    return credit->is_over ? OBJECTION_NONE : OBJECTION_UNFINISHED;
}
