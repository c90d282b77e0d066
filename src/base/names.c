#include "base/names.h"

#include "base/memory.h"

void names_add(Names *names, const char *name) {
    if (!names_include(names, name)) {
        names->list = memory_make_room(names->list, names->count, sizeof *names->list);
        hash_index_set(&names->places, hash_text(name), names->count);
        names->list[names->count++] = memory_copy_text(name);
    }
}

bool names_include(const Names *names, const char *name) {
    return hash_index_find(&names->places, hash_text(name)) != NOT_INDEXED;
}

void names_free(Names *names) {
    for (int i = 0; i < names->count; i++) {
        free(names->list[i]);
    }
    free(names->list);
    hash_index_free(&names->places);
    *names = (Names){0};
}
