// The sound device and its mix: effects, two music decks that cross-fade, and a volume for each
// group. With no device, every call does nothing.
#pragma once

#include "engine/assets.h"

typedef struct Audio Audio;

typedef struct SoundPlay {
    float transpose; // Semitones.
    float pan;       // -1 to 1.
} SoundPlay;

// Silent until audio_open_device, which can be slow and so waits for the first picture.
Audio *audio_create(Assets *assets);
void audio_open_device(Audio *audio);
void audio_destroy(Audio *audio);

// Each from 0 to 1.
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

// Stops the device while the window is hidden.
void audio_suspend(Audio *audio, bool suspended);
