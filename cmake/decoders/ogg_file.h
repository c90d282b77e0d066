// An Ogg Vorbis file in memory, through libvorbis.
#pragma once

#include "sound_file.h"

typedef struct OggFile OggFile;

// Fills in the format and the length. NULL if it is damaged. It borrows the data.
OggFile *ogg_file_open(const void *data, size_t size, SoundFile *format);
int ogg_file_read(OggFile *file, int16_t *samples, int frames);
void ogg_file_close(OggFile *file);
