// Plays sounds: starts each note on a voice when its time comes, and mixes them with an echo.
// A zeroed Synth is ready. It borrows its sounds, never allocates, and knows nothing of devices.
#pragma once

#include "engine/audio/voice.h"

enum { SYNTH_VOICES = 40, SYNTH_PLAYERS = 16, SYNTH_ECHO_LENGTH = 1 << 15 };

typedef struct StereoBlock {
    float samples[SYNTH_BLOCK][2];
} StereoBlock;

// One sound on its way through its notes.
typedef struct SoundPlayer {
    const Sound *sound; // NULL when the player is free.
    float gain;         // It multiplies the amplitude.
    float transpose;    // Semitones.
    float pan;          // From -1 (left) to 1 (right).
    int32_t position;   // Samples from the start of the sound.
    int32_t next_note;  // The index of the next note to start.
    float between;      // In a recording, how far it is toward the next sample, from 0 to 1.
} SoundPlayer;

typedef struct Synth {
    SoundPlayer players[SYNTH_PLAYERS];
    Voice voices[SYNTH_VOICES];
    uint32_t notes_started;
    int32_t ringing;                   // Samples until the echo has died away.
    int32_t echo_delay, echo_position; // In samples.
    float echo_tone[2];
    float echo[SYNTH_ECHO_LENGTH][2]; // A ring, of which only `echo_delay` samples are in use.
} Synth;

// With every player busy, the sound is dropped. With every voice busy, a note takes the quietest.
void synth_play(Synth *synth, SoundPlayer player);

// Silences it at once, as if it had been zeroed.
void synth_reset(Synth *synth);

// Writes the next block. Returns false once all is silent.
bool synth_render(Synth *synth, StereoBlock *out);
bool synth_is_silent(const Synth *synth);
