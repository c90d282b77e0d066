// Turning mods on and off in the running arcade, and what they keep apart.
#include "shell/launch.h"
#include "support/saved.h"

static const char *const START = "--scene lobby --lang en --window 640x480";

static void drop_zip(const char *name, const char *file, const char *text) {
    ZipWriter *writer = zip_begin();
    zip_add(writer, file, text_bytes(text));
    Blob zip = zip_end(writer);
    app_open_file(rig, name, blob_bytes(zip));
    blob_free(&zip);
    rig_ticks(2);
}

static void drop_short_rounds(const char *duration) {
    drop_zip("/home/Yaya's.zip", "wrap/estrellitas/tuning.yaml", duration);
    rig_wait_for("lobby", 600);
}

static bool is_modded(void) {
    return rulebook_mod(rig->ctx.rulebooks, registry_game("estrellitas"))[0] != 0;
}

static void open_mods_menu(void) {
    rig_wait_for("lobby", 600);
    rig_press("🎨");
    rig_wait_for("mods", 60);
}

TEST(a_dropped_zip_is_kept_and_the_menu_turns_it_off_and_on) {
    rig_open(START);
    drop_short_rounds("duration: 5");
    assert_contains(rig_notice(), "Mod on: Yaya's");
    rig_open(START);
    assert_true(is_modded());
    open_mods_menu();
    rig_press("Use the mod");
    rig_ticks(3);
    assert_contains(rig_notice(), "Mod off: Yaya's");
    rig_open(START);
    assert_false(is_modded());
    open_mods_menu();
    rig_press("Use the mod");
    rig_ticks(3);
    assert_true(is_modded());
}

TEST(a_zip_that_is_no_mod_leaves_the_mod_that_was_on) {
    rig_open(START);
    drop_short_rounds("duration: 5");
    drop_zip("taxes.zip", "2026/taxes.pdf", "");
    assert_contains(rig_notice(), "taxes.zip: it has no folder");
    drop_zip("bad.zip", "../estrellitas/tuning.yaml", "");
    assert_contains(rig_notice(), "leads out");
    rig_open(START);
    assert_string_equal(rig->ctx.mod_choice->name, "Yaya's");
    assert_true(is_modded());
}

TEST(whatever_is_picked_in_the_mods_menu_is_judged_as_a_mod) {
    rig_open(START);
    open_mods_menu();
    app_open_file(rig, "dog.jpg", (Bytes){.data = (const uint8_t *)"A photograph", .size = 12});
    rig_ticks(2);
    assert_contains(rig_notice(), "It cannot be used as a mod");
    Blob replay = {0};
    platform_read(SAMPLES "/v1/estrellitas.replay", 99999, &replay, &(Error){0});
    app_open_file(rig, "theirs.replay", blob_bytes(replay));
    blob_free(&replay);
    assert_contains(rig_notice(), "It cannot be used as a mod\nThat is a replay");
}

TEST(the_lock_guards_the_menu_and_a_dropped_mod) {
    rig_write("config.yaml", "lock: true\n");
    rig_open(START);
    rig_press("🎨");
    rig_wait_for("unlock", 60);
    rig_open(START);
    drop_zip("a.zip", "estrellitas/tuning.yaml", "duration: 5");
    assert_string_equal(rig_scene(), "unlock");
    assert_null(rig_read("mod.zip"));
}

TEST(the_first_format_of_a_kept_mod_opens) {
    static const char *const names[] = {"mod.yaml", "mod.zip"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Blob file;
        platform_read(phrase(SAMPLES "/v1/%s", names[i]).text, 9999, &file, &(Error){0});
        rig_write_bytes(names[i], blob_bytes(file));
        blob_free(&file);
    }
    rig_open(START);
    assert_string_equal(rig->ctx.mod_choice->name, "Nieve");
    assert_true(is_modded());
}

static int32_t play_a_round(void) {
    rig_open("--scene estrellitas-play --seed 1");
    rig_seat_bots(BOT_EXPERT);
    rig_wait_for("estrellitas-end", 3000);
    const int32_t score = rig->ctx.play.match->run.status.score;
    rig_open(START);
    return score;
}

static int32_t best(void) {
    return scores_best(rig->ctx.scores, "estrellitas");
}

TEST(each_mod_has_tables_of_its_own) {
    const int32_t stock = play_a_round();
    drop_short_rounds("duration: 9");
    assert_int_equal(best(), 0);
    const int32_t modded = play_a_round();
    assert_between(modded, 1, stock - 1);
    assert_int_equal(best(), modded);
    drop_short_rounds("duration: 8");
    assert_int_equal(best(), 0);
    drop_short_rounds("duration: 9");
    assert_int_equal(best(), modded);
    drop_zip("words.zip", "estrellitas/lang/en.yaml", "play: Go");
    assert_int_equal(best(), stock);
}

TEST(a_start_that_died_with_a_mod_on_is_followed_by_one_without_it) {
    rig_open(START);
    drop_short_rounds("duration: 5");
    rig_kill();
    rig_open(START);
    assert_false(is_modded());
    assert_contains(rig_notice(), "Yaya's is off, because the arcade did not start with it");
    rig_open(START);
    assert_true(!is_modded() && !rig_notice()[0]);
    open_mods_menu();
    rig_press("Use the mod");
    rig_wait_for("lobby", 600);
    rig_ticks(3 * TICKS_PER_SECOND);
    rig_kill(); // It had started by now.
    rig_open(START);
    assert_true(is_modded());
    rig_write("other/selva/tuning.yaml", "");
    mod_choice_use_folder(rig->ctx.mod_choice, phrase("%s/other", rig_home).text);
    app_reset(rig);
    rig_kill(); // That was another mod's fault.
    rig_open(START);
    assert_true(is_modded());
}

TEST(so_is_one_whose_mod_was_a_flags_but_not_one_that_is_still_starting) {
    rig_write("mine/estrellitas/tuning.yaml", "duration: 5");
    const Phrase folder = phrase("%s/mine", rig_home);
    Launch launch = {.width = 320, .height = 240};
    SDL_strlcpy(launch.home, rig_home, sizeof launch.home);
    SDL_strlcpy(launch.mods, folder.text, sizeof launch.mods);
    App *copies[3];
    for (int i = 0; i < 3; i++) {
        copies[i] = NEW(App);
        assert_int_equal(app_open(copies[i], &(Host){0}, &launch, &(Error){0}), EXIT_SUCCESS);
        assert_int_equal(copies[i]->ctx.mod_choice->on, i < 2);
        for (int dying = 0; i > 0 && dying <= i; dying++) {
            if (copies[dying]) {
                copies[dying]->ctx.storage->is_read_only = true;
                app_close(copies[dying]);
            }
            free(copies[dying]);
            copies[dying] = NULL;
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_dropped_zip_is_kept_and_the_menu_turns_it_off_and_on),
        RIG_TEST(a_zip_that_is_no_mod_leaves_the_mod_that_was_on),
        RIG_TEST(whatever_is_picked_in_the_mods_menu_is_judged_as_a_mod),
        RIG_TEST(the_lock_guards_the_menu_and_a_dropped_mod),
        RIG_TEST(the_first_format_of_a_kept_mod_opens),
        RIG_TEST(each_mod_has_tables_of_its_own),
        RIG_TEST(a_start_that_died_with_a_mod_on_is_followed_by_one_without_it),
        RIG_TEST(so_is_one_whose_mod_was_a_flags_but_not_one_that_is_still_starting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
