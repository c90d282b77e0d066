// Sums the effects and the two music decks into one signal that never clips.
// A zeroed Mixer is ready, and silent until it is given volumes.
#pragma once

#include "engine/audio/synth.h"

typedef struct Deck {
    Synth synth;
    const Sound *music;
    float level; // The gain at which it is playing, from 0 to 1.
} Deck;

typedef struct Mixer {
    Synth effects;
    Deck decks[2];
    int live; // The deck that is fading in; the other is fading out.
    bool music_paused;
    float master, groups[SOUND_GROUPS]; // The gains asked for, from 0 to 1.
    float master_level;                 // The gain in use, which glides toward `master`.
} Mixer;

void mixer_play(Mixer *mixer, const Sound *sound, float transpose, float pan);
void mixer_music(Mixer *mixer, const Sound *music);
void mixer_render(Mixer *mixer, StereoBlock *out);
bool mixer_is_silent(const Mixer *mixer);
