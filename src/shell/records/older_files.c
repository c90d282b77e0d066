#include "shell/records/older_files.h"

#include "base/letters.h"
#include "config/binder.h"

enum { FORMAT_VERSION = 1 };

static const Field entry_schema[] = {
    {TEXT_FIELD(ScoreTable, game), .required = true},
    {INT_FIELD(Score, score, 1, INT32_MAX, 0), .required = true},
    {TEXT_FIELD(ScoreTable, mode)},
    {TEXT_FIELD(ScoreTable, difficulty)},
    {TEXT_FIELD(ScoreTable, preset)},
    {TEXT_FIELD(ScoreTable, variant)},
    {.key = "mod", .type = FIELD_TEXT, .offset = offsetof(Score, mod), .max = MOD_ID_SIZE - 1},
    {TEXT_FIELD(Score, name)},
    {TEXT_FIELD(Score, date)},
    {.key = "replay",
     .type = FIELD_TEXT,
     .offset = offsetof(Score, file.replay),
     .max = REPLAY_NAME_SIZE},
    {.key = "player", .offset = offsetof(Score, seat), .min = 1, .max = 2, .initial = 1},
    {INT_FIELD(Score, last_tick, 0, INT32_MAX, 0)},
    {INT_FIELD(Score, speed, 1, 100, 100)},
    {0},
};

static const Field level_schema[] = {
    {TEXT_FIELD(Course, game), .required = true},
    {TEXT_FIELD(Course, mode), .required = true},
    {INT_FIELD(LevelRecord, level, 1, 99, 0), .required = true},
    {INT_FIELD(LevelRecord, cleared, 0, MOST_TRIES, 0)},
    {INT_FIELD(LevelRecord, rating, 0, TOP_RATING, 0)},
    {INT_FIELD(LevelRecord, best_score, 0, INT32_MAX, 0)},
    {INT_FIELD(LevelRecord, failures, 0, MOST_TRIES, 0)},
    {0},
};

static const Field medal_schema[] = {
    {TEXT_FIELD(MedalRecord, game), .required = true},
    {TEXT_FIELD(MedalRecord, medal), .required = true},
    {INT_FIELD(MedalRecord, best, 0, INT32_MAX, 0)},
    {BOOL_FIELD(MedalRecord, earned, false)},
    {0},
};

static const Field month_schema[] = {
    {TEXT_FIELD(MonthRecord, game), .required = true},
    {INT_FIELD(MonthRecord, month, 197001, 999912, 0), .required = true},
    {INT_FIELD(MonthRecord, days, 0, INT32_MAX, 0)},
    {0},
};

static const struct {
    const char *key; // Of its list in the file.
    RecordKind kind;
    const Field *schema;
} lists[] = {
    {.key = "scores", .kind = RECORD_ENTRY, .schema = entry_schema},
    {.key = "levels", .kind = RECORD_LEVEL, .schema = level_schema},
    {.key = "medals", .kind = RECORD_MEDAL, .schema = medal_schema},
    {.key = "calendar", .kind = RECORD_MONTH, .schema = month_schema},
};

// The names of games, modes and the like matched in any letter case. Returns whether the record has
// all its required fields.
static bool settle_fields(const Field *schema, void *record) {
    static const char *const as_typed[] = {"name", "replay", NULL};
    bool is_whole = true;
    for (const Field *field = schema; field->key; field++) {
        char *text = field->type == FIELD_TEXT ? field_address(field, record, 0) : NULL;
        if (text && binder_find_name(as_typed, field->key) < 0) {
            SDL_strlwr(text);
        }
        is_whole &= !field->required || (text ? text[0] != '\0' : field_get(field, record) != 0);
    }
    return is_whole;
}

// An entry had no identity, so it is given one from what could not change in it. One that was
// written by hand has no replay, and may differ from another only in its name, or not at all.
static void identify(Score *score, int place, HashIndex *repeats) {
    Hash hash = hash_add_text(score_table_hash(&score->table), score->file.replay);
    hash =
        hash_add_text(hash_add_text(hash, score->date), score->file.replay[0] ? "" : score->name);
    HASH_FIELDS(&hash, score->score, score->seat, score->last_tick);
    score->credit = hash_index_find(repeats, hash) + 1;
    hash_index_set(repeats, hash, score->credit);
    SDL_snprintf(score->run, sizeof score->run, "%016llx", (unsigned long long)hash);
    score->is_final = true;
    score->made = place; // Entries were added at the end of the file.
}

static void read_list(const YamlNode *list, int index, const char *name, RecordSet *set,
                      Error *error) {
    const RecordKind kind = lists[index].kind;
    HashIndex repeats = {0};
    int place = 0;
    for (const YamlNode *node = list ? list->first : NULL; node; node = node->next) {
        AnyRecord record;
        SDL_zero(record);
        schema_reset(lists[index].schema, &record);
        binder_read(node, lists[index].schema, &record, name, error);
        if (!settle_fields(lists[index].schema, &record)) {
            continue;
        }
        SDL_strlcpy(record_player(kind, &record), FIRST_PLAYER, RECORD_ID_SIZE);
        if (kind == RECORD_ENTRY) {
            identify(&record.entry, place++, &repeats);
            letters_make_name(record.entry.name, SCORE_NAME_SIZE, SCORE_NAME_LETTERS);
        }
        record_set_put(set, kind, &record);
    }
    hash_index_free(&repeats);
}

bool older_file_read(Bytes text, const char *name, RecordSet *set, Error *error) {
    YamlNode *root = document_parse_large(text, name, error);
    const bool is_usable = root && storage_check_version(root, name, FORMAT_VERSION, error);
    for (int i = 0; i < COUNT_OF(lists) && is_usable; i++) {
        const YamlNode *list = document_find(root, lists[i].key);
        if (list && list->kind != YAML_LIST && (list->kind == YAML_MAP || list->text[0])) {
            error_at(error_of(error, ERROR_BAD_VALUE), name, list->line, "'%s' must be a list",
                     lists[i].key);
        } else {
            read_list(list, i, name, set, error);
        }
    }
    document_free(root);
    return is_usable;
}

static void read_saved(Storage *storage, const char *name, RecordSet *set, Names *read) {
    Blob text;
    Error error = {0};
    const ReadResult result = storage_read(storage, name, YAML_LARGE_BYTES, &text, &error);
    if (result == READ_OK && older_file_read(blob_bytes(text), name, set, &error)) {
        storage_report(storage, &error);
        names_add(read, name);
    } else if (result != READ_MISSING) {
        storage_refuse(storage, name, &error);
    }
    blob_free(&text);
}

// Release 0.2 took its own scores for damaged once they had outgrown what it would read.
static void read_outgrown(Storage *storage, RecordSet *set, Names *read) {
    Blob text;
    for (int number = 1;; number++) {
        const Phrase name = phrase("scores.yaml.damaged-%d", number);
        if (storage_read(storage, name.text, YAML_LARGE_BYTES, &text, &(Error){0}) != READ_OK) {
            return;
        }
        if (text.size > YAML_MAX_BYTES / 2 &&
            older_file_read(blob_bytes(text), name.text, set, &(Error){0})) {
            names_add(read, name.text);
        }
        blob_free(&text);
    }
}

Names older_files_read(Storage *storage, RecordSet *set) {
    Names read = {0};
    read_saved(storage, "scores.yaml", set, &read);
    if (read.count > 0) {
        read_outgrown(storage, set, &read);
    }
    read_saved(storage, "progress.yaml", set, &read);
    return read;
}

// The last is put away first, so that scores.yaml is there for as long as any that it leads to.
void older_files_put_away(Storage *storage, const Names *names) {
    for (int i = names->count - 1; i >= 0; i--) {
        if (storage_copy_aside(storage, names->list[i], "old")) {
            storage_remove(storage, names->list[i]);
        }
    }
}
