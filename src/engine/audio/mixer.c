#include "engine/audio/mixer.h"

#include "engine/geometry.h"

// How much a level may change in one block.
static const float FADE_STEP = SYNTH_BLOCK / (0.45F * SAMPLE_RATE);
static const float QUICK_STEP = SYNTH_BLOCK / (0.05F * SAMPLE_RATE);

void mixer_play(Mixer *mixer, const Sound *sound, float transpose, float pan) {
    synth_play(&mixer->effects, (SoundPlayer){.sound = sound,
                                              .gain = mixer->groups[sound->group],
                                              .transpose = transpose,
                                              .pan = pan});
}

void mixer_music(Mixer *mixer, const Sound *music) {
    if (mixer->decks[mixer->live].music == music && (!music || music->loop)) {
        mixer->music_paused = false;
        return;
    }
    Deck *old = &mixer->decks[mixer->live];
    if (mixer->music_paused) {
        old->level = 0;
    }
    mixer->music_paused = false;
    mixer->live = !mixer->live;
    Deck *deck = &mixer->decks[mixer->live];
    synth_reset(&deck->synth);
    deck->level = 0;
    deck->music = music;
    if (music) {
        deck->level = mixer->groups[SOUND_MUSIC]; // Its first note has an attack of its own.
        synth_play(&deck->synth, (SoundPlayer){.sound = music, .gain = 1});
    }
}

static void add_ramped(StereoBlock *sum, const StereoBlock *part, float from, float to) {
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        const float level = mix(from, to, (float)i / SYNTH_BLOCK);
        sum->samples[i][0] += part->samples[i][0] * level;
        sum->samples[i][1] += part->samples[i][1] * level;
    }
}

static float step_toward(float level, float target, float step) {
    return clamp(target, level - step, level + step);
}

// Leaves a sample alone up to the knee, and squeezes a louder one so that it never reaches 1.
static float limit(float sample) {
    const float knee = 0.7F;
    const float over = fabsf(sample) - knee;
    return over <= 0 ? sample : copysignf(knee + over / (1 + over / (1 - knee)), sample);
}

static float level_wanted(const Mixer *mixer, int deck) {
    return deck == mixer->live && !mixer->music_paused ? mixer->groups[SOUND_MUSIC] : 0;
}

void mixer_render(Mixer *mixer, StereoBlock *out) {
    StereoBlock sum = {0};
    StereoBlock part;
    synth_render(&mixer->effects, &sum);
    for (int i = 0; i < 2; i++) {
        Deck *deck = &mixer->decks[i];
        const bool live = i == mixer->live;
        const float before = deck->level;
        deck->level = step_toward(before, level_wanted(mixer, i), live ? QUICK_STEP : FADE_STEP);
        if (before + deck->level > 0 && synth_render(&deck->synth, &part)) {
            add_ramped(&sum, &part, before, deck->level);
        }
    }
    const float before = mixer->master_level;
    mixer->master_level = step_toward(before, mixer->master, QUICK_STEP);
    *out = (StereoBlock){0};
    add_ramped(out, &sum, before, mixer->master_level);
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        out->samples[i][0] = limit(out->samples[i][0]);
        out->samples[i][1] = limit(out->samples[i][1]);
    }
}

bool mixer_is_silent(const Mixer *mixer) {
    bool is_silent = synth_is_silent(&mixer->effects);
    for (int i = 0; i < 2; i++) {
        const Deck *deck = &mixer->decks[i];
        is_silent &= deck->level + level_wanted(mixer, i) == 0 || synth_is_silent(&deck->synth);
    }
    return is_silent;
}
