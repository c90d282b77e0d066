#include "shell/records/backup.h"

#include "base/pack.h"
#include "config/binder.h"
#include "shell/records/card.h"
#include "shell/records/kept_levels.h"
#include "shell/records/older_files.h"
#include "shell/records/pruning.h"
#include "shell/records/record_file.h"
#include "shell/records/roster.h"

const FileFormat backup_format = {
    .name = "backup", .signature = {'R', 'C', 'B', 'K'}, .version = 2};

enum { SETTINGS_VERSION = 1, CHECKSUM_BYTES = 8, MOST_LENGTH_BYTES = 10 };

static const char *const settings_files[BACKUP_SETTINGS_FILES + 1] = {
    "config.yaml", "controllers.yaml", "postfx.yaml", "crtpi.yaml", NULL};

// These keys of config.yaml belong to a machine and its owner, and are never taken from a backup.
static const char *const own_settings[] = {
    "version", "lock",  "coins_per_credit", "server",    "site",         "name", "name2",
    "name3",   "name4", "player",           "locked_in", "card_offered", NULL};

// False, with nothing added, if there is no room for it.
static bool add_file(Writer *backup, const char *name, Bytes contents) {
    const size_t needed = SDL_strlen(name) + 1 + contents.size + MOST_LENGTH_BYTES + CHECKSUM_BYTES;
    if (backup->size + needed > BACKUP_MAX_BYTES) {
        return false;
    }
    if (backup->size + needed > backup->capacity) {
        backup->capacity = SDL_min(2 * (backup->size + needed), (size_t)BACKUP_MAX_BYTES);
        backup->data = memory_resize(backup->data, backup->capacity + 1, 1);
    }
    write_text(backup, name);
    write_block(backup, contents);
    return true;
}

// A file that does not parse would have the whole backup refused.
static bool add_settings(Writer *backup, const Storage *storage, const char *name) {
    Blob text;
    storage_read(storage, name, YAML_MAX_BYTES, &text, &(Error){0});
    YamlNode *root = text.size > 0 ? document_parse(blob_bytes(text), name, &(Error){0}) : NULL;
    const bool fits = !root || !storage_check_version(root, name, SETTINGS_VERSION, &(Error){0}) ||
                      add_file(backup, name, blob_bytes(text));
    document_free(root);
    blob_free(&text);
    return fits;
}

static bool add_all_but_replays(Writer *backup, const Records *records) {
    bool fits = true;
    for (int i = 0; i < record_file_count(&records->all); i++) {
        Blob file = record_file_make(&records->all, i);
        fits &= add_file(backup, phrase("records/%d.records", i + 1).text, blob_bytes(file));
        blob_free(&file);
    }
    for (int i = 0; i < BACKUP_SETTINGS_FILES; i++) {
        fits &= add_settings(backup, records->storage, settings_files[i]);
    }
    SuspendedList suspended = suspended_list(records);
    for (const SuspendedFile *file = suspended.files;
         file && file < suspended.files + suspended.count; file++) {
        fits &=
            add_file(backup, suspended_path(file->run.identity.run, file->run.replay.ticks).text,
                     blob_bytes(file->contents));
    }
    suspended_list_free(&suspended);
    Names levels = kept_levels_list(records->storage);
    for (int i = 0; i < levels.count; i++) {
        Blob file = kept_level_read(records->storage, levels.list[i]);
        fits &= !file.data ||
                add_file(backup, phrase(KEPT_LEVELS "%s", levels.list[i]).text, blob_bytes(file));
        blob_free(&file);
    }
    names_free(&levels);
    return fits;
}

// Returns false if it is left out for lack of room.
static bool add_replay(Writer *backup, const Records *records, const char *name, HashIndex *added) {
    if (hash_index_find(added, hash_text(name)) != NOT_INDEXED) {
        return true;
    }
    hash_index_set(added, hash_text(name), 0);
    Blob file = records_read_replay(records, name);
    const bool fits =
        !file.data || add_file(backup, phrase("replays/%s", name).text, blob_bytes(file));
    blob_free(&file);
    return fits;
}

static bool is_last_run(const char *name) {
    return SDL_strncmp(name, "last-", SDL_strlen("last-")) == 0;
}

static int add_replays(Writer *backup, const Records *records) {
    Weighed *weighed = pruning_weigh(&records->all);
    Names saved = storage_list(records->storage, "replays", ".replay");
    HashIndex added = {0};
    int left_out = 0;
    for (int i = record_set_count(&records->all) - 1; i >= 0; i--) {
        const ReplayFile *file = record_replay(weighed[i].kind, weighed[i].record);
        left_out += file && !add_replay(backup, records, file->replay, &added);
    }
    for (int i = 0; i < saved.count; i++) {
        left_out +=
            is_last_run(saved.list[i]) && !add_replay(backup, records, saved.list[i], &added);
    }
    hash_index_free(&added);
    names_free(&saved);
    free(weighed);
    return left_out;
}

Blob backup_make(Records *records, int *replays_left_out) {
    enum { FIRST_CAPACITY = 64 };
    Writer backup = {.data = memory_new(FIRST_CAPACITY + 1, 1), .capacity = FIRST_CAPACITY};
    records_refresh(records);
    write_file_start(&backup, &backup_format);
    if (!add_all_but_replays(&backup, records)) {
        free(backup.data);
        return (Blob){0};
    }
    *replays_left_out = add_replays(&backup, records);
    write_file_end(&backup);
    backup.data[backup.size] = '\0';
    return (Blob){.data = backup.data, .size = backup.size};
}

// What follows the folder in the name; NULL if the file is not in it.
static const char *within(const char *name, const char *folder) {
    return SDL_strncmp(name, folder, SDL_strlen(folder)) == 0 ? name + SDL_strlen(folder) : NULL;
}

// A file of any other name is passed over.
static bool open_file(Backup *backup, const char *name, Bytes contents, Error *error) {
    const int settings = binder_find_name(settings_files, name);
    if (within(name, "records/")) {
        return record_file_read(contents, &backup->records, error);
    }
    if (within(name, "suspended/")) {
        return suspended_list_add(&backup->suspended, contents, error);
    }
    if (SDL_strcmp(name, "scores.yaml") == 0 || SDL_strcmp(name, "progress.yaml") == 0) {
        Error faults = {0};
        if (!older_file_read(contents, name, &backup->records, &faults)) {
            *error = faults;
            return false;
        }
    } else if (settings >= 0 && !backup->settings[settings]) {
        YamlNode *root = backup->settings[settings] = document_parse(contents, name, error);
        return root && storage_check_version(root, name, SETTINGS_VERSION, error);
    } else if (within(name, "replays/")) {
        hash_index_set(&backup->replays, hash_text(within(name, "replays/")),
                       (int)((const uint8_t *)name - backup->file.data));
    }
    return true;
}

static bool open_files(Backup *backup, Error *error) {
    Reader body;
    const char *name;
    if (!read_file_start(&body, blob_bytes(backup->file), &backup_format, error)) {
        return false;
    }
    for (Bytes contents; pack_next(&body, &name, &contents) && !body.failed;) {
        if (!open_file(backup, name, contents, error)) {
            return false;
        }
    }
    return !body.failed ||
           error_add(error_of(error, ERROR_DAMAGED), "damaged backup: a file in it is cut short");
}

bool backup_open(Backup *backup, Bytes file, Error *error) {
    *backup = (Backup){0};
    if (file.size > BACKUP_MAX_BYTES) {
        return error_add(error_of(error, ERROR_TOO_LARGE),
                         "the backup is too large: the limit is %d bytes", BACKUP_MAX_BYTES);
    }
    backup->file = blob_copy(file);
    const bool is_sound = open_files(backup, error);
    if (!is_sound) {
        backup_close(backup);
    }
    return is_sound;
}

bool backup_open_card(Backup *backup, Bytes text, Error *error) {
    *backup = (Backup){0};
    return card_read(text, &backup->records, error);
}

void backup_close(Backup *backup) {
    blob_free(&backup->file);
    record_set_free(&backup->records);
    suspended_list_free(&backup->suspended);
    hash_index_free(&backup->replays);
    for (int i = 0; i < BACKUP_SETTINGS_FILES; i++) {
        document_free(backup->settings[i]);
    }
    *backup = (Backup){0};
}

// Its data is NULL unless the backup has a sound replay of that name.
static Bytes find_replay(const Backup *backup, const char *name) {
    const int place = hash_index_find(&backup->replays, hash_text(name));
    if (place == NOT_INDEXED || !record_is_replay_name(name)) {
        return (Bytes){0};
    }
    const size_t after_name = (size_t)place + SDL_strlen((char *)backup->file.data + place) + 1;
    const Bytes file = read_block(&(Reader){
        .rest = {.data = backup->file.data + after_name, .size = backup->file.size - after_name}});
    return replay_open(&(Replay){0}, file, &(Error){0}) ? file : (Bytes){0};
}

static int count_days(int32_t days) {
    return __builtin_popcount((unsigned)days);
}

// `own` is a blank record if this machine has none about that subject.
static int count_news(RecordKind kind, const AnyRecord *own, const AnyRecord *joined,
                      BackupNews *news) {
    int count = 0;
    if (kind == RECORD_ENTRY) {
        news->scores += count = own->entry.score != joined->entry.score;
        news->modded += joined->entry.mod[0] ? count : 0;
    } else if (kind == RECORD_LEVEL) {
        news->stars += count = joined->level.rating - own->level.rating;
        news->modded += joined->level.course.mod[0] ? count : 0;
    } else if (kind == RECORD_MEDAL) {
        news->medals += count = joined->medal.earned != own->medal.earned;
    } else if (kind == RECORD_MONTH) {
        news->stamps += count = count_days(joined->month.days) - count_days(own->month.days);
    }
    return count;
}

// Whether merging would bring the run in.
static bool is_news(const SuspendedRun *run, const SuspendedList *own, const Records *records) {
    const SuspendedRun *known = suspended_list_find(own, run->identity.run);
    return !suspended_is_over(records, run) && (!known || known->replay.ticks < run->replay.ticks);
}

// A record whose replay is neither here nor in the backup comes without one. A replay here is never
// replaced, so another of the same name gets a new one. Returns the replay if it has to be added.
static Bytes settle_replay(const Backup *backup, const Records *records, ReplayFile *file) {
    const Bytes theirs = find_replay(backup, file->replay);
    Blob own = records_read_replay(records, file->replay);
    const bool is_here =
        own.data && (!theirs.data ||
                     (own.size == theirs.size && SDL_memcmp(own.data, theirs.data, own.size) == 0));
    if (!is_here && (own.data || !theirs.data)) {
        *file = theirs.data ? records_name_replay(theirs) : (ReplayFile){0};
    }
    blob_free(&own);
    return is_here ? (Bytes){0} : theirs;
}

// One of the backup's records, as it would be here. Returns its replay if that has to be added.
static Bytes incoming_record(const Backup *backup, const Records *records,
                             const Newcomers *newcomers, RecordKind kind, int index,
                             AnyRecord *record) {
    SDL_memcpy(record, record_set_at(&backup->records, kind, index), record_types[kind].size);
    if (kind == RECORD_PLAYER) {
        record->player = newcomers->list[index].record;
    } else if (record_player(kind, record)) {
        roster_translate(newcomers, record_player(kind, record));
    }
    for (int seat = 0; seat < MAX_PLAYERS && kind == RECORD_RUN; seat++) {
        roster_translate(newcomers, record->run.players[seat]);
    }
    ReplayFile *file = record_replay(kind, record);
    return file ? settle_replay(backup, records, file) : (Bytes){0};
}

// Counts the backup's levels that are not on this shelf. If `saved` is given, it also puts them
// there.
static int take_levels(const Backup *backup, Storage *storage, bool *saved) {
    Reader body = {0};
    const char *name;
    int count = 0;
    read_file_start(&body, blob_bytes(backup->file), &backup_format, &(Error){0});
    for (Bytes contents; pack_next(&body, &name, &contents);) {
        const char *level = within(name, KEPT_LEVELS);
        const Phrase place = level && contents.size <= LEVEL_FILE_MAX_BYTES
                                 ? kept_level_place(storage, level, contents)
                                 : (Phrase){0};
        count += place.text[0] != '\0';
        if (saved && place.text[0]) {
            *saved &= kept_level_write(storage, place.text, contents);
        }
    }
    return count;
}

BackupNews backup_news(const Backup *backup, const Records *records) {
    Newcomers newcomers = roster_receive(&records->all, &backup->records);
    BackupNews news = {.first_player = newcomers.list[0].record,
                       .levels = take_levels(backup, records->storage, NULL)};
    for (int i = 0; i < newcomers.count; i++) {
        news.players += newcomers.list[i].is_new;
        news.players_without_room += newcomers.list[i].lacks_room;
    }
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        for (int i = 0; i < backup->records.lists[kind].count; i++) {
            AnyRecord own;
            AnyRecord joined;
            SDL_zero(own);
            incoming_record(backup, records, &newcomers, kind, i, &joined);
            const void *known = record_set_find(&records->all, kind, &joined);
            if (known) {
                SDL_memcpy(&own, known, record_types[kind].size);
                record_types[kind].join(&joined, &own);
            }
            const bool is_shown =
                kind != RECORD_RUN && kind != RECORD_MOD && (kind != RECORD_PLAYER || known);
            news.others += count_news(kind, &own, &joined, &news) == 0 && is_shown &&
                           record_compare(kind, &own, &joined) != 0;
        }
    }
    SuspendedList own = suspended_list(records);
    for (int i = 0; i < backup->suspended.count; i++) {
        news.suspended += is_news(&backup->suspended.files[i].run, &own, records);
    }
    suspended_list_free(&own);
    free(newcomers.list);
    return news;
}

static bool merge_suspended(const Backup *backup, const Records *records,
                            const Newcomers *newcomers) {
    SuspendedList own = suspended_list(records);
    bool saved = true;
    for (int i = 0; i < backup->suspended.count; i++) {
        SuspendedRun run = backup->suspended.files[i].run;
        if (!is_news(&run, &own, records)) {
            continue;
        }
        for (int place = 0; place < MAX_PLAYERS; place++) {
            roster_translate(newcomers, run.players[place]);
        }
        Blob file = suspended_rewrite(&run);
        saved &=
            storage_write(records->storage, suspended_path(run.identity.run, run.replay.ticks).text,
                          blob_bytes(file));
        blob_free(&file);
    }
    suspended_list_free(&own);
    return saved;
}

// Writes the replay unless this machine has one of that name.
static bool restore_replay(Records *records, const char *name, Bytes replay) {
    Blob own = records_read_replay(records, name);
    const bool saved =
        own.data || storage_write(records->storage, phrase("replays/%s", name).text, replay);
    blob_free(&own);
    return saved;
}

static void restore_last_runs(const Backup *backup, Records *records) {
    Reader body;
    const char *name;
    read_file_start(&body, blob_bytes(backup->file), &backup_format, &(Error){0});
    for (Bytes contents; pack_next(&body, &name, &contents);) {
        const char *replay = within(name, "replays/");
        if (replay && is_last_run(replay) && find_replay(backup, replay).data) {
            restore_replay(records, replay, find_replay(backup, replay));
        }
    }
}

// It stops at the first replay that cannot be written, and merging again goes on from there.
bool backup_merge(const Backup *backup, Records *records) {
    bool saved = true;
    records_refresh(records);
    Newcomers newcomers = roster_receive(&records->all, &backup->records);
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        for (int i = 0; i < backup->records.lists[kind].count && saved; i++) {
            AnyRecord record;
            const Bytes replay = incoming_record(backup, records, &newcomers, kind, i, &record);
            if (replay.data && records_would_keep_replay(records, kind, &record)) {
                saved = restore_replay(records, record_replay(kind, &record)->replay, replay);
            }
            if (saved) {
                records_put(records, kind, &record);
            }
        }
    }
    if (backup->file.data) {
        restore_last_runs(backup, records);
        take_levels(backup, records->storage, &saved);
    }
    saved &= records_save(records);
    saved &= merge_suspended(backup, records, &newcomers);
    free(newcomers.list);
    return saved;
}

// Lays the backup's file over this machine's document, and adds what that changes to the names.
static void lay_over(const Backup *backup, int index, YamlNode *own, Names *changed) {
    const YamlNode *theirs = backup->settings[index];
    for (const YamlNode *member = theirs ? theirs->first : NULL; member; member = member->next) {
        if (binder_find_name(own_settings, member->key) < 0 && document_lay_over(own, member)) {
            names_add(changed, index == 0 ? member->key : settings_files[index]);
        }
    }
}

Names backup_changed_settings(const Backup *backup, Storage *storage) {
    Names changed = {0};
    for (int i = 0; i < BACKUP_SETTINGS_FILES; i++) {
        YamlNode *own = storage_load(storage, settings_files[i]);
        if (own) {
            lay_over(backup, i, own, &changed);
        }
        document_free(own);
    }
    return changed;
}

bool backup_would_change(const Backup *backup, const char *name, YamlNode *document) {
    Names changed = {0};
    for (int i = 0; i < BACKUP_SETTINGS_FILES; i++) {
        if (SDL_strcmp(settings_files[i], name) == 0) {
            lay_over(backup, i, document, &changed);
        }
    }
    const bool has_changed = changed.count > 0;
    names_free(&changed);
    return has_changed;
}

bool backup_take_settings(const Backup *backup, Storage *storage) {
    const int lock = storage_lock(storage);
    bool saved = true;
    for (int i = 0; i < BACKUP_SETTINGS_FILES; i++) {
        Names changed = {0};
        YamlNode *own = storage_load(storage, settings_files[i]);
        if (own) {
            lay_over(backup, i, own, &changed);
        }
        saved &= own && (changed.count == 0 ||
                         storage_save(storage, settings_files[i], own, SETTINGS_VERSION));
        names_free(&changed);
        document_free(own);
    }
    platform_unlock(lock);
    return saved;
}
