// One sounding note: oscillator, filter and envelope.
#pragma once

#include "engine/audio/sound.h"

// Pitch, filter and envelope move once a block; the level is ramped across it.
enum { SYNTH_BLOCK = 64 };

typedef struct Voice {
    const Instrument *instrument;        // NULL when the voice is free.
    int32_t age, length;                 // In samples.
    float pitch;                         // In semitones; 69 is A4.
    float gain;                          // It multiplies the amplitude.
    float pan;                           // From -1 (left) to 1 (right).
    float level;                         // The amplitude at the end of the previous block.
    float phase, second_phase, fm_phase; // In cycles, from 0 to 1.
    float low, band;                     // The filter's memory.
    uint32_t noise;
} Voice;

// Writes one block of mono samples. The voice frees itself once it has died away.
void voice_render(Voice *voice, float out[SYNTH_BLOCK]);
