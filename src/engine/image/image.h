// Reads a PNG, a JPEG or a GIF, whatever its name says, as a browser would show it.
#pragma once

#include "base/bytes.h"
#include "engine/data/budget.h"

enum { IMAGE_MAX_SIDE = 4096, JPEG_MAX_SIDE = 8192, JPEG_MAX_PIXELS = 25000000 };

// A view of pixels, each of which is four bytes: red, green, blue and alpha.
typedef struct Image {
    const uint8_t *first;
    int width, height;
    ptrdiff_t across, down; // Bytes from a pixel to the next. A turned photograph has any sign.
} Image;

static inline const uint8_t *image_pixel(Image image, int x, int y) {
    return image.first + x * image.across + y * image.down;
}

// It is handed a frame that lasts until it returns, and returns whether it wants another.
typedef bool ImageTaker(void *user, Image frame);

// A frame's decoding is charged to the budget. Its memory is not, since the taker keeps less.
bool image_read(Bytes file, const char *path, Budget *budget, ImageTaker *take, void *user,
                Error *error);

bool image_is_jpeg(Bytes file);
