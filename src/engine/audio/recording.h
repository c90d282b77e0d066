// Reads a mod's WAV, MP3 or Ogg Vorbis file as a Sound.
#pragma once

#include "engine/audio/sound.h"
#include "engine/data/budget.h"

// It takes the stock sound's group, looping and variation. NULL on error. Release with free().
Sound *recording_decode(const Sound *stock, Bytes bytes, const char *path, Budget *budget,
                        Error *error);
