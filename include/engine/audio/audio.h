// Plays effects and music, which are named as pictures are. Two tunes cross-fade.
#pragma once

#include "base/phrase.h"

typedef struct Audio Audio;

typedef struct SoundPlay {
    float transpose; // Semitones.
    float pan;       // From -1 (left) to 1 (right).
} SoundPlay;

void audio_play(Audio *audio, const char *name);
void audio_play_with(Audio *audio, const char *name, SoundPlay how);

// Cross-fades to this music, unless that loop is already playing. NULL fades out.
// Either way, the music is no longer paused.
void audio_music(Audio *audio, const char *name);
// The music that was last asked for; empty for none.
Phrase audio_music_name(const Audio *audio);
void audio_pause_music(Audio *audio, bool paused);
bool audio_music_is_paused(Audio *audio);
