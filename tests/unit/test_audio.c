#include "engine/audio/mixer.h"
#include "sim/tick.h"
#include "support/check.h"

#include <math.h>

static Mixer mixer;

static Sound *compile(const char *text) {
    Error error = {0};
    Sound *sound = sound_compile(text_bytes(text), "s.yaml", &error);
    assert_string_equal(error.text, "");
    return sound;
}

static void reset_mixer(void) {
    memset(&mixer, 0, sizeof mixer);
    mixer.master = mixer.master_level = 1;
    mixer.groups[SOUND_GAME] = mixer.groups[SOUND_INTERFACE] = mixer.groups[SOUND_MUSIC] = 1;
}

typedef struct Heard {
    float peak;
    int cycles;
} Heard;

static Heard listen(float seconds) {
    Heard heard = {0};
    float before = 0;
    for (int done = 0; done < (int)(seconds * SAMPLE_RATE); done += SYNTH_BLOCK) {
        StereoBlock block;
        mixer_render(&mixer, &block);
        for (int i = 0; i < SYNTH_BLOCK; i++) {
            const float sample = block.samples[i][0];
            heard.peak = fmaxf(heard.peak, fabsf(sample));
            heard.cycles += before < 0 && sample >= 0;
            before = sample;
        }
    }
    return heard;
}

TEST(notation_gives_pitches_and_times) {
    Sound *sound = compile("tempo: 60\nsteps: 1\nbar: 4\npatterns: {a: 'Bb3 - . F#4 |'}\n"
                           "tracks: [{gate: 1, notes: '$a $a^12 C4+E4:2*2'}]");
    static const int expected[][3] = {{58, 0, 2}, {66, 3, 1}, {70, 4, 2}, {78, 7, 1}};
    assert_int_equal(sound->note_count, 8);
    assert_int_equal(sound->length, 12 * SAMPLE_RATE);
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(sound->notes[i].pitch, expected[i][0]);
        assert_int_equal(sound->notes[i].start, expected[i][1] * SAMPLE_RATE);
        assert_int_equal(sound->notes[i].length, expected[i][2] * SAMPLE_RATE);
    }
    free(sound);
}

TEST(faulty_scores_are_refused_by_line) {
    static const char *const cases[][2] = {
        {"tracks:\n- notes: C4 H4", "s.yaml:2: 'H4' at step 1: expected a note"},
        {"tracks: [{notes: C4 D4 |}]", "not whole"},
        {"tracks: [{notes: $a}]", "no such pattern"},
        {"patterns: {a: $a}\ntracks: [{notes: $a}]", "nested"},
        {"patterns: {a: .*256, b: $a*256, c: $b*256}\ntracks: [{notes: $c*256}]", "longer than"},
        {"loop: true\ntracks: [{notes: C4:4}, {notes: C4:3}]", "do not go evenly"},
        {"tracks: [{notes: C4:0}]", "cannot read"},
        {"tempo: 100", "'tracks' is missing"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error = {0};
        assert_null(sound_compile(text_bytes(cases[i][0]), "s.yaml", &error));
        assert_contains(error.text, cases[i][1]);
    }
}

TEST(a_note_is_in_tune_and_then_stops) {
    Sound *sound = compile("tracks: [{sustain: 1, gate: 1, notes: A4:8}]");
    reset_mixer();
    mixer_play(&mixer, sound, 12, 0);
    assert_near(listen(1).cycles, 880, 2);
    listen(0.2F);
    assert_between(listen(1).peak, 0, 1e-6);
    free(sound);
}

TEST(groups_have_their_own_volumes_and_the_mix_never_clips) {
    Sound *sound = compile("group: interface\ntracks: [{wave: saw, gain: 4, notes: A2:8}]");
    reset_mixer();
    mixer.groups[SOUND_INTERFACE] = 0;
    mixer_play(&mixer, sound, 0, 0);
    assert_between(listen(0.2F).peak, 0, 1e-6);
    mixer.groups[SOUND_INTERFACE] = 1;
    for (int i = 0; i < 100; i++) {
        mixer_play(&mixer, sound, 0, 0);
    }
    assert_between(listen(0.2F).peak, 0.9, 1);
    free(sound);
}

TEST(music_loops_pauses_and_fades_out) {
    Sound *music =
        compile("group: music\nloop: true\ntracks: [{sustain: 1, gate: 0.4, notes: A4}]");
    reset_mixer();
    mixer_music(&mixer, music);
    assert_false(mixer_is_silent(&mixer));
    listen(2);
    assert_near(listen(0.3F).peak, 0.25, 0.05);
    mixer.music_paused = true;
    assert_false(mixer_is_silent(&mixer)); // It has yet to fade.
    listen(0.1F);
    assert_true(mixer_is_silent(&mixer));
    assert_between(listen(0.3F).peak, 0, 1e-6);
    mixer.music_paused = false;
    assert_false(mixer_is_silent(&mixer));
    assert_near(listen(0.3F).peak, 0.25, 0.05);
    mixer_music(&mixer, NULL);
    listen(0.2F);
    assert_between(listen(0.3F).peak, 0.02, 0.17);
    assert_between(listen(0.3F).peak, 0, 1e-6);
    free(music);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notation_gives_pitches_and_times),
        cmocka_unit_test(faulty_scores_are_refused_by_line),
        cmocka_unit_test(a_note_is_in_tune_and_then_stops),
        cmocka_unit_test(groups_have_their_own_volumes_and_the_mix_never_clips),
        cmocka_unit_test(music_loops_pauses_and_fades_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
