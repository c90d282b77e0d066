#include "engine/data/storage.h"

enum { DAMAGED_LIMIT = 64 * 1024 * 1024, MOST_SET_ASIDE = 1000 };

StoragePath storage_path(const Storage *storage, const char *name) {
    StoragePath path;
    const size_t length = SDL_strlen(storage->home);
    const bool has_slash = length > 0 && storage->home[length - 1] == '/';
    SDL_snprintf(path.text, sizeof path.text, "%s%s%s", storage->home, has_slash ? "" : "/", name);
    return path;
}

int storage_lock(const Storage *storage) {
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

bool storage_write(Storage *storage, const char *name, Bytes bytes) {
    if (!storage->home[0]) {
        return false;
    }
    const StoragePath path = storage_path(storage, name);
    StoragePath folder = path;
    *SDL_strrchr(folder.text, '/') = '\0';
    platform_make_folder(folder.text);
    Error error = {0};
    return platform_save(path.text, bytes, &error) || report_write_failure(storage, &error);
}

void storage_remove(const Storage *storage, const char *name) {
    if (storage->home[0]) {
        platform_remove(storage_path(storage, name).text);
    }
}

static ReadResult read_file(const Storage *storage, const char *name, Blob *out, Error *error) {
    *out = (Blob){0};
    return storage->home[0]
               ? platform_read(storage_path(storage, name).text, DAMAGED_LIMIT, out, error)
               : READ_MISSING;
}

bool storage_set_aside(Storage *storage, const char *name) {
    Error error = {0};
    char aside[96];
    ReadResult taken = READ_OK;
    for (int number = 1; number <= MOST_SET_ASIDE && taken != READ_MISSING; number++) {
        Blob other;
        SDL_snprintf(aside, sizeof aside, "%s.damaged-%d", name, number);
        taken = read_file(storage, aside, &other, &error);
        blob_free(&other);
    }
    // Copied and then emptied, not renamed, so that a symbolic link stays one.
    Blob contents = {0};
    const bool moved = taken == READ_MISSING &&
                       read_file(storage, name, &contents, &error) == READ_OK &&
                       storage_write(storage, aside, blob_bytes(contents)) &&
                       storage_write(storage, name, (Bytes){.data = contents.data, .size = 0});
    blob_free(&contents);
    if (moved) {
        SDL_Log("%s was set aside as %s", name, storage_path(storage, aside).text);
        storage->set_aside = true;
    }
    return moved;
}

YamlNode *storage_load(Storage *storage, const char *name) {
    Blob text;
    Error error = {0};
    const ReadResult result = read_file(storage, name, &text, &error);
    if (result == READ_MISSING) {
        return document_new();
    }
    if (result == READ_FAILED) {
        report_write_failure(storage, &error);
        return NULL;
    }
    YamlNode *root = document_parse(blob_bytes(text), storage_path(storage, name).text, &error);
    blob_free(&text);
    if (root) {
        return root;
    }
    SDL_Log("%s", error.text);
    return storage_set_aside(storage, name) ? document_new() : NULL;
}

bool storage_save(Storage *storage, const char *name, YamlNode *root, int version) {
    const YamlNode *found = document_find(root, "version");
    if (found && found->text && SDL_atoi(found->text) > version) {
        Error error = {0};
        error_add(&error, "%s is from a newer release, so it is left as it is", name);
        return report_write_failure(storage, &error);
    }
    char number[16];
    SDL_snprintf(number, sizeof number, "%d", version);
    document_set(root, "version", number, false);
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
