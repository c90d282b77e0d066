#include "engine/audio/voice.h"

#include "engine/geometry.h"

#include <string.h>

// The highest frequency, as a share of the sample rate. It is just under where sound folds back.
static const float HIGHEST_STEP = 0.4F;

// The loops below have no branches and no sample depends on the one before, so they become vector
// code.

// The phase must not be negative.
static float wrap(float phase) {
    return phase - (float)(int)phase;
}

static float above_zero(float value) {
    return (value + fabsf(value)) / 2;
}

// The sine of a phase from 0 to 1, by the same double parabola as fixed_sin.
static float sine(float phase) {
    const float x = 1 - 2 * phase;
    const float arch = 4 * x * (1 - fabsf(x));
    return arch + 0.225F * arch * (fabsf(arch) - 1);
}

static float slow_wave(float seconds, Fixed rate) {
    return sine(wrap(seconds * fixed_to_float(rate)));
}

static float fading(float seconds, Fixed time_constant) {
    return expf(-seconds / fixed_to_float(time_constant));
}

// An amount that dies away. Most instruments have none.
static float faded(Fixed amount, float seconds, Fixed time_constant) {
    return amount ? fixed_to_float(amount) * fading(seconds, time_constant) : 0;
}

// Rounds off a wave's jump over one sample each side, which removes most aliasing (polyBLEP).
static float soften_edge(float phase, float samples_a_cycle) {
    const float after = above_zero(1 - phase * samples_a_cycle);
    const float before = above_zero(1 - (1 - phase) * samples_a_cycle);
    return before * before - after * after;
}

static void add_oscillator(const Instrument *instrument, float *phase, float step, float gain,
                           float out[restrict SYNTH_BLOCK]) {
    const float duty = fixed_to_float(instrument->duty);
    const float period = 1 / step;
    float at[SYNTH_BLOCK];
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        at[i] = wrap(*phase + step * (float)i);
    }
    *phase = wrap(*phase + step * SYNTH_BLOCK);
    switch (instrument->wave) {
    case WAVE_TRIANGLE:
        for (int i = 0; i < SYNTH_BLOCK; i++) {
            out[i] += gain * (1 - 4 * fabsf(wrap(at[i] + 0.25F) - 0.5F));
        }
        break;
    case WAVE_SAW:
        for (int i = 0; i < SYNTH_BLOCK; i++) {
            out[i] += gain * (2 * at[i] - 1 - soften_edge(at[i], period));
        }
        break;
    case WAVE_PULSE: // One saw less another, so it is centred on zero whatever its duty.
        for (int i = 0; i < SYNTH_BLOCK; i++) {
            const float other = wrap(at[i] + 1 - duty);
            out[i] += gain * (2 * (other - at[i]) + soften_edge(at[i], period) -
                              soften_edge(other, period));
        }
        break;
    default:
        for (int i = 0; i < SYNTH_BLOCK; i++) {
            out[i] += gain * sine(at[i]);
        }
    }
}

static void add_fm(Voice *voice, float seconds, float step, float out[SYNTH_BLOCK]) {
    const Instrument *instrument = voice->instrument;
    const float fm_step = step * fixed_to_float(instrument->fm_ratio);
    // The depth, in radians, is held down to where the side bands stay below half the sample rate.
    const float room = fmaxf(0, (0.5F - step) / fm_step - 1.5F);
    const float depth =
        fminf(room, fixed_to_float(instrument->fm) * fading(seconds, instrument->fm_decay));
    const float phase = voice->phase;
    const float fm_phase = voice->fm_phase;
    const float fm_pace = fminf(fm_step, 0.5F);
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        const float bend = depth * 0.15915F * sine(wrap(fm_phase + fm_pace * (float)i));
        out[i] += sine(wrap(4 + phase + step * (float)i + bend));
    }
    voice->phase = wrap(phase + step * SYNTH_BLOCK);
    voice->fm_phase = wrap(fm_phase + fm_pace * SYNTH_BLOCK);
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
        voice->pitch + faded(instrument->drop, seconds, instrument->drop_time) +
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

// A filter's input and its two memories, or how much of each goes into something.
typedef struct Weights {
    float input, band, low;
} Weights;

static float weighed(Weights values, Weights by) {
    return values.input * by.input + values.band * by.band + values.low * by.low;
}

static float weighed_with(float more, Weights values, Weights by) {
    return (more + values.input * by.input) + (values.band * by.band + values.low * by.low);
}

// What `by` makes of the next sample's memories, as weights on this sample's values.
static Weights chained(Weights by, Weights next_band, Weights next_low) {
    return (Weights){.input = by.band * next_band.input + by.low * next_low.input,
                     .band = by.band * next_band.band + by.low * next_low.band,
                     .low = by.band * next_band.low + by.low * next_low.low};
}

// A state-variable filter with trapezoidal integrators, stable however fast the cutoff moves.
static void filter(Voice *restrict voice, float seconds, float samples[restrict SYNTH_BLOCK]) {
    const Instrument *instrument = voice->instrument;
    const float octaves = faded(instrument->sweep, seconds, instrument->sweep_time);
    const float cutoff = fixed_to_float(instrument->cutoff) * exp2f(octaves) / SAMPLE_RATE;
    const float g = tanf(3.14159F * fminf(cutoff, HIGHEST_STEP));
    const float damping = 2 - 2 * fixed_to_float(instrument->resonance);
    const float norm = 1 / (1 + g * (g + damping));
    // Its equations are multiplied out, so that each sample waits on as little as it can.
    const Weights high = {.input = norm, .band = -(damping + g) * norm, .low = -norm};
    const Weights band = {.input = g * high.input, .band = 1 + g * high.band, .low = g * high.low};
    const Weights low = {.input = g * band.input, .band = g * band.band, .low = 1 + g * band.low};
    const Weights taps[] = {
        [FILTER_LOWPASS] = low, [FILTER_HIGHPASS] = high, [FILTER_BANDPASS] = band};
    const Weights tap = taps[instrument->filter];
    const Weights next_band = {
        .input = 2 * band.input, .band = 2 * band.band - 1, .low = 2 * band.low};
    const Weights next_low = {.input = 2 * low.input, .band = 2 * low.band, .low = 2 * low.low - 1};
    // Two samples are taken at a step, for the same reason.
    const Weights band_after = chained(next_band, next_band, next_low);
    const Weights low_after = chained(next_low, next_band, next_low);
    const Weights tap_after = chained(tap, next_band, next_low);
    Weights now = {.band = voice->band, .low = voice->low};
    for (int i = 0; i < SYNTH_BLOCK; i += 2) {
        const float second = samples[i + 1];
        now.input = samples[i];
        samples[i] = weighed(now, tap);
        samples[i + 1] = second * tap.input + weighed(now, tap_after);
        now = (Weights){.band = weighed_with(second * next_band.input, now, band_after),
                        .low = weighed_with(second * next_low.input, now, low_after)};
    }
    voice->band = now.band;
    voice->low = now.low;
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
