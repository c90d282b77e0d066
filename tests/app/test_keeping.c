// What a run earns is kept, whatever the player or the machine does meanwhile.
#include "shell/play/levels.h"
#include "support/hands.h"
#include "support/saved.h"

#define ROUND "--scene estrellitas-play --seed 2"
#define A_PICTURE "<svg width='9' height='9'><circle r='9'/></svg>"

static const struct {
    const char *game, *mode;
} campaigns[] = {{.game = "coffee", .mode = "story"},
                 {.game = "estrellitas", .mode = "journey"},
                 {.game = "selva", .mode = "expedition"}};

static const Run *run(void) {
    return &rig->ctx.play.match->run;
}

static void win_level(int campaign, int level) {
    rig_open(phrase("--scene %s-play --mode %s --stage %d --seed 1 --window 390x844",
                    campaigns[campaign].game, campaigns[campaign].mode, level)
                 .text);
    while (run_total(run(), "rating") == 0) {
        rig_play_until(run()->tick + 1, BOT_EXPERT);
    }
    assert_null(run()->status.outcome);
}

static int stars_on_the_map(void) {
    const Course course = levels_course(&rig->ctx, rig->ctx.game, game_levels_mode(rig->ctx.game));
    return progress_stars(rig->ctx.progress, &course, 2);
}

TEST(a_mod_of_pictures_sounds_and_texts_earns_all_that_the_stock_game_does) {
    rig_write("mods/estrellitas/art/cloud.svg", A_PICTURE);
    rig_write("mods/estrellitas/sounds/catch.yaml", "tracks: [{notes: C5}]");
    rig_write("mods/estrellitas/lang/es.yaml", "journey: Paseo");
    rig_write("mods/estrellitas/tuning.yaml", "# The stock figure.\r\nLives: 3\r\n");
    win_level(1, 1);
    assert_string_equal(rig_notice(), "");
    rig_open(phrase("estrellitas --challenge " ROUND " --seed %d", (int)challenge_date(0)).text);
    rig_seat_bots(BOT_EXPERT);
    rig_wait_for("estrellitas-end", 1801);
    rig_remove("mods");
    rig_open("estrellitas");
    assert_true(stars_on_the_map() > 0 && scores_best(rig->ctx.scores, "estrellitas") > 0);
    assert_true(saved_medal("estrellitas", "handful").earned && saved_count(RECORD_MONTH) == 1);
}

TEST(a_mod_of_the_rules_has_a_map_of_its_own_which_its_other_files_do_not_change) {
    rig_write("mods/estrellitas/levels/journey/1.yaml", "plan: {count: 3}");
    win_level(1, 1);
    const Course course = levels_course(&rig->ctx, rig->ctx.game, run()->options.mode);
    const int stars = stars_on_the_map();
    assert_true(stars > 0 && progress_is_open(rig->ctx.progress, &course, 2));
    assert_true(saved_level("estrellitas", "journey", 1).rating == 0 &&
                saved_count(RECORD_MEDAL) == 0);

    rig_write("mods/estrellitas/levels/journey/1.yaml",
              "\xef\xbb\xbf# Shorter.\r\nPlan:\r\n  count: 3\r\n");
    rig_write("mods/estrellitas/tuning.yaml", "lives: 3");
    rig_write("mods/estrellitas/art/cloud.svg", A_PICTURE);
    rig_write("mods/selva/levels/expedition/1.yaml", "mission: {level: {par: 11}}");
    rig_open("estrellitas");
    assert_int_equal(stars_on_the_map(), stars);
    assert_string_equal(rulebook_mod(rig->ctx.rulebooks, registry_game("coffee")), "");

    rig_write("mods/estrellitas/levels/journey/1.yaml", "plan: {count: 4}");
    rig_open("estrellitas --scene estrellitas-play");
    assert_int_equal(stars_on_the_map(), 0);
    assert_contains(rig_notice(), "no da medallas");
}

TEST(a_level_is_won_on_the_tick_that_it_is_won_and_counted_once) {
    enum { KILLED, LEFT, CLOSED, WATCHED, WAYS };
    for (int i = 0; i < COUNT_OF(campaigns); i++) {
        for (int way = 0; way < WAYS; way++) {
            rig_forget_records();
            win_level(i, 1);
            const int32_t rating = run_total(run(), "rating");
            if (way == KILLED) {
                rig_kill();
            } else if (way == LEFT) {
                rig_tap_key(SDL_SCANCODE_ESCAPE);
                rig_press("Salir");
                rig_wait_for("map", 60);
            } else if (way == WATCHED) {
                rig_wait_for("tally", 600);
            }
            rig_close();
            const LevelRecord level = saved_level(campaigns[i].game, campaigns[i].mode, 1);
            assert_true(level.rating == rating && level.cleared == 1 && level.failures == 0);
            assert_true(level.best_score > 0 && saved_suspended_tick() == 0);
            assert_true(
                replay_is_one(rig_read_bytes(phrase("replays/%s", level.file.replay).text)));
        }
    }
}

TEST(so_is_a_medal_that_waits_for_the_end_of_the_run) {
    win_level(2, 6);
    rig_kill();
    assert_true(saved_medal("selva", "barge").earned);
    rig_open("--scene selva-play --mode versus --seed 1");
    while (!run()->status.is_decided) {
        rig_play_until(run()->tick + 1, BOT_NOVICE);
    }
    assert_null(run()->status.outcome);
    rig_kill();
    assert_true(saved_medal("selva", "duel").earned);
}

TEST(a_folder_that_is_edited_between_two_runs_puts_nothing_in_the_wrong_table) {
    rig_write("mods/estrellitas/tuning.yaml", "star_points: 10");
    rig_open("estrellitas --seed 2 --window 390x844");
    rig_write("mods/estrellitas/tuning.yaml", "star_points: 1000");
    rig_press("Jugar");
    rig_wait_for("estrellitas-end", 1900);
    assert_true(saved_entry(0).mod[0] && scores_best(rig->ctx.scores, "estrellitas") >= 1000);
}

TEST(a_worse_run_of_a_level_takes_nothing_away) {
    win_level(1, 1);
    rig_wait_for("tally", 600);
    const LevelRecord best = saved_level("estrellitas", "journey", 1);
    rig_open("--scene estrellitas-play --mode journey --stage 1 --seed 1");
    rig_wait_for("tally", 6000);
    const LevelRecord now = saved_level("estrellitas", "journey", 1);
    assert_true(now.rating == best.rating && now.best_score == best.best_score);
    assert_int_equal(now.cleared + now.failures, 2);
    assert_string_equal(now.file.replay, best.file.replay);
}

TEST(a_round_that_is_hidden_and_ends_in_another_table_deletes_nothing) {
    rig_open(ROUND " --window 844x390");
    for (int points = 1; points <= SCORE_TABLE_SIZE; points++) {
        Score entry = entry_of(points);
        SDL_strlcpy(entry.table.variant, "wide", sizeof entry.table.variant);
        entry.file = records_add_replay(rig->ctx.records, text_bytes(phrase("%d", points).text));
        add_entry(rig->ctx.records, entry);
    }
    const ScoreTable wide = score_table_of_run(run());
    rig_play_until(600, BOT_EXPERT);
    app_secure(rig);
    assert_int_equal(scores_at(rig->ctx.scores, &wide, SCORE_TABLE_SIZE - 1)->score, 2);
    rig_resize(390, 844);
    rig_wait_for("pause", 2);
    rig_press("Continuar");
    rig->ctx.play.match->seats[0].source = SEAT_LOCAL;
    rig_wait_for("estrellitas-end", 1801);
    const Score *tenth = scores_at(rig->ctx.scores, &wide, SCORE_TABLE_SIZE - 1);
    assert_string_equal(rig_read(phrase("replays/%s", tenth->file.replay).text), "1");
    assert_int_equal(saved_count(RECORD_ENTRY), SCORE_TABLE_SIZE + 1);
    assert_string_equal(saved_entry(0).table.variant, "narrow");
}

TEST(a_name_given_in_another_copy_stays_when_the_run_goes_on) {
    rig_write("config.yaml", "name: Ana\n");
    rig_open(ROUND " --window 390x844");
    rig_play_until(600, BOT_EXPERT);
    app_secure(rig);
    App *first = rig;
    rig = NULL;
    rig_open("estrellitas --scene scores");
    rig_press("✏");
    rig_settle();
    rig_text("Bea");
    rig_ticks(1);
    rig_tap_key(SDL_SCANCODE_RETURN);
    rig_close();
    rig = first;
    rig_wait_for("estrellitas-end", 1801);
    rig_ticks(60);
    rig_button("Bea");
    assert_false(rig->ctx.entries->placings[0].unnamed);
    assert_true(saved_count(RECORD_ENTRY) == 1 && saved_entry(0).score == run()->status.score);
    assert_string_equal(saved_entry(0).name, "Bea");
}

TEST(no_record_names_a_replay_that_is_not_there_and_the_replay_is_retried) {
    rig_write("replays", "in the way");
    rig_open(ROUND " --window 390x844");
    rig_wait_for("estrellitas-end", 1801);
    assert_string_equal(saved_entry(0).file.replay, "");
    const int files = saved_files("records", ".records");
    rig_ticks(20 * TICKS_PER_SECOND);
    assert_int_equal(saved_files("records", ".records"), files);
    rig_remove("replays");
    rig_ticks(6 * TICKS_PER_SECOND);
    rig_kill();
    const Score entry = saved_entry(0);
    assert_replay_proves(rig_home, &entry);
}

TEST(a_run_whose_entry_cannot_be_saved_stays_suspended) {
    rig_open(ROUND " --window 390x844");
    rig_write("records", "in the way");
    rig_seat_bots(BOT_EXPERT);
    rig_wait_for("estrellitas-end", 1801);
    rig_kill();
    rig_remove("records");
    assert_between(saved_suspended_tick(), 1500, 1799);
}

TEST(coins_that_go_into_two_running_copies_add_up) {
    rig_write("config.yaml", "coins_per_credit: 1\n");
    rig_open("--scene lobby");
    App *first = rig;
    rig = NULL;
    rig_open("--scene lobby");
    for (int coins = 0; coins < 3; coins++) {
        rig_tap_key(SDL_SCANCODE_5);
        rig_ticks(30);
    }
    rig_close();
    rig = first;
    rig_tap_key(SDL_SCANCODE_5);
    assert_int_equal(coins_credits(rig->ctx.coins), 4);
    assert_contains(rig_read("till.yaml"), "unspent: 4\ncoins: 4\n");
}

TEST(a_mod_that_another_copy_turns_on_is_taken_up_once_the_run_is_over) {
    rig_open("estrellitas");
    rig_press("Jugar");
    rig_write("mods/estrellitas/tuning.yaml", "lives: 4");
    rig_write("mod.yaml", "on: true\nzip_id: '1'");
    app_refresh(rig);
    rig_ticks(60);
    assert_true(rig->ctx.play.running && !rig->ctx.mod_choice->on);
    rig_tap_key(SDL_SCANCODE_ESCAPE);
    rig_press("Salir");
    rig_ticks(30);
    assert_true(rig->ctx.mod_choice->on);
    assert_contains(rig_notice(), "mods");
}

static void watch(Bytes replay) {
    rig_open("--scene lobby --window 390x844");
    app_open_file(rig, "", replay);
    rig_wait_for("viewer", 60);
    rig_pixel(0, 0); // The curtain rises once the scene has been drawn.
    rig_ticks(30);
}

static bool is_marked(void) {
    return rig_words("mod")[0];
}

TEST(a_replay_with_modded_numbers_is_marked_and_is_no_stock_challenge) {
    rig_write("config.yaml", "site: https://example.invalid/\n");
    rig_write("mods/estrellitas/tuning.yaml", "star_points: 1000");
    rig_open(ROUND " --window 390x844");
    rig_wait_for("estrellitas-end", 1801);
    rig_ticks(70);
    rig_press("🔗");
    assert_true(strstr(rig_notice(), "seed=2") && !strstr(rig_notice(), "beat="));
    Blob modded = blob_copy(rig_read_bytes("replays/last.replay"));
    watch(blob_bytes(modded));
    assert_true(is_marked() && rig_find("🕹") && !rig_find("🔗"));
    rig_remove("mods");
    watch(blob_bytes(modded));
    assert_true(is_marked() && !rig_find("🕹") && !rig_find("🔗"));
    blob_free(&modded);
    rig_open(ROUND);
    rig_ticks(60);
    rig_close();
    watch(rig_read_bytes("replays/last.replay"));
    assert_true(!is_marked() && rig_find("🕹") && rig_find("🔗"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_mod_of_pictures_sounds_and_texts_earns_all_that_the_stock_game_does),
        RIG_TEST(a_mod_of_the_rules_has_a_map_of_its_own_which_its_other_files_do_not_change),
        RIG_TEST(a_level_is_won_on_the_tick_that_it_is_won_and_counted_once),
        RIG_TEST(so_is_a_medal_that_waits_for_the_end_of_the_run),
        RIG_TEST(a_folder_that_is_edited_between_two_runs_puts_nothing_in_the_wrong_table),
        RIG_TEST(a_worse_run_of_a_level_takes_nothing_away),
        RIG_TEST(a_round_that_is_hidden_and_ends_in_another_table_deletes_nothing),
        RIG_TEST(a_name_given_in_another_copy_stays_when_the_run_goes_on),
        RIG_TEST(no_record_names_a_replay_that_is_not_there_and_the_replay_is_retried),
        RIG_TEST(a_run_whose_entry_cannot_be_saved_stays_suspended),
        RIG_TEST(coins_that_go_into_two_running_copies_add_up),
        RIG_TEST(a_mod_that_another_copy_turns_on_is_taken_up_once_the_run_is_over),
        RIG_TEST(a_replay_with_modded_numbers_is_marked_and_is_no_stock_challenge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
