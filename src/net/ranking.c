#include "net/ranking.h"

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

// Steps over one character, and returns it; 0 for bytes that are not UTF-8.
static uint32_t step_character(const unsigned char **text) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned first = *(*text)++;
    const int more = (first >= 0xc0) + (first >= 0xe0) + (first >= 0xf0);
    if (first >= 0x80 && (more == 0 || first > 0xf4)) {
        return 0;
    }
    uint32_t character = more ? first & 0x3fU >> more : first;
    for (int i = 0; i < more; i++, (*text)++) {
        if ((**text & 0xc0) != 0x80) {
            return 0;
        }
        character = character << 6 | (**text & 0x3f);
    }
    return character >= least[more] ? character : 0;
}

// Controls, line breaks, marks that turn text round, surrogates and non-characters are not letters.
static bool is_letter(uint32_t c) {
    return c >= ' ' && !(c >= 0x7f && c <= 0xa0) && !(c >= 0x2028 && c <= 0x202e) &&
           !(c >= 0x2066 && c <= 0x2069) && !(c >= 0xd800 && c <= 0xdfff) && c != 0xfeff &&
           !(c >= 0xfffd && c <= 0xffff) && c <= 0x10ffff;
}

bool ranking_allows_name(const char *name) {
    const unsigned char *rest = (const unsigned char *)name;
    uint32_t before = ' ';
    for (int count = 0; *rest; count++) {
        const uint32_t character = step_character(&rest);
        if (!is_letter(character) || (character == ' ' && before == ' ') ||
            count == SHARED_NAME_LETTERS) {
            return false;
        }
        before = character;
    }
    return before != ' ';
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
    if (run->facts.field_changed) {
        return OBJECTION_FIELD;
    }
    return credit->is_over ? OBJECTION_NONE : OBJECTION_UNFINISHED;
}
