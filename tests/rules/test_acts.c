// Selva's courses of several acts: its runs of trials, `daily` and `endless`.
#include "support/missions.h"

#include "sim/record.h"

// Plays to the end, and returns how many final scores there were. Each must be the run's own.
static int play_out(BotSkill skill, int32_t assists) {
    Bot bot = run_bot(&run, skill);
    int finals = 0;
    int32_t score = 0;
    bot.assists = assists;
    while (!run.status.outcome) {
        const TickInput input = run_bot_input(&run, &bot);
        run_step(&run, &input);
        finals += stock_count(&run, EVENT_FINAL_SCORE);
        score = stock_count(&run, EVENT_FINAL_SCORE) ? stock_event(&run, EVENT_FINAL_SCORE)->value
                                                     : score;
    }
    assert_true(finals == 0 || score == run.status.score);
    return finals;
}

static void begin_mode(MissionMode mode, uint32_t seed) {
    begin_at(mode, 1, selva_rules.default_difficulty, seed);
}

TEST(a_level_of_several_acts_is_cleared_only_by_the_last) {
    begin(4);
    assert_int_equal(mission->phase, ROUND_READY);
    for (int act = 0; act <= tuning->acts_count; act++) {
        assert_true(mission->act == act && !run.status.is_decided);
        win_act();
    }
    assert_true(run_is_cleared(&run));
}

TEST(an_act_that_is_failed_costs_a_life_and_comes_again) {
    begin(4);
    go_to_act(1);
    while (mission->phase != ROUND_READY) {
        stock_hold(&run, 0, 1);
    }
    assert_true(mission->act == 1 && mission->lives == 2 && mission->earlier_ticks > 600);
    finish();
    assert_string_equal(run.status.outcome, "time");
}

TEST(a_second_player_can_join_between_two_acts_and_the_work_grows) {
    begin(4);
    run_step(&run, &(TickInput){.buttons = {0, BUTTON_START}});
    go_to_act(1);
    assert_true(mission->hunters[1].plays && mission->needed > tuning->acts[0].count);
}

TEST(the_encore_ends_with_the_three_machines) {
    begin_at(MISSION_ENCORE, SELVA_ENCORE_LEVELS, 2, 1);
    for (int place = 1; place <= PLACES; place++) {
        const Brief *brief = mission_brief(mission, tuning);
        assert_true(brief->task == TASK_MACHINE && brief->place == place);
        win_act();
    }
    assert_true(run_is_cleared(&run));
}

TEST(each_day_has_another_twist_and_a_level_that_a_replay_can_hold) {
    static uint8_t bytes[16 * 1024];
    static SelvaTuning copy;
    int32_t seen = 0;
    int32_t yesterday = 0;
    for (uint32_t date = 20270201; date <= 20270228; date++) {
        begin_mode(MISSION_DAILY, date);
        assert_int_not_equal(run_total(&run, "twist"), yesterday);
        yesterday = run_total(&run, "twist");
        seen |= 1 << yesterday;
        Writer writer = {.data = bytes, .capacity = sizeof bytes};
        record_write(&writer, selva_tuning_schema, &run.tuning);
        Reader reader = {.rest = {.data = bytes, .size = writer.size}};
        assert_true(record_read(&reader, selva_tuning_schema, &copy, &(Error){0}));
    }
    assert_int_equal(seen, (1 << TWIST_KINDS) - 2);
}

TEST(the_daily_level_enters_its_table_once_and_only_if_it_is_cleared) {
    begin_mode(MISSION_DAILY, 20270131);
    assert_true(play_out(BOT_EXPERT, 0) == 1 && run_is_cleared(&run));
    const int32_t experts = run.status.score;
    begin_mode(MISSION_DAILY, 20270131);
    play_out(BOT_NOVICE, 0);
    assert_true(run.status.score < experts);
    begin_mode(MISSION_DAILY, 20270131);
    win_act();
    assert_true(run.status.score > 0 && run_leaving_score(&run, 0) == 0);
    assert_int_equal(play_out(BOT_IDLE, 0), 0);
}

static void go_to_choice(void) {
    begin_mode(MISSION_ENDLESS, 1);
    for (int wave = 1; wave <= tuning->endless.boss_every; wave++) {
        assert_int_equal(mission_brief(mission, tuning)->task == TASK_MACHINE,
                         wave == tuning->endless.boss_every);
        win_act();
    }
    stock_hold(&run, 0, 60);
}

TEST(after_a_machine_two_hits_choose_one_of_three_upgrades) {
    go_to_choice();
    const Thing *offers = arena->things;
    const int32_t chosen = offers[1].number;
    assert_true(count_of(ROLE_UPGRADE) == 3 && offers[0].number != chosen &&
                offers[2].number != chosen && offers[0].number != offers[2].number);
    for (int hits = 1; hits <= CHOICE_HITS; hits++) {
        shoot(0, place_of(1));
        assert_int_equal(mission->upgrades[chosen], hits == CHOICE_HITS);
    }
    assert_int_equal(count_of(ROLE_UPGRADE), 0);
}

TEST(whoever_does_not_choose_is_given_the_first_and_loses_nothing) {
    go_to_choice();
    const int32_t first = arena->things[0].number;
    stock_hold(&run, 0, 15 * TICKS_PER_SECOND);
    assert_true(mission->upgrades[first] == 1 && mission->lives >= 3);
    assert_int_equal(run_total(&run, "wave"), tuning->endless.boss_every + 1);
}

// The points of a few runs that begin with that upgrade, or with none if it is -1.
static int32_t points_with(int32_t upgrade) {
    int32_t points = 0;
    for (uint32_t seed = 1; seed <= 4; seed++) {
        begin_mode(MISSION_ENDLESS, seed);
        const RunOptions options = run.options;
        tuning->endless.starts_with[0].upgrade = upgrade;
        tuning->endless.starts_with_count = upgrade >= 0;
        run_start(&run, &selva_rules, &options);
        assert_int_equal(play_out(BOT_EXPERT, 0), 1);
        points += run.status.score;
    }
    return points;
}

TEST(every_upgrade_changes_how_a_run_goes) {
    const int32_t plain = points_with(-1);
    for (int upgrade = 0; upgrade < UPGRADE_KINDS; upgrade++) {
        assert_int_not_equal(points_with(upgrade), plain);
    }
}

TEST(endless_ends_for_the_idle_and_happily_for_the_little_ones) {
    begin_mode(MISSION_ENDLESS, 1);
    win_act();
    assert_true(run_leaving_score(&run, 0) > 0 && run_leaving_score(&run, 1) == 0);
    assert_int_equal(play_out(BOT_IDLE, 0), 1);
    assert_string_equal(run.status.outcome, "game_over");
    begin_mode(MISSION_ENDLESS, 1);
    play_out(BOT_CHILD, ASSIST_PEQUES);
    assert_string_equal(run.status.outcome, "won");
    assert_int_equal(run_total(&run, "wave"), tuning->endless.gentle_waves);
}

// Most numbers are put at one end of their range.
static void scramble(Rng *rng, const Field *schema, void *record) {
    for (const Field *field = schema; field->key; field++) {
        const int32_t most = field->choices ? names_count(field->choices) - 1 : field->max;
        const int32_t values[] = {field->min, most, rng_between(rng, field->min, most)};
        if (field_is_number(field)) {
            field_set(field, record, values[field->choices ? 2 : rng_below(rng, COUNT_OF(values))]);
        }
        const int items =
            field->type == FIELD_LIST ? field_get(field, record) : field->type == FIELD_RECORD;
        for (int i = 0; i < items; i++) {
            scramble(rng, field->fields, field_address(field, record, i));
        }
    }
}

TEST(any_tuning_can_be_played) {
    static const MissionMode modes[] = {MISSION_ENCORE, MISSION_VERSUS, MISSION_DAILY,
                                        MISSION_ENDLESS};
    for (uint32_t seed = 0; seed < 200; seed++) {
        Rng rng = rng_seeded(seed, RNG_COSMETIC);
        begin_mode(modes[seed % COUNT_OF(modes)], seed);
        const RunOptions options = run.options;
        scramble(&rng, selva_mission_schema, tuning);
        run_start(&run, &selva_rules, &options);
        Bot bot = run_bot(&run, BOT_EXPERT);
        for (int tick = 0; tick < 4000 && !run.status.outcome; tick++) {
            const TickInput input = run_bot_input(&run, &bot);
            run_step(&run, &input);
            assert_in_range(arena->thing_count, 0, MAX_THINGS);
            assert_true(run.status.score >= 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_of_several_acts_is_cleared_only_by_the_last),
        cmocka_unit_test(an_act_that_is_failed_costs_a_life_and_comes_again),
        cmocka_unit_test(a_second_player_can_join_between_two_acts_and_the_work_grows),
        cmocka_unit_test(the_encore_ends_with_the_three_machines),
        cmocka_unit_test(each_day_has_another_twist_and_a_level_that_a_replay_can_hold),
        cmocka_unit_test(the_daily_level_enters_its_table_once_and_only_if_it_is_cleared),
        cmocka_unit_test(after_a_machine_two_hits_choose_one_of_three_upgrades),
        cmocka_unit_test(whoever_does_not_choose_is_given_the_first_and_loses_nothing),
        cmocka_unit_test(every_upgrade_changes_how_a_run_goes),
        cmocka_unit_test(endless_ends_for_the_idle_and_happily_for_the_little_ones),
        cmocka_unit_test(any_tuning_can_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
