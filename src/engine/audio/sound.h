// A sound, compiled from its text: some instruments, and notes in time order.
// Effects and music share the one format, which docs/formats.md describes.
#pragma once

#include "base/memory.h"
#include "sim/fixed.h"

enum { SAMPLE_RATE = 44100, SOUND_MAX_TRACKS = 12, SOUND_MAX_NOTES = 16384 };

typedef enum SoundGroup { SOUND_GAME, SOUND_INTERFACE, SOUND_MUSIC, SOUND_GROUPS } SoundGroup;
typedef enum Wave { WAVE_SINE, WAVE_TRIANGLE, WAVE_SAW, WAVE_PULSE, WAVE_NOISE } Wave;
typedef enum Filter { FILTER_NONE, FILTER_LOWPASS, FILTER_HIGHPASS, FILTER_BANDPASS } Filter;

// How a track's notes sound. docs/formats.md describes each field.
typedef struct Instrument {
    int32_t wave, filter; // A Wave and a Filter.
    Fixed duty;           // The share of a pulse wave's cycle that is high.
    Fixed detune;         // Semitones up to a second oscillator; 0 for none.
    Fixed gain;           // It multiplies the amplitude.
    Fixed pan;            // From -1 (left) to 1 (right).
    Fixed echo;           // The share that is sent to the echo, from 0 to 1.
    Fixed attack, decay;  // Seconds.
    Fixed sustain;        // The level of a held note, from 0 to 1.
    Fixed release;        // Seconds.
    Fixed drop;           // Semitones by which a note starts higher.
    Fixed drop_time;      // Seconds.
    Fixed slide;          // Semitones per second.
    Fixed vibrato;        // Semitones.
    Fixed vibrato_rate;   // Hertz.
    Fixed vibrato_delay;  // Seconds.
    Fixed tremolo;        // From 0 to 1.
    Fixed tremolo_rate;   // Hertz.
    Fixed fm;             // The depth of modulation, in radians.
    Fixed fm_ratio;       // The modulator's frequency, as a multiple of the note's.
    Fixed fm_decay;       // Seconds.
    Fixed cutoff;         // Hertz.
    Fixed resonance;      // From 0 to 0.95.
    Fixed sweep;          // Octaves by which the cutoff starts higher.
    Fixed sweep_time;     // Seconds.
} Instrument;

typedef struct Note {
    int32_t start, length; // In samples.
    float velocity;        // It multiplies the loudness; 1 is normal.
    int16_t pitch;         // In semitones; 69 is A4.
    int16_t instrument;
} Note;

typedef struct Sound {
    SoundGroup group;
    bool loop;
    float volume;               // It multiplies the amplitude.
    float vary;                 // Semitones by which each playing may differ.
    int32_t length, echo_delay; // In samples.
    const int16_t *samples;     // A recording has these, in stereo pairs, in place of notes.
    Instrument instruments[SOUND_MAX_TRACKS];
    int note_count;
    Note notes[];
} Sound;

// NULL on error. Release with free().
Sound *sound_compile(Bytes text, const char *file, Error *error);
