// Renders a sound as a WAV file.
#pragma once

#include "engine/audio/sound.h"

// Straight from the synthesiser, with no limiter to hide clipping. A loop runs on past its seam.
Blob wav_of_sound(const Sound *sound, int32_t most_frames);
