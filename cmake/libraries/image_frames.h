// Reads a PNG or a GIF with stb_image, a frame at a time, so that a long GIF costs no more memory.
#pragma once

#include <stdbool.h>

typedef struct ImageFrame {
    const unsigned char *rgba;
    int width, height;
} ImageFrame;

// Calls `take` for as long as it returns true. Returns NULL, or why there is no frame at all.
const char *image_frames_read(const unsigned char *data, int size,
                              bool (*take)(void *user, ImageFrame frame), void *user);
