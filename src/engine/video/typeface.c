#include "engine/video/typeface.h"

enum { MOD_FACE, STOCK_FACE, WIDE_FACE, FACES };

struct Typeface {
    const Resources *resources;
    Blob mod_font;
    Face *faces[FACES]; // NULL for one that is missing, or has not been needed.
};

Typeface *typeface_open(const Resources *resources, Error *error) {
    Face *stock = stock_face_open(resources_find(resources, RESOURCE_FONT));
    if (!stock) {
        error_add(error, "the pack has no usable %s", RESOURCE_FONT);
        return NULL;
    }
    Typeface *typeface = NEW(Typeface);
    *typeface = (Typeface){.resources = resources, .faces[STOCK_FACE] = stock};
    const ModFile *file = mod_find(&resources->mods, RESOURCE_FONT);
    file = file ? file : mod_find(&resources->mods, RESOURCE_OPENTYPE_FONT);
    char path[PATH_SIZE];
    if (file && mod_read(&resources->mods, file, &typeface->mod_font, path, error)) {
        typeface->faces[MOD_FACE] = mod_face_open(blob_bytes(typeface->mod_font), path, error);
    }
    return typeface;
}

void typeface_close(Typeface *typeface) {
    for (int i = 0; typeface && i < FACES; i++) {
        if (typeface->faces[i]) {
            typeface->faces[i]->kind->close(typeface->faces[i]);
        }
    }
    if (typeface) {
        blob_free(&typeface->mod_font);
    }
    free(typeface);
}

Face *typeface_face_for(Typeface *typeface, uint32_t character) {
    for (int i = 0; i < FACES; i++) {
        Face **face = &typeface->faces[i];
        if (i == WIDE_FACE && !*face) {
            *face = stock_face_open(resources_find(typeface->resources, RESOURCE_WIDE_FONT));
        }
        if (*face && (*face)->kind->has(*face, character)) {
            return *face;
        }
    }
    return NULL;
}
