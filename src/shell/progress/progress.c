#include "shell/progress/progress.h"

#include "config/binder.h"

#define FILE_NAME "progress.yaml"
enum { FORMAT_VERSION = 1, MOST_COUNTED = 1000000, MOST_RECORDS = 1000 };

// The required fields say what a record is about, and the rest are its figures.
static const Field level_schema[] = {
    {TEXT_FIELD(Course, game), .required = true},
    {TEXT_FIELD(Course, mode), .required = true},
    {INT_FIELD(LevelRecord, level, 1, 99, 0), .required = true},
    {INT_FIELD(LevelRecord, cleared, 0, MOST_COUNTED, 0)},
    {INT_FIELD(LevelRecord, rating, 0, TOP_RATING, 0)},
    {INT_FIELD(LevelRecord, best_score, 0, INT32_MAX, 0)},
    {INT_FIELD(LevelRecord, failures, 0, MOST_COUNTED, 0)},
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
    const Field *schema;
    bool has_sets; // Its figures are sets of bits, which merge by union.
} kinds[RECORD_KINDS] = {
    [RECORD_LEVEL] = {.key = "levels", .schema = level_schema},
    [RECORD_MEDAL] = {.key = "medals", .schema = medal_schema},
    [RECORD_MONTH] = {.key = "calendar", .schema = month_schema, .has_sets = true},
};

static bool fields_match(const Field *field, const void *a, const void *b) {
    return field_is_number(field)
               ? field_get(field, a) == field_get(field, b)
               : SDL_strcasecmp(field_address(field, a, 0), field_address(field, b, 0)) == 0;
}

static bool is_same_subject(RecordKind kind, const void *a, const void *b) {
    for (const Field *field = kinds[kind].schema; field->required; field++) {
        if (!fields_match(field, a, b)) {
            return false;
        }
    }
    return true;
}

static ProgressRecord blank_record(void) {
    ProgressRecord record;
    SDL_zero(record); // An initialiser need only clear a union's first member.
    return record;
}

static bool has_subject(RecordKind kind, const ProgressRecord *record) {
    const ProgressRecord blank = blank_record();
    for (const Field *field = kinds[kind].schema; field->required; field++) {
        if (fields_match(field, record, &blank)) {
            return false;
        }
    }
    return true;
}

// `subject` is a record of that kind. NULL if nothing is known about it.
static ProgressRecord *find(const Progress *progress, RecordKind kind, const void *subject) {
    for (int i = 0; i < progress->counts[kind]; i++) {
        if (is_same_subject(kind, &progress->lists[kind][i], subject)) {
            return &progress->lists[kind][i];
        }
    }
    return NULL;
}

// Returns whether it added anything.
static bool merge(Progress *progress, RecordKind kind, const ProgressRecord *other) {
    ProgressRecord *own = find(progress, kind, other);
    if (!own) {
        if (progress->counts[kind] == MOST_RECORDS) {
            return false;
        }
        const int index = progress->counts[kind]++;
        progress->lists[kind] =
            memory_resize(progress->lists[kind], (size_t)index + 1, sizeof *other);
        progress->lists[kind][index] = *other;
        return true;
    }
    bool added = false;
    for (const Field *field = kinds[kind].schema; field->key; field++) {
        if (!field->required) {
            const int32_t before = field_get(field, own);
            const int32_t theirs = field_get(field, other);
            field_set(field, own, kinds[kind].has_sets ? before | theirs : int_max(before, theirs));
            added |= field_get(field, own) != before;
        }
    }
    return added;
}

static ProgressRecord read_record(const Progress *progress, RecordKind kind, const YamlNode *node,
                                  Error *error) {
    ProgressRecord record = blank_record();
    binder_read(node, kinds[kind].schema, &record, storage_path(progress->storage, FILE_NAME).text,
                error);
    return record;
}

static void merge_document(Progress *progress, const YamlNode *root, Error *error) {
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        const YamlNode *list = document_find(root, kinds[kind].key);
        for (const YamlNode *node = list ? list->first : NULL; node; node = node->next) {
            const ProgressRecord record = read_record(progress, kind, node, error);
            if (has_subject(kind, &record)) {
                merge(progress, kind, &record);
            }
        }
    }
}

// Merges the file in, and returns its document; NULL if the file must be left alone.
static YamlNode *load(Progress *progress, Error *error) {
    YamlNode *root = storage_load(progress->storage, FILE_NAME);
    if (!root) {
        return NULL;
    }
    merge_document(progress, root, error);
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        const YamlNode *list = document_find(root, kinds[kind].key);
        const bool is_empty = !list || (list->kind == YAML_TEXT && !list->text[0]);
        if (!is_empty && list->kind != YAML_LIST) {
            SDL_Log("%s:%d: '%s' must be a list", storage_path(progress->storage, FILE_NAME).text,
                    list->line, kinds[kind].key);
            document_free(root);
            progress->unsaved = true; // What its other lists held is now only in memory.
            return storage_set_aside(progress->storage, FILE_NAME) ? document_new() : NULL;
        }
    }
    return root;
}

static void write_record(const Progress *progress, RecordKind kind, YamlNode *list,
                         const ProgressRecord *record) {
    for (YamlNode *node = list->first; node; node = node->next) {
        const ProgressRecord saved = read_record(progress, kind, node, &(Error){0});
        if (is_same_subject(kind, &saved, record)) {
            binder_write_changes(node, kinds[kind].schema, record, &saved);
            return;
        }
    }
    const ProgressRecord blank = blank_record();
    binder_write_changes(document_add(list, NULL, YAML_MAP), kinds[kind].schema, record, &blank);
}

static void write_records(const Progress *progress, YamlNode *root) {
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        for (int i = 0; i < progress->counts[kind]; i++) {
            write_record(progress, kind, document_group(root, kinds[kind].key, YAML_LIST),
                         &progress->lists[kind][i]);
        }
    }
}

// Saves all that is known, with `run` added if there is one.
static void save(Progress *progress, const LevelRecord *run) {
    const int lock = storage_lock(progress->storage);
    YamlNode *root = load(progress, &(Error){0});
    if (run) {
        const LevelRecord before = progress_of(progress, &run->course, run->level);
        ProgressRecord after = {.level = *run};
        after.level.cleared = int_min(before.cleared + run->cleared, MOST_COUNTED);
        after.level.failures = int_min(before.failures + run->failures, MOST_COUNTED);
        merge(progress, RECORD_LEVEL, &after);
    }
    if (root) {
        write_records(progress, root);
    }
    progress->unsaved = !root || !storage_save(progress->storage, FILE_NAME, root, FORMAT_VERSION);
    platform_unlock(lock);
    document_free(root);
}

void progress_open(Progress *progress, Storage *storage) {
    Error error = {0};
    *progress = (Progress){.storage = storage};
    document_free(load(progress, &error));
    storage_report(storage, &error);
}

void progress_refresh(Progress *progress) {
    document_free(load(progress, &(Error){0}));
}

void progress_close(Progress *progress) {
    if (progress->unsaved) {
        save(progress, NULL);
    }
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        free(progress->lists[kind]);
    }
    *progress = (Progress){0};
}

LevelRecord progress_of(const Progress *progress, const Course *course, int level) {
    const ProgressRecord *record =
        find(progress, RECORD_LEVEL, &(LevelRecord){.course = *course, .level = level});
    return record ? record->level : (LevelRecord){0};
}

bool progress_is_open(const Progress *progress, const Course *course, int level) {
    const LevelRecord before = progress_of(progress, course, level - 1);
    return level == 1 || before.cleared > 0 || before.rating > 0 ||
           before.failures >= FAILURES_TO_PASS || progress_of(progress, course, level).rating > 0;
}

int progress_stars(const Progress *progress, const Course *course, int levels) {
    int stars = 0;
    for (int level = 1; level <= levels; level++) {
        stars += progress_of(progress, course, level).rating;
    }
    return stars;
}

void progress_add_run(Progress *progress, const LevelRecord *run) {
    save(progress, run);
}

MedalRecord progress_of_medal(const Progress *progress, const char *game, const char *medal) {
    MedalRecord subject = {0};
    SDL_strlcpy(subject.game, game, sizeof subject.game);
    SDL_strlcpy(subject.medal, medal, sizeof subject.medal);
    const ProgressRecord *record = find(progress, RECORD_MEDAL, &subject);
    return record ? record->medal : subject;
}

void progress_add_medals(Progress *progress, const MedalRecord *records, int count) {
    bool added = false;
    for (int i = 0; i < count; i++) {
        added |= merge(progress, RECORD_MEDAL, &(ProgressRecord){.medal = records[i]});
    }
    if (added) {
        save(progress, NULL);
    }
}

static MonthRecord stamp_of(const char *game, int32_t date) {
    MonthRecord stamp = {.month = date / 100, .days = 1 << (date % 100 - 1)};
    SDL_strlcpy(stamp.game, game, sizeof stamp.game);
    return stamp;
}

bool progress_is_stamped(const Progress *progress, const char *game, int32_t date) {
    const MonthRecord stamp = stamp_of(game, date);
    const ProgressRecord *record = find(progress, RECORD_MONTH, &stamp);
    return record && (record->month.days & stamp.days);
}

void progress_stamp(Progress *progress, const char *game, int32_t date) {
    merge(progress, RECORD_MONTH, &(ProgressRecord){.month = stamp_of(game, date)});
    save(progress, NULL);
}

Blob progress_text(const Progress *progress) {
    YamlNode *root = document_new();
    write_records(progress, root);
    Blob text = document_text(root);
    document_free(root);
    return text;
}

void progress_merge(Progress *progress, const YamlNode *document) {
    merge_document(progress, document, &(Error){0});
    save(progress, NULL);
}
