// The mix: effects, two music decks that cross-fade, and a volume for each group. It knows no
// device: the host takes samples from it with audio_render, on any thread.
#pragma once

#include "engine/assets/assets.h"
#include "engine/audio/synth.h"

typedef struct Audio Audio;

typedef struct SoundPlay {
    float transpose; // Semitones.
    float pan;       // From -1 (left) to 1 (right).
} SoundPlay;

Audio *audio_create(Assets *assets);
void audio_destroy(Audio *audio);

// Says that audio_render will be called from now on. Until then, effects are dropped, not queued.
void audio_connect(Audio *audio);

// Gives the next SYNTH_BLOCK frames, at SAMPLE_RATE.
void audio_render(Audio *audio, StereoBlock *block);

// Each volume is from 0 to 1.
void audio_set_volumes(Audio *audio, float master, const float groups[SOUND_GROUPS]);

void audio_play(Audio *audio, const char *name);
void audio_play_with(Audio *audio, const char *name, SoundPlay how);

// Cross-fades to this music, unless that loop is already playing. NULL fades out.
// Either way, the music is no longer paused.
void audio_music(Audio *audio, const char *name);
void audio_pause_music(Audio *audio, bool paused);
bool audio_music_is_paused(Audio *audio);

// Ends every sound at once, so that the assets can be freed.
void audio_silence(Audio *audio);
