#include "app/app.h"
#include "app/registry.h"
#include "engine/assets/assets.h"
#include "engine/vector/painter.h"
#include "hosts/tool/commands.h"

typedef struct PictureFlags {
    char out[PATH_SIZE], mods[PATH_SIZE];
    int32_t scale;
} PictureFlags;

static const Field flag_schema[] = {{TEXT_FIELD(PictureFlags, out)},
                                    {TEXT_FIELD(PictureFlags, mods)},
                                    {INT_FIELD(PictureFlags, scale, 1, 16, 1)},
                                    {0}};

static bool save(const Picture *picture, const PictureFlags *flags, Error *error) {
    const float scale = (float)flags->scale;
    const float width = picture->frames ? (float)picture->strip_width : picture->width;
    if (fmaxf(width, picture->height) * scale > PICTURE_MAX_SIDE) {
        return error_add(error, "at that scale it is more than 4,096 pixels a side");
    }
    const SDL_Rect all = {0, 0, (int)(width * scale),
                          (int)fmaxf(1, roundf(picture->height * scale))};
    Pixel *pixels = memory_new((size_t)all.w * (size_t)all.h, sizeof(Pixel));
    Painter *painter = painter_create();
    picture_paint(picture, painter, scale, all, pixels);
    for (int i = 0; i < all.w * all.h; i++) {
        pixels[i] = pixel_colour(pixels[i]);
    }
    SDL_Surface *surface =
        SDL_CreateSurfaceFrom(all.w, all.h, SDL_PIXELFORMAT_RGBA8888, pixels, 4 * all.w);
    const bool saved = surface && tool_save_png(surface, flags->out, error);
    SDL_DestroySurface(surface);
    free(painter);
    free(pixels);
    return saved;
}

int tool_picture(int count, char **arguments, Error *error) {
    PictureFlags flags;
    const char *name = NULL;
    if (!flags_parse(count, arguments, flag_schema, &flags, &name, error) ||
        !tool_require(name, "a NAME", error) || !tool_require(flags.out, "--out", error) ||
        !flags_mod("--mods", flags.mods, error)) {
        return EXIT_USAGE;
    }
    Resources resources = {0};
    Assets assets = {0};
    bool ok = app_open_resources(&resources, flags.mods, error) &&
              assets_open(&assets, &resources, registry_data_groups, error);
    const Picture *picture = ok ? assets_picture(&assets, name) : NULL;
    ok = ok && (picture && assets.faults == 0 ? save(picture, &flags, error)
                                              : error_add(error, "cannot draw '%s'", name));
    assets_close(&assets);
    resources_close(&resources);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
