#include "shell/records/kept_levels.h"

#include "base/fnv.h"

#include <string.h>

Names kept_levels_list(const Storage *storage) {
    return storage_list(storage, "levels", ".level");
}

Blob kept_level_read(const Storage *storage, const char *name) {
    Blob file = {0};
    storage_read(storage, phrase(KEPT_LEVELS "%s", name).text, LEVEL_FILE_MAX_BYTES, &file,
                 &(Error){0});
    return file;
}

bool kept_level_write(Storage *storage, const char *name, Bytes file) {
    return storage_write(storage, phrase(KEPT_LEVELS "%s", name).text, file);
}

void kept_level_remove(const Storage *storage, const char *name) {
    storage_remove(storage, phrase(KEPT_LEVELS "%s", name).text);
}

Phrase kept_level_name(Hash contents) {
    return phrase("kept-%016llx.level", (unsigned long long)contents);
}

// A name from a stranger's backup must not lead out of the folder.
static bool is_plain(const char *name) {
    enum { LONGEST = 64 };
    const size_t stem = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-");
    return stem <= LONGEST && strcmp(name + stem, ".level") == 0 && strchr(name, '-');
}

Phrase kept_level_place(const Storage *storage, const char *name, Bytes file) {
    const Phrase by_contents = kept_level_name(hash_bytes(file.data, file.size));
    const Phrase choices[] = {is_plain(name) ? phrase("%s", name) : by_contents, by_contents};
    for (int i = 0; i < 2; i++) {
        Blob own = kept_level_read(storage, choices[i].text);
        const bool is_free = !own.data;
        const bool is_same =
            own.data && own.size == file.size && memcmp(own.data, file.data, file.size) == 0;
        blob_free(&own);
        if (is_free || is_same) {
            return is_free ? choices[i] : (Phrase){0};
        }
    }
    return (Phrase){0};
}

bool kept_level_is_from_elsewhere(const char *name) {
    return SDL_strncmp(name, "kept-", SDL_strlen("kept-")) == 0;
}
