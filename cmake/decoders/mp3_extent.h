// Where the sound is in an MP3 file, and how much of what it decodes to is the encoder's padding.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct Mp3Extent {
    size_t start;  // Bytes before the first frame.
    int is_likely; // It begins as an MP3 does.
    // Sample frames to drop at each end. Both are 0 unless the encoder has noted them.
    uint32_t lead, tail;
} Mp3Extent;

Mp3Extent mp3_extent(const uint8_t *data, size_t size);
