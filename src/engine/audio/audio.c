#include "engine/audio/audio.h"

#include "engine/audio/mixer.h"
#include "engine/motion.h"

enum { BLOCKS_AT_ONCE = 16 };

// The device's thread reads the mixer with the stream locked, so every change takes that lock.
struct Audio {
    Assets *assets;
    SDL_AudioStream *stream;
    Rng rng;
    Mixer mixer;
};

static void SDLCALL feed(void *user, SDL_AudioStream *stream, int needed, int total) {
    (void)total;
    Audio *audio = user;
    StereoBlock blocks[BLOCKS_AT_ONCE];
    while (needed > 0) {
        int count = 0;
        for (; count < BLOCKS_AT_ONCE && needed > 0; needed -= (int)sizeof(StereoBlock)) {
            mixer_render(&audio->mixer, &blocks[count++]);
        }
        SDL_PutAudioStreamData(stream, blocks, count * (int)sizeof(StereoBlock));
    }
}

Audio *audio_create(Assets *assets) {
    Audio *audio = NEW(Audio);
    audio->assets = assets;
    return audio;
}

void audio_open_device(Audio *audio) {
    const SDL_AudioSpec spec = {.format = SDL_AUDIO_F32, .channels = 2, .freq = SAMPLE_RATE};
    if (!platform_has_audio()) {
        return;
    }
    if (SDL_InitSubSystem(SDL_INIT_AUDIO)) {
        audio->stream =
            SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &spec, feed, audio);
    }
    if (!audio->stream) {
        SDL_Log("no sound: %s", SDL_GetError());
    }
    audio_suspend(audio, false);
}

void audio_destroy(Audio *audio) {
    if (audio && audio->stream) {
        SDL_DestroyAudioStream(audio->stream);
    }
    free(audio);
}

static Mixer *lock(Audio *audio) {
    if (audio->stream) {
        SDL_LockAudioStream(audio->stream);
    }
    return &audio->mixer;
}

static void unlock(Audio *audio) {
    if (audio->stream) {
        SDL_UnlockAudioStream(audio->stream);
    }
}

void audio_set_volumes(Audio *audio, float master, const float groups[SOUND_GROUPS]) {
    Mixer *mixer = lock(audio);
    // Squared, because a slider should follow the ear and not the amplitude.
    mixer->master = master * master;
    for (int i = 0; i < SOUND_GROUPS; i++) {
        mixer->groups[i] = groups[i] * groups[i];
    }
    unlock(audio);
}

void audio_play(Audio *audio, const char *name) {
    audio_play_with(audio, name, (SoundPlay){0});
}

void audio_play_with(Audio *audio, const char *name, SoundPlay how) {
    const Sound *sound = assets_sound(audio->assets, name);
    if (sound && audio->stream) {
        const float variation = random_between(&audio->rng, -sound->vary, sound->vary);
        mixer_play(lock(audio), sound, how.transpose + variation, how.pan);
        unlock(audio);
    }
}

void audio_music(Audio *audio, const char *name) {
    const Sound *music = name ? assets_sound(audio->assets, name) : NULL;
    mixer_music(lock(audio), music);
    unlock(audio);
}

void audio_pause_music(Audio *audio, bool paused) {
    lock(audio)->music_paused = paused;
    unlock(audio);
}

bool audio_music_is_paused(Audio *audio) {
    return audio->mixer.music_paused;
}

void audio_silence(Audio *audio) {
    SDL_memset(lock(audio), 0, sizeof(Mixer));
    unlock(audio);
}

void audio_suspend(Audio *audio, bool suspended) {
    if (audio->stream) {
        (suspended ? SDL_PauseAudioStreamDevice : SDL_ResumeAudioStreamDevice)(audio->stream);
    }
}
