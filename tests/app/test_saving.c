// Scores, settings and replays in the home folder.
#include "app/run_json.h"
#include "games/estrellitas/rules/estrellitas.h"
#include "support/saved.h"

#include <unistd.h>

#define ROUND "--scene estrellitas-play --window 390x844 --seed 2"

static int play_round(const char *arguments) {
    rig_open(arguments);
    rig_wait_for("estrellitas-end", 1801);
    rig_ticks(30);
    assert_true(rig->ctx.play.match->run.status.score > 0);
    return rig->ctx.play.match->run.status.score;
}

static const Score *narrow(int place) {
    const ScoreTable table = score_table(&estrellitas_rules, (ScoreTableKey){.variant = 0});
    return scores_at(rig->ctx.scores, &table, place);
}

static void add(int points) {
    add_entry(rig->ctx.records, entry_of(points));
}

static void copy_sample(const char *name) {
    char *text = SDL_LoadFile(phrase("%s/v1/%s", SAMPLES, name).text, NULL);
    assert_non_null(text);
    rig_write(name, text);
    SDL_free(text);
}

TEST(a_score_is_kept_at_once_with_a_replay_that_verifies) {
    const int score = play_round(ROUND);
    assert_int_equal(saved_entry(0).score, score);
    rig_open("");
    assert_int_equal(narrow(0)->score, score);
    assert_int_equal(strlen(narrow(0)->date), 10);
    Json json = {0};
    assert_true(run_json_verdict(&json, rig->ctx.resources,
                                 rig_read_bytes(phrase("replays/%s", narrow(0)->file.replay).text),
                                 &(Error){0}));
    assert_contains(json.text,
                    phrase("\"ticks\":%d,\"score\":%d", narrow(0)->last_tick, score).text);
    assert_true(run_json_verdict(&json, rig->ctx.resources, rig_read_bytes("replays/last.replay"),
                                 &(Error){0}));
}

TEST(wide_cheated_and_modded_runs_stay_out_of_the_narrow_table) {
    play_round("--scene estrellitas-play --window 700x844 --seed 2");
    assert_string_equal(saved_entry(0).table.variant, "wide");
    play_round(ROUND " --invincible");
    play_round("estrellitas --autoplay");
    rig_write("mods/estrellitas/tuning.yaml", "star_points: 1000\n");
    assert_true(play_round(ROUND) >= 1000);
    assert_int_equal(rig_entry_count(), 2); // The mod has a narrow table of its own.
    rig_write("mod.yaml", "on: false\n");
    rig_open("");
    assert_null(narrow(0));
}

TEST(a_faulty_mod_is_named_and_the_stock_game_starts) {
    rig_write("mods/estrellitas/tuning.yaml", "lives: 9\nduration: soon\n");
    rig_open(ROUND);
    assert_contains(rig_log(), "tuning.yaml:2: 'duration' must be");
    assert_int_equal(rig->ctx.play.match->run.status.lives, 3);
}

TEST(a_name_is_typed_or_tapped_and_offered_next_time) {
    play_round(ROUND);
    rig_press("Tu nombre");
    rig_tap_key(SDL_SCANCODE_0);
    rig_tap_key(SDL_SCANCODE_X);
    rig_tap_key(SDL_SCANCODE_BACKSPACE);
    rig_press("Ñ");
    rig_tap_key(SDL_SCANCODE_P);
    rig_tap_key(SDL_SCANCODE_RETURN);
    assert_string_equal(rig_scene(), "estrellitas-end");
    play_round(ROUND);
    assert_string_equal(narrow(0)->name, "0Ñp");
    assert_string_equal(narrow(1)->name, "0Ñp");
}

TEST(a_table_shows_the_best_ten_and_of_equal_scores_the_earlier_first) {
    rig_open("");
    add(5);
    Score tied[SCORE_TABLE_SIZE];
    for (int i = 0; i < SCORE_TABLE_SIZE; i++) {
        assert_int_equal(narrow(i)->score, 5);
        tied[i] = add_entry(rig->ctx.records, entry_of(50));
    }
    for (int restarts = 0; restarts < 2; restarts++) {
        for (int i = 0; i < SCORE_TABLE_SIZE; i++) {
            assert_string_equal(narrow(i)->run, tied[i].run);
        }
        assert_null(narrow(SCORE_TABLE_SIZE));
        rig_open("");
    }
    assert_int_equal(saved_entry(SCORE_TABLE_SIZE).score, 5);
}

TEST(two_running_copies_lose_no_score) {
    rig_open("");
    Storage storage = *rig->ctx.storage;
    Records other;
    records_open(&other, &storage);
    add(10);
    add_entry(&other, entry_of(20));
    add(30);
    records_close(&other);
    app_refresh(rig);
    assert_int_equal(narrow(1)->score, 20);
    assert_int_equal(saved_count(RECORD_ENTRY), 3);
}

TEST(a_damaged_file_is_set_aside_and_the_player_is_told) {
    rig_write("config.yaml.damaged-1", "older");
    rig_write("config.yaml", "sound: [{game: ");
    rig_open("");
    rig_ticks(1);
    assert_contains(rig->ctx.notices->message.text, "dañado");
    assert_string_equal(rig_read("config.yaml.damaged-1"), "older");
    assert_string_equal(rig_read("config.yaml.damaged-2"), "sound: [{game: ");
}

TEST(what_a_newer_release_wrote_survives_a_save) {
    rig_write("config.yaml", "hologram: {depth: 3}\nmaster_volume: 900\nsound: false\n");
    rig_open("--scene lobby --lang ca");
    assert_contains(rig_log(), "config.yaml:2: 'master_volume' must be");
    assert_false(rig->ctx.settings->now.sound);
    rig_tap_key(SDL_SCANCODE_F7);
    assert_contains(rig_read("config.yaml"), "depth: 3");
    assert_contains(rig_read("config.yaml"), "sound: true");
    assert_null(strstr(rig_read("config.yaml"), "language")); // A flag is not a setting.

    rig_write("config.yaml", "version: 2\n");
    rig_tap_key(SDL_SCANCODE_F7);
    assert_string_equal(rig_read("config.yaml"), "version: 2\n");
}

TEST(the_language_switch_is_immediate_and_kept) {
    rig_open("--scene lobby");
    rig_press("Español");
    rig_ticks(1);
    rig_press("Valencià");
    rig_open("");
    assert_string_equal(tr(&rig->ctx, "shell.paused"), "Paused");
}

TEST(a_symbolic_link_stays_one) {
    char link[2 * PATH_SIZE];
    SDL_snprintf(link, sizeof link, "%s/config.yaml", rig_home);
    rig_write("elsewhere.yaml", "");
    assert_int_equal(symlink("elsewhere.yaml", link), 0);
    rig_open("");
    rig_tap_key(SDL_SCANCODE_F7);
    assert_contains(rig_read("elsewhere.yaml"), "sound: false");
}

TEST(where_nothing_can_be_saved_play_goes_on_with_one_notice) {
    rig_write("records", "in the way");
    const int score = play_round(ROUND);
    assert_true(rig->ctx.notices->told_write_failure);
    add(1);
    assert_int_equal(narrow(0)->score, score);
    assert_int_equal(narrow(1)->score, 1);

    // Once the way is clear, quitting saves them after all.
    rig_remove("records");
    rig_open(ROUND);
    assert_int_equal(narrow(0)->score, score);
}

TEST(a_better_score_moves_the_other_player_down) {
    rig_open("--scene coffee-play --players 2");
    Match *match = rig->ctx.play.match;
    match_add_final(match, 0, 100);
    match_add_final(match, 1, 200);
    rig_ticks(1);
    assert_int_equal(rig->ctx.entries->placings[0].place, 1);
    assert_int_equal(rig->ctx.entries->placings[1].place, 0);
}

TEST(a_named_game_opens_whatever_the_service_menu_was_turned_to) {
    rig_open("coffee");
    director_show(&rig->director, &rig->ctx,
                  go_to(&preload_scene, TRANSITION_CUT)); // Which the rig skips.
    rig->ctx.game = rig->ctx.games[1];
    while (rig->ctx.base == &preload_scene) {
        rig_ticks(1);
    }
    assert_string_equal(rig->ctx.game->rules->id, "coffee");
}

TEST(version_1_files_open_whole) {
    copy_sample("config.yaml");
    copy_sample("scores.yaml");
    copy_sample("controllers.yaml");
    copy_sample("postfx.yaml");
    copy_sample("crtpi.yaml");
    rig_open("");
    const Options *options = &rig->ctx.settings->now;
    assert_string_equal(rig_log(), "");
    assert_string_equal(options->language, "ca");
    assert_int_equal(options->music_volume, 40);
    assert_int_equal(options->keyboard, LAYOUT_MAME);
    assert_int_equal(options->games[0].difficulty, 2);
    assert_int_equal(rig_entry_count(), 3);
    assert_string_equal(narrow(0)->name, "AÑA");
    assert_int_equal(narrow(0)->score, 420);
    assert_string_equal(narrow(0)->date, "2026-12-25");
    assert_true(options->overscan_x == 3 && options->aspect == ASPECT_BARS && options->lock);
    assert_int_equal(rig->ctx.input.bindings[LAYOUT_MAME].keys[1][CONTROL_FIRE],
                     SDL_SCANCODE_RSHIFT);
    const PadProfile *pad = &rig->ctx.input.pads.profiles[0];
    assert_true(pad->seat == 2 && pad->pinned && pad->sources[CONTROL_FIRE] == SOURCE_TRIGGERS + 1);
    assert_contains(pad->mapping, "a:b3");
    assert_string_equal(video_preset_name(&rig->ctx), "salón");
    rig->ctx.settings->now.lock = rig->ctx.settings->allowed.lock = false;
    rig_tap_key(SDL_SCANCODE_F4);
    assert_string_equal(video_preset_name(&rig->ctx), "fino");
    assert_null(strstr(rig_log(), ".yaml"));
}

TEST(a_fault_in_a_file_is_told_in_the_players_language_with_its_place) {
    static const char *const cases[][3] = {
        {"config.yaml", "\nmaster_volume: 900\n",
         "config.yaml:2: valor no válido: «master_volume»"},
        {"config.yaml", "language: ca\nvolum: 9\n", "config.yaml:2: la clau «volum» no existix"},
        {"config.yaml", "language: en\nsound: 7\n", "config.yaml:2: 'sound' must be"},
        {"mods/estrellitas/tuning.yaml", "lives: [", "tuning.yaml:2: está mal escrito"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        rig_write("config.yaml", "");
        rig_write(cases[i][0], cases[i][1]);
        rig_open("estrellitas");
        rig_ticks(1);
        assert_contains(rig_notice(), cases[i][2]);
    }
}

TEST(scores_that_cannot_be_cleared_are_not_said_to_be) {
    rig_open("--scene service-clear");
    add(5);
    rig->ctx.storage->is_read_only = true;
    rig_press("borrarlos");
    rig_ticks(2);
    assert_null(strstr(rig_notice(), "borrados"));
    assert_int_equal(rig_entry_count(), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_score_is_kept_at_once_with_a_replay_that_verifies),
        RIG_TEST(wide_cheated_and_modded_runs_stay_out_of_the_narrow_table),
        RIG_TEST(a_faulty_mod_is_named_and_the_stock_game_starts),
        RIG_TEST(a_name_is_typed_or_tapped_and_offered_next_time),
        RIG_TEST(a_table_shows_the_best_ten_and_of_equal_scores_the_earlier_first),
        RIG_TEST(two_running_copies_lose_no_score),
        RIG_TEST(a_damaged_file_is_set_aside_and_the_player_is_told),
        RIG_TEST(what_a_newer_release_wrote_survives_a_save),
        RIG_TEST(the_language_switch_is_immediate_and_kept),
        RIG_TEST(a_symbolic_link_stays_one),
        RIG_TEST(where_nothing_can_be_saved_play_goes_on_with_one_notice),
        RIG_TEST(a_better_score_moves_the_other_player_down),
        RIG_TEST(a_named_game_opens_whatever_the_service_menu_was_turned_to),
        RIG_TEST(version_1_files_open_whole),
        RIG_TEST(a_fault_in_a_file_is_told_in_the_players_language_with_its_place),
        RIG_TEST(scores_that_cannot_be_cleared_are_not_said_to_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
