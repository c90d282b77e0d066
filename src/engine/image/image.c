#include "engine/image/image.h"

#include "engine/image/gif.h"
#include "sim/fixed.h"

#include <stdlib.h>
#include <string.h>

#define STBI_NO_STDIO
#include <stb_image.h>

enum { NANOSECONDS_A_PIXEL = 20 };

// The number of that many bytes at that place; 0 past the end.
static uint32_t number_at(Bytes bytes, size_t at, size_t size, bool is_little_endian) {
    uint32_t number = 0;
    for (size_t i = 0; i < size && at < bytes.size && size <= bytes.size - at; i++) {
        number = number << 8 | bytes.data[at + (is_little_endian ? size - 1 - i : i)];
    }
    return number;
}

bool image_is_jpeg(Bytes file) {
    return number_at(file, 0, 2, false) == 0xffd8;
}

// A JPEG's EXIF data, which is laid out as a TIFF file; empty if it has none.
static Bytes find_jpeg_exif(Bytes jpeg) {
    enum { APP1 = 0xffe1, START_OF_SCAN = 0xffda, HEADER_SIZE = 10 };
    for (size_t at = 2; at + HEADER_SIZE < jpeg.size; at += 2 + number_at(jpeg, at + 2, 2, false)) {
        const uint32_t marker = number_at(jpeg, at, 2, false);
        if (marker == APP1 && memcmp(jpeg.data + at + 4, "Exif", 4) == 0) {
            return (Bytes){.data = jpeg.data + at + HEADER_SIZE,
                           .size = jpeg.size - at - HEADER_SIZE};
        }
        if (marker == START_OF_SCAN) {
            break;
        }
    }
    return (Bytes){0};
}

// A PNG's is a chunk. Each chunk is a length, a name, the data and a checksum.
static Bytes find_png_exif(Bytes png) {
    enum { SIGNATURE_SIZE = 8, HEADER_SIZE = 8, CHECKSUM_SIZE = 4 };
    for (uint64_t at = SIGNATURE_SIZE; at + HEADER_SIZE < png.size;
         at += (uint64_t)HEADER_SIZE + number_at(png, (size_t)at, 4, false) + CHECKSUM_SIZE) {
        if (memcmp(png.data + at + 4, "eXIf", 4) == 0) {
            return (Bytes){.data = png.data + at + HEADER_SIZE,
                           .size = png.size - (size_t)at - HEADER_SIZE};
        }
    }
    return (Bytes){0};
}

// From 1, which is upright, to 8.
static uint32_t read_orientation(Bytes exif) {
    enum { ORIENTATION_TAG = 0x112, ENTRY_SIZE = 12 };
    const bool is_little = number_at(exif, 0, 1, false) == 'I';
    const size_t table = number_at(exif, 4, 4, is_little);
    for (size_t i = 0; i < number_at(exif, table, 2, is_little); i++) {
        const size_t entry = table + 2 + i * ENTRY_SIZE;
        if (number_at(exif, entry, 2, is_little) == ORIENTATION_TAG) {
            const uint32_t orientation = number_at(exif, entry + 8, 2, is_little);
            return orientation >= 1 && orientation <= 8 ? orientation : 1;
        }
    }
    return 1;
}

// Orientations 5 to 8 are 1 to 4 after swapping across for down.
static Image upright(Image image, uint32_t orientation) {
    if (orientation > 4) {
        image = (Image){.first = image.first,
                        .width = image.height,
                        .height = image.width,
                        .across = image.down,
                        .down = image.across};
        orientation -= 4;
    }
    if (orientation == 2 || orientation == 3) {
        image.first = image_pixel(image, image.width - 1, 0);
        image.across = -image.across;
    }
    if (orientation == 3 || orientation == 4) {
        image.first = image_pixel(image, 0, image.height - 1);
        image.down = -image.down;
    }
    return image;
}

bool image_read(Bytes file, const char *path, Budget *budget, ImageTaker *take, void *user,
                Error *error) {
    if (file.size > 4 && memcmp(file.data, "GIF8", 4) == 0) {
        return gif_read(file, path, budget, take, user, error);
    }
    const bool is_jpeg = image_is_jpeg(file);
    Image image = {.across = 4};
    const bool is_known =
        stbi_info_from_memory(file.data, (int)file.size, &image.width, &image.height, NULL);
    const int64_t pixels = (int64_t)image.width * image.height;
    if (!is_known || pixels > JPEG_MAX_PIXELS ||
        int_max(image.width, image.height) > (is_jpeg ? JPEG_MAX_SIDE : IMAGE_MAX_SIDE)) {
        return error_add(error_of(error, is_known ? ERROR_TOO_LARGE : ERROR_OTHER),
                         "%s: not a PNG or GIF of at most 4,096 pixels a side, nor a JPEG of at "
                         "most 8,192 and 25 megapixels",
                         path);
    }
    if (!budget_spend(budget, (Budget){.nanoseconds = pixels * NANOSECONDS_A_PIXEL}, path, error)) {
        return false;
    }
    uint8_t *rgba =
        stbi_load_from_memory(file.data, (int)file.size, &image.width, &image.height, &(int){0}, 4);
    if (!rgba) {
        return error_add(error_of(error, ERROR_DAMAGED), "%s: the picture is damaged (%s)", path,
                         stbi_failure_reason());
    }
    image.first = rgba;
    image.down = 4 * (ptrdiff_t)image.width;
    take(user,
         upright(image, read_orientation(is_jpeg ? find_jpeg_exif(file) : find_png_exif(file))));
    free(rgba);
    return true;
}
