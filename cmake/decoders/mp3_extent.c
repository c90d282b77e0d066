#include "mp3_extent.h"

#include <string.h>

// Steps over zeros and ID3 tags, whose cover picture could be taken for sound.
static Mp3Extent find_start(const uint8_t *data, size_t size) {
    enum { TAG_HEADER = 10, HAS_FOOTER = 0x10 };
    Mp3Extent extent = {0};
    while (extent.start + TAG_HEADER < size) {
        const uint8_t *at = data + extent.start;
        if (memcmp(at, "ID3", 3) == 0) {
            extent.start += (size_t)(at[5] & HAS_FOOTER ? 2 * TAG_HEADER : TAG_HEADER) +
                            ((size_t)at[6] << 21 | at[7] << 14 | at[8] << 7 | at[9]);
            extent.is_likely = 1;
        } else if (at[0] == 0) {
            extent.start++;
        } else {
            extent.is_likely |= at[0] == 0xff;
            return extent;
        }
    }
    return (Mp3Extent){0};
}

// LAME and FFmpeg begin with a silent frame that holds a note, after the frame's side information.
Mp3Extent mp3_extent(const uint8_t *data, size_t size) {
    enum { LONGEST_NOTE = 180, DECODER_DELAY = 529, PADDING_AT = 21 };
    static const int field_sizes[] = {4, 4, 100, 4}; // One for each of the note's flags.
    Mp3Extent extent = find_start(data, size);
    const uint8_t *frame = data + extent.start;
    if (size - extent.start < LONGEST_NOTE || frame[0] != 0xff) {
        return extent;
    }
    const int is_mpeg1 = (frame[1] & 0x08) != 0;
    const int is_stereo = frame[3] >> 6 != 3;
    static const int side_sizes[2][2] = {{9, 17}, {17, 32}};
    const uint8_t *note = frame + 4 + side_sizes[is_mpeg1][is_stereo];
    if (memcmp(note, "Xing", 4) != 0 && memcmp(note, "Info", 4) != 0) {
        return extent;
    }
    const uint8_t *encoder = note + 8;
    for (int i = 0; i < 4; i++) {
        encoder += note[7] >> i & 1 ? field_sizes[i] : 0;
    }
    extent.lead = is_mpeg1 ? 1152 : 576;
    if (encoder[0]) {
        const uint8_t *both = encoder + PADDING_AT; // Twelve bits each.
        const uint32_t padding = (uint32_t)(both[1] & 0x0f) << 8 | both[2];
        extent.lead += (uint32_t)(both[0] << 4 | both[1] >> 4) + DECODER_DELAY;
        extent.tail = padding > DECODER_DELAY ? padding - DECODER_DELAY : 0;
    }
    return extent;
}
