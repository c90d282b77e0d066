#include "base/pack.h"

#include <string.h>

const FileFormat pack_format = {.name = "pack", .signature = "RCPK", .version = 2};

bool pack_open(Reader *files, Bytes pack, Error *error) {
    if (!read_file_start(files, pack, &pack_format, error)) {
        return false;
    }
    Reader rest = *files;
    while (rest.rest.size > 0 && !rest.failed) {
        read_text(&rest);
        read_block(&rest);
    }
    return !rest.failed || error_add(error, "damaged pack: a file in it is cut short");
}

bool pack_next(Reader *files, const char **name, Bytes *contents) {
    if (files->rest.size == 0 || files->failed) {
        return false;
    }
    *name = read_text(files);
    *contents = read_block(files);
    return true;
}

Bytes pack_find(Reader files, const char *name) {
    const char *next;
    for (Bytes contents; pack_next(&files, &next, &contents);) {
        if (strcmp(next, name) == 0) {
            return contents;
        }
    }
    return (Bytes){0};
}
