#include "hosts/server/folder.h"

#include "platform/daemon.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { MOST_FILES = 2000, MOST_BYTES = 64 * 1024 * 1024 };

bool file_read(const char *path, Blob *contents, Error *error) {
    FILE *file = fopen(path, "rb");
    *contents = (Blob){0};
    if (!file) {
        return error_add(error, "cannot read %s: %s", path, strerror(errno));
    }
    uint8_t chunk[65536];
    size_t size;
    do {
        size = fread(chunk, 1, sizeof chunk, file);
        blob_append(contents, (Bytes){.data = chunk, .size = size});
    } while (size == sizeof chunk && contents->size <= MOST_BYTES);
    const bool failed = ferror(file) != 0;
    fclose(file);
    if (failed) {
        return error_add(error, "cannot read %s", path);
    }
    return contents->size <= MOST_BYTES ||
           error_add(error, "%s is too large: the limit is %d bytes", path, MOST_BYTES);
}

static bool add_file(Folder *folder, const char *path, const char *name, Error *error) {
    folder->files = memory_make_room(folder->files, folder->count, sizeof(FolderFile));
    FolderFile *file = &folder->files[folder->count++];
    file->name = memory_copy_text(name);
    if (!file_read(path, &file->contents, error)) {
        return false;
    }
    folder->bytes += file->contents.size;
    return (folder->count <= MOST_FILES && folder->bytes <= MOST_BYTES) ||
           error_add(error, "%s: its folder has more than %d files or %d bytes", path, MOST_FILES,
                     MOST_BYTES);
}

// The first `root_length` bytes of `path` are no part of a file's name.
static bool add_folder(Folder *folder, const char *path, size_t root_length, Error *error) {
    DIR *listing = opendir(path);
    if (!listing) {
        return error_add(error, "cannot read the folder %s: %s", path, strerror(errno));
    }
    bool ok = true;
    for (const struct dirent *entry; ok && (entry = readdir(listing));) {
        char inner[SERVER_PATH_SIZE];
        const bool fits =
            snprintf(inner, sizeof inner, "%s/%s", path, entry->d_name) < (int)sizeof inner;
        const PathKind kind =
            fits && entry->d_name[0] != '.' ? daemon_path_kind(inner) : PATH_OTHER;
        if (kind == PATH_FOLDER) {
            ok = add_folder(folder, inner, root_length, error);
        } else if (kind == PATH_FILE) {
            ok = add_file(folder, inner, inner + root_length, error);
        }
    }
    closedir(listing);
    return ok;
}

bool folder_read(Folder *folder, const char *path, Error *error) {
    return add_folder(folder, path, strlen(path) + 1, error);
}

void folder_free(Folder *folder) {
    for (int i = 0; i < folder->count; i++) {
        free(folder->files[i].name);
        blob_free(&folder->files[i].contents);
    }
    free(folder->files);
    *folder = (Folder){0};
}
