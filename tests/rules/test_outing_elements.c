// The chain, the bosses and the encore's elements in Estrellitas, and its daily and endless modes.
#include "support/outing.h"

static OutingEndless *const endless = &((Estrellitas *)(void *)&run.state)->endless;

static void put(DropKind kind, Fixed x, int y) {
    outing->drops[outing->drop_count++] =
        (Drop){.kind = kind, .x = x, .y = fixed_from_int(y), .speed_y = FIXED(4), .age = 1};
}

static int count_drops(DropKind kind) {
    int count = 0;
    for (int i = 0; i < outing->drop_count; i++) {
        count += outing->drops[i].kind == (int32_t)kind;
    }
    return count;
}

static void make_chain(void) {
    for (int i = 0; i < plan->chain; i++) {
        land(DROP_STAR, 0, bags[0].x);
    }
    assert_int_equal(chain_worth(outing, plan), 2);
}

TEST(a_chain_multiplies_catches_up_to_its_top_until_a_miss_or_a_hurt) {
    begin(OUTING_JOURNEY, 1, 1);
    make_chain();
    land(DROP_STAR, 0, bags[0].x);
    assert_int_equal(outing->progress, plan->chain + 2);
    for (int i = 0; i < 2 * plan->chain; i++) {
        land(DROP_STAR, 0, bags[0].x);
    }
    assert_int_equal(chain_worth(outing, plan), plan->chain_top);
    land(DROP_STAR, 0, FIXED(BAG_MARGIN));
    assert_int_equal(chain_worth(outing, plan), 1);
    make_chain();
    land(DROP_CLOUD, 0, bags[0].x);
    assert_int_equal(chain_worth(outing, plan), 1);
}

TEST(a_chain_with_a_clock_outlasts_a_miss_but_not_its_time) {
    begin(OUTING_JOURNEY, 1, 1);
    plan->chain_time = FIXED(2);
    make_chain();
    land(DROP_STAR, 0, FIXED(BAG_MARGIN));
    assert_int_equal(chain_worth(outing, plan), 2);
    assert_int_equal(quiet_ticks(0, 0, 60, ESTRELLITAS_CHAIN), 1);
    assert_int_equal(chain_worth(outing, plan), 1);
}

TEST(a_route_keeps_within_its_stride) {
    begin(OUTING_JOURNEY, 1, 1);
    outing->invincible = true;
    plan->cloud_share = 0;
    Fixed latest = bags[0].x;
    for (int tick = 0; tick < 1200; tick++) {
        stock_hold(&run, 0, 1);
        const Event *spawn = stock_event(&run, ESTRELLITAS_SPAWN);
        if (spawn) {
            assert_between(int_abs(spawn->x - latest), (plan->stride - 1) / 2.0, plan->stride);
            latest = spawn->x;
        }
    }
}

TEST(a_star_calls_the_next_number_sooner) {
    begin(OUTING_JOURNEY, 4, 1);
    outing->goal_rest = 600;
    land(DROP_STAR, 0, bags[0].x);
    assert_int_equal(outing->goal_rest, 600 - 60 - fixed_ticks(plan->hurry));
}

// Plays a boss's level to just after its first attack has begun, which its warning must precede.
static void meet_attack(int level, OutingBossKind kind) {
    begin(OUTING_JOURNEY, level, 1);
    assert_int_equal(outing->boss.kind, kind);
    while (quiet_ticks(0, 0, 1, ESTRELLITAS_BOSS) == 0) {
    }
    assert_int_equal(quiet_ticks(0, 0, BOSS_WARNING_TICKS - 2, ESTRELLITAS_BOSS), 0);
    assert_true(outing->drop_count == 0 && outing->thunder == 0);
    stock_hold(&run, 0, 1);
    assert_int_equal(stock_event(&run, ESTRELLITAS_BOSS)->kind, DEED_ATTACKS);
}

TEST(each_boss_warns_and_then_attacks_in_its_own_way) {
    meet_attack(6, BOSS_DRIZZLE);
    assert_int_equal(count_drops(DROP_TEAR), 2);

    meet_attack(12, BOSS_GALE);
    const Fixed apart = int_abs(bags[0].x - outing->boss.x);
    quiet_ticks(0, 0, 30, 0);
    assert_true(int_abs(bags[0].x - outing->boss.x) > apart + FIXED(60));

    meet_attack(18, BOSS_SHEEP);
    outing->invincible = true;
    bags[0].x = FIXED(BAG_MARGIN);
    assert_int_equal(count_drops(DROP_LAMB), 1);
    assert_int_equal(quiet_ticks(0, 0, 100, ESTRELLITAS_HOP), 1);

    meet_attack(24, BOSS_THUNDER);
    bags[0].x = outing_bolt_x(outing, 2);
    assert_int_equal(quiet_ticks(0, 0, THUNDER_WARNING_TICKS - 1, ESTRELLITAS_HURT), 0);
    assert_int_equal(quiet_ticks(0, 0, 1, ESTRELLITAS_HURT), 1);
}

TEST(the_encore_ends_with_every_boss_in_turn_and_each_leaves_a_heart) {
    begin(OUTING_ENCORE, OUTING_ENCORE_LEVELS, 1);
    const int32_t lives = outing->lives;
    for (int cheered = 0; cheered < SKIES; cheered++) {
        outing->progress = outing->needed * cheered / SKIES + 1;
        quiet_ticks(0, 0, 1, 0);
        assert_int_equal(outing->boss.kind, BOSS_DRIZZLE + cheered);
        assert_int_equal(outing->lives, lives + cheered);
    }
}

static Fixed walked(int ticks) {
    const Fixed from = bags[0].x;
    quiet_ticks(BUTTON_RIGHT, 0, ticks, 0);
    return bags[0].x - from;
}

TEST(a_bag_slides_on_ice_and_is_slowed_by_a_puddle_or_a_load) {
    begin(OUTING_ENCORE, 1, 1);
    walked(15);
    const Fixed let_go = bags[0].x;
    quiet_ticks(0, 0, 60, 0);
    assert_true(bags[0].x > let_go + FIXED(40));

    begin(OUTING_ENCORE, 4, 1);
    const Fixed pace = walked(1);
    put(DROP_CLOUD, bags[0].x, OUTING_HEIGHT);
    quiet_ticks(0, 0, 1, 0);
    assert_true(walked(1) < pace / 2);
    quiet_ticks(0, 0, fixed_ticks(plan->puddle_time), 0);
    assert_int_equal(walked(1), pace);

    begin(OUTING_ENCORE, 9, 1);
    bags[0].carried = MOST_CARRIED;
    assert_true(walked(1) < pace / 2);
}

TEST(a_ball_bounces_off_the_bag_and_comes_down_where_it_is_foretold) {
    begin(OUTING_ENCORE, 2, 1);
    land(DROP_BALL, 0, bags[0].x);
    for (int bounce = 1; bounce < 4; bounce++) {
        assert_int_equal(count_drops(DROP_BALL), 1);
        const DropLanding landing = drop_landing(&outing->drops[0], outing, plan);
        bags[0].x = landing.x;
        assert_int_equal(quiet_ticks(0, 0, landing.until, ESTRELLITAS_PROGRESS), 1);
    }
}

TEST(a_band_swaps_stars_and_clouds_or_splits_a_cloud_to_either_side) {
    begin(OUTING_ENCORE, 3, 1);
    put(DROP_CLOUD, bags[0].x, BAND_Y - 10);
    quiet_ticks(0, 0, 90, 0);
    assert_true(outing->stars == 1 && outing->hits_taken == 0);
    put(DROP_STAR, bags[0].x, BAND_Y - 10);
    assert_int_equal(quiet_ticks(0, 0, 90, ESTRELLITAS_HURT), 1);

    for (int aside = 0; aside <= 1; aside++) {
        begin(OUTING_ENCORE, 7, 1);
        put(DROP_CLOUD, bags[0].x + aside * FIXED(SPLIT_ASIDE), BAND_Y - 10);
        assert_int_equal(quiet_ticks(0, 0, 120, ESTRELLITAS_HURT), aside);
    }
}

TEST(a_shy_star_gets_away_from_a_bag_that_waits_beneath_it) {
    begin(OUTING_ENCORE, 5, 1);
    put(DROP_STAR, bags[0].x, 100);
    assert_int_equal(quiet_ticks(0, 0, 130, ESTRELLITAS_MISS), 1);
}

TEST(a_twin_catches_and_is_hurt_on_the_other_side) {
    begin(OUTING_ENCORE, 6, 1);
    bags[0].x = FIXED(100);
    land(DROP_STAR, 0, mirrored(bags[0].x));
    land(DROP_CLOUD, 0, mirrored(bags[0].x));
    assert_true(outing->stars == 1 && outing->hits_taken == 1);
}

TEST(in_the_dark_a_cloud_shows_only_near_the_bag) {
    begin(OUTING_ENCORE, 8, 1);
    put(DROP_STAR, bags[0].x, 100);
    put(DROP_CLOUD, bags[0].x, 100);
    put(DROP_CLOUD, bags[0].x, 320);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(drop_light(&outing->drops[i], outing, plan), i == 1 ? 0 : FIXED_ONE);
    }
}

TEST(the_wanted_colour_changes_and_a_big_star_winds_the_clock) {
    begin(OUTING_ENCORE, 10, 1);
    outing->progress = plan->colour_run - 1;
    land(DROP_STAR, plan->colour, bags[0].x);
    land(DROP_STAR, plan->colour, bags[0].x);
    assert_true(outing->progress == plan->colour_run && outing->links == 0);

    begin(OUTING_ENCORE, 11, 1);
    land(DROP_BIG_STAR, 0, bags[0].x);
    assert_int_equal(outing_ticks_left(outing, plan),
                     fixed_ticks(plan->time_limit + plan->time_gift) - 60);
}

static void begin_day(uint32_t date, int seats) {
    RunOptions options = run_default_options(&estrellitas_rules, date);
    begin(OUTING_JOURNEY, 1, 1); // Or else the tuning of the day before would be used again.
    options.mode = OUTING_DAILY;
    options.seats = seats;
    stock_start(&run, &estrellitas_rules, options);
}

// Plays to the end, and counts the final scores, each of which must be the run's and that seat's.
static int count_final_scores(BotSkill skill, int32_t assists, int seat) {
    Bot bot = run_bot(&run, skill);
    bot.assists = assists;
    int count = 0;
    while (!run.status.outcome) {
        const TickInput input = run_bot_input(&run, &bot);
        run_step(&run, &input);
        const Event *event = stock_event(&run, EVENT_FINAL_SCORE);
        assert_true(!event || (event->player == seat && event->value == run.status.score));
        count += event != NULL;
        assert_true(run.tick < 60000);
    }
    return count;
}

TEST(each_day_has_another_twist_than_the_day_before) {
    static const uint32_t days[][2] = {{20270130, 20270131},
                                       {20270131, 20270201},
                                       {20270228, 20270301},
                                       {20270430, 20270501},
                                       {20271231, 20280101}};
    for (int i = 0; i < COUNT_OF(days); i++) {
        begin_day(days[i][0], 1);
        const int32_t twist = run_total(&run, "twist");
        begin_day(days[i][1], 1);
        assert_true(twist > 0 && twist != run_total(&run, "twist"));
    }
}

TEST(a_daily_score_is_announced_once_and_only_if_the_level_is_cleared) {
    begin_day(20270131, 2);
    assert_int_equal(count_final_scores(BOT_EXPERT, 0, 1), 1);
    assert_true(run_is_cleared(&run) && run_total(&run, "rating") > 0);
    begin_day(20270131, 1);
    land(DROP_SHOOTING, 0, bags[0].x);
    assert_true(run.status.score > 0 && run_leaving_score(&run, 0) == 0);
    assert_int_equal(count_final_scores(BOT_IDLE, 0, 0), 0);
}

TEST(a_wave_whose_time_runs_out_costs_a_heart_and_the_next_follows) {
    begin(OUTING_ENDLESS, 1, 1);
    const int32_t lives = outing->lives;
    wait_for_phase(ROUND_LOST);
    wait_for_phase(ROUND_READY);
    assert_true(outing->lives == lives - 1 && run_total(&run, "wave") == 2);
}

TEST(a_cheered_boss_offers_three_upgrades_and_the_bag_takes_the_nearest) {
    begin(OUTING_ENDLESS, 1, 1);
    while (endless->choosing == 0) {
        outing->progress = outing->needed;
        quiet_ticks(0, 0, 1, 0);
    }
    const int32_t *offers = endless->offers;
    assert_int_equal(outing->boss.kind, BOSS_DRIZZLE);
    assert_true(offers[0] != offers[1] && offers[1] != offers[2] && offers[2] != offers[0]);
    assert_int_equal(quiet_ticks(BUTTON_RIGHT, 0, CHOICE_TICKS, ESTRELLITAS_UPGRADE), 1);
    assert_true(endless->upgrades[offers[2]] == 1 && outing->phase == ROUND_READY);
}

TEST(every_upgrade_changes_how_a_run_goes) {
    OutingEndlessTuning *tuning = &((EstrellitasTuning *)(void *)&run.tuning)->endless;
    int32_t plain = 0;
    for (int upgrade = -1; upgrade < BAG_UPGRADES; upgrade++) {
        begin(OUTING_ENDLESS, 1, 1);
        tuning->starts_with[0].upgrade = upgrade;
        tuning->starts_with_count = upgrade >= 0;
        run_start(&run, &estrellitas_rules, &run.options);
        stock_play_out(&run, BOT_NOVICE);
        assert_int_not_equal(run.status.score, plain);
        plain = upgrade < 0 ? run.status.score : plain;
    }
}

TEST(endless_ends_with_one_final_score_even_for_the_little_ones) {
    begin(OUTING_ENDLESS, 1, 3);
    assert_int_equal(count_final_scores(BOT_NOVICE, 0, 0), 1);
    assert_string_equal(run.status.outcome, "game_over");
    begin(OUTING_ENDLESS, 1, 1);
    assert_int_equal(count_final_scores(BOT_CHILD, ASSIST_PEQUES, 0), 1);
    assert_true(run_is_cleared(&run));
}

// Sets each number to its least, its most, or what it was.
static void strain(const Field *schema, void *record, Rng *rng) {
    for (const Field *field = schema; field->key; field++) {
        const int32_t pick = rng_below(rng, 4);
        if (field->type == FIELD_RECORD) {
            strain(field->fields, field_address(field, record, 0), rng);
        } else if (field->type == FIELD_CHOICE) {
            field_set(field, record, rng_below(rng, names_count(field->choices)));
        } else if (field->type == FIELD_LIST) {
            field_set(field, record, pick < 2 ? field->min : field_get(field, record));
            for (int i = 0; i < field_get(field, record); i++) {
                strain(field->fields, field_address(field, record, i), rng);
            }
        } else if (pick < 2) {
            field_set(field, record, pick ? field->max : field->min);
        }
    }
}

TEST(any_tuning_at_the_ends_of_its_ranges_can_be_played) {
    static const OutingMode modes[] = {OUTING_ENCORE, OUTING_VERSUS, OUTING_ENDLESS};
    for (uint32_t seed = 0; seed < 90; seed++) {
        Rng rng = rng_seeded(seed, RNG_COSMETIC);
        begin(modes[seed % 3], 1, 3);
        strain(estrellitas_tuning_schema, &run.tuning, &rng);
        run_start(&run, &estrellitas_rules, &run.options);
        Bot bot = run_bot(&run, BOT_NOVICE);
        while (run.tick < 1500 && !run.status.outcome) {
            const TickInput input = run_bot_input(&run, &bot);
            run_step(&run, &input);
            assert_between(bags[0].x, FIXED(BAG_MARGIN), FIXED(OUTING_WIDTH - BAG_MARGIN));
            assert_true(run.status.score >= 0 && outing->progress <= outing->needed);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chain_multiplies_catches_up_to_its_top_until_a_miss_or_a_hurt),
        cmocka_unit_test(a_chain_with_a_clock_outlasts_a_miss_but_not_its_time),
        cmocka_unit_test(a_route_keeps_within_its_stride),
        cmocka_unit_test(a_star_calls_the_next_number_sooner),
        cmocka_unit_test(each_boss_warns_and_then_attacks_in_its_own_way),
        cmocka_unit_test(the_encore_ends_with_every_boss_in_turn_and_each_leaves_a_heart),
        cmocka_unit_test(a_bag_slides_on_ice_and_is_slowed_by_a_puddle_or_a_load),
        cmocka_unit_test(a_ball_bounces_off_the_bag_and_comes_down_where_it_is_foretold),
        cmocka_unit_test(a_band_swaps_stars_and_clouds_or_splits_a_cloud_to_either_side),
        cmocka_unit_test(a_shy_star_gets_away_from_a_bag_that_waits_beneath_it),
        cmocka_unit_test(a_twin_catches_and_is_hurt_on_the_other_side),
        cmocka_unit_test(in_the_dark_a_cloud_shows_only_near_the_bag),
        cmocka_unit_test(the_wanted_colour_changes_and_a_big_star_winds_the_clock),
        cmocka_unit_test(each_day_has_another_twist_than_the_day_before),
        cmocka_unit_test(a_daily_score_is_announced_once_and_only_if_the_level_is_cleared),
        cmocka_unit_test(a_wave_whose_time_runs_out_costs_a_heart_and_the_next_follows),
        cmocka_unit_test(a_cheered_boss_offers_three_upgrades_and_the_bag_takes_the_nearest),
        cmocka_unit_test(every_upgrade_changes_how_a_run_goes),
        cmocka_unit_test(endless_ends_with_one_final_score_even_for_the_little_ones),
        cmocka_unit_test(any_tuning_at_the_ends_of_its_ranges_can_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
