#include "shell/records/records.h"

#include "platform/random.h"
#include "shell/records/older_files.h"
#include "shell/records/pruning.h"
#include "shell/records/record_file.h"
#include "sim/replay.h"

#define FOLDER "records"
#define ENDING ".records"
enum { MOST_SMALL_FILES = 32, RETRY_TICKS = 5 * TICKS_PER_SECOND };

static Phrase file_path(const char *name) {
    return phrase(FOLDER "/%s", name);
}

static Phrase replay_path(const char *name) {
    return phrase("replays/%s", name);
}

static void tell(const Records *records, const Score *entry) {
    if (records->listener) {
        records->listener(records->listener_user, entry);
    }
}

static void note_if_dropped(Records *records, const ReplayFile *file, const ReplayFile *kept) {
    if (file->replay[0] && SDL_strcmp(file->replay, kept->replay) != 0) {
        names_add(&records->dropped, file->replay);
    }
}

// Returns the joined record if it is new or has changed.
static const void *take_in(Records *records, RecordKind kind, const void *record) {
    const RecordType *type = &record_types[kind];
    const void *known = type->file_offset ? record_set_find(&records->all, kind, record) : NULL;
    const ReplayFile before = known ? *record_replay(kind, known) : (ReplayFile){0};
    const void *changed = record_set_put(&records->all, kind, record);
    if (known) {
        note_if_dropped(records, &before, record_replay(kind, known));
        note_if_dropped(records, record_replay(kind, record), record_replay(kind, known));
    }
    if (type->moment_offset) {
        const Moment *moment = (const void *)((const char *)record + type->moment_offset);
        records->latest = int_max(records->latest, *moment);
    }
    if (changed && kind == RECORD_ENTRY) {
        tell(records, changed);
    }
    return changed;
}

static void take_in_all(Records *records, const RecordSet *set) {
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        for (int i = 0; i < set->lists[kind].count; i++) {
            take_in(records, kind, record_set_at(set, kind, i));
        }
    }
}

bool records_put(Records *records, RecordKind kind, const void *record) {
    const void *changed = take_in(records, kind, record);
    if (changed) {
        record_set_put(&records->unsaved, kind, changed);
        records->is_save_due = true;
    }
    return changed != NULL;
}

Moment records_now(Records *records) {
    enum { SECONDS_BEFORE_2020 = 1577836800 };
    SDL_Time now = 0;
    SDL_GetCurrentTime(&now);
    const int64_t seconds = SDL_NS_TO_SECONDS(now) - SECONDS_BEFORE_2020;
    records->latest = (Moment)SDL_min(SDL_max(seconds, (int64_t)records->latest + 1), INT32_MAX);
    return records->latest;
}

static void read_file(Records *records, const char *name) {
    const Phrase path = file_path(name);
    RecordSet set = {0};
    Error error = {0};
    Blob file;
    if (storage_read(records->storage, path.text, RECORD_FILE_MAX_BYTES, &file, &error) ==
            READ_OK &&
        record_file_read(blob_bytes(file), &set, &error)) {
        take_in_all(records, &set);
        names_add(&records->files, name);
    } else {
        storage_refuse(records->storage, path.text, &error);
        names_add(&records->refused, name);
    }
    record_set_free(&set);
    blob_free(&file);
}

// If a file has gone, another copy has gathered, pruned or cleared, and all is read afresh.
static void read_folder(Records *records) {
    Names present = storage_list(records->storage, FOLDER, ENDING);
    bool has_any_gone = false;
    for (int i = 0; i < records->files.count; i++) {
        has_any_gone |= !names_include(&present, records->files.list[i]);
    }
    if (has_any_gone) {
        names_free(&records->files);
        record_set_free(&records->all);
        tell(records, NULL);
        take_in_all(records, &records->unsaved);
    }
    for (int i = 0; i < present.count; i++) {
        const char *name = present.list[i];
        if (!names_include(&records->files, name) && !names_include(&records->refused, name)) {
            read_file(records, name);
        }
    }
    names_free(&present);
}

// Adds the new files' names to `written`, even if it fails halfway.
static bool write_files(Records *records, const RecordSet *set, Names *written) {
    bool saved = true;
    for (int i = 0; i < record_file_count(set) && saved; i++) {
        const Phrase name = phrase("%016llx" ENDING, (unsigned long long)random_bits());
        Blob file = record_file_make(set, i);
        saved = storage_write(records->storage, file_path(name.text).text, blob_bytes(file));
        if (saved) {
            names_add(written, name.text);
        }
        blob_free(&file);
    }
    return saved;
}

bool records_would_keep_replay(const Records *records, RecordKind kind, const void *record) {
    const void *known = record_set_find(&records->all, kind, record);
    AnyRecord joined;
    SDL_memcpy(&joined, known ? known : record, record_types[kind].size);
    record_types[kind].join(&joined, record);
    return SDL_strcmp(record_replay(kind, &joined)->replay, record_replay(kind, record)->replay) ==
           0;
}

ReplayFile records_name_replay(Bytes replay) {
    ReplayFile file = {.replay_bytes = (int32_t)replay.size};
    SDL_snprintf(file.replay, sizeof file.replay, "%016llx.replay",
                 (unsigned long long)hash_bytes(replay.data, replay.size));
    return file;
}

ReplayFile records_add_replay(Records *records, Bytes replay) {
    const ReplayFile file = records_name_replay(replay);
    records->waiting =
        memory_make_room(records->waiting, records->waiting_count, sizeof(WaitingReplay));
    records->waiting[records->waiting_count++] =
        (WaitingReplay){.file = file, .contents = blob_copy(replay)};
    records->is_save_due = true;
    return file;
}

static const WaitingReplay *find_waiting(const Records *records, const char *name) {
    for (int i = 0; i < records->waiting_count; i++) {
        if (SDL_strcmp(records->waiting[i].file.replay, name) == 0) {
            return &records->waiting[i];
        }
    }
    return NULL;
}

Blob records_read_replay(const Records *records, const char *name) {
    const WaitingReplay *waiting = find_waiting(records, name);
    Blob file = {0};
    if (waiting) {
        file = blob_copy(blob_bytes(waiting->contents));
    } else if (record_is_replay_name(name)) {
        storage_read(records->storage, replay_path(name).text, REPLAY_MAX_BYTES, &file,
                     &(Error){0});
    }
    return file;
}

// Those that cannot be written go on waiting.
static void write_replays(Records *records) {
    HashIndex named = {0};
    int left = 0;
    record_set_index_replays(&records->unsaved, &named);
    for (int i = 0; i < records->waiting_count; i++) {
        WaitingReplay replay = records->waiting[i];
        if (hash_index_find(&named, hash_text(replay.file.replay)) == NOT_INDEXED ||
            storage_write(records->storage, replay_path(replay.file.replay).text,
                          blob_bytes(replay.contents))) {
            blob_free(&replay.contents);
        } else {
            records->waiting[left++] = replay;
        }
    }
    records->waiting_count = left;
    hash_index_free(&named);
}

// A record whose replay is still waiting is written without it for now, and stays unsaved.
bool records_save(Records *records) {
    RecordSet ready = {0};
    RecordSet held = {0};
    if (record_set_count(&records->unsaved) > 0) {
        records_put(records, RECORD_PLAYER, &(PlayerRecord){.player = FIRST_PLAYER});
    }
    write_replays(records);
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        for (int i = 0; i < records->unsaved.lists[kind].count; i++) {
            AnyRecord record;
            SDL_memcpy(&record, record_set_at(&records->unsaved, kind, i), record_types[kind].size);
            ReplayFile *file = record_replay(kind, &record);
            if (file && find_waiting(records, file->replay)) {
                record_set_put(&held, kind, &record);
                *file = (ReplayFile){0};
            }
            record_set_put(&ready, kind, &record);
        }
    }
    // A retry that could add nothing must not fill the folder with copies.
    const bool has_news = records->has_unwritten || records->is_save_due ||
                          record_set_count(&ready) > record_set_count(&held);
    const int lock = has_news && record_set_count(&ready) ? storage_lock(records->storage) : -1;
    records->has_unwritten = has_news && !write_files(records, &ready, &records->files);
    platform_unlock(lock);
    if (records->has_unwritten) {
        record_set_free(&held);
    } else {
        record_set_free(&records->unsaved);
        records->unsaved = held;
    }
    record_set_free(&ready);
    const bool is_saved = record_set_count(&records->unsaved) == 0;
    records->is_save_due = false;
    records->retry_ticks = is_saved || !records->storage->home[0] ? 0 : RETRY_TICKS;
    return is_saved;
}

void records_tick(Records *records) {
    if (records->is_save_due || (records->retry_ticks > 0 && --records->retry_ticks == 0)) {
        records_save(records);
    }
}

// The old files are put away only once their records are saved, so a kill between the two costs
// nothing: they are taken in again, as the same records.
void records_take_in_older_files(Records *records) {
    RecordSet older = {0};
    Names read = older_files_read(records->storage, &older);
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        for (int i = 0; i < older.lists[kind].count; i++) {
            records_put(records, kind, record_set_at(&older, kind, i));
        }
    }
    if (read.count > 0 && records_save(records)) {
        older_files_put_away(records->storage, &read);
    }
    names_free(&read);
    record_set_free(&older);
}

void records_refresh(Records *records) {
    const int lock = storage_lock(records->storage);
    read_folder(records);
    platform_unlock(lock);
}

void records_open(Records *records, Storage *storage) {
    *records = (Records){.storage = storage};
    records_refresh(records);
    records_take_in_older_files(records);
}

void records_close(Records *records) {
    if (records->storage) {
        records_save(records);
    }
    for (int i = 0; i < records->waiting_count; i++) {
        blob_free(&records->waiting[i].contents);
    }
    free(records->waiting);
    record_set_free(&records->all);
    record_set_free(&records->unsaved);
    names_free(&records->files);
    names_free(&records->refused);
    names_free(&records->dropped);
    *records = (Records){0};
}

static void remove_files(const Records *records, Names *names) {
    for (int i = 0; i < names->count; i++) {
        storage_remove(records->storage, file_path(names->list[i]).text);
    }
    names_free(names);
}

// Only a replay that a record once named is ever removed: the folder may hold others' files.
static void remove_dropped_replays(Records *records, const RecordSet *before) {
    HashIndex named = {0};
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        for (int i = 0; i < before->lists[kind].count && record_types[kind].file_offset; i++) {
            names_add(&records->dropped,
                      record_replay(kind, record_set_at(before, kind, i))->replay);
        }
    }
    record_set_index_replays(&records->all, &named);
    for (int i = 0; i < records->dropped.count; i++) {
        const char *name = records->dropped.list[i];
        if (record_is_replay_name(name) &&
            hash_index_find(&named, hash_text(name)) == NOT_INDEXED) {
            storage_remove(records->storage, replay_path(name).text);
        }
    }
    names_free(&records->dropped);
    hash_index_free(&named);
}

void records_put_renamed(Records *records, Score entry, const char *name) {
    SDL_utf8strlcpy(entry.name, name, sizeof entry.name);
    entry.named = int_max(records_now(records), int_min(entry.named, INT32_MAX - 1) + 1);
    records_put(records, RECORD_ENTRY, &entry);
}

typedef RecordSet Chooser(const RecordSet *all, const RecordSet *detail);

// Writes what `choose` keeps in place of every file that has been read. The old files go only once
// the new ones are all there.
static bool replace_files(Records *records, Chooser *choose, const RecordSet *detail) {
    if (!records_save(records)) {
        return false;
    }
    const int lock = storage_lock(records->storage);
    read_folder(records);
    RecordSet kept = choose(&records->all, detail);
    Names written = {0};
    const bool saved = write_files(records, &kept, &written);
    if (saved) {
        Names half_written = storage_list(records->storage, FOLDER, ENDING ".tmp");
        RecordSet before = records->all;
        remove_files(records, &half_written);
        remove_files(records, &records->files);
        records->files = written;
        records->all = kept;
        remove_dropped_replays(records, &before);
        record_set_free(&before);
        tell(records, NULL);
    } else {
        remove_files(records, &written);
        record_set_free(&kept);
    }
    platform_unlock(lock);
    return saved;
}

static RecordSet pruned(const RecordSet *all, const RecordSet *detail) {
    (void)detail;
    return pruning_keep(all);
}

void records_tidy(Records *records) {
    const int untidy = record_file_count(&records->all) + MOST_SMALL_FILES;
    // After a failure, it waits for as many files again.
    if (records->files.count > untidy + records->files_at_failure) {
        records->files_at_failure = replace_files(records, pruned, NULL) ? 0 : records->files.count;
    }
}

static RecordSet all_but_entries(const RecordSet *all, const RecordSet *detail) {
    (void)detail;
    RecordSet others = *all;
    RecordSet kept = {0};
    others.lists[RECORD_ENTRY] = (RecordList){0};
    record_set_put_all(&kept, &others);
    return kept;
}

bool records_clear_entries(Records *records) {
    return replace_files(records, all_but_entries, NULL);
}

static RecordSet with_earlier(const RecordSet *all, const RecordSet *earlier) {
    RecordSet kept = {0};
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        for (int i = 0; i < all->lists[kind].count; i++) {
            const void *record = record_set_at(all, kind, i);
            const void *before = record_set_find(earlier, kind, record);
            const AnyRecord blank = record_blank(kind, record);
            if (!before || record_compare(kind, before, &blank) != 0) {
                record_set_put(&kept, kind, before ? before : record);
            }
        }
    }
    return kept;
}

bool records_put_back(Records *records, const RecordSet *earlier) {
    return record_set_count(earlier) == 0 || replace_files(records, with_earlier, earlier);
}

const RunRecord *records_latest_run(const Records *records) {
    const RunRecord *latest = NULL;
    for (int i = 0; i < records->all.lists[RECORD_RUN].count; i++) {
        const RunRecord *run = record_set_at(&records->all, RECORD_RUN, i);
        latest = !latest || run->begun > latest->begun ? run : latest;
    }
    return latest;
}
