#include "engine/audio/voice.h"

#include "engine/geometry.h"

#include <string.h>

// The highest frequency, as a share of the sample rate. It is just under where sound folds back.
static const float HIGHEST_STEP = 0.4F;

static float wrap(float phase) {
    return phase >= 1 ? phase - 1 : phase;
}

// The sine of a phase from 0 to 1, by the same double parabola as fixed_sin.
static float sine(float phase) {
    const float x = 1 - 2 * phase;
    const float arch = 4 * x * (1 - fabsf(x));
    return arch + 0.225F * arch * (fabsf(arch) - 1);
}

static float slow_wave(float seconds, Fixed rate) {
    const float turns = seconds * fixed_to_float(rate);
    return sine(turns - (float)(int)turns);
}

static float fading(float seconds, Fixed time_constant) {
    return expf(-seconds / fixed_to_float(time_constant));
}

// Rounds off a wave's jump over one sample each side, which removes most aliasing (polyBLEP).
static float soften_edge(float phase, float step) {
    if (phase < step) {
        const float x = 1 - phase / step;
        return -x * x;
    }
    if (phase > 1 - step) {
        const float x = 1 - (1 - phase) / step;
        return x * x;
    }
    return 0;
}

static float wave_at(Wave wave, float phase, float step, float duty) {
    switch (wave) {
    case WAVE_TRIANGLE:
        return 1 - 4 * fabsf(wrap(phase + 0.25F) - 0.5F);
    case WAVE_SAW:
        return 2 * phase - 1 - soften_edge(phase, step);
    case WAVE_PULSE: // Centred on zero whatever its duty.
        return (phase < duty ? 2.0F : 0.0F) - 2 * duty + soften_edge(phase, step) -
               soften_edge(wrap(phase + 1 - duty), step);
    default:
        return sine(phase);
    }
}

static void add_oscillator(const Instrument *instrument, float *phase, float step, float gain,
                           float out[SYNTH_BLOCK]) {
    const Wave wave = (Wave)instrument->wave;
    const float duty = fixed_to_float(instrument->duty);
    float at = *phase;
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        out[i] += gain * wave_at(wave, at, step, duty);
        at = wrap(at + step);
    }
    *phase = at;
}

static void add_fm(Voice *voice, float seconds, float step, float out[SYNTH_BLOCK]) {
    const Instrument *instrument = voice->instrument;
    const float fm_step = step * fixed_to_float(instrument->fm_ratio);
    // The depth, in radians, is held down to where the side bands stay below half the sample rate.
    const float room = fmaxf(0, (0.5F - step) / fm_step - 1.5F);
    const float depth =
        fminf(room, fixed_to_float(instrument->fm) * fading(seconds, instrument->fm_decay));
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        const float bent = 4 + voice->phase + depth * 0.15915F * sine(voice->fm_phase);
        out[i] += sine(bent - (float)(int)bent);
        voice->phase = wrap(voice->phase + step);
        voice->fm_phase = wrap(voice->fm_phase + fminf(fm_step, 0.5F));
    }
}

static void oscillate(Voice *voice, float seconds, float out[SYNTH_BLOCK]) {
    const Instrument *instrument = voice->instrument;
    if (instrument->wave == WAVE_NOISE) {
        uint32_t noise = voice->noise;
        for (int i = 0; i < SYNTH_BLOCK; i++) {
            noise = noise * 1664525U + 1013904223U;
            out[i] = (float)(noise >> 8) / (1 << 23) - 1;
        }
        voice->noise = noise;
        return;
    }
    memset(out, 0, sizeof(float[SYNTH_BLOCK]));
    const float swell =
        fminf(1, fmaxf(0, seconds - fixed_to_float(instrument->vibrato_delay)) * 12);
    const float pitch =
        voice->pitch + fixed_to_float(instrument->drop) * fading(seconds, instrument->drop_time) +
        fixed_to_float(instrument->slide) * seconds +
        fixed_to_float(instrument->vibrato) * swell * slow_wave(seconds, instrument->vibrato_rate);
    const float step = fminf(HIGHEST_STEP, 440 * exp2f(fmaxf(pitch - 69, -96) / 12) / SAMPLE_RATE);

    if (instrument->fm > 0 && instrument->wave == WAVE_SINE) {
        add_fm(voice, seconds, step, out);
    } else {
        add_oscillator(instrument, &voice->phase, step, 1, out);
    }
    if (instrument->detune > 0) {
        const float second =
            fminf(HIGHEST_STEP, step * exp2f(fixed_to_float(instrument->detune) / 12));
        add_oscillator(instrument, &voice->second_phase, second, 0.7F, out);
    }
}

// A state-variable filter with trapezoidal integrators, stable however fast the cutoff moves.
static void filter(Voice *restrict voice, float seconds, float samples[restrict SYNTH_BLOCK]) {
    const Instrument *instrument = voice->instrument;
    const float octaves =
        fixed_to_float(instrument->sweep) * fading(seconds, instrument->sweep_time);
    const float cutoff = fixed_to_float(instrument->cutoff) * exp2f(octaves) / SAMPLE_RATE;
    const float g = tanf(3.14159F * fminf(cutoff, HIGHEST_STEP));
    const float damping = 2 - 2 * fixed_to_float(instrument->resonance);
    const float norm = 1 / (1 + g * (g + damping));
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        const float high = (samples[i] - (damping + g) * voice->band - voice->low) * norm;
        const float band = g * high + voice->band;
        const float low = g * band + voice->low;
        voice->band = band + g * high;
        voice->low = low + g * band;
        const float taps[] = {
            [FILTER_LOWPASS] = low, [FILTER_HIGHPASS] = high, [FILTER_BANDPASS] = band};
        samples[i] = taps[instrument->filter];
    }
}

static float envelope(const Voice *voice, float seconds) {
    const Instrument *instrument = voice->instrument;
    const float held = fminf(seconds, (float)voice->length / SAMPLE_RATE);
    const float attack = fixed_to_float(instrument->attack);
    const float sustain = fixed_to_float(instrument->sustain);
    const float decayed = fading(4 * fmaxf(0, held - attack), instrument->decay);
    const float left = fmaxf(0, 1 - (seconds - held) / fixed_to_float(instrument->release));
    return fminf(1, held / attack) * (sustain + (1 - sustain) * decayed) * left * left;
}

void voice_render(Voice *restrict voice, float out[restrict SYNTH_BLOCK]) {
    const Instrument *instrument = voice->instrument;
    voice->age += SYNTH_BLOCK;
    const float seconds = (float)voice->age / SAMPLE_RATE;
    oscillate(voice, seconds, out);
    if (instrument->filter != FILTER_NONE) {
        filter(voice, seconds, out);
    }

    const float shape = envelope(voice, seconds);
    const bool over = shape < 0.001F && seconds > fixed_to_float(instrument->attack);
    const float dip =
        fixed_to_float(instrument->tremolo) * (1 - slow_wave(seconds, instrument->tremolo_rate));
    const float target = over ? 0 : voice->gain * shape * (1 - dip / 2);
    const float ramp = (target - voice->level) / SYNTH_BLOCK;
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        out[i] *= voice->level + ramp * (float)(i + 1);
    }
    voice->level = target;
    if (over) {
        voice->instrument = NULL;
    }
}
