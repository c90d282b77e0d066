// A sound, compiled from its text: some instruments, and notes in time order.
// Effects and music share the one format, which docs/formats.md describes.
#pragma once

#include "base/memory.h"
#include "sim/fixed.h"

enum { SAMPLE_RATE = 44100, SOUND_MAX_TRACKS = 12, SOUND_MAX_NOTES = 16384 };

typedef enum SoundGroup { SOUND_GAME, SOUND_INTERFACE, SOUND_MUSIC, SOUND_GROUPS } SoundGroup;
typedef enum Wave { WAVE_SINE, WAVE_TRIANGLE, WAVE_SAW, WAVE_PULSE, WAVE_NOISE } Wave;
typedef enum Filter { FILTER_NONE, FILTER_LOWPASS, FILTER_HIGHPASS, FILTER_BANDPASS } Filter;

// Times are in seconds and pitches in semitones.
typedef struct Instrument {
    int32_t wave, filter;
    Fixed duty, detune;
    Fixed gain, pan, echo;
    Fixed attack, decay, sustain, release;
    Fixed drop, drop_time, slide;
    Fixed vibrato, vibrato_rate, vibrato_delay;
    Fixed tremolo, tremolo_rate;
    Fixed fm, fm_ratio, fm_decay;
    Fixed cutoff, resonance, sweep, sweep_time;
} Instrument;

typedef struct Note {
    int32_t start, length; // In samples.
    float velocity;
    int16_t pitch; // 69 is A4.
    int16_t instrument;
} Note;

typedef struct Sound {
    SoundGroup group;
    bool loop;
    float volume, vary;
    int32_t length, echo_delay; // In samples.
    const int16_t *samples;     // A recording has these, in stereo pairs, in place of notes.
    Instrument instruments[SOUND_MAX_TRACKS];
    int note_count;
    Note notes[];
} Sound;

// NULL on error. Release with free().
Sound *sound_compile(Bytes text, const char *file, Error *error);
