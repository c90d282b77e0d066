#include "engine/video/picture_mod.h"

#include <SDL3/SDL_stdinc.h>
#include <image_frames.h>
#include <nanosvg.h>
#include <nanosvgrast.h>

typedef struct Fitting {
    const Picture *stock;
    Picture *picture;
    int frames_read;
} Fitting;

static uint32_t pixel_at(ImageFrame image, int x, int y) {
    const unsigned char *rgba = image.rgba + 4 * ((ptrdiff_t)y * image.width + x);
    return (uint32_t)rgba[0] << 24 | (uint32_t)rgba[1] << 16 | (uint32_t)rgba[2] << 8 | rgba[3];
}

static void keep_whole(Picture *picture, const Picture *stock, ImageFrame image) {
    picture->zoom = stock->width / (float)image.width;
    picture->width = stock->width;
    picture->height = (float)image.height * picture->zoom;
    picture->strip_width = image.width;
    picture->pixels = memory_new((size_t)image.width * (size_t)image.height, sizeof(uint32_t));
    for (int i = 0; i < image.width * image.height; i++) {
        picture->pixels[i] = pixel_at(image, i % image.width, i / image.width);
    }
}

// Each pixel of the strip's columns takes the one nearest to its middle.
static void resample(Picture *picture, int left, int width, ImageFrame image) {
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

static bool take_frame(void *user, ImageFrame image) {
    Fitting *fitting = user;
    Picture *picture = fitting->picture;
    const Picture *stock = fitting->stock;
    if (!stock->frames) {
        keep_whole(picture, stock, image);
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
    const Space fit =
        space_fit((Rect){0, 0, (float)width, stock->height}, drawing->width, drawing->height);
    unsigned char *rgba = memory_new((size_t)width * (size_t)stock->height, 4);
    NSVGrasterizer *rasterizer = nsvgCreateRasterizer();
    nsvgRasterize(rasterizer, drawing->vector, fit.x, fit.y, fit.scale, rgba, width,
                  (int)stock->height, width * 4);
    take_frame(fitting, (ImageFrame){.rgba = rgba, .width = width, .height = (int)stock->height});
    nsvgDeleteRasterizer(rasterizer);
    free(rgba);
}

Picture *picture_in_place_of(const Picture *stock, Bytes file, bool is_svg, const char *path,
                             Error *error) {
    Picture *drawing = is_svg ? picture_from_svg(file, path, error) : NULL;
    if (is_svg && (!drawing || !stock->frames)) {
        if (drawing) {
            drawing->zoom = stock->width / drawing->width;
            drawing->width = stock->width;
            drawing->height *= drawing->zoom;
        }
        return drawing;
    }
    Fitting fitting = {.stock = stock, .picture = blank_like(stock)};
    const char *failure =
        is_svg ? NULL : image_frames_read(file.data, (int)file.size, take_frame, &fitting);
    if (drawing) {
        rasterise(drawing, &fitting);
        picture_free(drawing);
    }
    if (failure) {
        error_add(error, "%s: not a PNG or GIF of at most 4,096 pixels a side (%s)", path, failure);
        picture_free(fitting.picture);
        return NULL;
    }
    repeat_frames(fitting.picture, fitting.frames_read);
    return fitting.picture;
}
