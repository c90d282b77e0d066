#include "shell/progress/progress.h"

#include "engine/data/binder.h"

#define FILE_NAME "progress.yaml"
enum { FORMAT_VERSION = 1, MOST_COUNTED = 1000000, MOST_RECORDS = 500 };

static const Field record_schema[] = {
    {TEXT_FIELD(Course, game), .required = true},
    {TEXT_FIELD(Course, mode), .required = true},
    {INT_FIELD(LevelRecord, level, 1, 99, 0), .required = true},
    {INT_FIELD(LevelRecord, cleared, 0, MOST_COUNTED, 0)},
    {INT_FIELD(LevelRecord, rating, 0, TOP_RATING, 0)},
    {INT_FIELD(LevelRecord, best_score, 0, INT32_MAX, 0)},
    {INT_FIELD(LevelRecord, failures, 0, MOST_COUNTED, 0)},
    {0},
};

static bool is_about(const LevelRecord *record, const Course *course, int level) {
    return record->level == level && SDL_strcasecmp(record->course.game, course->game) == 0 &&
           SDL_strcasecmp(record->course.mode, course->mode) == 0;
}

static LevelRecord *find(const Progress *progress, const Course *course, int level) {
    for (int i = 0; i < progress->count; i++) {
        if (is_about(&progress->list[i], course, level)) {
            return &progress->list[i];
        }
    }
    return NULL;
}

static void merge(Progress *progress, const LevelRecord *other) {
    LevelRecord *own = find(progress, &other->course, other->level);
    if (!own) {
        progress->list = memory_resize(progress->list, (size_t)progress->count + 1, sizeof *other);
        progress->list[progress->count++] = *other;
        return;
    }
    own->cleared = int_max(own->cleared, other->cleared);
    own->rating = int_max(own->rating, other->rating);
    own->best_score = int_max(own->best_score, other->best_score);
    own->failures = int_max(own->failures, other->failures);
}

static LevelRecord read_record(const Progress *progress, const YamlNode *node, Error *error) {
    LevelRecord record = {0};
    binder_read(node, record_schema, &record, storage_path(progress->storage, FILE_NAME).text,
                error);
    return record;
}

static void merge_list(Progress *progress, const YamlNode *list, Error *error) {
    for (const YamlNode *node = list ? list->first : NULL; node; node = node->next) {
        const LevelRecord record = read_record(progress, node, error);
        if (record.level > 0 && record.course.game[0] && progress->count < MOST_RECORDS) {
            merge(progress, &record);
        }
    }
}

// Merges the file in, and returns its document; NULL if the file must be left alone.
static YamlNode *load(Progress *progress, Error *error) {
    YamlNode *root = storage_load(progress->storage, FILE_NAME);
    YamlNode *list = root ? document_find(root, "levels") : NULL;
    if (list && list->kind == YAML_TEXT && !list->text[0]) {
        document_remove(root, list);
        return root;
    }
    if (list && list->kind != YAML_LIST) {
        SDL_Log("%s:%d: 'levels' must be a list", storage_path(progress->storage, FILE_NAME).text,
                list->line);
        document_free(root);
        return storage_set_aside(progress->storage, FILE_NAME) ? document_new() : NULL;
    }
    merge_list(progress, list, error);
    return root;
}

static void write_record(const Progress *progress, YamlNode *list, const LevelRecord *record) {
    for (YamlNode *node = list->first; node; node = node->next) {
        const LevelRecord saved = read_record(progress, node, &(Error){0});
        if (is_about(&saved, &record->course, record->level)) {
            binder_write_changes(node, record_schema, record, &saved);
            return;
        }
    }
    binder_write_changes(document_add(list, NULL, YAML_MAP), record_schema, record,
                         &(LevelRecord){0});
}

static void write_records(const Progress *progress, YamlNode *root) {
    for (int i = 0; i < progress->count; i++) {
        write_record(progress, document_group(root, "levels", YAML_LIST), &progress->list[i]);
    }
}

// Saves all that is known, with `run` added if there is one.
static void save(Progress *progress, const LevelRecord *run) {
    const int lock = storage_lock(progress->storage);
    YamlNode *root = load(progress, &(Error){0});
    if (run) {
        const LevelRecord before = progress_of(progress, &run->course, run->level);
        LevelRecord after = *run;
        after.cleared = int_min(before.cleared + run->cleared, MOST_COUNTED);
        after.failures = int_min(before.failures + run->failures, MOST_COUNTED);
        merge(progress, &after);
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
    free(progress->list);
    *progress = (Progress){0};
}

LevelRecord progress_of(const Progress *progress, const Course *course, int level) {
    const LevelRecord *record = find(progress, course, level);
    return record ? *record : (LevelRecord){0};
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

Blob progress_text(const Progress *progress) {
    YamlNode *root = document_new();
    write_records(progress, root);
    Blob text = document_text(root);
    document_free(root);
    return text;
}

void progress_merge(Progress *progress, YamlNode *document) {
    merge_list(progress, document_group(document, "levels", YAML_LIST), &(Error){0});
    save(progress, NULL);
}
