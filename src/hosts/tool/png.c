// Saves pixels as a PNG, for the commands that draw.
#include "hosts/tool/commands.h"

#include <stb_image_write.h>

static void append(void *png, void *data, int size) {
    blob_append(png, (Bytes){.data = data, .size = (size_t)size});
}

bool tool_save_png(SDL_Surface *surface, const char *path, Error *error) {
    const bool has_alpha = SDL_ISPIXELFORMAT_ALPHA(surface->format);
    SDL_Surface *bytes =
        SDL_ConvertSurface(surface, has_alpha ? SDL_PIXELFORMAT_RGBA32 : SDL_PIXELFORMAT_RGB24);
    Blob png = {0};
    const bool encoded =
        bytes && stbi_write_png_to_func(append, &png, bytes->w, bytes->h, has_alpha ? 4 : 3,
                                        bytes->pixels, bytes->pitch);
    const bool saved = encoded ? platform_save(path, blob_bytes(png), error)
                               : error_add(error, "the picture is too large to encode");
    blob_free(&png);
    SDL_DestroySurface(bytes);
    return saved;
}
