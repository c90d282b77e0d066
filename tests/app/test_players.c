// Each player has what they earn, and a run can be given to whoever really played it.
#include "shell/keeping/entries.h"
#include "shell/rewards/prizes.h"
#include "support/family.h"
#include "support/saved.h"

static const PlayRequest first_level = {.mode = "journey", .stage = 1};

static void open_with(const char *first, const char *second) {
    rig_open("--scene lobby --lazy --seed 3 --window 800x600");
    family_add(first, (Assistance){0});
    family_add(second, (Assistance){0});
}

static void type_name(const char *name) {
    assert_string_equal(rig_scene(), "name");
    rig_settle();
    rig_text(name);
    rig_ticks(1);
    rig_press("done");
}

TEST(a_first_visitor_is_asked_nothing_and_keeps_all_on_giving_a_name) {
    rig_open("--scene lobby --lazy --seed 3");
    family_start("estrellitas", first_level);
    family_finish(BOT_EXPERT);
    family_start("estrellitas", (PlayRequest){0});
    family_finish(BOT_EXPERT);
    assert_string_equal(saved_entry(0).name, "");
    assert_null(rig_find("played-1"));
    rig_tap_key(SDL_SCANCODE_Z);
    type_name("oë");
    assert_string_equal(saved_entry(0).name, "Zoë");
    assert_true(family_stars("Zoë", "estrellitas") > 0);
    family_start("estrellitas", (PlayRequest){0});
    family_finish(BOT_NOVICE);
    assert_string_equal(saved_entry(1).name, "Zoë");
    assert_int_equal(entries_unnamed_seat(rig->ctx.entries), NO_SEAT);
}

TEST(a_run_that_is_given_away_takes_its_stars_medals_and_score_and_nothing_else) {
    open_with("Ana", "Leo");
    family_start("estrellitas", first_level);
    seats_set_help(rig->ctx.players, 0, (Assistance){.assists = ASSIST_PEQUES});
    family_finish(BOT_IDLE);
    seats_set_help(rig->ctx.players, 0, (Assistance){0});
    const int own = family_stars("Leo", "estrellitas");
    family_start("estrellitas", first_level);
    family_finish(BOT_EXPERT);
    const int better = family_stars("Leo", "estrellitas");
    assert_true(own > 0 && better > own);
    rig_press("played-1");
    rig_press("give");
    rig_press("Ana");
    family_choose("Leo");
    family_start("estrellitas", (PlayRequest){0});
    family_finish(BOT_EXPERT);
    assert_true(family_medal("Leo", "estrellitas", "handful").earned);
    rig_press("played-1");
    rig_press("give");
    rig_press("Ana");
    rig_open("--scene lobby --lazy");
    assert_string_equal(players_current(rig->ctx.players).name, "Ana");
    assert_int_equal(family_stars("Leo", "estrellitas"), own);
    assert_int_equal(family_stars("Ana", "estrellitas"), better);
    assert_int_equal(family_medal("Leo", "estrellitas", "handful").best, 0);
    assert_true(family_medal("Ana", "estrellitas", "handful").earned);
    assert_string_equal(saved_entry(0).name, "Ana");
    assert_string_equal(saved_entry(0).player, family_find("Ana").player);
}

TEST(a_face_on_a_result_changes_the_turn_and_leaves_the_run_where_it_is) {
    open_with("Ana", "Leo");
    family_start("estrellitas", first_level);
    family_finish(BOT_EXPERT);
    const int stars = family_stars("Leo", "estrellitas");
    rig_press("played-1");
    rig_press("Ana");
    rig_wait_for("map", 200);
    rig_settle();
    assert_string_equal(players_current(rig->ctx.players).name, "Ana");
    assert_true(stars > 0 && family_stars("Leo", "estrellitas") == stars);
    assert_int_equal(family_stars("Ana", "estrellitas"), 0);
    assert_true(ui_has_focus(rig->ctx.ui, "level", 1));
    rig_press("players");
    rig_press("Leo");
    rig_wait_for("map", 200);
    rig_settle();
    assert_true(ui_has_focus(rig_ui(), "level", 2));
}

TEST(a_goal_card_and_its_tally_agree_on_the_longer_time_of_peques) {
    const char *const games[] = {"coffee", "estrellitas", "selva"};
    open_with("Ana", "Leo");
    family_add("Noa", (Assistance){.assists = ASSIST_PEQUES});
    for (int i = 0; i < COUNT_OF(games); i++) {
        Phrase aims[2];
        for (int is_little = 0; is_little < 2; is_little++) {
            family_choose(is_little ? "Noa" : "Leo");
            play_choose_game(&rig->ctx, registry_game(games[i]));
            const PlayRequest level = {
                .mode = rules_mode(rig->ctx.game->rules, game_levels_mode(rig->ctx.game)).name,
                .stage = 1};
            director_show(&rig->director, &rig->ctx,
                          WITH(go_to(rig->ctx.game->play, TRANSITION_CUT), level));
            rig_wait_for("goal", 200);
            rig_settle();
            aims[is_little] = phrase("%s", ui_find(rig_ui(), "aim", 2)->item.label);
            rig_tap_key(SDL_SCANCODE_RETURN);
            family_finish(BOT_EXPERT);
        }
        assert_string_not_equal(aims[0].text, aims[1].text);
        const char *told = ui_find(rig_ui(), "aim", 2)->item.label;
        assert_non_null(SDL_strstr(
            aims[1].text, phrase("%.*s", (int)(SDL_strstr(told, " (") - told), told).text));
    }
}

TEST(whoever_joins_picks_a_face_and_earns_only_for_their_own_deeds) {
    open_with("Ana", "Leo");
    family_start("coffee", (PlayRequest){.seats = 3});
    assert_string_equal(rig_scene(), "who");
    assert_null(rig_find("Leo"));
    rig_press("Ana");
    match_seat_bots(rig->ctx.play.match, 2, BOT_EXPERT);
    for (int i = 0; !family_medal("Ana", "coffee", "pops").earned; i++) {
        assert_true(i < 10000);
        rig_ticks(1);
    }
    play_leave(NULL, &rig->ctx);
    assert_int_equal(family_medal("Leo", "coffee", "pops").best, 0);
    assert_string_equal(saved_entry(0).name, "Ana");
}

TEST(each_of_four_in_endless_has_their_own_player_assists_medals_and_score) {
    static const char *const names[MAX_PLAYERS] = {"Ana", "Leo", "Eva", "Pau"};
    open_with(names[0], names[1]);
    family_add(names[2], (Assistance){0});
    family_add(names[3], (Assistance){.assists = ASSIST_AUTOFIRE});
    family_choose(names[0]);
    family_start("coffee", (PlayRequest){.mode = "endless", .seats = ALL_SEATS});
    for (int seat = 1; seat < MAX_PLAYERS; seat++) {
        rig_press(names[seat]);
    }
    rig_ticks(10);
    const Match *match = rig->ctx.play.match;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        assert_string_equal(seats_player(rig->ctx.players, seat).name, names[seat]);
        assert_int_equal(seats_assists(rig->ctx.players, match, seat),
                         seat == 3 ? ASSIST_AUTOFIRE : 0);
    }
    family_finish(BOT_NOVICE);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        bool has_entry = false;
        for (int place = 0; place < rig_entry_count(); place++) {
            has_entry |= strcmp(rig_entry(place)->name, names[seat]) == 0;
        }
        assert_true(has_entry && family_medal(names[seat], "coffee", "waves").best > 0);
    }
}

TEST(each_seat_wears_its_own_players_look) {
    open_with("Ana", "Leo");
    for (int i = 0; i < 2; i++) {
        family_choose(i ? "Leo" : "Ana");
        for (int medal = 0; medal < 10; medal++) {
            MedalRecord record = progress_of_medal(
                rig->ctx.progress, "coffee",
                prizes_at(rig->ctx.rewards, registry_game("coffee"), medal).medal->id);
            record.earned = true;
            records_put(rig->ctx.records, RECORD_MEDAL, &record);
        }
        progress_choose_look(rig->ctx.progress, "coffee", i ? "royal" : "sailor");
    }
    family_start("coffee", (PlayRequest){.seats = 3});
    rig_press("Ana");
    Assets *assets = rig->ctx.assets;
    assert_ptr_equal(assets_picture(assets, "coffee/hero1-top"),
                     assets_picture(assets, "coffee/hero1-top-royal"));
    assert_ptr_equal(assets_picture(assets, "coffee/hero2-top"),
                     assets_picture(assets, "coffee/hero2-top-sailor"));
}

TEST(leaving_or_restarting_asks_whose_the_score_is_and_never_takes_the_last_name) {
    static const char *const ways[] = {"leave", "restart"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        rig_forget_records();
        rig_write("config.yaml", "name: Abuela\n");
        rig_open("--scene estrellitas-play --lazy --seed 3");
        rig_play_until(600, BOT_EXPERT);
        rig_tap_key(SDL_SCANCODE_ESCAPE);
        rig_press(ways[i]);
        assert_string_equal(rig_scene(), "name");
        rig_press("close");
        rig_wait_for(i ? "estrellitas-play" : "estrellitas-start", 60);
        assert_string_equal(saved_entry(0).name, "");
    }
}

TEST(a_name_that_is_being_typed_outlasts_a_power_cut) {
    rig_open("--scene estrellitas-play --lazy --seed 3");
    family_finish(BOT_EXPERT);
    rig_press("record");
    rig_settle();
    rig_text("Iker");
    rig_ticks(1);
    rig_kill();
    assert_string_equal(saved_entry(0).name, "Iker");
}

TEST(a_removed_player_comes_back_whole) {
    open_with("Ana", "Leo");
    family_start("estrellitas", first_level);
    family_finish(BOT_EXPERT);
    const int stars = family_stars("Leo", "estrellitas");
    rig_open("--scene players --lazy");
    rig_press("edit_player");
    rig_press("remove_player");
    assert_contains(rig_words("title"), "Leo");
    rig_press("remove_player");
    rig_open("--scene players --lazy");
    assert_null(rig_find("Leo"));
    assert_string_equal(players_current(rig->ctx.players).name, "Ana");
    rig_press("bring_back");
    rig_press("Leo");
    assert_string_equal(players_current(rig->ctx.players).name, "Leo");
    assert_int_equal(family_stars("Leo", "estrellitas"), stars);
}

TEST(there_are_at_most_twelve_and_no_two_have_one_name) {
    rig_open("--scene players --lazy");
    for (int i = 0; i < MOST_PLAYERS_KEPT; i++) {
        rig_press("new_player");
        if (i == 1) {
            type_name("ÑU 0");
            assert_contains(rig_notice(), "nombre");
            rig_text("\f");
        }
        type_name(phrase("ñu %d", i).text);
        rig_press("done");
    }
    rig_ticks(1);
    assert_null(rig_find("new_player"));
    assert_int_equal(roster_list(&saved_in(rig_home)->all).count, MOST_PLAYERS_KEPT);
}

TEST(a_suspended_run_waits_for_its_own_player) {
    open_with("Ana", "Leo");
    family_start("selva", (PlayRequest){0});
    rig_ticks(200);
    rig_open("--player ana --lazy");
    rig_wait_for("lobby", 600);
    rig_press("players");
    rig_press("Leo");
    for (int i = 0; strcmp(rig_scene(), "offer") != 0; i++) {
        assert_true(i < 300);
        rig_ticks(1);
        app_draw(rig, 1);
    }
    assert_string_equal(seats_player(rig->ctx.players, 0).name, "Leo");
}

TEST(assists_are_marked_and_peques_makes_no_entry) {
    open_with("Ana", "Leo");
    family_add("Noa", (Assistance){.assists = ASSIST_PEQUES});
    family_start("estrellitas", (PlayRequest){0});
    family_finish(BOT_EXPERT);
    assert_int_equal(saved_count(RECORD_ENTRY), 0);
    assert_true(family_medal("Noa", "estrellitas", "handful").assisted);
    assert_false(family_medal("Ana", "estrellitas", "handful").earned);
    family_add("Pau", (Assistance){.assists = ASSIST_REACH, .slowing = 30});
    family_start("estrellitas", (PlayRequest){0});
    assert_int_equal(app_speed(rig), 70);
    family_finish(BOT_EXPERT);
    const Score entry = saved_entry(0);
    assert_true(entry.assists == ASSIST_REACH && entry.speed == 70);
    assert_replay_proves(rig_home, &entry);
}

TEST(a_cabinet_has_no_players_and_asks_for_each_name) {
    open_with("Ana", "Leo");
    rig_open("--cabinet --scene lobby --lazy --seed 3");
    assert_null(rig_find("players"));
    family_start("estrellitas", (PlayRequest){0});
    family_finish(BOT_EXPERT);
    assert_string_equal(saved_entry(0).name, "");
    assert_int_equal(entries_unnamed_seat(rig->ctx.entries), 0);
}

TEST(a_first_visit_speaks_the_first_of_the_systems_languages_that_there_is) {
    static const char *const cases[][2] = {
        {"de-DE,ca-ES-valencia,en", "ca"}, {"EN_gb", "en"}, {"fr,", "es"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        rig_languages = phrase("%s", cases[i][0]);
        rig_open("--scene lobby --lazy");
        assert_string_equal(rig->ctx.lang.code, cases[i][1]);
    }
    rig_languages = phrase("en");
    rig_write("config.yaml", "language: ca\n");
    rig_open("--scene lobby --lazy");
    rig_languages = (Phrase){0};
    assert_string_equal(rig->ctx.lang.code, "ca");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_first_visitor_is_asked_nothing_and_keeps_all_on_giving_a_name),
        RIG_TEST(a_run_that_is_given_away_takes_its_stars_medals_and_score_and_nothing_else),
        RIG_TEST(a_face_on_a_result_changes_the_turn_and_leaves_the_run_where_it_is),
        RIG_TEST(a_goal_card_and_its_tally_agree_on_the_longer_time_of_peques),
        RIG_TEST(whoever_joins_picks_a_face_and_earns_only_for_their_own_deeds),
        RIG_TEST(each_of_four_in_endless_has_their_own_player_assists_medals_and_score),
        RIG_TEST(each_seat_wears_its_own_players_look),
        RIG_TEST(leaving_or_restarting_asks_whose_the_score_is_and_never_takes_the_last_name),
        RIG_TEST(a_name_that_is_being_typed_outlasts_a_power_cut),
        RIG_TEST(a_removed_player_comes_back_whole),
        RIG_TEST(there_are_at_most_twelve_and_no_two_have_one_name),
        RIG_TEST(a_suspended_run_waits_for_its_own_player),
        RIG_TEST(assists_are_marked_and_peques_makes_no_entry),
        RIG_TEST(a_cabinet_has_no_players_and_asks_for_each_name),
        RIG_TEST(a_first_visit_speaks_the_first_of_the_systems_languages_that_there_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
