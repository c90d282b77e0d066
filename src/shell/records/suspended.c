#include "shell/records/suspended.h"

#include "shell/records/record_file.h"

#define FOLDER "suspended"
#define ENDING ".run"
enum { MOST_LISTED = 100 };

const FileFormat suspended_format = {
    .name = "suspended run", .signature = {'R', 'C', 'S', 'R'}, .version = 1};

// Files store these by their places: add only to the end.
static const Field schema[] = {
    {TEXT_FIELD(RunIdentity, run)},
    {TEXT_FIELD(RunIdentity, mod)},
    {INT_FIELD(RunIdentity, day, 0, 99991231, 0)},
    {INT_FIELD(RunIdentity, begun, 0, INT32_MAX, 0)},
    {TEXT_FIELD(SuspendedRun, players[0])},
    {TEXT_FIELD(SuspendedRun, mode)},
    {INT_FIELD(SuspendedRun, local_seats, 0, ALL_SEATS, 1)},
    {INT_FIELD(SuspendedRun, bot_seats, 0, ALL_SEATS, 0)},
    {INT_FIELD(SuspendedRun, lone_player, 0, MAX_PLAYERS, 0)},
    {INT_FIELD(SuspendedRun, keyboard_loan, 0, 2, 0)},
    {BOOL_FIELD(SuspendedRun, is_challenge, false)},
    {INT_FIELD(SuspendedRun, beat, 0, INT32_MAX, 0)},
    {TEXT_FIELD(SuspendedRun, players[1])},
    {TEXT_FIELD(SuspendedRun, players[2])},
    {TEXT_FIELD(SuspendedRun, players[3])},
    {0},
};

bool suspended_write(const SuspendedRun *suspended, const Recorder *recorder, const Run *run,
                     Writer *file) {
    write_file_start(file, &suspended_format);
    record_fields_write(file, schema, suspended);
    Writer replay = {.data = file->data + file->size, .capacity = REPLAY_MAX_BYTES};
    const bool fits = recorder_write(recorder, run, OUTCOME_QUIT, &replay, &(Error){0});
    file->size += replay.size;
    write_file_end(file);
    return fits;
}

Blob suspended_rewrite(const SuspendedRun *suspended) {
    const size_t capacity = suspended->replay_file.size + SUSPENDED_MAX_BYTES - REPLAY_MAX_BYTES;
    Writer file = {.data = memory_new(capacity + 1, 1), .capacity = capacity};
    write_file_start(&file, &suspended_format);
    record_fields_write(&file, schema, suspended);
    write_raw(&file, suspended->replay_file.data, suspended->replay_file.size);
    write_file_end(&file);
    return (Blob){.data = file.data, .size = file.size};
}

// The id goes into a file's name.
static bool is_run_id(const char *id) {
    size_t length = 0;
    while (SDL_isxdigit((unsigned char)id[length])) {
        length++;
    }
    return length == RECORD_ID_SIZE - 1;
}

bool suspended_open(SuspendedRun *suspended, Bytes file, Error *error) {
    Reader body;
    *suspended = (SuspendedRun){0};
    if (!read_file_start(&body, file, &suspended_format, error) ||
        !record_fields_read(&body, schema, suspended, error)) {
        return false;
    }
    const int32_t day = suspended->identity.day;
    const bool is_date = day > 19700000 && day % 100 >= 1 && day % 100 <= 31;
    if (!is_run_id(suspended->identity.run) || (day && !is_date)) {
        return error_add(error_of(error, ERROR_DAMAGED),
                         "it is damaged: its identity is not sound");
    }
    suspended->replay_file = body.rest;
    return replay_open(&suspended->replay, body.rest, error);
}

Phrase suspended_path(const char *run, uint32_t tick) {
    return phrase(FOLDER "/%s-%u" ENDING, run, (unsigned)tick);
}

void suspended_remove(const Storage *storage, const char *run, uint32_t last_tick) {
    static const char *const endings[] = {ENDING, ENDING ".tmp"};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        Names names = storage_list(storage, FOLDER, endings[i]);
        for (int j = 0; j < names.count; j++) {
            const char *name = names.list[j];
            if (SDL_strncmp(name, run, RECORD_ID_SIZE - 1) == 0 &&
                SDL_strtoul(name + RECORD_ID_SIZE, NULL, 10) <= last_tick) {
                storage_remove(storage, phrase(FOLDER "/%s", name).text);
            }
        }
        names_free(&names);
    }
}

bool suspended_is_over(const Records *records, const SuspendedRun *suspended) {
    RunRecord subject = {0};
    SDL_strlcpy(subject.run, suspended->identity.run, sizeof subject.run);
    const RunRecord *run = record_set_find(&records->all, RECORD_RUN, &subject);
    return run && (run->finished || (uint32_t)run->last_tick >= suspended->replay.ticks);
}

static int place_of(const SuspendedList *list, const char *run) {
    int place = 0;
    while (place < list->count && SDL_strcmp(list->files[place].run.identity.run, run) != 0) {
        place++;
    }
    return place;
}

const SuspendedRun *suspended_list_find(const SuspendedList *list, const char *run) {
    const int place = place_of(list, run);
    return place < list->count ? &list->files[place].run : NULL;
}

bool suspended_list_add(SuspendedList *list, Bytes file, Error *error) {
    SuspendedFile added = {.contents = blob_copy(file)};
    const bool is_sound = suspended_open(&added.run, blob_bytes(added.contents), error);
    const int place = place_of(list, added.run.identity.run);
    if (is_sound && place == list->count && place < MOST_LISTED) {
        list->files = memory_make_room(list->files, list->count, sizeof added);
        list->files[list->count++] = added;
    } else if (is_sound && place < list->count &&
               added.run.replay.ticks > list->files[place].run.replay.ticks) {
        blob_free(&list->files[place].contents);
        list->files[place] = added;
    } else {
        blob_free(&added.contents);
    }
    return is_sound;
}

static int latest_first(const void *a, const void *b) {
    const Moment first = ((const SuspendedFile *)a)->run.identity.begun;
    const Moment second = ((const SuspendedFile *)b)->run.identity.begun;
    return (first < second) - (first > second);
}

static void take_file(const Records *records, const char *path, SuspendedList *list) {
    SuspendedRun run;
    Error error = {0};
    Blob file;
    const ReadResult result =
        storage_read(records->storage, path, SUSPENDED_MAX_BYTES, &file, &error);
    if (result != READ_OK || !suspended_open(&run, blob_bytes(file), &error)) {
        if (result != READ_MISSING) { // A copy that is playing it replaces its file all the time.
            storage_refuse(records->storage, path, &error);
        }
    } else if (!suspended_is_over(records, &run)) {
        suspended_list_add(list, blob_bytes(file), &error);
    } else if (record_set_count(&records->unsaved) == 0) {
        storage_remove(records->storage, path);
    }
    blob_free(&file);
}

SuspendedList suspended_list(const Records *records) {
    SuspendedList list = {0};
    Names names = storage_list(records->storage, FOLDER, ENDING);
    for (int i = 0; i < names.count; i++) {
        take_file(records, phrase(FOLDER "/%s", names.list[i]).text, &list);
    }
    if (list.count > 1) {
        SDL_qsort(list.files, (size_t)list.count, sizeof *list.files, latest_first);
    }
    names_free(&names);
    return list;
}

void suspended_list_keep(SuspendedList *list, const char *player) {
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        const char *own = list->files[i].run.players[0];
        if (!own[0] || SDL_strcmp(own, player) == 0) {
            list->files[kept++] = list->files[i];
        } else {
            blob_free(&list->files[i].contents);
        }
    }
    list->count = kept;
}

void suspended_list_free(SuspendedList *list) {
    for (int i = 0; i < list->count; i++) {
        blob_free(&list->files[i].contents);
    }
    free(list->files);
    *list = (SuspendedList){0};
}
