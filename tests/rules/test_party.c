// What holds for every round of the party, whoever plays it. tests/tool/party.test.js has the
// balance.
#include "app/registry.h"
#include "sim/round.h"
#include "support/stock.h"

static Run run;
static const Party *const party = (const void *)&run.state;

typedef void RoundCheck(const Rules *rules, RunOptions options, const PartyRound *round);

static int for_each_round(RoundCheck *check) {
    int count = 0;
    for (const Game *const *game = registry_games; *game; game++) {
        const Rules *rules = (*game)->rules;
        RunOptions options = run_default_options(rules, 1);
        options.mode = rules_party_mode(rules);
        options.seats = ALL_SEATS;
        const Mode mode = rules_mode(rules, options.mode);
        for (options.stage = 1; options.stage <= mode.round_count; options.stage++, count++) {
            check(rules, options, mode.rounds[options.stage - 1]);
        }
    }
    return count;
}

static void mash(Rng *rng, TickInput *input) {
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (rng_below(rng, 12) == 0) {
            input->buttons[seat] = (uint16_t)rng_next(rng);
            input->pointers[seat] = (TickPointer){.x = (uint16_t)rng_below(rng, 1100),
                                                  .y = (uint16_t)rng_below(rng, 700)};
        }
    }
}

static void assert_figures_are_in_play(int out_ticks[MAX_PLAYERS]) {
    EACH_FIGURE(const Figure, figure, party) {
        const bool is_out = figure_is_dazed(figure) || figure->at.y > FIXED(PARTY_HEIGHT + 60);
        out_ticks[figure->seat] = is_out ? out_ticks[figure->seat] + 1 : 0;
        assert_true(out_ticks[figure->seat] < 10 * TICKS_PER_SECOND);
        assert_between(figure->at.x, FIXED(-60), RIGHT_EDGE + FIXED(60));
        assert_true(figure->points >= 0);
    }
}

// The seats are every set of two or more. They are played by bots, by mashing, and by nobody.
static void check_course(const Rules *rules, RunOptions options, const PartyRound *round) {
    for (options.seats = 3; options.seats <= ALL_SEATS; options.seats++) {
        if (seats_count(options.seats) < 2) {
            continue;
        }
        Rng rng = rng_seeded(++options.seed, RNG_BOT);
        int out_ticks[MAX_PLAYERS] = {0};
        stock_start(&run, rules, options);
        Bot bot = run_bot(&run, BOT_EXPERT);
        TickInput input = run_idle_input(&run);
        while (!run.status.outcome) {
            if (options.seed % 3 == 0) {
                input = run_bot_input(&run, &bot);
            } else if (options.seed % 3 == 1) {
                mash(&rng, &input);
            }
            run_step(&run, &input);
            assert_figures_are_in_play(out_ticks);
        }
        assert_between(party->ticks, 15 * TICKS_PER_SECOND, 45 * TICKS_PER_SECOND);
        assert_int_equal(run_total(&run, "winners") & ~options.seats, 0);
        assert_int_equal(run_total(&run, "stage"), options.stage);
    }
}

TEST(every_round_lasts_15_to_45_seconds_and_keeps_everybody_in_play) {
    assert_true(for_each_round(check_course) >= 24);
}

static void check_idling(const Rules *rules, RunOptions options, const PartyRound *round) {
    int idle_wins = 0;
    for (options.seed = 1; options.seed <= 6 && round->format == FORMAT_ALL; options.seed++) {
        stock_start(&run, rules, options);
        Bot bot = run_bot(&run, BOT_EXPERT);
        while (!run.status.is_decided) {
            TickInput input = run_bot_input(&run, &bot);
            input.buttons[0] = 0;
            run_step(&run, &input);
        }
        idle_wins += run_total(&run, "winners") == 1;
    }
    if (idle_wins > 1) {
        fail_msg("doing nothing wins '%s' %d times in 6", round->name, idle_wins);
    }
}

TEST(doing_nothing_is_no_way_to_win) {
    for_each_round(check_idling);
}

static void check_result_stands(const Rules *rules, RunOptions options, const PartyRound *round) {
    Rng rng = rng_seeded(1, RNG_BOT);
    TickInput input = {0};
    stock_start(&run, rules, options);
    while (!run.status.is_decided) {
        mash(&rng, &input);
        run_step(&run, &input);
        assert_true(run.tick > PARTY_READY_TICKS || run.status.score == 0);
    }
    const int32_t winners = run_total(&run, "winners");
    const int32_t score = run.status.score;
    while (!run.status.outcome) {
        mash(&rng, &input);
        run_step(&run, &input);
    }
    assert_true(run_total(&run, "winners") == winners && run.status.score == score);
}

TEST(nothing_counts_before_the_start_or_after_the_end) {
    for_each_round(check_result_stands);
}

static int formats[FORMAT_TOGETHER + 1];

static void count_format(const Rules *rules, RunOptions options, const PartyRound *round) {
    formats[round->format]++;
}

TEST(there_are_rounds_of_every_format) {
    for_each_round(count_format);
    for (int format = 0; format < COUNT_OF(formats); format++) {
        assert_true(formats[format] >= 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_round_lasts_15_to_45_seconds_and_keeps_everybody_in_play),
        cmocka_unit_test(doing_nothing_is_no_way_to_win),
        cmocka_unit_test(nothing_counts_before_the_start_or_after_the_end),
        cmocka_unit_test(there_are_rounds_of_every_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
