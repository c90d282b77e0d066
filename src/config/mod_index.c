#include "config/mod_index.h"

#include "base/pack.h"
#include "base/phrase.h"
#include "sim/tick.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static const char *next_part(const char *path) {
    const char *slash = strchr(path, '/');
    return slash ? slash + 1 : NULL;
}

// Whether any part of the path begins with one of those, in any letter case.
static bool has_part(const char *path, const char *const *starts) {
    for (const char *part = path; part; part = next_part(part)) {
        for (const char *const *start = starts; *start; start++) {
            if (strncasecmp(part, *start, strlen(*start)) == 0) {
                return true;
            }
        }
    }
    return false;
}

bool mod_is_litter(const char *path) {
    static const char *const starts[] = {".", "thumbs.db", "desktop.ini", "__macosx", NULL};
    const size_t length = strlen(path);
    return length == 0 || strchr("~\r", path[length - 1]) || strstr(path, "~/") ||
           has_part(path, starts);
}

// It is judged without the wrapping folder, whose name may begin with anything. A document beside
// the games' folders counts in any language, unless it is one of our files with a second ending.
static bool is_for_people(const char *name) {
    static const char *const starts[] = {"readme", "licen", "copying", "ofl.", "ofl-", NULL};
    static const char *const endings[] = {".txt", ".md", ".pdf", ".rtf", ".docx", ".html", NULL};
    const char *ending = next_part(name) ? NULL : strchr(name, '.');
    return has_part(name, starts) || (ending && has_part(ending, endings));
}

// Zips that scripts make have backslashes, parts that are ".", and slashes in pairs.
static void copy_plainly(char *to, size_t room, const char *path) {
    size_t size = 0;
    for (const char *at = path; *at && size + 1 < room; at++) {
        const bool starts_part = size == 0 || to[size - 1] == '/';
        const bool is_slash = *at == '/' || *at == '\\';
        if (starts_part && at[0] == '.' && (at[1] == '/' || at[1] == '\\')) {
            at++;
        } else if (!is_slash) {
            to[size++] = *at;
        } else if (at == path || !starts_part) {
            to[size++] = '/';
        }
    }
    to[size] = '\0';
}

static bool climbs_out(const char *path) {
    bool climbs = path[0] == '/' || (path[0] && path[1] == ':');
    for (const char *part = path; part; part = next_part(part)) {
        climbs |= strcspn(part, "/") == 2 && strncmp(part, "..", 2) == 0;
    }
    return climbs;
}

bool mod_index_add(ModIndex *index, const char *path, ZipPlace place, Error *error) {
    ModFile file = {.place = place};
    copy_plainly(file.path, sizeof file.path, path);
    if (!file.path[0] || file.path[strlen(file.path) - 1] == '/') { // It is a folder.
        return true;
    }
    if (climbs_out(file.path)) {
        return error_add(error, "the path '%.100s' leads out of it", path);
    }
    if (mod_is_litter(file.path)) {
        return true;
    }
    if (index->count == MOD_MAX_FILES) {
        return error_add(error_of(error, ERROR_TOO_LARGE), "it has more than 2,000 files");
    }
    if (place.size > MOD_FILE_LIMIT) {
        return error_add(error_of(error, ERROR_TOO_LARGE), "'%.100s' is larger than 64 MiB", path);
    }
    if ((index->total += place.size) > MOD_TOTAL_LIMIT) {
        return error_add(error_of(error, ERROR_TOO_LARGE), "its files come to more than 128 MiB");
    }
    index->files = memory_make_room(index->files, index->count, sizeof file);
    index->files[index->count++] = file;
    return true;
}

static bool add_entry(void *index, const char *name, ZipPlace place, Error *error) {
    return mod_index_add(index, name, place, error);
}

bool mod_index_add_zip(ModIndex *index, Bytes zip, Error *error) {
    return zip_list(zip, add_entry, index, error);
}

bool mod_starts_at_group(const char *path, Reader pack) {
    Phrase manifest = phrase("%.*s/manifest.yaml", (int)strcspn(path, "/"), path);
    for (char *letter = manifest.text; *letter; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    return next_part(path) && pack_find(pack, manifest.text).data;
}

// How much of the path comes before its group; SIZE_MAX if it has none. A wrapping folder may be
// named after a game too.
static size_t wrapping_of(const char *path, Reader pack) {
    for (const char *part = path; part; part = next_part(part)) {
        if (mod_starts_at_group(part, pack) && !mod_starts_at_group(next_part(part), pack)) {
            return (size_t)(part - path);
        }
    }
    return SIZE_MAX;
}

static int compare_files(const void *a, const void *b) {
    return strcasecmp(((const ModFile *)a)->name, ((const ModFile *)b)->name);
}

void mod_index_finish(ModIndex *index, Reader pack) {
    const char *wrapper = "";
    size_t length = SIZE_MAX;
    for (int i = 0; i < index->count && length > 0; i++) {
        const size_t wrapping = wrapping_of(index->files[i].path, pack);
        if (wrapping < length) {
            wrapper = index->files[i].path;
            length = wrapping;
        }
    }
    for (int i = 0; i < index->count; i++) {
        ModFile *file = &index->files[i];
        const bool is_wrapped = length != SIZE_MAX && strncmp(file->path, wrapper, length) == 0;
        snprintf(file->name, sizeof file->name, "%.127s", file->path + (is_wrapped ? length : 0));
    }
    int kept = 0;
    for (int i = 0; i < index->count; i++) {
        const ModFile file = index->files[i];
        if (!is_for_people(file.name)) {
            index->files[kept++] = file;
        }
    }
    index->count = kept;
    if (index->count > 0) {
        qsort(index->files, (size_t)index->count, sizeof(ModFile), compare_files);
    }
}

void mod_index_free(ModIndex *index) {
    free(index->files);
    *index = (ModIndex){0};
}

const ModFile *mod_index_find(const ModIndex *index, const char *name) {
    for (int i = 0; i < index->count; i++) {
        if (strcasecmp(index->files[i].name, name) == 0) {
            return &index->files[i];
        }
    }
    return NULL;
}
