#include "engine/video/picture_mod.h"

#include "engine/image/image.h"
#include "engine/svg/svg.h"
#include "engine/vector/painter.h"

#include <SDL3/SDL_endian.h>

// No window shows a picture at more pixels to a unit than this, unless it is stretched, as a sky
// is. For those, this many pixels across are kept.
enum { LARGEST_SCALE = 6, LEAST_KEPT = 1024 };

typedef struct Fitting {
    const Picture *stock;
    Picture *picture;
    int frames_read;
    const char *path;
    Budget *budget;
    Error *error;
    bool failed;
} Fitting;

static Colour pixel_at(Image image, int x, int y) {
    const uint8_t *rgba = image_pixel(image, x, y);
    return (uint32_t)rgba[0] << 24 | (uint32_t)rgba[1] << 16 | (uint32_t)rgba[2] << 8 | rgba[3];
}

static Colour mean_at(Image image, int left, int top, int side) {
    uint64_t sums[4] = {0};
    const int bottom = SDL_min(top + side, image.height);
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < left + side; x++) {
            const uint8_t *rgba = image_pixel(image, x, y);
            for (int i = 0; i < 3; i++) {
                sums[i] += (uint64_t)rgba[i] * rgba[3];
            }
            sums[3] += rgba[3];
        }
    }
    Colour mean = (Colour)(sums[3] / (uint64_t)(side * (bottom - top)));
    for (int i = 0; i < 3 && sums[3] > 0; i++) {
        mean |= (Colour)(sums[i] / sums[3]) << (24 - 8 * i);
    }
    return mean;
}

// A photograph has far more pixels than will ever be shown, so it is shrunk a whole number of
// times.
static void keep_whole(Fitting *fitting, Image image) {
    Picture *picture = fitting->picture;
    const int to_fit = (SDL_max(image.width, image.height) - 1) / PICTURE_MAX_SIDE + 1;
    const int to_suit =
        (int)((float)image.width / fmaxf(LEAST_KEPT, fitting->stock->width * LARGEST_SCALE));
    const int shrink = SDL_min(SDL_max(to_fit, to_suit), image.width);
    const int width = image.width / shrink;
    const int height = SDL_clamp(image.height / shrink, 1, PICTURE_MAX_SIDE);
    const Budget cost = {.bytes = (int64_t)sizeof(Colour) * width * height};
    if (!budget_spend(fitting->budget, cost, fitting->path, fitting->error)) {
        fitting->failed = true;
        return;
    }
    picture->zoom = fitting->stock->width / (float)width;
    picture->width = fitting->stock->width;
    picture->height = (float)height * picture->zoom;
    picture->strip_width = width;
    picture->pixels = memory_new((size_t)cost.bytes, 1);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            picture->pixels[y * width + x] =
                shrink > 1 ? mean_at(image, x * shrink, y * shrink, shrink) : pixel_at(image, x, y);
        }
    }
}

// Each pixel of the strip's columns takes the one nearest to its middle.
static void resample(Picture *picture, int left, int width, Image image) {
    const int height = (int)picture->height;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            picture->pixels[y * picture->strip_width + left + x] =
                pixel_at(image, (2 * x + 1) * image.width / (2 * width),
                         (2 * y + 1) * image.height / (2 * height));
        }
    }
}

// Whether a picture of this shape is nearer to the whole strip's than to one frame's.
static bool is_strip(const Picture *stock, float width, float height) {
    const float across = width / height * stock->height;
    return across * across > stock->width * (float)stock->strip_width;
}

static bool take_frame(void *user, Image image) {
    Fitting *fitting = user;
    Picture *picture = fitting->picture;
    const Picture *stock = fitting->stock;
    if (!stock->frames) {
        keep_whole(fitting, image);
        return false;
    }
    if (is_strip(stock, (float)image.width, (float)image.height)) {
        resample(picture, 0, picture->strip_width, image);
        return false;
    }
    const PictureFrame *frame = &picture->frames[fitting->frames_read++];
    resample(picture, frame->x, frame->width, image);
    return fitting->frames_read < picture->frame_count;
}

static void repeat_frames(Picture *picture, int count) {
    for (int i = count; count > 0 && i < picture->frame_count; i++) {
        const PictureFrame *from = &picture->frames[i % count];
        for (int y = 0; y < (int)picture->height; y++) {
            uint32_t *row = picture->pixels + (ptrdiff_t)y * picture->strip_width;
            SDL_memcpy(row + picture->frames[i].x, row + from->x,
                       sizeof *row * (size_t)SDL_min(from->width, picture->frames[i].width));
        }
    }
}

static Picture *blank_like(const Picture *stock) {
    Picture *picture = NEW(Picture);
    if (stock->frames) {
        *picture = *stock;
        picture->grid = NULL;
        picture->frames = memory_new((size_t)stock->frame_count, sizeof(PictureFrame));
        picture->pixels =
            memory_new((size_t)stock->strip_width * (size_t)stock->height, sizeof(uint32_t));
        SDL_memcpy(picture->frames, stock->frames,
                   (size_t)stock->frame_count * sizeof(PictureFrame));
    }
    return picture;
}

static void rasterise(const Picture *drawing, Fitting *fitting) {
    const Picture *stock = fitting->stock;
    const int width =
        is_strip(stock, drawing->width, drawing->height) ? stock->strip_width : (int)stock->width;
    const int height = (int)stock->height;
    const Space fit =
        space_fit((Rect){0, 0, (float)width, stock->height}, drawing->width, drawing->height);
    Pixel *pixels = memory_new((size_t)width * (size_t)height, sizeof(Pixel));
    Painter *painter = painter_create();
    painter_paint(painter, drawing->vector,
                  (Matrix){.a = fit.scale, .d = fit.scale, .e = fit.x, .f = fit.y}, pixels, width,
                  height);
    for (int i = 0; i < width * height; i++) {
        pixels[i] = SDL_Swap32BE(pixel_colour(pixels[i]));
    }
    take_frame(fitting, (Image){.first = (const uint8_t *)pixels,
                                .width = width,
                                .height = height,
                                .across = 4,
                                .down = 4 * (ptrdiff_t)width});
    free(painter);
    free(pixels);
}

// A drawing is charged for being painted large, as on a wide screen.
static bool charge_for(const Picture *drawing, const Fitting *fitting) {
    const float width = fitting->stock->frames ? (float)fitting->stock->strip_width
                                               : fitting->stock->width * LARGEST_SCALE / 2;
    const float scale =
        fminf(width / drawing->width, 2048 / fmaxf(drawing->width, drawing->height));
    const Budget cost = {.bytes = (int64_t)drawing_bytes(drawing->vector),
                         .nanoseconds =
                             painter_cost(drawing->vector, scale, BUDGET_DRAWING_NANOSECONDS)};
    if (cost.nanoseconds <= BUDGET_DRAWING_NANOSECONDS) {
        return budget_spend(fitting->budget, cost, fitting->path, fitting->error);
    }
    budget_spend(fitting->budget, cost, fitting->path, &(Error){0}); // Finding out took time too.
    return error_at(error_of(fitting->error, ERROR_TOO_LARGE), fitting->path, 1,
                    "it would take too long to draw. The site's workshop (workshop.html) can turn "
                    "any SVG into a PNG");
}

static Picture *read_svg(Bytes file, const Fitting *fitting) {
    const Budget reading = {.nanoseconds = 200 * (int64_t)SDL_min(file.size, SVG_MAX_BYTES)};
    Picture *drawing = budget_spend(fitting->budget, reading, fitting->path, fitting->error)
                           ? picture_from_svg(file, fitting->path, fitting->error)
                           : NULL;
    if (drawing && !charge_for(drawing, fitting)) {
        picture_free(drawing);
        return NULL;
    }
    return drawing;
}

Picture *picture_in_place_of(const Picture *stock, Bytes file, bool is_svg, const char *path,
                             Budget *budget, Error *error) {
    Fitting fitting = {.stock = stock, .path = path, .budget = budget, .error = error};
    Picture *drawing = is_svg ? read_svg(file, &fitting) : NULL;
    if (is_svg && (!drawing || !stock->frames)) {
        if (drawing) {
            drawing->zoom = stock->width / drawing->width;
            drawing->width = stock->width;
            drawing->height *= drawing->zoom;
        }
        return drawing;
    }
    fitting.picture = blank_like(stock);
    if (drawing) {
        rasterise(drawing, &fitting);
        picture_free(drawing);
    } else if (!image_read(file, path, budget, take_frame, &fitting, error) || fitting.failed) {
        picture_free(fitting.picture);
        return NULL;
    }
    repeat_frames(fitting.picture, fitting.frames_read);
    fitting.picture->is_photograph = image_is_jpeg(file);
    return fitting.picture;
}
