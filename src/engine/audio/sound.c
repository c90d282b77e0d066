#include "engine/audio/sound.h"

#include "config/binder.h"
#include "engine/audio/notation.h"
#include "engine/geometry.h"

#include <SDL3/SDL_stdinc.h>

enum { MAX_SECONDS = 600 };

typedef struct Track {
    Instrument instrument; // First, so that its fields and the track's share one schema.
    const YamlNode *notes;
    int32_t length;    // The steps that a note lasts unless it says otherwise.
    int32_t transpose; // Semitones.
    Fixed gate;        // The share of its length for which a note sounds.
} Track;

typedef struct Score {
    int32_t group;
    int32_t steps; // Steps per beat.
    int32_t bar;   // Steps per bar.
    bool loop;
    Fixed tempo;  // Beats per minute.
    Fixed swing;  // The share of a step by which every second step is late.
    Fixed volume; // It multiplies the amplitude.
    Fixed vary;   // Semitones.
    Fixed echo_steps;
    const YamlNode *patterns;
    Track tracks[SOUND_MAX_TRACKS];
    int32_t tracks_count;
} Score;

static const char *const groups[] = {"game", "interface", "music", NULL};
static const char *const waves[] = {"sine", "triangle", "saw", "pulse", "noise", NULL};
static const char *const filters[] = {"none", "lowpass", "highpass", "bandpass", NULL};

static const Field track_schema[] = {
    {NODE_FIELD(Track, notes), .required = true},
    {INT_FIELD(Track, length, 1, 64, 1)},
    {INT_FIELD(Track, transpose, -48, 48, 0)},
    {FIXED_FIELD(Track, gate, 0.05, 4, 0.9)},
    {CHOICE_FIELD(Instrument, wave, waves, WAVE_SINE)},
    {FIXED_FIELD(Instrument, duty, 0.05, 0.95, 0.5)},
    {FIXED_FIELD(Instrument, detune, 0, 24, 0)},
    {FIXED_FIELD(Instrument, gain, 0, 4, 0.25)},
    {FIXED_FIELD(Instrument, pan, -1, 1, 0)},
    {FIXED_FIELD(Instrument, echo, 0, 1, 0)},
    {FIXED_FIELD(Instrument, attack, 0.001, 5, 0.004)},
    {FIXED_FIELD(Instrument, decay, 0.005, 10, 0.2)},
    {FIXED_FIELD(Instrument, sustain, 0, 1, 0.6)},
    {FIXED_FIELD(Instrument, release, 0.005, 5, 0.06)},
    {FIXED_FIELD(Instrument, drop, -60, 60, 0)},
    {FIXED_FIELD(Instrument, drop_time, 0.001, 5, 0.03)},
    {FIXED_FIELD(Instrument, slide, -600, 600, 0)},
    {FIXED_FIELD(Instrument, vibrato, 0, 24, 0)},
    {FIXED_FIELD(Instrument, vibrato_rate, 0.1, 80, 5.5)},
    {FIXED_FIELD(Instrument, vibrato_delay, 0, 5, 0)},
    {FIXED_FIELD(Instrument, tremolo, 0, 1, 0)},
    {FIXED_FIELD(Instrument, tremolo_rate, 0.1, 120, 6)},
    {FIXED_FIELD(Instrument, fm, 0, 12, 0)},
    {FIXED_FIELD(Instrument, fm_ratio, 0.1, 16, 2)},
    {FIXED_FIELD(Instrument, fm_decay, 0.005, 20, 0.2)},
    {CHOICE_FIELD(Instrument, filter, filters, FILTER_NONE)},
    {FIXED_FIELD(Instrument, cutoff, 20, 18000, 2000)},
    {FIXED_FIELD(Instrument, resonance, 0, 0.95, 0.2)},
    {FIXED_FIELD(Instrument, sweep, -8, 8, 0)},
    {FIXED_FIELD(Instrument, sweep_time, 0.005, 10, 0.15)},
    {0},
};

static const Field score_schema[] = {
    {CHOICE_FIELD(Score, group, groups, SOUND_GAME)},
    {BOOL_FIELD(Score, loop, false)},
    {FIXED_FIELD(Score, tempo, 20, 1500, 120)},
    {INT_FIELD(Score, steps, 1, 12, 4)},
    {INT_FIELD(Score, bar, 1, 96, 16)},
    {FIXED_FIELD(Score, swing, 0, 0.5, 0)},
    {FIXED_FIELD(Score, volume, 0, 8, 1)},
    {FIXED_FIELD(Score, vary, 0, 12, 0)},
    {FIXED_FIELD(Score, echo_steps, 0.25, 16, 3)},
    {NODE_FIELD(Score, patterns)},
    {LIST_FIELD(Score, tracks, track_schema, 1), .required = true},
    {0},
};

static double samples_per_step(const Score *score) {
    return SAMPLE_RATE * 60.0 / ((double)fixed_to_float(score->tempo) * score->steps);
}

// Swing delays every second step.
static int32_t sample_at(const Score *score, int step) {
    return (int32_t)((step + step % 2 * (double)fixed_to_float(score->swing)) *
                     samples_per_step(score));
}

static int compare_notes(const void *a, const void *b) {
    return ((const Note *)a)->start - ((const Note *)b)->start;
}

static bool read_track(const Score *score, int index, Notation *notation) {
    notation->default_length = score->tracks[index].length;
    return notation_read(notation, score->tracks[index].notes);
}

// In a loop, a short track repeats to the length of the longest.
static bool add_track(Sound *sound, const Score *score, int index, int steps,
                      const Notation *notation) {
    const Track *track = &score->tracks[index];
    if (notation->steps == 0 || (score->loop && steps % notation->steps != 0)) {
        return error_at(notation->error, notation->file, track->notes->line,
                        "this track's %d steps do not go evenly into the %d of the longest",
                        notation->steps, steps);
    }
    const int repeats = score->loop ? steps / notation->steps : 1;
    if (notation->count * repeats > SOUND_MAX_NOTES - sound->note_count) {
        return error_at(notation->error, notation->file, track->notes->line,
                        "more than 16,384 notes in all");
    }
    sound->instruments[index] = track->instrument;
    for (int i = 0; i < notation->count * repeats; i++) {
        const StepNote *note = &notation->notes[i % notation->count];
        const int step = note->start + i / notation->count * notation->steps;
        const int32_t start = sample_at(score, step);
        sound->notes[sound->note_count++] = (Note){
            .start = start,
            .length = fixed_mul(sample_at(score, step + note->length) - start, track->gate),
            .velocity = note->velocity,
            .pitch = (int16_t)(note->pitch + track->transpose),
            .instrument = (int16_t)index,
        };
    }
    return true;
}

static bool arrange(Sound *sound, const Score *score, Notation *notation) {
    int steps = 0;
    for (int i = 0; i < score->tracks_count; i++) {
        if (!read_track(score, i, notation)) {
            return false;
        }
        steps = SDL_max(steps, notation->steps);
    }
    if (steps * samples_per_step(score) > (double)MAX_SECONDS * SAMPLE_RATE) {
        return error_add(notation->error, "%s: longer than ten minutes", notation->file);
    }
    for (int i = 0; i < score->tracks_count; i++) {
        if (!read_track(score, i, notation) || !add_track(sound, score, i, steps, notation)) {
            return false;
        }
    }
    SDL_qsort(sound->notes, (size_t)sound->note_count, sizeof(Note), compare_notes);
    sound->group = (SoundGroup)score->group;
    sound->loop = score->loop;
    sound->volume = fixed_to_float(score->volume);
    sound->vary = fixed_to_float(score->vary);
    sound->length = sample_at(score, steps);
    sound->echo_delay = (int32_t)(fixed_to_float(score->echo_steps) * samples_per_step(score));
    return true;
}

Sound *sound_compile(Bytes text, const char *file, Error *error) {
    Score score;
    schema_reset(score_schema, &score);
    YamlNode *root = document_parse(text, file, error);
    if (!root || !binder_read(root, score_schema, &score, file, error)) {
        document_free(root);
        return NULL;
    }
    // Most sounds use little of this room, so none of it is cleared.
    Notation notation = {.patterns = score.patterns,
                         .bar = score.bar,
                         .file = file,
                         .error = error,
                         .notes = memory_resize(NULL, SOUND_MAX_NOTES, sizeof(StepNote))};
    Sound *sound = memory_resize(NULL, 1, sizeof(Sound) + SOUND_MAX_NOTES * sizeof(Note));
    *sound = (Sound){0};
    const bool ok = arrange(sound, &score, &notation);
    free(notation.notes);
    document_free(root);
    if (!ok) {
        free(sound);
        return NULL;
    }
    return memory_resize(sound, 1, sizeof(Sound) + (size_t)sound->note_count * sizeof(Note));
}
