// The mix as its owner works it. It knows no device: the host takes samples from it with
// audio_render, on any thread.
#pragma once

#include "engine/assets/assets.h"
#include "engine/audio/audio.h"
#include "engine/audio/synth.h"

Audio *audio_create(Assets *assets);
void audio_destroy(Audio *audio);

// Says that audio_render will be called from now on. Until then, effects are dropped, not queued.
void audio_connect(Audio *audio);

// Gives the next SYNTH_BLOCK frames, at SAMPLE_RATE.
void audio_render(Audio *audio, StereoBlock *block);

// Each volume is from 0 to 1.
void audio_set_volumes(Audio *audio, float master, const float groups[SOUND_GROUPS]);

// Ends every sound at once, so that the assets can be freed.
void audio_silence(Audio *audio);

// Whether nothing will be heard until something more is played.
bool audio_is_silent(Audio *audio);
