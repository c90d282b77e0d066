// A run that is interrupted is offered again, paused, and still counts.
#include "games/coffee/scenes/scenes.h"
#include "support/hands.h"
#include "support/saved.h"

#define ROUND "--scene estrellitas-play --seed 2 --window 390x844"
enum { MOST_LOST_TICKS = 5 * TICKS_PER_SECOND };

static const Run *run(void) {
    return &rig->ctx.play.match->run;
}

static void restart(const char *flags) {
    rig_open(phrase("--window 390x844 --lazy %s", flags).text);
    rig_wait_for("offer", 2000);
}

static Phrase suspended_file(void) {
    return suspended_path(rig->ctx.play.match->terms.identity.run, run()->tick);
}

TEST(every_mode_that_is_killed_comes_back_paused_within_five_seconds_of_where_it_was) {
    static Hash hashes[1000];
    for (const Game *const *game = registry_games; *game; game++) {
        rig_write(phrase("mods/%s/levels/pack/1.yaml", (*game)->rules->id).text,
                  "about: {title: A}");
        for (int mode = 0; mode < rules_mode_count((*game)->rules); mode++) {
            const uint32_t killed_at = 320 + 31 * (uint32_t)(mode % 6);
            rig_forget_records();
            rig_open(phrase("--scene %s --mode %s --seed 1 --window 390x844", (*game)->play->name,
                            rules_mode((*game)->rules, mode).name)
                         .text);
            while (run()->tick < killed_at) {
                rig_play_until(run()->tick + 1, BOT_NOVICE);
                hashes[run()->tick] = run_hash(run());
            }
            rig_kill();
            restart("");
            rig_ticks(100);
            assert_true(rig->ctx.game == *game && run()->options.mode == mode);
            assert_between(run()->tick, killed_at - MOST_LOST_TICKS, killed_at);
            assert_true(run_hash(run()) == hashes[run()->tick] && rig->ctx.play.match->terms.earns);
            rig_pixel(0, 0);
        }
    }
    assert_string_equal(rig_log(), "");
}

TEST(it_is_one_run_with_its_whole_replay_and_its_medals_however_often_it_is_interrupted) {
    rig_open(ROUND);
    const RunIdentity identity = rig->ctx.play.match->terms.identity;
    for (Device device = DEVICE_KEYBOARD; device <= DEVICE_TOUCH; device++) {
        const uint32_t tick = 400 * ((uint32_t)device + 1);
        rig_play_until(tick, BOT_EXPERT);
        app_handle(rig, &(SDL_Event){.type = SDL_EVENT_QUIT});
        restart(device % 2 ? "selva" : "estrellitas");
        assert_true(run()->tick == tick && saved_count(RECORD_ENTRY) == 0);
        SDL_Joystick *pad = hands_take(device);
        hands_choose("Continuar");
        assert_string_equal(rig_scene(), "estrellitas-play");
        rig_play_until(run()->tick + 1, BOT_EXPERT);
        if (pad) {
            rig->ctx.input.seats_locked = false;
            rig_unplug_pad(pad);
        }
        if (rig->director.depth > 1) {
            rig_press("Continuar");
        }
    }
    rig_wait_for("estrellitas-end", 1801);
    const Score entry = saved_entry(0);
    assert_true(saved_count(RECORD_ENTRY) == 1 && entry.last_tick == 1800 && entry.is_final);
    assert_string_equal(entry.run, identity.run);
    assert_replay_proves(rig_home, &entry);
    assert_true(saved_medal("estrellitas", "handful").earned);
    assert_int_equal(saved_files("suspended", ".run"), 0);
}

TEST(turned_down_it_is_entered_as_it_stood_and_the_launch_goes_on) {
    rig_open(ROUND);
    rig_play_until(700, BOT_EXPERT);
    const int32_t score = run()->status.score;
    restart("selva --challenge --seed 7 --beat 1234");
    rig_press("terminarla");
    assert_string_equal(rig_scene(), "name");
    rig_press("close");
    rig_wait_for("selva-home", 200);
    assert_true(challenge_is_on(&rig->ctx) && rig->ctx.challenge->beat == 1234);
    const Score entry = saved_entry(0);
    assert_true(entry.score == score && saved_suspended_tick() == 0);
    assert_replay_proves(rig_home, &entry);
}

TEST(two_are_offered_in_turn_the_later_first) {
    rig_open(ROUND);
    rig_play_until(700, BOT_EXPERT);
    app_secure(rig);
    rig_open("--scene selva-play --seed 1");
    rig_play_until(300, BOT_EXPERT);
    restart("");
    assert_string_equal(rig->ctx.game->rules->id, "selva");
    rig_press("terminarla");
    rig_press("close");
    rig_wait_for("preload", 60);
    rig_wait_for("offer", 200);
    assert_int_equal(run()->tick, 700);
}

TEST(a_level_that_is_won_by_rules_that_are_off_leads_to_the_map_and_not_to_a_locked_level) {
    rig_write("mods/estrellitas/tuning.yaml", "star_points: 1000");
    rig_open("--scene estrellitas-play --mode journey --seed 1 --window 390x844");
    rig_play_until(100, BOT_EXPERT);
    rig_remove("mods");
    restart("");
    rig_press("Continuar");
    rig_seat_bots(BOT_EXPERT);
    rig_wait_for("tally", 20000);
    rig_press("▶");
    rig_wait_for("map", 120);
}

TEST(the_enter_that_resumes_takes_no_continue_and_the_next_one_does) {
    rig_open("--scene coffee-play --seed 1 --window 390x844");
    for (int ticks = 0; coffee_state(rig->ctx.play.match)->players[0].life != LIFE_CONTINUE;
         ticks++) {
        assert_true(ticks < 6000);
        rig_ticks(1);
    }
    restart("");
    rig_pixel(0, 0);
    rig_settle();
    for (int press = 0; press < 2; press++) {
        rig_key(SDL_SCANCODE_RETURN, true);
        rig_ticks(10);
        rig_key(SDL_SCANCODE_RETURN, false);
        rig_ticks(30);
        assert_string_equal(rig_scene(), "coffee-play");
        assert_int_equal(coffee_state(rig->ctx.play.match)->players[0].life == LIFE_CONTINUE,
                         press == 0);
    }
}

TEST(the_cross_leaves_it_for_the_next_start) {
    rig_open(ROUND);
    rig_play_until(700, BOT_EXPERT);
    for (int start = 0; start < 2; start++) {
        restart("selva");
        assert_int_equal(run()->tick, 700);
        rig_press("✖");
        rig_wait_for("selva-home", 600);
        assert_int_equal(saved_count(RECORD_ENTRY), 0);
    }
}

TEST(it_keeps_its_own_rules_and_table_when_the_mod_has_been_turned_off) {
    rig_write("mods/estrellitas/tuning.yaml", "star_points: 1000");
    rig_open(ROUND);
    rig_play_until(700, BOT_EXPERT);
    rig_remove("mods");
    restart("");
    rig_press("Continuar");
    rig_wait_for("estrellitas-end", 1801);
    assert_contains(rig_notice(), "con el mod mods, que ahora no está activo");
    assert_true(saved_entry(0).score >= 1000 && saved_entry(0).mod[0]);
    assert_true(scores_best(rig->ctx.scores, "estrellitas") == 0 && saved_count(RECORD_MEDAL) == 0);
}

TEST(a_daily_challenge_still_stamps_and_a_slowed_run_is_still_marked) {
    rig_write("config.yaml", "game_speed: 50\n");
    rig_open("estrellitas --challenge --scene estrellitas-play");
    rig_play_until(170, BOT_EXPERT);
    rig_kill();
    rig_write("config.yaml", "");
    restart("");
    assert_between(run()->tick, 170 - MOST_LOST_TICKS / 2.0, 170);
    rig_press("Continuar");
    rig_seat_bots(BOT_EXPERT);
    rig_wait_for("tally", 20000);
    assert_true(challenge_is_on(&rig->ctx) && saved_count(RECORD_MONTH) == 1);
    assert_int_equal(saved_entry(0).speed, 50);
}

TEST(a_bot_keeps_its_seat_two_keep_their_keys_and_no_coin_is_asked_for_again) {
    rig_write("config.yaml", "coins_per_credit: 1\n");
    rig_write("till.yaml", "unspent: 5\n");
    rig_open("estrellitas --mode versus");
    rig_wait_for("modes", 600);
    rig_press("bot");
    rig_wait_for("estrellitas-play", 60);
    rig_ticks(60);
    restart("");
    rig_press("Continuar");
    rig_ticks(60);
    assert_true(play_latest_request(&rig->ctx).against_bot && coins_credits(rig->ctx.coins) == 4);

    rig_forget_records();
    rig_open("--scene coffee-play --players 2");
    input_lend_keyboard(&rig->ctx.input, true);
    rig_ticks(60);
    restart("");
    assert_int_equal(rig->ctx.input.layout, LAYOUT_SHARED);
}

TEST(credits_that_ended_before_it_was_interrupted_are_not_entered_again) {
    rig_open("--scene coffee-play --seed 1");
    for (int credits = 0; credits < 2; credits++) {
        rig_key(SDL_SCANCODE_W, true);
        while (rig->ctx.play.match->final_count == credits) {
            rig_ticks(1);
        }
        rig_key(SDL_SCANCODE_W, false);
        rig_ticks(200);
        rig_tap_key(SDL_SCANCODE_RETURN);
    }
    assert_int_equal(saved_count(RECORD_ENTRY), 2);
    restart("");
    rig_press("terminarla");
    rig_ticks(30);
    assert_int_equal(saved_count(RECORD_ENTRY), 2);
    for (int place = 0; place < 2; place++) {
        const Score entry = saved_entry(place);
        assert_replay_proves(rig_home, &entry);
    }
}

TEST(a_cabinet_suspends_nothing_and_nor_does_a_cheat) {
    rig_open(ROUND " --cabinet");
    rig_play_until(700, BOT_EXPERT);
    assert_int_equal(saved_files("suspended", ".run"), 0);
    rig_open(ROUND " --invincible");
    rig_play_until(700, BOT_EXPERT);
    rig_close();
    assert_true(saved_files("suspended", ".run") == 0 && saved_count(RECORD_ENTRY) == 1);
}

TEST(a_run_that_is_too_long_for_a_replay_is_entered_as_it_goes) {
    rig_open("--scene coffee-play --seed 1");
    rig_play_until(600, BOT_EXPERT);
    rig->ctx.play.match->recorder->overflowed = true;
    rig_play_until(2500, BOT_EXPERT);
    rig_kill();
    assert_true(saved_entry(0).last_tick > 2000);
}

TEST(a_locked_arcade_offers_only_its_own_game) {
    rig_open(ROUND);
    rig_play_until(700, BOT_EXPERT);
    rig_write("config.yaml", "lock: true\n");
    rig_open("selva --lazy");
    rig_wait_for("selva-home", 60);
    assert_int_equal(saved_suspended_tick(), 700);
}

TEST(a_damaged_foreign_huge_or_false_file_is_refused_with_its_cause) {
    rig_open(ROUND);
    rig_play_until(700, BOT_EXPERT);
    const Phrase path = suspended_file();
    static uint8_t bytes[SUSPENDED_MAX_BYTES + 1];
    Writer altered = {.data = bytes, .capacity = SUSPENDED_MAX_BYTES};
    rig->ctx.play.match->run.state.bytes[0] ^= 1;
    suspended_write(&(SuspendedRun){.identity = rig->ctx.play.match->terms.identity},
                    rig->ctx.play.match->recorder, run(), &altered);
    rig_kill();
    rig_forget_records();
    const struct {
        Bytes file;
        const char *cause;
    } cases[] = {{.file = {.data = bytes, .size = altered.size / 2}, .cause = "incompleto"},
                 {.file = text_bytes("A letter"), .cause = "no es un archivo de"},
                 {.file = {.data = bytes, .size = sizeof bytes}, .cause = "demasiado grande"},
                 {.file = {.data = bytes, .size = altered.size}, .cause = "resultado"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        rig_write_bytes(path.text, cases[i].file);
        rig_open("--lazy");
        rig_wait_for("logo", 200);
        assert_contains(rig_notice(), cases[i].cause);
        assert_true(saved_count(RECORD_ENTRY) == 0 && !rig_read(path.text));
        assert_true(SDL_GetPathInfo(
            storage_path(rig->ctx.storage, phrase("%s.damaged-%d", path.text, i + 1).text).text,
            NULL));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_mode_that_is_killed_comes_back_paused_within_five_seconds_of_where_it_was),
        RIG_TEST(
            it_is_one_run_with_its_whole_replay_and_its_medals_however_often_it_is_interrupted),
        RIG_TEST(turned_down_it_is_entered_as_it_stood_and_the_launch_goes_on),
        RIG_TEST(two_are_offered_in_turn_the_later_first),
        RIG_TEST(
            a_level_that_is_won_by_rules_that_are_off_leads_to_the_map_and_not_to_a_locked_level),
        RIG_TEST(the_enter_that_resumes_takes_no_continue_and_the_next_one_does),
        RIG_TEST(the_cross_leaves_it_for_the_next_start),
        RIG_TEST(it_keeps_its_own_rules_and_table_when_the_mod_has_been_turned_off),
        RIG_TEST(a_daily_challenge_still_stamps_and_a_slowed_run_is_still_marked),
        RIG_TEST(a_bot_keeps_its_seat_two_keep_their_keys_and_no_coin_is_asked_for_again),
        RIG_TEST(credits_that_ended_before_it_was_interrupted_are_not_entered_again),
        RIG_TEST(a_cabinet_suspends_nothing_and_nor_does_a_cheat),
        RIG_TEST(a_run_that_is_too_long_for_a_replay_is_entered_as_it_goes),
        RIG_TEST(a_locked_arcade_offers_only_its_own_game),
        RIG_TEST(a_damaged_foreign_huge_or_false_file_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
