#include "engine/video/picture.h"

#include "engine/svg/svg.h"
#include "engine/vector/painter.h"

Picture *picture_from_svg(Bytes text, const char *file, Error *error) {
    Drawing *drawing = svg_read(text, file, error);
    if (!drawing) {
        return NULL;
    }
    Picture *picture = NEW(Picture);
    *picture =
        (Picture){.width = drawing->width, .height = drawing->height, .zoom = 1, .vector = drawing};
    return picture;
}

void picture_free(Picture *picture) {
    if (picture) {
        drawing_free(picture->vector);
        free(picture->pixels);
        free(picture->grid);
        free(picture->frames);
        free(picture);
    }
}

SDL_Point picture_strip_size(const Picture *picture) {
    return (SDL_Point){picture->strip_width,
                       (int)fmaxf(1, roundf(picture->height / picture->zoom))};
}

// The mean of the pixels in a box, each by the share of it that is inside.
static Pixel mean_of(const Picture *picture, SDL_Point size, Rect box) {
    float sums[4] = {0};
    for (int y = (int)box.y; (float)y < box.y + box.h && y < size.y; y++) {
        const float down = SDL_min((float)y + 1, box.y + box.h) - SDL_max((float)y, box.y);
        for (int x = (int)box.x; (float)x < box.x + box.w && x < size.x; x++) {
            const float across = SDL_min((float)x + 1, box.x + box.w) - SDL_max((float)x, box.x);
            const Pixel pixel = pixel_of(picture_colour(picture, y * size.x + x));
            for (int i = 0; i < 4; i++) {
                sums[i] += across * down * (float)(pixel >> 8 * i & 0xff);
            }
        }
    }
    Pixel mean = 0;
    for (int i = 0; i < 4; i++) {
        mean |= (Pixel)SDL_min(sums[i] / (box.w * box.h) + 0.5F, 255) << 8 * i;
    }
    return mean;
}

void picture_paint(const Picture *picture, Painter *painter, float scale, SDL_Rect crop,
                   Pixel *pixels) {
    scale *= picture->zoom;
    if (picture->vector) {
        const Matrix view = {.a = scale, .d = scale, .e = (float)-crop.x, .f = (float)-crop.y};
        painter_paint(painter, picture->vector, view, pixels, crop.w, crop.h);
        return;
    }
    const SDL_Point size = picture_strip_size(picture);
    const bool is_as_drawn = fabsf(scale - 1) < 1e-4F;
    for (int y = crop.y; y < crop.y + crop.h; y++) {
        for (int x = crop.x; x < crop.x + crop.w; x++) {
            *pixels++ =
                is_as_drawn && x < size.x && y < size.y
                    ? pixel_of(picture_colour(picture, y * size.x + x))
                    : mean_of(picture, size,
                              (Rect){(float)x / scale, (float)y / scale, 1 / scale, 1 / scale});
        }
    }
}
