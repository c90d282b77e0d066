#include "shell/scores/scores.h"

#include "config/binder.h"

#define FILE_NAME "scores.yaml"
enum { FORMAT_VERSION = 1, MOST_MERGED = 1000 }; // All the tables together hold far fewer.

static const Field score_schema[] = {
    {TEXT_FIELD(ScoreTable, game), .required = true},
    {TEXT_FIELD(ScoreTable, mode)},
    {TEXT_FIELD(ScoreTable, difficulty)},
    {TEXT_FIELD(ScoreTable, preset)},
    {TEXT_FIELD(ScoreTable, variant)},
    {TEXT_FIELD(Score, mod)},
    {TEXT_FIELD(Score, name)},
    {INT_FIELD(Score, score, 1, INT32_MAX, 0), .required = true},
    {TEXT_FIELD(Score, date)},
    {TEXT_FIELD(Score, replay)},
    {INT_FIELD(Score, player, 1, MAX_PLAYERS, 1)},
    {INT_FIELD(Score, last_tick, 0, INT32_MAX, 0)},
    {INT_FIELD(Score, speed, 1, 100, 100)},
    {0},
};

static int compare_scores(const void *a, const void *b) {
    const Score *first = a;
    const Score *second = b;
    if (first->score != second->score) {
        return first->score > second->score ? -1 : 1;
    }
    return first->order - second->order;
}

static YamlNode *entries(Scores *scores) {
    YamlNode *list = document_find(scores->document, "scores");
    return list ? list : document_add(scores->document, "scores", YAML_LIST);
}

// An entry with a fault still counts if it has a game and a score; either way it stays in the file.
static void index_entries(Scores *scores, Error *error) {
    const StoragePath path = storage_path(scores->storage, FILE_NAME);
    free(scores->list);
    scores->list = NULL;
    scores->count = 0;
    for (YamlNode *node = entries(scores)->first; node; node = node->next) {
        Score score = {.node = node, .order = scores->count};
        schema_reset(score_schema, &score);
        binder_read(node, score_schema, &score, path.text, error);
        if (score.table.game[0] && score.score > 0) {
            scores->list = memory_resize(scores->list, (size_t)scores->count + 1, sizeof score);
            scores->list[scores->count++] = score;
        }
    }
    SDL_qsort(scores->list, (size_t)scores->count, sizeof(Score), compare_scores);
}

static YamlNode *load(Storage *storage) {
    YamlNode *root = storage_load(storage, FILE_NAME);
    YamlNode *list = root ? document_find(root, "scores") : NULL;
    if (!list || list->kind == YAML_LIST) {
        return root;
    }
    if (list->kind == YAML_TEXT && !list->text[0]) {
        document_remove(root, list);
        return root;
    }
    SDL_Log("%s:%d: 'scores' must be a list", storage_path(storage, FILE_NAME).text, list->line);
    document_free(root);
    return storage_set_aside(storage, FILE_NAME) ? document_new() : NULL;
}

static void reload(Scores *scores, Error *error) {
    YamlNode *root = load(scores->storage);
    scores->read_only = !root;
    if (root || !scores->document) {
        document_free(scores->document);
        scores->document = root ? root : document_new();
    }
    index_entries(scores, error);
}

void scores_open(Scores *scores, Storage *storage) {
    Error error = {0};
    *scores = (Scores){.storage = storage};
    reload(scores, &error);
    storage_report(storage, &error);
}

void scores_close(Scores *scores) {
    document_free(scores->document);
    free(scores->list);
    *scores = (Scores){0};
}

static void append_entry(Scores *scores, const Score *score) {
    YamlNode *node = document_add(entries(scores), NULL, YAML_MAP);
    for (const Field *field = score_schema; field->key; field++) {
        if (field->type != FIELD_TEXT || *(const char *)field_address(field, score, 0)) {
            binder_write_field(node, field, score);
        }
    }
}

// Whether they are the same entry, whatever it is called.
static bool are_twins(const Score *a, const Score *b) {
    return a->score == b->score && a->player == b->player && a->last_tick == b->last_tick &&
           SDL_strcmp(a->replay, b->replay) == 0 && score_table_equals(&a->table, &b->table);
}

static const Score *find_twin(const Scores *scores, const Score *score) {
    for (int i = 0; i < scores->count; i++) {
        if (are_twins(&scores->list[i], score)) {
            return &scores->list[i];
        }
    }
    return NULL;
}

// While saving fails the tables live on in memory, and take in what other copies have saved.
static void merge_file(Scores *scores) {
    Scores file = {.storage = scores->storage};
    reload(&file, &(Error){0});
    scores->read_only = file.read_only;
    if (file.read_only) {
        scores_close(&file);
        return;
    }
    for (const Score *ours = scores->list; ours < scores->list + scores->count; ours++) {
        const Score *twin = find_twin(&file, ours);
        if (!twin) {
            append_entry(&file, ours);
        } else if (ours->name[0]) {
            document_set(twin->node, "name", ours->name, true);
        }
    }
    YamlNode *merged = file.document;
    file.document = scores->document;
    scores->document = merged;
    scores_close(&file);
    index_entries(scores, &(Error){0});
}

static int begin_change(Scores *scores) {
    const int lock = storage_lock(scores->storage);
    if (scores->unsaved) {
        merge_file(scores);
    } else {
        reload(scores, &(Error){0});
    }
    return lock;
}

static void end_change(Scores *scores, int lock) {
    scores->unsaved = scores->read_only ||
                      !storage_save(scores->storage, FILE_NAME, scores->document, FORMAT_VERSION);
    platform_unlock(lock);
    index_entries(scores, &(Error){0});
}

static Phrase current_mod(const Scores *scores, const char *game) {
    const uint32_t checksum = scores->assets ? assets_mod_checksum(scores->assets, game) : 0;
    return checksum ? phrase("%08x", (unsigned)checksum) : (Phrase){0};
}

static const Score *entry_at(const Scores *scores, const ScoreTable *table, const char *mod,
                             int place) {
    for (const Score *score = scores->list; score && score < scores->list + scores->count;
         score++) {
        if (score_table_equals(&score->table, table) && SDL_strcasecmp(score->mod, mod) == 0 &&
            place-- == 0) {
            return score;
        }
    }
    return NULL;
}

const Score *scores_at(const Scores *scores, const ScoreTable *table, int place) {
    return entry_at(scores, table, current_mod(scores, table->game).text, place);
}

int32_t scores_best(const Scores *scores, const char *game) {
    const Phrase mod = current_mod(scores, game);
    for (int i = 0; i < scores->count; i++) {
        const ScoreTable *table = &scores->list[i].table;
        if (SDL_strcasecmp(table->game, game) == 0 && !table->mode[0] &&
            SDL_strcasecmp(scores->list[i].mod, mod.text) == 0) {
            return scores->list[i].score;
        }
    }
    return 0;
}

bool scores_is_replay_name(const char *name) {
    return name[0] && name[0] != '.' && !SDL_strpbrk(name, "/\\:");
}

static void remove_unused_replay(const Scores *scores, const char *replay) {
    bool keep = !scores_is_replay_name(replay) || scores->unsaved;
    for (int i = 0; i < scores->count; i++) {
        keep |= SDL_strcmp(scores->list[i].replay, replay) == 0;
    }
    if (!keep) {
        storage_remove(scores->storage, phrase("replays/%s", replay).text);
    }
}

int scores_add(Scores *scores, const Score *unstamped) {
    Score stamped = *unstamped;
    const Score *score = &stamped;
    SDL_strlcpy(stamped.mod, current_mod(scores, score->table.game).text, sizeof stamped.mod);
    const int lock = begin_change(scores);
    int place = 0;
    for (const Score *other; (other = scores_at(scores, &score->table, place)); place++) {
        if (other->score < score->score) {
            break;
        }
    }
    if (place >= SCORE_TABLE_SIZE || score->score <= 0) {
        platform_unlock(lock);
        return -1;
    }
    append_entry(scores, score);
    // Usually one drops off. After a merge there may be more.
    Score dropped[SCORE_TABLE_SIZE];
    int count = 0;
    for (const Score *last;
         count < COUNT_OF(dropped) &&
         (last = scores_at(scores, &score->table, SCORE_TABLE_SIZE - 1 + count));) {
        dropped[count++] = *last;
        document_remove(entries(scores), last->node);
    }
    end_change(scores, lock);
    for (int i = 0; i < count; i++) {
        remove_unused_replay(scores, dropped[i].replay);
    }
    return place;
}

void scores_withdraw(Scores *scores, const Score *score) {
    const int lock = begin_change(scores);
    const Score *twin = find_twin(scores, score);
    if (twin) {
        document_remove(entries(scores), twin->node);
    }
    end_change(scores, lock);
}

// Entries that were written by hand have no replay, and may differ only in their names and dates.
void scores_rename(Scores *scores, const Score *score, const char *name) {
    const int lock = begin_change(scores);
    for (int i = 0; i < scores->count; i++) {
        const Score *other = &scores->list[i];
        if (are_twins(other, score) && SDL_strcmp(other->name, score->name) == 0 &&
            SDL_strcmp(other->date, score->date) == 0) {
            document_set(other->node, "name", name, true);
            break;
        }
    }
    end_change(scores, lock);
}

void scores_rename_run(Scores *scores, const char *replay, int player, int32_t first_tick,
                       const char *name) {
    const int lock = begin_change(scores);
    for (int i = 0; i < scores->count; i++) {
        const Score *score = &scores->list[i];
        if (score->player == player && score->last_tick >= first_tick &&
            SDL_strcmp(score->replay, replay) == 0) {
            document_set(score->node, "name", name, true);
        }
    }
    end_change(scores, lock);
}

bool scores_clear(Scores *scores) {
    const int lock = begin_change(scores);
    Scores emptied = {.storage = scores->storage};
    reload(&emptied, &(Error){0});
    document_remove(emptied.document, entries(&emptied));
    entries(&emptied);
    end_change(&emptied, lock);
    if (emptied.unsaved) {
        scores_close(&emptied);
        return false;
    }
    for (int i = 0; i < scores->count; i++) {
        remove_unused_replay(&emptied, scores->list[i].replay);
    }
    const Assets *assets = scores->assets;
    scores_close(scores);
    emptied.assets = assets;
    *scores = emptied;
    return true;
}

void scores_refresh(Scores *scores) {
    platform_unlock(begin_change(scores));
}

void scores_retry(Scores *scores) {
    if (scores->unsaved) {
        end_change(scores, begin_change(scores));
    }
}

int scores_merge(Scores *scores, YamlNode *document) {
    Scores other = {.storage = scores->storage, .document = document};
    Blob dropped = {0}; // The names of the replays whose entries have had to make room.
    int added = 0;
    document_group(document, "scores", YAML_LIST);
    index_entries(&other, &(Error){0});
    const int lock = begin_change(scores);
    for (const Score *score = other.list; score < other.list + int_min(other.count, MOST_MERGED);
         score++) {
        const Score *last = entry_at(scores, &score->table, score->mod, SCORE_TABLE_SIZE - 1);
        if (!find_twin(scores, score) && (!last || last->score < score->score)) {
            if (last) {
                blob_append(&dropped, (Bytes){.data = (const uint8_t *)last->replay,
                                              .size = SCORE_FILE_SIZE});
                document_remove(entries(scores), last->node);
            }
            append_entry(scores, score);
            index_entries(scores, &(Error){0});
            added++;
        }
    }
    end_change(scores, lock);
    for (size_t at = 0; at < dropped.size; at += SCORE_FILE_SIZE) {
        remove_unused_replay(scores, (const char *)dropped.data + at);
    }
    blob_free(&dropped);
    free(other.list);
    return added;
}
