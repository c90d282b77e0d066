// The course of a level and of an endless run: ratings, waking a partner, bosses and upgrades.
#include "rules/room_setup.h"

static void play_to_the_end(void) {
    while (!run.status.outcome) {
        game->balloon_count = 0;
        stock_hold(&run, 0, 1);
    }
}

TEST(a_level_has_a_star_for_clearing_it_one_for_time_and_one_for_no_hit) {
    for (int faults = 0; faults < 4; faults++) {
        const int late = faults & 1;
        const int hurt = faults >> 1;
        begin_mode(MODE_STORY, 1, 1, 1);
        room->ticks = late ? fixed_ticks(tuning->level.par) : 0;
        if (hurt) {
            strike(nico);
        }
        play_to_the_end();
        assert_string_equal(run.status.outcome, "cleared");
        assert_int_equal(run_total(&run, "rating"), 3 - late - hurt);
    }
}

TEST(a_level_is_lost_when_its_time_runs_out) {
    begin_room(1, NULL);
    assert_true(ticks_until(COFFEE_HURRY, 12000));
    play_to_the_end();
    assert_string_equal(run.status.outcome, "time");
    assert_int_equal(run_total(&run, "rating"), 0);
}

static void knock_down(Player *player) {
    player->coffees = player->invulnerable = 0;
    strike(player);
}

TEST(a_partner_wakes_a_fallen_player_more_slowly_each_time_and_both_down_is_the_end) {
    begin_room(3, NULL);
    for (int falls = 1; falls <= 2; falls++) {
        nico->x = FIXED(100);
        knock_down(vera);
        assert_false(ticks_until(COFFEE_REVIVE, 600));
        nico->x = vera->x;
        assert_int_equal(ticks_until(COFFEE_REVIVE, 600),
                         falls * fixed_ticks(tuning->rooms.revive_time));
        assert_true(vera->life == LIFE_ALIVE && vera->invulnerable > 0);
    }
    nico->x = FIXED(100);
    knock_down(vera);
    knock_down(nico);
    play_to_the_end();
    assert_string_equal(run.status.outcome, "game_over");
}

static void wait_for_boss(BossState wanted) {
    for (int ticks = 0; room->boss.state != (int32_t)wanted; ticks++) {
        assert_true(ticks < 1000);
        stock_hold(&run, 0, 1);
    }
}

// Stops just before that boss announces that attack of that phase, with the player at x.
static void meet_attack(int boss, int phase, int attack, int x) {
    begin_mode(MODE_STORY, LEVELS_A_SCENERY * (boss + 1), 1, (uint32_t)x);
    wait_for_boss(BOSS_ROAMING);
    room->boss.phase = phase;
    room->boss.attacks = attack;
    room->boss.ticks = 1000;
    nico->x = fixed_from_int(x);
}

// The player reacts after 0.3 s, walks to `goal`, and stays there against wind and belts.
static int ticks_until_hurt(Fixed goal) {
    enum { REACTION = 18 };
    for (int ticks = 1; ticks == 1 || room->threat_count > 0; ticks++) {
        const unsigned way = goal < nico->x ? BUTTON_LEFT : BUTTON_RIGHT;
        stock_hold(&run, ticks > REACTION && int_abs(goal - nico->x) > FIXED(3) ? way : 0, 1);
        if (room->hits_taken > 0) {
            return ticks;
        }
    }
    return 0;
}

static void assert_attack_is_fair(int x) {
    static Run before;
    before = run;
    const int hurt_after = ticks_until_hurt(fixed_from_int(x));
    assert_true(hurt_after == 0 || hurt_after > 45);
    for (int goal = PLAYER_MARGIN; goal <= COFFEE_WIDTH - PLAYER_MARGIN; goal += 8) {
        run_copy_progress(&run, &before);
        if (ticks_until_hurt(fixed_from_int(goal)) == 0) {
            return;
        }
    }
    fail_msg("boss %d, phase %d, attack %d cannot be escaped from x = %d", room->boss.kind + 1,
             room->boss.phase + 1, room->boss.attacks + 1, x);
}

TEST(every_attack_of_every_boss_gives_notice_and_can_be_walked_away_from) {
    static const int places[] = {16, 40, 100, 159, 230, 304};
    for (int boss = 0; boss < BOSSES; boss++) {
        for (int phase = 0; phase < BOSS_PHASES; phase++) {
            meet_attack(boss, phase, 0, places[0]);
            const int attacks = boss_phase(&room->boss, &tuning->rooms)->attacks_count;
            for (int i = 0; i < attacks * COUNT_OF(places); i++) {
                meet_attack(boss, phase, i / COUNT_OF(places), places[i % COUNT_OF(places)]);
                assert_attack_is_fair(places[i % COUNT_OF(places)]);
            }
        }
    }
}

static void shoot_weak_point(void) {
    FixedPoint points[2];
    boss_weak_points(&room->boss, &tuning->rooms, points);
    game->bullets[game->bullet_count++] =
        (Bullet){.x = points[0].x, .y = points[0].y + FIXED(4), .pierces = 1};
    stock_hold(&run, 0, 1);
}

TEST(a_boss_is_hurt_only_where_and_when_it_is_open) {
    begin_mode(MODE_STORY, 2 * LEVELS_A_SCENERY, 1, 1);
    wait_for_boss(BOSS_ROAMING);
    shoot_at(room->boss.x + FIXED(24), room->boss.y);
    assert_true(stock_event(&run, COFFEE_PING) && room->boss.health == room->boss.full_health);
    shoot_weak_point();
    assert_int_equal(room->boss.health, room->boss.full_health - 1);
    wait_for_boss(BOSS_WARNING);
    shoot_weak_point();
    assert_int_equal(room->boss.health, room->boss.full_health - 1);
}

static int beat_boss(void) {
    int breaks = 0;
    game->invincible = true;
    while (room->boss.health > 0) {
        shoot_weak_point();
        breaks += room->boss.state == BOSS_BREAKING && room->boss.ticks == 1;
    }
    wait_for_boss(BOSS_ABSENT);
    return breaks;
}

TEST(the_baron_has_three_phases_and_his_fall_clears_the_last_level) {
    begin_mode(MODE_STORY, STORY_LEVELS, 1, 1);
    wait_for_boss(BOSS_ROAMING);
    assert_int_equal(beat_boss(), 2);
    play_to_the_end();
    assert_string_equal(run.status.outcome, "cleared");
}

static void reach_offer(void) {
    while (room->boss.state == BOSS_ABSENT) {
        game->balloon_count = 0;
        stock_hold(&run, 0, 1);
    }
    assert_int_equal(room->wave % tuning->endless.boss_every, 0);
    beat_boss();
    assert_true(room->offer.open);
}

TEST(endless_grows_faster_and_offers_three_upgrades_after_each_boss) {
    unsigned offered = 0;
    begin_mode(MODE_ENDLESS, 1, 1, 1);
    for (int boss = 0; boss < 20; boss++) {
        const Fixed tempo = room->tempo;
        memset(room->upgrades, 0, sizeof room->upgrades);
        reach_offer();
        const int32_t *cards = room->offer.upgrades;
        assert_true(cards[0] != cards[1] && cards[1] != cards[2] && cards[0] != cards[2]);
        assert_true(room->tempo > tempo || tempo == FIXED(4));
        offered |= 1U << cards[0] | 1U << cards[1] | 1U << cards[2];

        // Shots that were already on their way choose nothing.
        nico->x = offer_x(boss % OFFERED);
        stock_hold(&run, BUTTON_FIRE | BUTTON_AUTOFIRE, OFFER_DEAF_TICKS);
        assert_true(room->offer.open && room->offer.hits[boss % OFFERED] == 0);
        stock_hold(&run, BUTTON_FIRE | BUTTON_AUTOFIRE, 2 * TICKS_PER_SECOND);
        assert_false(room->offer.open);
        assert_true(room->upgrades[cards[boss % OFFERED]] == 1);
    }
    assert_int_equal(offered, (1U << UPGRADES) - 1);
}

TEST(every_upgrade_changes_how_a_run_goes) {
    RunStatus plain = {0};
    for (int upgrade = -1; upgrade < UPGRADES; upgrade++) {
        begin_mode(MODE_ENDLESS, 1, 1, 1);
        tuning->difficulties[game->difficulty].odds = FIXED_ONE;
        const Step step = the_step();
        if (upgrade >= 0) {
            upgrades_grant(&step, (Upgrade)upgrade);
        }
        stock_play_out(&run, BOT_NOVICE);
        if (upgrade < 0) {
            plain = run.status;
        } else {
            assert_int_not_equal(run.status.score, plain.score);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_has_a_star_for_clearing_it_one_for_time_and_one_for_no_hit),
        cmocka_unit_test(a_level_is_lost_when_its_time_runs_out),
        cmocka_unit_test(
            a_partner_wakes_a_fallen_player_more_slowly_each_time_and_both_down_is_the_end),
        cmocka_unit_test(every_attack_of_every_boss_gives_notice_and_can_be_walked_away_from),
        cmocka_unit_test(a_boss_is_hurt_only_where_and_when_it_is_open),
        cmocka_unit_test(the_baron_has_three_phases_and_his_fall_clears_the_last_level),
        cmocka_unit_test(endless_grows_faster_and_offers_three_upgrades_after_each_boss),
        cmocka_unit_test(every_upgrade_changes_how_a_run_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
