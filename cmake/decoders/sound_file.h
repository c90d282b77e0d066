// One way to read a WAV or an MP3, through miniaudio's decoders, and an Ogg, through libvorbis.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct SoundFile {
    int rate, channels;
    uint64_t frames; // No more than this many can be read.
    int is_padded;   // Its encoder has added silence at each end, and has not said how much.
    struct SoundDecoder *decoder;
} SoundFile;

// `decoder` is NULL if it is none of the three. It borrows the data.
SoundFile sound_file_open(const void *data, size_t size);
// Reads up to that many frames, and returns how many there were.
int sound_file_read(SoundFile *file, int16_t *samples, int frames);
void sound_file_close(SoundFile *file);
