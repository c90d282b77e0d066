#include "base/pack.h"

#include <string.h>

const FileFormat pack_format = {.name = "pack", .signature = "RCPK", .version = 1};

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

Bytes pack_find(Reader files, const char *name) {
    while (files.rest.size > 0 && !files.failed) {
        const bool found = strcmp(read_text(&files), name) == 0;
        const Bytes contents = read_block(&files);
        if (found) {
            return contents;
        }
    }
    return (Bytes){0};
}
