#include "shell/records/card.h"

#include "base/spelling.h"
#include "shell/records/record_file.h"

#include <SDL3/SDL.h>

static const FileFormat format = {
    .name = "player's card", .signature = {'R', 'C', 'P', 'C'}, .version = 1};

enum { MOST_BYTES = CARD_MAX_LETTERS / 4 * 3, MOST_TEXT_AROUND = 4096 };

// The parts of the records that a card has. Cards store these by their places.
static const char *const *fields_of(RecordKind kind) {
    static const char *const keys[RECORD_KINDS][9] = {
        [RECORD_LEVEL] = {"game", "mode", "mod", "level", "rating", "assisted_stars", "failures"},
        [RECORD_MEDAL] = {"game", "medal", "assisted"},
        [RECORD_MONTH] = {"game", "month", "days", "assisted_days"},
        [RECORD_LOOK] = {"game", "look", "changed"},
    };
    return keys[kind];
}

static bool differs(const Field *field, const void *record, const void *before) {
    return field->type == FIELD_TEXT
               ? SDL_strcmp(field_address(field, record, 0), field_address(field, before, 0)) != 0
               : field_get(field, record) != field_get(field, before);
}

// A bit for each field that differs from the record before, and then those fields.
static void write_record(Writer *card, RecordKind kind, const void *record, const void *before) {
    const char *const *keys = fields_of(kind);
    uint32_t changed = 0;
    for (int i = 0; keys[i]; i++) {
        changed |=
            (uint32_t)differs(schema_find(record_types[kind].schema, keys[i]), record, before) << i;
    }
    write_unsigned(card, changed);
    for (int i = 0; keys[i]; i++) {
        const Field *field = schema_find(record_types[kind].schema, keys[i]);
        if ((changed >> i & 1) && field->type == FIELD_TEXT) {
            write_text(card, field_address(field, record, 0));
        } else if (changed >> i & 1) {
            write_unsigned(card, (uint32_t)field_get(field, record));
        }
    }
}

static int in_order(void *kind, const void *a, const void *b) {
    return record_compare(*(const RecordKind *)kind, a, b);
}

// A card says only whether a level has been failed often enough to be passed by.
static bool is_carried(RecordKind kind, AnyRecord *record, int leaving_out) {
    if (kind == RECORD_LEVEL) {
        LevelRecord *level = &record->level;
        level->failures =
            level->rating == 0 && level->failures >= FAILURES_TO_PASS ? FAILURES_TO_PASS : 0;
        return (level->rating || level->failures) && !(level->course.mod[0] && leaving_out > 0);
    }
    return kind == RECORD_MEDAL ? record->medal.earned : kind != RECORD_MONTH || leaving_out < 2;
}

static void write_kind(Writer *card, const RecordSet *set, RecordKind kind, const char *id,
                       int leaving_out) {
    AnyRecord *list = memory_new((size_t)set->lists[kind].count + 1, sizeof *list);
    uint32_t count = 0;
    for (int i = 0; i < set->lists[kind].count; i++) {
        AnyRecord *record = &list[count + 1];
        SDL_memcpy(record, record_set_at(set, kind, i), record_types[kind].size);
        count += SDL_strcmp(record_player(kind, record), id) == 0 &&
                 is_carried(kind, record, leaving_out);
    }
    SDL_qsort_r(list + 1, count, sizeof *list, in_order, &kind);
    write_unsigned(card, count);
    for (uint32_t i = 1; i <= count; i++) {
        write_record(card, kind, &list[i], &list[i - 1]);
    }
    free(list);
}

LOADED_LATER Blob card_make(const RecordSet *set, const PlayerRecord *player) {
    uint8_t *bytes = memory_new(MOST_BYTES, 1);
    Writer card = {.failed = true};
    PlayerRecord carried = *player;
    SDL_zeroa(carried.player);
    carried.removed = false;
    for (int leaving_out = 0; card.failed && leaving_out <= 2; leaving_out++) {
        card = (Writer){.data = bytes, .capacity = MOST_BYTES};
        write_file_start(&card, &format);
        record_fields_write(&card, record_types[RECORD_PLAYER].schema, &carried);
        for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
            if (fields_of(kind)[0]) {
                write_kind(&card, set, kind, player->player, leaving_out);
            }
        }
        write_file_end(&card);
    }
    const Blob text = spelling_of((Bytes){.data = bytes, .size = card.size});
    free(bytes);
    return text;
}

// What follows the mark; its data is NULL if there is none.
static Bytes after_mark(Bytes text) {
    const size_t length = SDL_strlen(CARD_MARK);
    for (size_t i = 0; i + length <= SDL_min(text.size, (size_t)MOST_TEXT_AROUND); i++) {
        if (SDL_strncasecmp((const char *)text.data + i, CARD_MARK, length) == 0) {
            return (Bytes){.data = text.data + i + length, .size = text.size - i - length};
        }
    }
    return (Bytes){0};
}

bool card_is_in(Bytes text) {
    return after_mark(text).data != NULL;
}

// It ends at the first character that cannot be part of it, such as a chat's full stop.
static bool unspell(Bytes text, Blob *bytes, Error *error) {
    text.size = spelling_length(
        (Bytes){.data = text.data, .size = SDL_min(text.size, (size_t)CARD_MAX_LETTERS + 1)});
    if (text.size > CARD_MAX_LETTERS) {
        return error_add(error_of(error, ERROR_TOO_LARGE),
                         "the card is too large: the limit is %d characters", CARD_MAX_LETTERS);
    }
    *bytes = spelling_read(text);
    return bytes->data || error_add(error_of(error, ERROR_DAMAGED),
                                    "damaged player's card: it has been cut short or altered");
}

// It is laid over the record before it.
static bool read_record(Reader *card, RecordKind kind, AnyRecord *record) {
    const char *const *keys = fields_of(kind);
    const uint32_t changed = read_unsigned(card);
    bool is_sound = changed >> names_count(keys) == 0;
    for (int i = 0; keys[i]; i++) {
        const Field *field = schema_find(record_types[kind].schema, keys[i]);
        const bool has = changed >> i & 1;
        if (field->type == FIELD_TEXT) {
            const size_t size = (size_t)field->max;
            is_sound &=
                !has || SDL_strlcpy(field_address(field, record, 0), read_text(card), size) < size;
            continue;
        }
        const int64_t value = has ? (int64_t)read_unsigned(card) : field_get(field, record);
        is_sound &= value >= field->min && value <= field->max;
        field_set(field, record, is_sound ? (int32_t)value : 0);
    }
    if (kind == RECORD_LEVEL) {
        record->level.cleared = record->level.rating > 0;
        is_sound &= record->level.assisted_stars <= record->level.rating;
    } else if (kind == RECORD_MEDAL) {
        record->medal.earned = true;
    } else if (kind == RECORD_MONTH) {
        is_sound &= (record->month.assisted_days & ~record->month.days) == 0;
    }
    return is_sound && !card->failed;
}

static bool read_body(Reader card, RecordSet *set, Error *error) {
    PlayerRecord player = {0};
    if (!record_fields_read(&card, record_types[RECORD_PLAYER].schema, &player, error)) {
        return false;
    }
    SDL_strlcpy(player.player, FIRST_PLAYER, RECORD_ID_SIZE);
    player.removed = false;
    record_set_put(set, RECORD_PLAYER, &player);
    bool is_sound = !player.name[0] == !player.identity[0];
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        AnyRecord record;
        SDL_zero(record);
        for (uint32_t left = fields_of(kind)[0] ? read_unsigned(&card) : 0; left > 0 && is_sound;
             left--) {
            SDL_strlcpy(record_player(kind, &record), FIRST_PLAYER, RECORD_ID_SIZE);
            is_sound = read_record(&card, kind, &record);
            record_set_put(set, kind, &record);
        }
    }
    return (is_sound && !card.failed && card.rest.size == 0) ||
           error_add(error_of(error, ERROR_DAMAGED),
                     "damaged player's card: a figure is out of range");
}

LOADED_LATER bool card_read(Bytes text, RecordSet *set, Error *error) {
    Blob bytes = {0};
    Reader body;
    const bool is_read = unspell(card_is_in(text) ? after_mark(text) : text, &bytes, error) &&
                         read_file_start(&body, blob_bytes(bytes), &format, error) &&
                         read_body(body, set, error);
    if (!is_read) {
        record_set_free(set);
    }
    blob_free(&bytes);
    return is_read;
}
