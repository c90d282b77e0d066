// What each assist makes of the rules, in every game and mode.
#include "app/registry.h"
#include "shell/play/levels.h"
#include "support/check.h"
#include "support/stock.h"

static Run run;

static void play(const Rules *rules, RunOptions options, BotSkill skill, int32_t assists) {
    stock_start(&run, rules, options);
    Bot bot = run_bot(&run, skill);
    bot.assists = assists;
    while (!run.status.outcome) {
        TickInput input = run_bot_input(&run, &bot);
        for (int seat = 0; seat < MAX_PLAYERS && (assists & ASSIST_ONE_SWITCH); seat++) {
            input.buttons[seat] &= BUTTON_PRESS | ASSISTS_ALL;
            input.pointers[seat] = (TickPointer){0};
        }
        run_step(&run, &input);
        assert_true(run.tick < 30 * 60 * TICKS_PER_SECOND);
    }
}

static RunOptions level_of(const Game *game, int level, uint32_t seed) {
    RunOptions options = run_default_options(game->rules, seed);
    options.mode = game_levels_mode(game);
    options.stage = level;
    return options;
}

TEST(with_peques_a_child_clears_every_level_and_so_does_doing_nothing) {
    for (const Game *const *game = registry_games; *game; game++) {
        for (int level = 1; level <= rules_last_stage((*game)->rules, game_levels_mode(*game));
             level++) {
            play((*game)->rules, level_of(*game, level, (uint32_t)level),
                 level % 6 == 1 ? BOT_IDLE : BOT_CHILD, ASSIST_PEQUES);
            assert_true(run_is_cleared(&run));
            assert_true(run_total(&run, "rating") >= 1);
        }
    }
}

TEST(with_peques_no_mode_ends_in_a_loss) {
    for (const Game *const *game = registry_games; *game; game++) {
        for (int mode = 0; mode < rules_mode_count((*game)->rules); mode++) {
            RunOptions options = level_of(*game, 1, 4);
            options.mode = mode;
            options.seats = seats_first(rules_mode((*game)->rules, mode).min_players);
            play((*game)->rules, options, BOT_CHILD, ASSIST_PEQUES);
            assert_null(strstr("game_over lives lost", run.status.outcome));
        }
    }
}

TEST(one_button_clears_each_first_world) {
    for (const Game *const *game = registry_games; *game; game++) {
        for (int level = 1; level <= (*game)->levels->world_length; level++) {
            int cleared = 0;
            for (uint32_t seed = 1; seed <= 3; seed++) {
                play((*game)->rules, level_of(*game, level, seed), BOT_EXPERT, ASSIST_ONE_SWITCH);
                cleared += run_is_cleared(&run);
            }
            assert_true(cleared >= 2);
        }
    }
}

TEST(spare_hearts_come_once_however_often_they_are_turned_on) {
    const Rules *rules = registry_game("estrellitas")->rules;
    stock_start(&run, rules, run_default_options(rules, 1));
    const int32_t lives = run.status.lives;
    for (int i = 0; i < 6; i++) {
        stock_hold(&run, i % 2 ? 0 : ASSIST_HEARTS, 2);
        assert_int_equal(run.status.lives, lives + SPARE_HEARTS);
    }
    assert_int_equal(run_assists(&run), ASSIST_HEARTS);
}

TEST(a_gun_that_fires_by_itself_scores_with_no_button) {
    static const char *const games[] = {"coffee", "selva"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        const Rules *rules = registry_game(games[i])->rules;
        stock_start(&run, rules, run_default_options(rules, 2));
        TickInput input = run_idle_input(&run);
        input.buttons[0] = ASSIST_AUTOFIRE;
        input.pointers[0] = (TickPointer){.x = 700, .y = 500};
        while (run.status.score <= 0 && !run.status.outcome) {
            run_step(&run, &input);
        }
        assert_true(run.status.score > 0);
    }
}

TEST(a_wider_reach_catches_more) {
    const Rules *rules = registry_game("estrellitas")->rules;
    int32_t stars[2] = {0};
    for (uint32_t seed = 0; seed < 20; seed++) {
        play(rules, run_default_options(rules, seed / 2), BOT_IDLE, seed % 2 ? ASSIST_REACH : 0);
        stars[seed % 2] += run_total(&run, "stars");
    }
    assert_true(stars[1] > stars[0] * 5 / 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_peques_a_child_clears_every_level_and_so_does_doing_nothing),
        cmocka_unit_test(with_peques_no_mode_ends_in_a_loss),
        cmocka_unit_test(one_button_clears_each_first_world),
        cmocka_unit_test(spare_hearts_come_once_however_often_they_are_turned_on),
        cmocka_unit_test(a_gun_that_fires_by_itself_scores_with_no_button),
        cmocka_unit_test(a_wider_reach_catches_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
