#include "shell/play/name_entry.h"

#include "base/letters.h"
#include "base/unicode.h"
#include "shell/context.h"
#include "shell/keeping/entries.h"
#include "shell/players/players.h"

const char *const name_alphabet[] = {
    "A", "B", "C", "Ç", "D", "E", "F", "G", "H", "I", "J", "K",  "L", "M",
    "N", "Ñ", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X",  "Y", "Z",
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", " ", NULL,
};

enum { DONE = COUNT_OF(name_alphabet) - 1 };
enum { REPEAT_DELAY = 18, REPEAT_EVERY = 5 }; // Ticks, for a wheel that is held turning.

static bool is_listed(const NameEntry *entry, const char *name) {
    bool listed = !name[0] || SDL_strcmp(name, entry->text) == 0;
    for (int i = 0; i < entry->recent_count; i++) {
        listed |= SDL_strcmp(name, entry->recents[i]) == 0;
    }
    return listed;
}

static const Score *latest_unlisted(const NameEntry *entry, const RecordSet *records) {
    const Score *latest = NULL;
    for (int i = 0; i < records->lists[RECORD_ENTRY].count; i++) {
        const Score *score = record_set_at(records, RECORD_ENTRY, i);
        if ((!latest || score->made > latest->made) && !is_listed(entry, score->name)) {
            latest = score;
        }
    }
    return latest;
}

NameEntry name_entry_start(const Context *ctx, const char *offered) {
    NameEntry entry = {0};
    name_entry_offer(&entry, offered);
    while (entry.recent_count < NAME_RECENTS) {
        const Score *score = latest_unlisted(&entry, &ctx->records->all);
        if (!score) {
            break;
        }
        SDL_strlcpy(entry.recents[entry.recent_count++], score->name, SCORE_NAME_SIZE);
    }
    return entry;
}

NameEntry name_entry_for_seat(const Context *ctx, int seat) {
    const char *name = entries_name(ctx->entries, seat);
    const char *last = entries_last_name(ctx->entries, seat);
    const bool is_a_players = !ctx->host.is_public && roster_find_name(&ctx->records->all, last);
    return name_entry_start(ctx, name[0] || is_a_players ? name : last);
}

void name_entry_drop_players(NameEntry *entry, const Context *ctx) {
    int kept = 0;
    for (int i = 0; i < entry->recent_count; i++) {
        if (!roster_find_name(&ctx->records->all, entry->recents[i])) {
            SDL_memmove(entry->recents[kept++], entry->recents[i], SCORE_NAME_SIZE);
        }
    }
    entry->recent_count = kept;
}

void name_entry_offer(NameEntry *entry, const char *name) {
    entry->text[0] = '\0';
    entry->offered = false;
    name_entry_type(entry, name);
    entry->offered = entry->text[0] != '\0';
    entry->wheel = entry->offered ? DONE : 0;
}

// Takes the last character off, and returns it; 0 if there is none.
static uint32_t take_last(NameEntry *entry) {
    const char *end = entry->text + SDL_strlen(entry->text);
    const uint32_t last = SDL_StepBackUTF8(entry->text, &end);
    entry->text[end - entry->text] = '\0';
    entry->offered = false;
    return last;
}

// An accent joins the letter before it. A space waits at the end for the word that follows.
static void add(NameEntry *entry, uint32_t character) {
    char spelt[5] = "";
    SDL_UCS4ToUTF8(character, spelt);
    const Phrase before = letters_name(entry->offered ? "" : entry->text, SCORE_NAME_LETTERS);
    const Phrase typed = phrase("%s%s", entry->offered ? "" : entry->text, spelt);
    const Phrase after = letters_name(typed.text, SCORE_NAME_LETTERS);
    if (SDL_strcmp(before.text, after.text) != 0) {
        SDL_strlcpy(entry->text, after.text, sizeof entry->text);
        entry->offered = false;
    } else if (unicode_class(character) == UNICODE_SPACE && before.text[0] &&
               SDL_utf8strlen(before.text) < SCORE_NAME_LETTERS) {
        SDL_snprintf(entry->text, sizeof entry->text, "%s ", before.text);
    }
}

void name_entry_type(NameEntry *entry, const char *text) {
    while (*text) {
        const uint32_t character = SDL_StepUTF8(&text, NULL);
        if (character == '\b') {
            take_last(entry);
        } else if (character == '\f') {
            entry->text[0] = '\0';
            entry->offered = false;
        } else {
            add(entry, character);
        }
    }
}

void name_entry_accent(NameEntry *entry) {
    // Each letter is followed by the one that it becomes.
    const char *cycles = "AÁÀA EÉÈE IÍÏI OÓÒO UÚÜU aáàa eéèe iíïi oóòo uúüu";
    uint32_t letter = take_last(entry);
    while (*cycles && letter != ' ') {
        if (SDL_StepUTF8(&cycles, NULL) == letter) {
            letter = SDL_StepUTF8(&cycles, NULL);
            break;
        }
    }
    add(entry, letter);
}

// The name on offer changes places with one of the recent ones, so that all come round in turn.
static void offer_next_recent(NameEntry *entry) {
    const Phrase earlier = name_entry_result(entry);
    name_entry_offer(entry, entry->recents[0]);
    entry->recent_count--;
    SDL_memmove(entry->recents[0], entry->recents[1],
                (size_t)entry->recent_count * SCORE_NAME_SIZE);
    if (earlier.text[0]) {
        SDL_strlcpy(entry->recents[entry->recent_count++], earlier.text, SCORE_NAME_SIZE);
    }
}

static bool steer(NameEntry *entry, unsigned pressed) {
    const int upward = !!(pressed & BUTTON_UP) - !!(pressed & BUTTON_DOWN);
    if (upward && entry->recent_count > 0 && (entry->offered || !entry->text[0])) {
        offer_next_recent(entry);
        return false;
    }
    entry->wheel = (entry->wheel + buttons_direction(pressed) + upward + DONE + 1) % (DONE + 1);
    if (pressed & BUTTON_FIRE_LEFT) {
        take_last(entry);
    } else if ((pressed & BUTTONS_FIRE) && entry->wheel == DONE) {
        return true;
    } else if (pressed & BUTTONS_FIRE) {
        name_entry_type(entry, name_alphabet[entry->wheel]);
        if (SDL_utf8strlen(entry->text) == SCORE_NAME_LETTERS) {
            entry->wheel = DONE;
        }
    }
    return (pressed & BUTTON_START) != 0;
}

bool name_entry_tick(NameEntry *entry, Context *ctx, NameInput input) {
    if (input.types) {
        ctx->input.wants_text = true;
        name_entry_type(entry, ctx->input.typed);
    }
    const unsigned turning = input.held & (BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN);
    entry->turning_ticks = turning ? entry->turning_ticks + 1 : 0;
    if (entry->turning_ticks > REPEAT_DELAY && entry->turning_ticks % REPEAT_EVERY == 0) {
        input.pressed |= turning;
    }
    if ((input.types && ctx->input.typed[0]) || (input.pressed & BUTTONS_FIRE)) {
        audio_play(ctx->audio, "shell/type");
    } else if (input.pressed) {
        audio_play(ctx->audio, "shell/focus");
    }
    return steer(entry, input.pressed);
}

Phrase name_entry_result(const NameEntry *entry) {
    const size_t size = SDL_strlen(entry->text);
    const bool ends_in_space = size > 0 && entry->text[size - 1] == ' ';
    return phrase("%.*s", (int)size - ends_in_space, entry->text);
}

const char *name_entry_wheel(const NameEntry *entry) {
    return entry->wheel == DONE ? "✓" : name_alphabet[entry->wheel];
}

bool name_entry_can_type(const Context *ctx) {
    return ctx->host.can_type && ctx->input.layout != LAYOUT_MAME;
}
