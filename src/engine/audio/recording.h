// A mod's WAV or Ogg Vorbis file, as a Sound.
#pragma once

#include "engine/audio/sound.h"

// The sound takes the stock sound's group, looping and pitch variation. Returns NULL on error.
// Release with free().
Sound *recording_decode(const Sound *stock, Bytes file, const char *path, Error *error);
