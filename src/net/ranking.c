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
    [OBJECTION_UNFINISHED] = {.name = "unfinished",
                              .text = "that player's first credit was not played to its end"},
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
    return options->seed == (uint32_t)day && options->mode == 0 &&
           options->difficulty == run->rules->default_difficulty &&
           options->preset == run->rules->default_preset;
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
    if (rules_mode(rules, options->mode).unranked ||
        !rules_ranks_difficulty(rules, options->difficulty)) {
        return OBJECTION_UNRANKED;
    }
    if (options->field_width != rules->field_width ||
        options->field_height != rules->field_height || run->facts.field_changed) {
        return OBJECTION_FIELD;
    }
    return day != 0 && !is_daily(run, day) ? OBJECTION_DAY : OBJECTION_NONE;
}

Phrase ranking_table(const Rules *rules, const RunOptions *options, int players, int32_t day) {
    if (day != 0) {
        return phrase("%s.daily.%d.%dp", rules->id, (int)day, players);
    }
    const Mode mode = rules_mode(rules, options->mode);
    Phrase table = phrase("%s.%s", rules->id, mode.name);
    if (rules->difficulties) {
        table = phrase("%s.%s", table.text, rules->difficulties[options->difficulty]);
    }
    if (rules->presets && !mode.ignores_presets) {
        table = phrase("%s.%s", table.text, rules->presets[options->preset]);
    }
    return phrase("%s.%dp", table.text, players);
}

static void follow_credit(void *user, const Run *run) {
    Credit *credit = user;
    if (credit->is_over) {
        return;
    }
    HASH_FIELDS(&credit->fingerprint, run->status.player_x);
    for (const Event *event = run->events.list;
         event < run->events.list + run->events.count && !credit->is_over; event++) {
        HASH_FIELDS(&credit->fingerprint, (int32_t)run->tick, event->type, event->kind,
                    event->player, event->value, event->x, event->y);
        if (event->type == EVENT_FINAL_SCORE && event->player == credit->seat) {
            credit->is_over = true;
            credit->score = event->value;
            credit->players = seats_count(run->facts.seats);
        }
    }
}

Objection ranking_play(const Replay *replay, Run *run, int seat, Credit *credit, Error *error) {
    *credit =
        (Credit){.seat = seat, .fingerprint = hash_bytes(run->rules->id, strlen(run->rules->id))};
    if (!replay_verify_watched(replay, run, follow_credit, credit, error)) {
        return OBJECTION_REPLAY;
    }
    if (run_assists(run)) {
        return OBJECTION_ASSISTED;
    }
    if (run->facts.field_changed) {
        return OBJECTION_FIELD;
    }
    return credit->is_over ? OBJECTION_NONE : OBJECTION_UNFINISHED;
}
