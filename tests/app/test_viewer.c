// Watching, seeking and passing on replays, and challenges.
#include "games/selva/view/view.h"
#include "shell/launch.h"
#include "shell/play/play.h"
#include "shell/play/replay_request.h"
#include "shell/replay/timeline.h"
#include "support/hands.h"

#include <time.h>

#define ROUND "--scene estrellitas-play --window 390x844 --seed 2"

static const Match *watched(void) {
    const struct {
        ReplayRequest request;
        Blob file;
        Timeline timeline;
    } *viewer = rig->director.layers[rig->director.floor].self;
    assert_ptr_equal(rig->director.layers[rig->director.floor].type, &viewer_scene);
    return viewer->timeline.match;
}

static void drop(const char *path) {
    app_handle(rig, &(SDL_Event){.drop = {.type = SDL_EVENT_DROP_FILE, .data = path}});
    rig_ticks(1);
}

TEST(seeking_to_any_tick_gives_the_hash_of_playing_straight_there) {
    for (const Game *const *game = registry_games; *game; game++) {
        rig_open(phrase(SAMPLES "/v1/%s.replay", (*game)->rules->id).text);
        Context *ctx = &rig->ctx;
        Timeline timeline;
        timeline_open(&timeline, *game, blob_bytes(ctx->launch->replay));
        const int ticks = (int)timeline.match->replay.ticks;
        Hash *straight = memory_new((size_t)ticks + 1, sizeof(Hash));
        for (int tick = 0; tick <= ticks; tick++) {
            straight[tick] = run_hash(&timeline.match->run);
            match_advance(timeline.match, ctx);
        }
        timeline_close(&timeline);
        timeline_open(&timeline, *game, blob_bytes(ctx->launch->replay));
        Rng rng = {0};
        const int edges[] = {
            ticks / 2, -9, ticks + 9, 0, (int)timeline.interval, (int)timeline.interval - 1};
        for (int i = 0; i < 150; i++) {
            const int tick = i < COUNT_OF(edges) ? edges[i] : rng_below(&rng, ticks + 1);
            timeline_seek(&timeline, ctx, tick);
            assert_true(run_hash(&timeline.match->run) == straight[int_clamp(tick, 0, ticks)]);
        }
        timeline_close(&timeline);
        free(straight);
    }
}

TEST(a_pad_pauses_seeks_and_changes_the_speed) {
    rig_open(SAMPLES "/v1/selva.replay");
    SDL_Joystick *pad = hands_take(DEVICE_PAD);
    rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_SOUTH);
    const uint32_t paused_at = watched()->run.tick;
    rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_DPAD_RIGHT);
    rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_DPAD_RIGHT);
    hands_choose("⏪");
    hands_choose("×1");
    assert_int_equal(watched()->run.tick, paused_at + 300);
    hands_choose("▶");
    const uint32_t before = watched()->run.tick;
    rig_ticks(50);
    assert_int_equal(watched()->run.tick, before + 100);
}

TEST(an_entry_still_plays_after_the_tuning_files_change) {
    rig_open(ROUND);
    rig_wait_for("estrellitas-end", 1801);
    const Hash played = run_hash(&rig->ctx.play.match->run);
    rig_write("mods/estrellitas/tuning.yaml", "star_points: 1\nfirst_gap: 2\n");
    rig_open("estrellitas --scene scores --window 390x844");
    hands_take(DEVICE_KEYBOARD);
    rig_ticks(12);
    rig_tap_key(SDL_SCANCODE_DOWN);
    rig_tap_key(SDL_SCANCODE_RETURN);
    rig_wait_for("viewer", 30);
    rig_ticks(1800);
    assert_true(run_hash(&watched()->run) == played);
}

TEST(an_export_opens_when_dropped_on_the_window_and_anything_else_is_refused) {
    rig_open(SAMPLES "/v1/selva.replay");
    hands_take(DEVICE_MOUSE);
    hands_choose("⬇");
    const Phrase name = phrase("exports/selva-%d-%04x.replay", (int)watched()->replay.score,
                               (unsigned)(watched()->replay.hash & 0xffff));
    rig_open("--scene lobby");
    drop(SAMPLES "/v1/config.yaml");
    assert_contains(rig_notice(), "Eso es un texto");
    drop(storage_path(rig->ctx.storage, name.text).text);
    rig_wait_for("viewer", 30);
    assert_string_equal(watched()->game->rules->id, "selva");
}

TEST(the_daily_challenge_is_the_utc_date_on_the_games_own_field_and_difficulty) {
    char before[16];
    char after[16];
    strftime(before, sizeof before, "%Y%m%d", gmtime(&(time_t){time(NULL)}));
    rig_open("--scene challenges --window 1000x600");
    hands_take(DEVICE_TOUCH);
    hands_choose("Estrellitas");
    rig_wait_for("modes", 30);
    hands_choose("1 jugador");
    rig_wait_for("goal", 60);
    strftime(after, sizeof after, "%Y%m%d", gmtime(&(time_t){time(NULL)}));
    const RunOptions *options = &rig->ctx.play.match->run.options;
    assert_between(options->seed, SDL_atoi(before), SDL_atoi(after));
    assert_string_equal(run_mode(&rig->ctx.play.match->run).name, "daily");

    rig_open("estrellitas --challenge --seed 77 --scene estrellitas-play --window 1000x600");
    options = &rig->ctx.play.match->run.options;
    assert_true(options->field_width == 390 && options->field_height == 844);

    rig_write("config.yaml", "selva: {difficulty: 1}\n");
    rig_open("selva --challenge --seed 77 --scene selva-play");
    options = &rig->ctx.play.match->run.options;
    assert_true(options->seed == 77 && options->difficulty == 2);
}

TEST(a_replay_gives_a_link_and_can_be_taken_up_as_a_challenge) {
    rig_open(SAMPLES "/v1/selva.replay");
    const RunOptions theirs = watched()->run.options;
    hands_take(DEVICE_KEYBOARD);
    hands_choose("🔗");
    assert_contains(rig_notice(),
                    phrase("recreativa selva --challenge --seed=%u", (unsigned)theirs.seed).text);
    SDL_strlcpy(rig->ctx.settings->now.site, "https://example.invalid/",
                sizeof rig->ctx.settings->now.site);
    hands_choose("🔗");
    assert_contains(rig_notice(), phrase("?game=selva&seed=%u", (unsigned)theirs.seed).text);
    hands_choose("🕹");
    rig_wait_for("selva-home", 30);
    hands_choose("Comenzar");
    rig_wait_for("selva-play", 30);
    assert_int_equal(rig->ctx.play.match->run.options.seed, theirs.seed);
}

TEST(each_games_table_plays_its_own_last_run) {
    static const char *const games[] = {"selva", "coffee"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        rig_open(phrase("--scene %s-play", games[i]).text);
        rig_ticks(30);
    }
    for (int i = 0; i < COUNT_OF(games); i++) {
        rig_open(phrase("%s --scene scores", games[i]).text);
        hands_take(DEVICE_KEYBOARD);
        hands_choose("última partida");
        rig_wait_for("viewer", 30);
        assert_string_equal(watched()->game->rules->id, games[i]);
    }
}

TEST(closing_a_paused_replay_brings_the_music_back) {
    rig_open(ROUND);
    rig_ticks(600);
    play_leave(NULL, &rig->ctx);
    rig_open("estrellitas");
    drop(storage_path(rig->ctx.storage, "replays/last.replay").text);
    rig_wait_for("viewer", 30);
    rig_press("⏸");
    assert_true(audio_music_is_paused(rig->ctx.audio));
    rig_press("✖");
    rig_wait_for("estrellitas-start", 30);
    assert_false(audio_music_is_paused(rig->ctx.audio));
}

TEST(a_replay_that_is_paused_and_wound_to_its_end_settles_and_shows_its_result) {
    rig_open(SAMPLES "/v1/selva.replay --window 800x600");
    rig_press("⏸");
    while (!match_is_over(watched())) {
        rig_tap(rig_button("⏩"));
    }
    const uint32_t without_card = rig_pixel(290, 300);
    rig_ticks(2 * TICKS_PER_SECOND);
    assert_int_equal(((const SelvaView *)watched()->view)->shown_points,
                     selva_state(watched())->points);
    assert_true((rig_pixel(290, 300) >> 8 & 0xff) < 60 && (without_card >> 8 & 0xff) > 90);
}

TEST(closing_a_replay_returns_to_the_table_that_it_was_opened_from) {
    rig_open(ROUND);
    rig_wait_for("estrellitas-end", 1801);
    const Phrase music = audio_music_name(rig->ctx.audio);
    rig_press("scores");
    rig_press("entry-1");
    rig_wait_for("viewer", 60);
    rig_settle();
    rig_tap_key(SDL_SCANCODE_AC_BACK);
    rig_wait_for("scores", 60);
    assert_true(ui_has_focus(rig_ui(), "entry", 1));
    assert_string_equal(audio_music_name(rig->ctx.audio).text, music.text);
    rig_tap_key(SDL_SCANCODE_AC_BACK);
    assert_string_equal(rig_scene(), "estrellitas-end");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(seeking_to_any_tick_gives_the_hash_of_playing_straight_there),
        RIG_TEST(a_pad_pauses_seeks_and_changes_the_speed),
        RIG_TEST(an_entry_still_plays_after_the_tuning_files_change),
        RIG_TEST(an_export_opens_when_dropped_on_the_window_and_anything_else_is_refused),
        RIG_TEST(the_daily_challenge_is_the_utc_date_on_the_games_own_field_and_difficulty),
        RIG_TEST(a_replay_gives_a_link_and_can_be_taken_up_as_a_challenge),
        RIG_TEST(each_games_table_plays_its_own_last_run),
        RIG_TEST(closing_a_paused_replay_brings_the_music_back),
        RIG_TEST(a_replay_that_is_paused_and_wound_to_its_end_settles_and_shows_its_result),
        RIG_TEST(closing_a_replay_returns_to_the_table_that_it_was_opened_from),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
