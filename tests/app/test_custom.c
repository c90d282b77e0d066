// Levels that players have made, in the arcade: from a link to an answer, the shelf, and packs.
#include "base/zip.h"
#include "shell/play/custom_play.h"
#include "shell/play/levels.h"
#include "shell/records/backup.h"
#include "support/courses.h"
#include "support/family.h"
#include "support/hands.h"
#include "support/levels.h"
#include "support/saved.h"

#define ANAS "about: {title: '{name} %s Ж 猫', seed: 77, maker: {name: Ana, ticks: 6000}}\n"
static const char *const yamls[] = {ANAS "level: {balloons: [{x: 60, size: 3}]}",
                                    ANAS "plan: {goal: word, count: 3}\nword: ÑAM",
                                    ANAS "mission: {level: {count: 5}}"};

static const Match *match(void) {
    return rig->ctx.play.match;
}

// The loading screen works only between two frames.
static void wait_drawing(const char *scene) {
    for (int i = 0; i < 300 && strcmp(rig_scene(), scene) != 0; i++) {
        rig_ticks(1);
        app_draw(rig, 1);
    }
    assert_string_equal(rig_scene(), scene);
}

static Phrase link_of(const char *yaml) {
    rig_open("--scene lobby");
    Blob link = levels_link(rig->ctx.resources, yaml);
    const Phrase text = phrase("%s", (const char *)link.data);
    blob_free(&link);
    return text;
}

static void open_link(const char *yaml, const char *flags) {
    const Phrase link = link_of(yaml);
    rig_open(phrase("%s --level %s", flags, link.text).text);
    rig_wait_for("goal", 100);
}

static void win(void) {
    rig_press("play");
    family_finish(BOT_EXPERT);
    rig_wait_for("tally", 100);
    assert_true(run_is_cleared(&match()->run));
}

static void look(void) {
    rig_settle();
    course_draw_in_every_language();
    rig->ctx.lang.code = "es";
    rig_ticks(1);
}

static void choose_option(const char *id) {
    rig_press("level_options");
    rig_wait_for("custom-options", 10);
    look();
    rig_press(id);
}

// The one file that has been exported, which the caller frees.
static Blob take_export(void) {
    Names names = storage_list(rig->ctx.storage, "exports", ".level");
    assert_int_equal(names.count, 1);
    const Blob file = blob_copy(rig_read_bytes(phrase("exports/%s", names.list[0]).text));
    names_free(&names);
    rig_remove("exports");
    return file;
}

TEST(a_link_opens_at_its_goal_card_earns_nothing_and_is_answered_with_a_ghost) {
    for (int i = 0; i < COUNT_OF(yamls); i++) {
        open_link(yamls[i], "--window 390x700 --player Leo");
        assert_contains(rig_words("title"), "{name} %s Ж 猫");
        assert_string_equal(rig_words("hint"), "Hecho por Ana\n⏱ A batir: 100.00 s");
        assert_true(match()->run.options.seed == 77 &&
                    match()->run.options.difficulty == match()->run.rules->default_difficulty);
        look();
        win();
        look();
        assert_contains(rig_words("race"), "delante de Ana");
        const Feat own = match()->feat;
        const Hash hash = run_hash(&match()->run);
        rig_press("answer_level");
        rig_wait_for("custom-sending", 10);
        look();
        rig_press("save_level");
        Blob file = take_export();

        app_open_file(rig, "answer", blob_bytes(file));
        rig_wait_for("goal", 100);
        assert_contains(rig_words("hint"), "Responde Leo");
        assert_int_equal(custom_level_byline(&rig->ctx.custom->level)->answer.ticks, own.ticks);
        win();
        assert_int_equal(run_hash(&match()->ghost->run), hash);
        blob_free(&file);
    }
    assert_int_equal(
        saved_count(RECORD_LEVEL) + saved_count(RECORD_ENTRY) + saved_count(RECORD_MEDAL), 0);
    assert_string_equal(rig_log(), "");
}

TEST(a_level_that_nobody_has_won_cannot_be_sent_and_a_win_with_peques_does_not_count) {
    rig_write("level.yaml", "\xef\xbb\xbf"
                            "PLAN:\r\n\r\n  count: 3\r\n");
    rig_open("--level HOME/level.yaml");
    rig_wait_for("goal", 100);
    choose_option("send_level");
    assert_null(rig_find("send_level_link"));
    rig_open("--scene lobby");
    family_add("Eva", (Assistance){.assists = ASSIST_PEQUES});
    rig_open("--level HOME/level.yaml");
    rig_wait_for("goal", 100);
    win();
    assert_false(custom_is_proved(rig->ctx.custom));
    family_add("Leo", (Assistance){0});
    rig_open("--level HOME/level.yaml");
    rig_wait_for("goal", 100);
    win();
    rig_press("send_level");
    assert_contains(rig_words("note"), "Hecho por Leo");
}

TEST(two_play_it_together_and_a_retry_keeps_the_level) {
    open_link(yamls[2], "--window 844x390");
    hands_take(DEVICE_TOUCH);
    choose_option("2 jugadores");
    for (int i = 0; i < 100 && seats_count(match()->run.options.seats) < 2; i++) {
        rig_ticks(1);
    }
    rig_settle();
    assert_true(custom_level_is_of(&rig->ctx.custom->level, &match()->run));
    director_show(&rig->director, &rig->ctx, play_again(&rig->ctx, TRANSITION_CUT));
    assert_true(match()->run.options.seats == 3 && match()->run.options.seed == 77);
    assert_int_equal(run_total(&match()->run, "rating"), 0);
    assert_true(custom_level_is_of(&rig->ctx.custom->level, &match()->run));
}

TEST(a_kept_level_has_the_win_whether_that_came_before_it_was_kept_or_after) {
    for (int is_kept_first = 0; is_kept_first < 2; is_kept_first++) {
        open_link(yamls[0], "--player Leo");
        if (is_kept_first) {
            choose_option("keep_level");
            rig_settle();
        }
        win();
        if (!is_kept_first) {
            choose_option("keep_level");
        }
        rig_open("--scene custom-shelf");
        rig_press("{name}");
        rig_wait_for("goal", 100);
        assert_contains(rig_words("hint"), "Responde Leo\n⏱ A batir");
        rig_remove("levels");
    }
}

TEST(a_kept_level_is_on_the_shelf_goes_through_a_backup_once_and_can_be_deleted) {
    open_link(yamls[0], "");
    choose_option("keep_level");
    Blob backup = backup_make(rig->ctx.records, &(int){0});
    rig_remove("levels");
    for (int merges = 0; merges < 2; merges++) {
        Backup opened;
        assert_true(backup_open(&opened, blob_bytes(backup), &(Error){0}));
        assert_int_equal(backup_news(&opened, rig->ctx.records).levels, 1 - merges);
        assert_true(backup_merge(&opened, rig->ctx.records));
        backup_close(&opened);
    }
    blob_free(&backup);
    rig_write("levels/kept-0.level", "damaged");
    rig_open("selva --scene map");
    hands_take(DEVICE_KEYBOARD);
    hands_choose("caseros");
    rig_wait_for("custom-shelf", 10);
    look();
    hands_choose("{name}");
    rig_wait_for("goal", 100);
    assert_ptr_equal(rig->ctx.game, registry_game("coffee"));
    choose_option("drop_level");
    rig_wait_for("custom-removal", 10);
    rig_press("Borrar");
    assert_int_equal(saved_files("levels", ".level"), 1);
    assert_string_equal(rig_log(), "");
}

TEST(a_run_that_is_cut_off_is_offered_with_its_level_but_not_in_place_of_another_link) {
    const Phrase other = link_of(yamls[2]);
    const Phrase same = link_of(yamls[1]);
    open_link(yamls[1], "");
    rig_press("play");
    rig_play_until(200, BOT_IDLE);
    rig_open(phrase("--level %s", other.text).text);
    wait_drawing("goal");
    assert_ptr_equal(rig->ctx.game, registry_game("selva"));
    for (int way = 0; way < 2; way++) {
        rig_open(way ? "" : phrase("--level %s", same.text).text);
        wait_drawing("offer");
        assert_int_equal(match()->run.tick, 200);
        assert_string_equal(custom_level_byline(&rig->ctx.custom->level)->maker.name, "Ana");
    }
}

TEST(a_faulty_link_gets_one_sentence_and_the_way_to_the_lobby) {
    Phrase link = link_of(yamls[0]);
    link.text[40] = '\0';
    rig_open("selva");
    rig_settle();
    app_open_file(rig, "link", text_bytes(link.text));
    rig_wait_for("bad-level", 100);
    look();
    assert_contains(rig_words("cause"), "cortado");
    rig_press("lobby");
    rig_wait_for("lobby", 100);
}

TEST(the_lock_guards_sending_and_deleting_but_not_playing) {
    rig_write("config.yaml", "lock: true\n");
    open_link(yamls[1], "");
    win();
    rig_press("answer_level");
    assert_string_equal(rig_scene(), "unlock");
}

static bool has_own_gun(void) {
    return mod_find(&rig->ctx.resources->mods, "selva/art/gun.svg") != NULL;
}

TEST(a_files_pictures_are_on_until_the_level_is_left_and_nothing_else_of_its_mod_is) {
    CustomLevel level = {0};
    rig_open("--scene lobby --lazy --window 320x240");
    assert_true(custom_level_read(&level, rig->ctx.resources, registry_games,
                                  (LevelSource){.bytes = text_bytes(yamls[2])}, &(Error){0}));
    ZipWriter *zip = zip_begin();
    zip_add(zip, "selva/art/gun.svg", text_bytes("<svg viewBox='0 0 9 9'><circle r='4'/></svg>"));
    zip_add(zip, "selva/tuning.yaml", text_bytes("lives: 9"));
    level.pictures = zip_end(zip);
    level.ghost = blob_copy(text_bytes("not a replay"));
    Blob file = custom_level_file(&level, rig->ctx.resources);
    app_open_file(rig, "a.level", blob_bytes(file));
    wait_drawing("goal");
    assert_true(has_own_gun() && rig->ctx.resources->mods.index.count == 1 && !match()->ghost);
    assert_contains(rig_notice(), "fantasma");
    rig_press("close");
    for (int i = 0; i < 300 && has_own_gun(); i++) {
        rig_ticks(1);
    }
    wait_drawing("selva-home");
    assert_false(has_own_gun());
    assert_null(rig_read("mod.zip"));
    blob_free(&file);
    custom_level_close(&level);
}

TEST(a_pack_has_a_map_and_stars_of_its_own_and_leaves_the_campaigns_as_they_are) {
    rig_open("--scene lobby");
    family_start("selva", (PlayRequest){.mode = "expedition", .stage = 1});
    family_finish(BOT_EXPERT);
    rig_write("mods/selva/levels/pack/1.yaml", yamls[2]);
    rig_write("mods/selva/levels/pack/2.yaml", "mission: {level: {place: 3, count: 2}}");
    rig_open("--scene custom-shelf");
    rig_press("mods");
    rig_wait_for("map", 100);
    look();
    assert_non_null(ui_find(rig_ui(), "level", 2));
    assert_null(ui_find(rig_ui(), "level", 3));
    rig_press("1-1");
    for (int level = 1; level <= 2; level++) {
        rig_wait_for("goal", 100);
        look();
        win();
        look();
        rig_press("next_level");
    }
    rig_wait_for("map", 100);
    const Course pack =
        levels_course(&rig->ctx, rig->ctx.game, rules_made_mode(rig->ctx.game->rules, MADE_PACK));
    const Course campaign =
        levels_course(&rig->ctx, rig->ctx.game, game_levels_mode(rig->ctx.game));
    assert_true(progress_of(rig->ctx.progress, &pack, 2).rating > 0 && pack.mod[0]);
    assert_true(progress_of(rig->ctx.progress, &campaign, 1).rating > 0 && !campaign.mod[0]);
    assert_int_equal(progress_of(rig->ctx.progress, &campaign, 2).rating, 0);
    assert_string_equal(rig_log(), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_link_opens_at_its_goal_card_earns_nothing_and_is_answered_with_a_ghost),
        RIG_TEST(a_level_that_nobody_has_won_cannot_be_sent_and_a_win_with_peques_does_not_count),
        RIG_TEST(two_play_it_together_and_a_retry_keeps_the_level),
        RIG_TEST(a_kept_level_has_the_win_whether_that_came_before_it_was_kept_or_after),
        RIG_TEST(a_kept_level_is_on_the_shelf_goes_through_a_backup_once_and_can_be_deleted),
        RIG_TEST(a_run_that_is_cut_off_is_offered_with_its_level_but_not_in_place_of_another_link),
        RIG_TEST(a_faulty_link_gets_one_sentence_and_the_way_to_the_lobby),
        RIG_TEST(the_lock_guards_sending_and_deleting_but_not_playing),
        RIG_TEST(a_files_pictures_are_on_until_the_level_is_left_and_nothing_else_of_its_mod_is),
        RIG_TEST(a_pack_has_a_map_and_stars_of_its_own_and_leaves_the_campaigns_as_they_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
