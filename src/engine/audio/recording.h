// A mod's WAV or Ogg Vorbis file, as a Sound.
#pragma once

#include "engine/audio/sound.h"

// It takes the group, looping and pitch variation of the stock sound. NULL on error.
// Release with free().
Sound *recording_decode(const Sound *stock, Bytes file, const char *path, Error *error);
