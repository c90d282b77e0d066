// Whatever ends a run keeps its score; and a challenge can be given, seen and left.
#include "app/run_json.h"
#include "shell/play/play.h"
#include "shell/tables/score_screen.h"
#include "support/hands.h"
#include "support/saved.h"

static int play_until_it_scores(const Game *game) {
    rig_forget_records();
    rig_open(phrase("--scene %s --seed 2 --window 390x844", game->play->name).text);
    rig_seat_bots(BOT_EXPERT);
    while (rig->ctx.play.match->run.status.score == 0) {
        rig_ticks(1);
    }
    return rig->ctx.play.match->run.status.score;
}

static void assert_only_entry_is(int score) {
    rig_open("");
    assert_int_equal(rig_entry_count(), 1);
    assert_int_equal(rig_entry(0)->score, score);
    assert_int_equal(saved_suspended_tick(), 0);
    const Bytes file = rig_read_bytes(phrase("replays/%s", rig_entry(0)->file.replay).text);
    Json json = {0};
    assert_true(run_json_verdict(&json, rig->ctx.resources, file, &(Error){0}));
    assert_contains(json.text, phrase("\"score\":%d,", score).text);
}

TEST(a_run_that_is_left_by_any_way_enters_the_table) {
    enum { MENU, RESTART, RESET, DROP, WAYS };
    for (const Game *const *game = registry_games; *game; game++) {
        for (int way = 0; way < WAYS; way++) {
            const int score = play_until_it_scores(*game);
            if (way == MENU || way == RESTART) {
                rig_tap_key(SDL_SCANCODE_ESCAPE);
                rig_press(way == MENU ? "Salir" : "↻");
                rig_ticks(15);
                assert_contains(rig_notice(), phrase("Tus %d puntos", score).text);
            } else if (way == RESET) {
                rig_tap_key(SDL_SCANCODE_F10);
            } else {
                app_handle(rig, &(SDL_Event){.drop = {.type = SDL_EVENT_DROP_FILE,
                                                      .data = SAMPLES "/v1/selva.replay"}});
                rig_wait_for("viewer", 30);
            }
            assert_only_entry_is(score);
        }
    }
}

TEST(a_score_that_is_kept_for_a_hidden_page_gives_way_to_the_final_one) {
    const int early = play_until_it_scores(registry_game("estrellitas"));
    app_secure(rig);
    app_secure(rig);
    assert_int_equal(rig_entry_count(), 1);
    assert_int_equal(saved_entry(0).score, early);
    rig_wait_for("estrellitas-end", 1801);
    const int score = rig->ctx.play.match->run.status.score;
    assert_true(score > early);
    assert_only_entry_is(score);
}

static const char *shown_variant(void) {
    rig_press("📊");
    return ((const ScoreScreen *)rig->director.layers[1].self)->table.variant;
}

TEST(the_scores_open_on_the_table_just_played_or_on_one_with_entries) {
    play_until_it_scores(registry_game("estrellitas"));
    play_leave(NULL, &rig->ctx);
    rig_open("estrellitas --window 1000x700");
    assert_string_equal(shown_variant(), "narrow");

    play_until_it_scores(registry_game("estrellitas"));
    rig_write("scores.yaml", "scores:\n- {game: estrellitas, variant: wide, score: 10}\n");
    app_refresh(rig);
    rig_tap_key(SDL_SCANCODE_ESCAPE);
    rig_press("Salir");
    rig_press("close");
    rig_wait_for("estrellitas-start", 30);
    rig_resize(1000, 700);
    rig_ticks(2);
    assert_string_equal(shown_variant(), "narrow");
}

static int32_t difficulty(void) {
    return settings_of(rig->ctx.settings, rig->ctx.game)->difficulty;
}

TEST(a_challenge_shows_its_own_difficulty_and_changing_that_leaves_it) {
    rig_write("config.yaml", "coffee: {difficulty: easy, preset: red}\n");
    rig_open("coffee --challenge --seed 7 --difficulty hard --scene coffee-options");
    assert_true(difficulty() == 2 && settings_of(rig->ctx.settings, rig->ctx.game)->preset == 1);
    rig_tap_key(SDL_SCANCODE_F7);
    assert_contains(rig_read("config.yaml"), "easy");
    rig_tap_key(SDL_SCANCODE_LEFT);
    assert_false(challenge_is_on(&rig->ctx));
    assert_contains(rig_notice(), "juego normal");
    assert_true(difficulty() == 1 && settings_of(rig->ctx.settings, rig->ctx.game)->preset == 2);
    rig_open("coffee");
    assert_true(difficulty() == 1 && settings_of(rig->ctx.settings, rig->ctx.game)->preset == 2);
}

TEST(every_games_menu_shows_the_score_to_beat_and_the_way_back_to_ordinary_play) {
    rig_write("config.yaml", "selva: {difficulty: peques}\n");
    for (const Game *const *game = registry_games; *game; game++) {
        rig_open(phrase("%s --challenge --seed 7 --beat 1234 --scene %s", (*game)->rules->id,
                        (*game)->menu->name)
                     .text);
        hands_take(DEVICE_KEYBOARD);
        hands_choose("supera 1234");
        hands_choose("Juego normal");
        assert_false(challenge_is_on(&rig->ctx));
    }
    assert_int_equal(difficulty(), 5);
}

TEST(every_end_card_shares_its_run_with_the_score_to_beat) {
    static const struct {
        const char *scene, *button;
    } cards[] = {{.scene = "coffee-results", .button = "Retar"},
                 {.scene = "estrellitas-end", .button = "🔗"},
                 {.scene = "selva-end", .button = "🔗"}};
    rig_write("config.yaml", "site: https://example.invalid/\n");
    for (int i = 0; i < COUNT_OF(cards); i++) {
        for (Device device = DEVICE_KEYBOARD; device <= DEVICE_TOUCH; device += DEVICE_TOUCH) {
            rig_open(phrase("--scene %s " SAMPLES "/v1/%s.replay", cards[i].scene,
                            registry_games[i]->rules->id)
                         .text);
            const Run *run = &rig->ctx.play.match->run;
            rig_ticks(70);
            hands_take(device);
            hands_choose(cards[i].button);
            assert_string_equal(rig_scene(), cards[i].scene);
            assert_contains(
                rig_notice(),
                phrase("?game=%s&seed=%u", run->rules->id, (unsigned)run->options.seed).text);
            if (!run_is_cheated(run)) {
                assert_contains(rig_notice(), phrase("&beat=%d", (int)run->status.score).text);
            }
        }
    }
}

TEST(a_challenge_says_at_its_end_whether_it_was_won) {
    for (int won = 0; won < 2; won++) {
        rig_open(phrase("estrellitas --challenge --seed 2 --beat %d --scene estrellitas-play",
                        won ? 1 : 99999)
                     .text);
        rig_seat_bots(BOT_EXPERT);
        rig_wait_for("estrellitas-end", 1801);
        assert_contains(rig_notice(), won ? "Reto superado" : "hay que pasar de 99999");
    }
}

static Json verdict_on_last_run(void) {
    Json json = {0};
    play_leave(NULL, &rig->ctx);
    assert_true(run_json_verdict(&json, rig->ctx.resources, rig_read_bytes("replays/last.replay"),
                                 &(Error){0}));
    return json;
}

TEST(verify_tells_of_continues_a_second_player_a_resized_field_and_a_slowed_run) {
    rig_write("config.yaml", "keyboard: shared\n");
    rig_open("--scene coffee-play --seed 1");
    for (int continues = 0; continues < 2; continues++) {
        while (rig->ctx.play.match->run.status.lives > 0) {
            rig_ticks(1);
        }
        rig_ticks(120);
        rig_tap_key(SDL_SCANCODE_1);
    }
    rig_tap_key(SDL_SCANCODE_2);
    Json json = verdict_on_last_run();
    assert_contains(json.text,
                    "\"players\":2,\"continues\":2,\"variant\":null,\"field_changed\":false");
    assert_contains(json.text, "\"speed\":100");

    rig_open("--scene estrellitas-play --window 800x600");
    rig->ctx.settings->now.game_speed = 70;
    rig_ticks(5);
    rig->ctx.settings->now.game_speed = 100;
    rig_resize(690, 600);
    rig_ticks(30);
    json = verdict_on_last_run();
    assert_contains(json.text,
                    "\"players\":1,\"continues\":0,\"variant\":\"narrow\",\"field_changed\":true");
    assert_contains(json.text, "\"speed\":70");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_run_that_is_left_by_any_way_enters_the_table),
        RIG_TEST(a_score_that_is_kept_for_a_hidden_page_gives_way_to_the_final_one),
        RIG_TEST(the_scores_open_on_the_table_just_played_or_on_one_with_entries),
        RIG_TEST(a_challenge_shows_its_own_difficulty_and_changing_that_leaves_it),
        RIG_TEST(every_games_menu_shows_the_score_to_beat_and_the_way_back_to_ordinary_play),
        RIG_TEST(every_end_card_shares_its_run_with_the_score_to_beat),
        RIG_TEST(a_challenge_says_at_its_end_whether_it_was_won),
        RIG_TEST(verify_tells_of_continues_a_second_player_a_resized_field_and_a_slowed_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
