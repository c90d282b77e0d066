#include "engine/audio/output.h"

#include "engine/audio/mixer.h"
#include "engine/motion.h"

// The host may render on a thread of its own, so every use of the mixer takes the lock.
struct Audio {
    Assets *assets;
    SDL_Mutex *lock;
    bool connected;
    Rng rng;
    Mixer mixer;
    Phrase music;
};

Audio *audio_create(Assets *assets) {
    Audio *audio = NEW(Audio);
    audio->assets = assets;
    audio->lock = SDL_CreateMutex();
    return audio;
}

void audio_destroy(Audio *audio) {
    if (audio) {
        SDL_DestroyMutex(audio->lock);
    }
    free(audio);
}

static Mixer *lock(Audio *audio) {
    SDL_LockMutex(audio->lock);
    return &audio->mixer;
}

static void unlock(Audio *audio) {
    SDL_UnlockMutex(audio->lock);
}

void audio_connect(Audio *audio) {
    audio->connected = true;
}

void audio_render(Audio *audio, StereoBlock *block) {
    mixer_render(lock(audio), block);
    unlock(audio);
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
    if (sound && audio->connected) {
        const float variation = random_between(&audio->rng, -sound->vary, sound->vary);
        mixer_play(lock(audio), sound, how.transpose + variation, how.pan);
        unlock(audio);
    }
}

void audio_music(Audio *audio, const char *name) {
    const Sound *music = name ? assets_sound(audio->assets, name) : NULL;
    audio->music = phrase("%s", name ? name : "");
    mixer_music(lock(audio), music);
    unlock(audio);
}

Phrase audio_music_name(const Audio *audio) {
    return audio->music;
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

bool audio_is_silent(Audio *audio) {
    const bool is_silent = mixer_is_silent(lock(audio));
    unlock(audio);
    return is_silent;
}
