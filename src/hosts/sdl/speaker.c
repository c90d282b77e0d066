#include "hosts/sdl/speaker.h"

#include "engine/audio/output.h"

enum { BLOCKS_AT_ONCE = 16 };

// This runs on the device's thread. `needed` is in bytes.
static void SDLCALL feed(void *audio, SDL_AudioStream *stream, int needed, int total) {
    (void)total;
    StereoBlock blocks[BLOCKS_AT_ONCE];
    while (needed > 0) {
        int count = 0;
        for (; count < BLOCKS_AT_ONCE && needed > 0; needed -= (int)sizeof(StereoBlock)) {
            audio_render(audio, &blocks[count++]);
        }
        SDL_PutAudioStreamData(stream, blocks, count * (int)sizeof(StereoBlock));
    }
}

void speaker_open(Speaker *speaker, Audio *audio) {
    const SDL_AudioSpec spec = {.format = SDL_AUDIO_F32, .channels = 2, .freq = SAMPLE_RATE};
    if (!RECREATIVA_AUDIO) {
        return;
    }
    if (SDL_InitSubSystem(SDL_INIT_AUDIO)) {
        speaker->stream =
            SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &spec, feed, audio);
    }
    if (!speaker->stream) {
        SDL_Log("no sound: %s", SDL_GetError());
        return;
    }
    audio_connect(audio);
    speaker_set_playing(speaker, true);
}

void speaker_close(Speaker *speaker) {
    if (speaker->stream) {
        SDL_DestroyAudioStream(speaker->stream);
    }
    *speaker = (Speaker){0};
}

void speaker_set_playing(Speaker *speaker, bool playing) {
    if (!speaker->stream || playing == speaker->playing) {
        return;
    }
    speaker->playing = playing;
    if (playing) {
        SDL_ResumeAudioStreamDevice(speaker->stream);
    } else {
        SDL_PauseAudioStreamDevice(speaker->stream);
    }
}
