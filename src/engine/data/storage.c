#include "engine/data/storage.h"

enum { DAMAGED_LIMIT = 64 * 1024 * 1024, MOST_SET_ASIDE = 1000 };

StoragePath storage_path(const Storage *storage, const char *name) {
    StoragePath path;
    const size_t length = SDL_strlen(storage->home);
    const bool has_slash = length > 0 && storage->home[length - 1] == '/';
    SDL_snprintf(path.text, sizeof path.text, "%s%s%s", storage->home, has_slash ? "" : "/", name);
    return path;
}

static bool can_write(const Storage *storage) {
    return storage->home[0] && !storage->is_read_only;
}

int storage_lock(const Storage *storage) {
    if (!can_write(storage)) {
        return -1;
    }
    platform_make_folder(storage->home);
    return platform_lock(storage->home);
}

static bool report_write_failure(Storage *storage, const Error *error) {
    if (!storage->write_failed) {
        SDL_Log("%s", error->text);
    }
    storage->write_failed = true;
    return false;
}

ReadResult storage_read(const Storage *storage, const char *name, size_t limit, Blob *out,
                        Error *error) {
    *out = (Blob){0};
    return storage->home[0] ? platform_read(storage_path(storage, name).text, limit, out, error)
                            : READ_MISSING;
}

Names storage_list(const Storage *storage, const char *folder, const char *ending) {
    Names all = storage->home[0] ? platform_list(storage_path(storage, folder).text) : (Names){0};
    Names chosen = {0};
    for (int i = 0; i < all.count; i++) {
        const char *name = all.list[i];
        const size_t length = SDL_strlen(name);
        // A hidden file is one that a system or a program for copying has left there.
        if (name[0] != '.' && length > SDL_strlen(ending) &&
            SDL_strcmp(name + length - SDL_strlen(ending), ending) == 0) {
            names_add(&chosen, name);
        }
    }
    names_free(&all);
    return chosen;
}

static bool save_file(const Storage *storage, const char *name, Bytes bytes, Error *error) {
    const StoragePath path = storage_path(storage, name);
    StoragePath folder = path;
    *SDL_strrchr(folder.text, '/') = '\0';
    platform_make_folder(folder.text);
    return platform_save(path.text, bytes, error);
}

bool storage_write(Storage *storage, const char *name, Bytes bytes) {
    Error error = {0};
    return can_write(storage) &&
           (save_file(storage, name, bytes, &error) || report_write_failure(storage, &error));
}

void storage_remove(const Storage *storage, const char *name) {
    if (can_write(storage)) {
        platform_remove(storage_path(storage, name).text);
    }
}

static int SDLCALL do_write(void *user) {
    LaterWrite *write = user;
    if (save_file(write->storage, write->name.text, write->bytes, &write->error) &&
        write->replaced.text[0]) {
        storage_remove(write->storage, write->replaced.text);
    }
    return 0;
}

// A page has no threads, and needs none: its writes never wait for the disk.
void storage_begin_write(LaterWrite *write) {
    write->error = (Error){0};
    if (can_write(write->storage)) {
        write->thread = SDL_CreateThread(do_write, "saving", write);
        if (!write->thread) {
            do_write(write);
        }
    }
}

bool storage_finish_write(LaterWrite *write) {
    SDL_WaitThread(write->thread, NULL);
    write->thread = NULL;
    return !write->error.text[0] || report_write_failure(write->storage, &write->error);
}

bool storage_copy_aside(Storage *storage, const char *name, const char *why) {
    Phrase aside = {0};
    Blob contents = {0};
    ReadResult taken = READ_OK;
    for (int number = 1; number <= MOST_SET_ASIDE && taken != READ_MISSING; number++) {
        aside = phrase("%s.%s-%d", name, why, number);
        taken = storage_read(storage, aside.text, 0, &contents, &(Error){0});
        blob_free(&contents);
    }
    const bool copied =
        taken == READ_MISSING &&
        storage_read(storage, name, DAMAGED_LIMIT, &contents, &(Error){0}) == READ_OK &&
        storage_write(storage, aside.text, blob_bytes(contents));
    blob_free(&contents);
    if (copied && SDL_strcmp(why, "damaged") == 0) {
        SDL_Log("%s was set aside as %s", name, storage_path(storage, aside.text).text);
    }
    return copied;
}

// Returns whether a copy of the file has been set aside.
static bool note_refusal(Storage *storage, const char *name, const Error *error) {
    Error named = {.kind = error->kind};
    error_add(&named, "%s%s%s", SDL_strstr(error->text, name) ? "" : name,
              SDL_strstr(error->text, name) ? "" : ": ", error->text);
    if (error->kind == ERROR_UNREADABLE) {
        return report_write_failure(storage, &named);
    }
    SDL_Log("%s", named.text);
    storage->refusal = error_summarise(&named, storage->home);
    storage->set_aside = error->kind != ERROR_NEWER && storage_copy_aside(storage, name, "damaged");
    return storage->set_aside;
}

void storage_refuse(Storage *storage, const char *name, const Error *error) {
    if (note_refusal(storage, name, error)) {
        storage_remove(storage, name);
    }
}

YamlNode *storage_load(Storage *storage, const char *name) {
    Blob text;
    Error error = {0};
    const ReadResult result = storage_read(storage, name, DAMAGED_LIMIT, &text, &error);
    if (result == READ_MISSING) {
        return document_new();
    }
    YamlNode *root = result == READ_OK ? document_parse(blob_bytes(text),
                                                        storage_path(storage, name).text, &error)
                                       : NULL;
    blob_free(&text);
    // It is emptied, and not removed, so that a symbolic link stays one.
    if (!root && note_refusal(storage, name, &error) &&
        storage_write(storage, name, (Bytes){.data = (const uint8_t *)""})) {
        return document_new();
    }
    return root;
}

bool storage_check_version(const YamlNode *root, const char *name, int version, Error *error) {
    const YamlNode *found = document_find(root, "version");
    return !found || !found->text || SDL_atoi(found->text) <= version ||
           error_add(error_of(error, ERROR_NEWER), "%s: it is from a newer release", name);
}

bool storage_save(Storage *storage, const char *name, YamlNode *root, int version) {
    Error error = {0};
    if (!storage_check_version(root, name, version, &error)) {
        return report_write_failure(storage, &error);
    }
    document_set(root, "version", phrase("%d", version).text, false);
    Blob text = document_text(root);
    const bool saved = storage_write(storage, name, blob_bytes(text));
    blob_free(&text);
    return saved;
}

void storage_report(Storage *storage, const Error *error) {
    if (error->text[0]) {
        SDL_Log("%s", error->text);
        storage->fault = error_summarise(error, storage->home);
    }
}
