// Names for the hi-score tables: whose they are, how they are entered, and how they are mended.
#include "games/coffee/scenes/scenes.h"
#include "shell/players/players.h"
#include "support/hands.h"
#include "support/saved.h"

#define ROUND "--scene estrellitas-play --window 390x844 --seed 2"

static Player *player(int seat) {
    return &((Coffee *)&rig->ctx.play.match->run.state)->players[seat];
}

static const char *name_of(int points) {
    for (int i = 0; i < rig_entry_count(); i++) {
        if (rig_entry(i)->score == points) {
            return rig_entry(i)->name;
        }
    }
    return "(no entry)";
}

// Puts a balloon on the player, who dies with that score, and waits out the chance to continue.
static void lose_with(int seat, int points) {
    Coffee *game = (Coffee *)&rig->ctx.play.match->run.state;
    for (int ticks = 0; game->phase < PHASE_PLAYING || player(seat)->life != LIFE_ALIVE; ticks++) {
        assert_true(ticks < 1000);
        rig_ticks(1);
    }
    player(seat)->score = player(seat)->best_score = points;
    player(seat)->invulnerable = 0;
    player(1 - seat)->invulnerable = 100000;
    game->balloons[game->balloon_count++] =
        (Balloon){.size = 1,
                  .direction = 1,
                  .x = player(seat)->x,
                  .y = coffee_floor(coffee_tuning(rig->ctx.play.match)) - FIXED(8)};
    for (int ticks = 0; !rig->ctx.naming->seats[seat].open; ticks++) {
        assert_true(ticks < 2000);
        rig_ticks(1);
    }
}

static void type(const char *text) {
    rig_settle();
    rig_text(text);
    rig_ticks(1);
}

static void enter_name(const char *text) {
    type(text);
    rig_tap_key(SDL_SCANCODE_RETURN);
}

TEST(each_seat_has_its_own_name_and_two_at_one_keyboard_type_in_turn) {
    rig_write("config.yaml", "keyboard: shared\n");
    rig_open("--scene coffee-play --players 2 --seed 1");
    lose_with(0, 300);
    lose_with(1, 200);
    type("Begoña");
    rig_tap_key(SDL_SCANCODE_RETURN);
    rig_ticks(4);
    rig_tap_key(SDL_SCANCODE_RETURN); // A double press is not player 2's answer.
    enter_name("Raúl");
    assert_string_equal(name_of(300), "Begoña");
    assert_string_equal(name_of(200), "Raúl");

    rig_open("--scene coffee-play --players 2 --seed 1");
    lose_with(1, 400);
    assert_string_equal(name_of(400), "");
    assert_string_equal(rig->ctx.naming->seats[1].entry.text, "");
    rig_settle();
    rig_tap_key(SDL_SCANCODE_DOWN);
    assert_string_equal(rig->ctx.naming->seats[1].entry.text, "Raúl");
}

TEST(while_the_other_plays_at_the_keyboard_a_name_is_made_on_the_wheel) {
    rig_write("config.yaml", "keyboard: shared\n");
    rig_open("--scene coffee-play --players 2 --seed 1");
    lose_with(0, 300);
    rig_settle();
    const int shots = player(1)->shots;
    rig_tap_key(SDL_SCANCODE_K);
    rig_tap_key(SDL_SCANCODE_D);
    rig_tap_key(SDL_SCANCODE_V);
    rig_tap_key(SDL_SCANCODE_1);
    rig_ticks(5);
    assert_string_equal(name_of(300), "B");
    assert_int_equal(player(1)->shots, shots + 1);
    assert_int_equal(player(0)->life, LIFE_OUT); // Start ended the name, and did not also rejoin.
}

TEST(hammering_fire_after_game_over_enters_nothing) {
    static const char *const configs[] = {"", "name: ANA\n", "keyboard: mame\n",
                                          "keyboard: mame\nname: ANA\n"};
    for (int i = 0; i < COUNT_OF(configs); i++) {
        rig_forget_records();
        rig_write("config.yaml", configs[i]);
        rig_open("--scene coffee-play --seed 1");
        for (int presses = 0; !rig->ctx.naming->seats[0].open || presses++ < 20;) {
            rig_tap_key(i < 2 ? SDL_SCANCODE_W : SDL_SCANCODE_LALT);
            rig_ticks(i % 2 ? 29 : 7);
        }
        assert_true(rig->ctx.naming->seats[0].open && rig->ctx.entries->placings[0].unnamed);
        assert_string_equal(rig->ctx.naming->seats[0].entry.text, i % 2 ? "ANA" : "");
    }
}

TEST(in_coffee_crisis_the_keys_that_fire_and_pause_type_their_letters) {
    static const SDL_Scancode keys[] = {
        SDL_SCANCODE_P, SDL_SCANCODE_E, SDL_SCANCODE_X, SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_SPACE,
        SDL_SCANCODE_Q, SDL_SCANCODE_W, SDL_SCANCODE_2, SDL_SCANCODE_RETURN};
    rig_open("--scene coffee-play --seed 1");
    lose_with(0, 300);
    rig_settle();
    for (int i = 0; i < COUNT_OF(keys); i++) {
        rig_tap_key(keys[i]);
    }
    assert_string_equal(name_of(300), "pe qw2");
    assert_string_equal(rig_scene(), "coffee-results");
}

TEST(enter_while_game_over_shows_names_nothing_and_the_results_ask) {
    rig_open("--scene coffee-play --seed 1");
    player(0)->score = player(0)->best_score = 300;
    for (int ticks = 0; coffee_state(rig->ctx.play.match)->phase <= PHASE_PLAYING; ticks++) {
        assert_true(ticks < 20000);
        rig_ticks(1);
    }
    rig_settle();
    rig_tap_key(SDL_SCANCODE_RETURN);
    rig_wait_for("coffee-results", 1000);
    rig_settle();
    rig_tap_key(SDL_SCANCODE_RETURN);
    assert_true(rig->ctx.naming->seats[0].open);

    // A stray letter that nobody confirms makes no player.
    rig_text("p");
    rig_ticks(31 * TICKS_PER_SECOND);
    assert_false(rig->ctx.naming->seats[0].open);
    assert_string_equal(players_current(rig->ctx.players).name, "");
}

TEST(a_name_that_the_first_one_out_does_not_give_is_asked_for_on_the_results) {
    for (int waits = 0; waits <= 1; waits++) {
        rig_forget_records();
        rig_write("config.yaml", "keyboard: shared\nname: Abuela\n");
        rig_open("--scene coffee-play --players 2 --seed 1");
        lose_with(0, 300);
        rig_settle();
        if (waits) {
            rig_ticks(31 * TICKS_PER_SECOND);
        } else {
            rig_tap_key(SDL_SCANCODE_1);
        }
        assert_false(rig->ctx.naming->seats[0].open);
        assert_string_equal(name_of(300), "");
        lose_with(1, 200);
        enter_name("Eva");
        assert_string_equal(name_of(300), "Eva");
    }
}

TEST(a_name_that_was_confirmed_is_not_overwritten_by_the_next_on_that_seat) {
    rig_write("config.yaml", "keyboard: shared\nlock: true\n"); // So the name is only the entry's.
    rig_open("--scene coffee-play --players 2 --seed 1");
    lose_with(0, 300);
    entries_set_name(rig->ctx.entries, 0, "Ana");
    rig_settle();
    rig_tap_key(SDL_SCANCODE_1);
    lose_with(0, 500);
    entries_set_name(rig->ctx.entries, 0, "Bea");
    assert_string_equal(name_of(300), "Ana");
    assert_string_equal(name_of(500), "Bea");
}

TEST(a_thumb_that_goes_on_tapping_fire_slowly_confirms_no_name_and_starts_no_game) {
    const Point fire = {300, 632};
    rig_open("--scene coffee-play --mode endless --seed 1 --window 390x844");
    for (int taps = 0; rig->ctx.play.running || taps++ < 12;) {
        rig_tap(fire);
        rig_ticks(45);
    }
    assert_string_equal(rig_scene(), "name");
    rig_ticks(60);
    rig_tap(fire);
    rig_wait_for("coffee-results", 2);
}

static void open_dialog_after_a_round(void) {
    rig_open(ROUND);
    rig_wait_for("estrellitas-end", 1801);
    rig_ticks(30);
    rig_press("✏");
    rig_settle();
}

TEST(a_double_enter_ends_the_name_and_presses_nothing_beneath) {
    open_dialog_after_a_round();
    rig_text("Ana");
    rig_ticks(1);
    rig_tap_key(SDL_SCANCODE_RETURN);
    rig_ticks(8);
    rig_tap_key(SDL_SCANCODE_RETURN);
    rig_ticks(2);
    assert_string_equal(rig_scene(), "estrellitas-end");
}

TEST(a_name_is_up_to_twelve_letters_as_typed_and_stays_text) {
    static const struct {
        const char *typed, *kept;
    } names[] = {
        {.typed = "Ana María", .kept = "Ana María"},
        {.typed = "  Ana   M ", .kept = "Ana M"},
        {.typed = "Maximiliana Ruiz", .kept = "Maximiliana"},
        {.typed = "ÑÑÑÑÑÑÑÑÑÑÑÑÑ", .kept = "ÑÑÑÑÑÑÑÑÑÑÑÑ"},
        {.typed = "Raúx\b\bul", .kept = "Raul"},
        {.typed = "%s: \"#{n}", .kept = "%s: \"#{n}"},
        {.typed = "a\n\tb\xff", .kept = "ab"},
        {.typed = "null", .kept = "null"},
        {.typed = "Юля", .kept = "Юля"},
    };
    for (int i = 0; i < COUNT_OF(names); i++) {
        rig_forget_records();
        open_dialog_after_a_round();
        enter_name(names[i].typed);
        rig_pixel(0, 0);
        rig_open("--scene scores estrellitas");
        rig_pixel(0, 0);
        assert_string_equal(rig_entry(0)->name, names[i].kept);
        assert_string_equal(rig->ctx.settings->now.names[0], names[i].kept);
    }
    assert_string_equal(rig_log(), "");
}

TEST(a_finger_has_accents_a_space_and_the_recent_names) {
    rig_write("scores.yaml", "scores:\n- {game: selva, difficulty: '3', score: 1, name: Yaya}\n");
    open_dialog_after_a_round();
    static const char *const keys[] = {"U", "áà", "_", "Ñ", "✓"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        rig_press(keys[i]);
    }
    assert_string_equal(rig_entry(0)->name, "Ú Ñ");
    rig_press("record");
    rig_press("rename-1");
    rig_press("Yaya");
    rig_press("✓");
    assert_string_equal(rig_entry(0)->name, "Yaya");
}

#define TWO_ENTRIES(table)                                                                         \
    "scores:\n- {" table ", score: 9, name: Ana}\n- {" table ", score: 9, name: Bae}\n"

TEST(any_entry_is_renamed_from_the_table_in_the_dialog_and_in_a_games_own_art) {
    static const char *const scenes[] = {"coffee --scene scores", "--scene coffee-scores"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        rig_forget_records();
        rig_write("scores.yaml", TWO_ENTRIES("game: coffee, difficulty: hard, preset: red"));
        rig_open(scenes[i]);
        rig_tap_key(SDL_SCANCODE_DOWN);
        rig_tap_key(SDL_SCANCODE_DOWN);
        rig_tap_key(SDL_SCANCODE_RIGHT);
        rig_tap_key(SDL_SCANCODE_RETURN);
        enter_name("\b\bea");
        rig_press("✏");
        enter_name("Eva");
        rig_open(scenes[i]);
        assert_string_equal(rig_entry(0)->name, "Eva");
        assert_string_equal(rig_entry(1)->name, "Bea");
    }
}

TEST(under_the_lock_renaming_someone_elses_entry_takes_the_hold) {
    rig_write("config.yaml", "lock: true\n");
    rig_write("scores.yaml", TWO_ENTRIES("game: selva, difficulty: '3'"));
    rig_open("selva --scene scores");
    rig_press("✏");
    rig_wait_for("unlock", 2);
    rig_settle();
    rig_finger(SDL_EVENT_FINGER_DOWN, 1, rig_button("hold_here"));
    rig_wait_for("name", 200);
    enter_name("Eva");
    assert_string_equal(rig_entry(0)->name, "Eva");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(each_seat_has_its_own_name_and_two_at_one_keyboard_type_in_turn),
        RIG_TEST(while_the_other_plays_at_the_keyboard_a_name_is_made_on_the_wheel),
        RIG_TEST(hammering_fire_after_game_over_enters_nothing),
        RIG_TEST(in_coffee_crisis_the_keys_that_fire_and_pause_type_their_letters),
        RIG_TEST(enter_while_game_over_shows_names_nothing_and_the_results_ask),
        RIG_TEST(a_name_that_the_first_one_out_does_not_give_is_asked_for_on_the_results),
        RIG_TEST(a_name_that_was_confirmed_is_not_overwritten_by_the_next_on_that_seat),
        RIG_TEST(a_thumb_that_goes_on_tapping_fire_slowly_confirms_no_name_and_starts_no_game),
        RIG_TEST(a_double_enter_ends_the_name_and_presses_nothing_beneath),
        RIG_TEST(a_name_is_up_to_twelve_letters_as_typed_and_stays_text),
        RIG_TEST(a_finger_has_accents_a_space_and_the_recent_names),
        RIG_TEST(any_entry_is_renamed_from_the_table_in_the_dialog_and_in_a_games_own_art),
        RIG_TEST(under_the_lock_renaming_someone_elses_entry_takes_the_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
