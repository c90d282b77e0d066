// Plays the arcade's mix through the system's sound device. With no device, it does nothing.
// A zeroed Speaker is closed.
#pragma once

#include "engine/audio/audio.h"

#include <SDL3/SDL.h>

typedef struct Speaker {
    SDL_AudioStream *stream;
    bool playing;
} Speaker;

// Opening a device can be slow. `audio` must outlive the speaker.
void speaker_open(Speaker *speaker, Audio *audio);
void speaker_close(Speaker *speaker);

// Starts or stops the device, as the window is shown or hidden.
void speaker_set_playing(Speaker *speaker, bool playing);
