// How prizes reach the player: the announcement, the next goal, the shelf, looks and the calendar.
#include "engine/assets/assets.h"
#include "shell/play/play.h"
#include "shell/results/next_goal.h"
#include "shell/rewards/prizes.h"
#include "shell/shelf/shelf.h"
#include "support/courses.h"
#include "support/hands.h"
#include "support/saved.h"

#define ROUND "--scene estrellitas-play --window 390x844"
#define TWO_MEDALS                                                                                 \
    "medals:\n- {game: estrellitas, medal: handful, earned: true}\n"                               \
    "- {game: estrellitas, medal: row, earned: true}\n"

static MedalRecord record_of(const char *medal) {
    return progress_of_medal(rig->ctx.progress, "estrellitas", medal);
}

static void play_until_stars(int stars) {
    rig_seat_bots(BOT_EXPERT);
    while (run_total(&rig->ctx.play.match->run, "stars") < stars) {
        assert_true(rig->ctx.play.running);
        rig_ticks(1);
    }
}

static bool wears(const char *picture) {
    return assets_picture(rig->ctx.assets, "estrellitas/bag-happy") ==
           assets_undressed_picture(rig->ctx.assets, picture);
}

TEST(a_medal_is_saved_at_once_and_in_play_shows_only_on_the_pause_button) {
    rig_open(ROUND " --seed 3");
    play_until_stars(1);
    const Point pause = rig_button("⏸");
    play_until_stars(15);
    assert_true(saved_medal("estrellitas", "handful").earned);
    rig_ticks(1);
    assert_true(rect_contains(rig_place("🏅"), pause));
    assert_string_equal(rig_notice(), "");
    rig_press("🏅");
    assert_string_equal(rig_scene(), "pause");
}

TEST(the_end_card_names_each_new_prize_and_then_the_nearest_goal) {
    static const char *const messages[] = {"Un puñadito", "Sin mojarse", "Collar", "Fresa",
                                           "Siguiente meta"};
    rig_open(ROUND " --seed 1");
    rig_seat_bots(BOT_EXPERT);
    rig_wait_for("estrellitas-end", 1900);
    for (int i = 0; i < COUNT_OF(messages); i++) {
        assert_contains(next_goal_now(&rig->ctx).heading.text, messages[i]);
        rig_ticks(i < COUNT_OF(messages) - 1 ? 160 : 0);
    }
    assert_string_equal(next_goal_now(&rig->ctx).count.text, "42/45");
    rig_press("Jugar otra vez");
    rig_seat_bots(BOT_IDLE);
    rig_wait_for("estrellitas-end", 1900);
    assert_false(next_goal_now(&rig->ctx).is_news);
    assert_int_equal(record_of("sackful").best, 42);
}

TEST(a_medal_from_a_run_that_was_restarted_is_named_on_the_next_end_card) {
    rig_open(ROUND " --seed 1");
    play_until_stars(15);
    director_show(&rig->director, &rig->ctx, play_again(&rig->ctx, TRANSITION_CUT));
    assert_int_equal(record_of("sackful").best, 15);
    rig_wait_for("estrellitas-end", 1900);
    assert_contains(next_goal_now(&rig->ctx).heading.text, "Un puñadito");
}

TEST(every_end_card_leads_to_the_shelf) {
    static const char *const cards[] = {"estrellitas-end", "selva-end", "selva-verdict", "tally",
                                        "coffee-results"};
    for (int i = 0; i < COUNT_OF(cards); i++) {
        rig_open(phrase("--scene %s --window 844x390", cards[i]).text);
        rig_ticks(70);
        rig_press("next_goal");
        assert_string_equal(rig_scene(), "shelf");
    }
}

TEST(with_any_device_a_look_that_is_won_is_worn_and_kept_and_one_that_is_not_is_refused) {
    for (Device device = 0; device <= DEVICE_TOUCH; device++) {
        rig_forget_records();
        rig_write("progress.yaml", TWO_MEDALS);
        rig_write("config.yaml", "lock: true\n");
        rig_open("--scene lobby --window 390x844");
        SDL_Joystick *pad = hands_take(device);
        hands_choose("medals");
        hands_step("game", 1);
        hands_choose("Gatito");
        assert_true(wears("estrellitas/bag-happy"));
        hands_choose("Fresa");
        assert_true(wears("estrellitas/bag-happy-strawberry"));
        assert_string_equal(rig_scene(), "shelf");
        if (pad) {
            rig_unplug_pad(pad);
        }
        rig_open("--scene lobby");
        assert_true(wears("estrellitas/bag-happy-strawberry"));
    }
}

TEST(a_look_is_not_worn_unless_it_is_won_nor_over_a_mods_pictures) {
    rig_write("config.yaml", "estrellitas: {look: Strawberry}\n");
    rig_open("--scene lobby");
    assert_true(wears("estrellitas/bag-happy"));
    rig_write("progress.yaml", TWO_MEDALS);
    rig_open("--scene lobby");
    assert_true(wears("estrellitas/bag-happy-strawberry"));
    rig_write("mods/estrellitas/tuning.yaml", "lives: 4\n");
    rig_open("--scene lobby");
    assert_true(wears("estrellitas/bag-happy-strawberry"));
    rig_write("mods/estrellitas/art/cloud.svg", "<svg width='9' height='9'><circle r='9'/></svg>");
    rig_open("--scene lobby");
    assert_true(wears("estrellitas/bag-happy"));
}

TEST(each_look_has_every_picture_that_the_first_has_and_of_the_same_size) {
    rig_open("--scene lobby");
    Assets *assets = rig->ctx.assets;
    for (const Game *const *game = registry_games; *game; game++) {
        const Catalogue *catalogue = rewards_catalogue(rig->ctx.rewards, *game);
        const char *id = (*game)->rules->id;
        assert_int_equal(catalogue->looks_count, 4);
        assets_dress(assets, id, (const char *[MAX_PLAYERS]){catalogue->looks[0].id});
        int dressed = 0;
        const Asset *asset;
        for (int i = 0; (asset = assets_nth(assets, ASSET_PICTURE, id, i)); i++) {
            for (int look = 0; asset->stand_in && look < 4; look++, dressed++) {
                const Picture *usual = assets_undressed_picture(assets, asset->name);
                const Picture *other = assets_undressed_picture(
                    assets, phrase("%s-%s", asset->name, catalogue->looks[look].id).text);
                assert_non_null(other);
                assert_true(other->width == usual->width && other->height == usual->height &&
                            other->frame_count == usual->frame_count);
            }
        }
        assert_true(dressed > 0);
    }
}

static void win(const Game *game, int medal) {
    const Medal *it = &rewards_catalogue(rig->ctx.rewards, game)->medals[medal];
    MedalRecord record = progress_of_medal(rig->ctx.progress, game->rules->id, it->id);
    record.earned = true;
    records_put(rig->ctx.records, RECORD_MEDAL, &record);
}

static void draw_card(const Game *game) {
    const bool has_own = game == registry_game("coffee"); // Its strip is in its pixel font.
    const Game *owner;
    const SceneType *card = has_own ? registry_scene("coffee-results", &owner) : &tally_scene;
    director_show(&rig->director, &rig->ctx, go_to(card, TRANSITION_CUT));
    rig_ticks(70);
    course_draw_in_every_language();
}

TEST(every_prize_fits_the_shelf_and_the_strip_in_every_language) {
    rig_open("--scene lobby --window 240x320");
    Context *ctx = &rig->ctx;
    for (const Game *const *game = registry_games; *game; game++) {
        ctx->game = *game;
        for (int prize = 0; prize < prizes_count(ctx->rewards, *game); prize++) {
            director_show(&rig->director, ctx, shelf_open_at(prize));
            course_draw_in_every_language();
        }
        for (int turn = 0; turn < MOST_MEDALS; turn++) {
            const uint32_t before = prizes_won(ctx->rewards, *game);
            int medal = prizes_nearest(ctx->rewards, *game, "original");
            for (medal = medal < MOST_MEDALS ? medal : 0; before >> medal & 1;) {
                medal++;
            }
            ctx->rewards->news_game = NULL;
            draw_card(*game);
            win(*game, medal);
            ctx->rewards->news_game = *game;
            ctx->rewards->old_prizes = before;
            course_draw_in_every_language();
        }
    }
    assert_string_equal(rig_log(), "");
}

static void play_challenge(int32_t seed, const char *flags) {
    rig_open(phrase("estrellitas --challenge --seed %d " ROUND " %s", (int)seed, flags).text);
    rig_wait_for("estrellitas-end", 1900);
}

static bool is_stamped(int32_t date) {
    return progress_is_stamped(rig->ctx.progress, "estrellitas", date);
}

TEST(only_an_honest_daily_challenge_stamps_the_calendar) {
    const int32_t today = challenge_date(0);
    play_challenge(today, "--invincible");
    play_challenge(challenge_date(2), "");
    assert_int_equal(saved_count(RECORD_MONTH), 0);
    play_challenge(today, "");
    assert_true(rig->ctx.rewards->stamped);
    play_challenge(today, "");
    assert_false(rig->ctx.rewards->stamped);
    assert_true(is_stamped(today) && !is_stamped(challenge_date(2)));
}

TEST(a_backup_unites_medals_and_days) {
    rig_write("progress.yaml",
              TWO_MEDALS "calendar: [{game: estrellitas, month: 202701, days: 1}]");
    rig_open("--scene lobby");
    Blob backup = backup_make(rig->ctx.records, &(int){0});
    rig_forget_records();
    rig_write("progress.yaml", "medals: [{game: estrellitas, medal: row, best: 9}]");
    rig_open("--scene lobby");
    progress_stamp(rig->ctx.progress, "estrellitas", 20270131, false);
    app_open_file(rig, "", blob_bytes(backup));
    rig_wait_for("merge", 1);
    rig_press("merge_it");
    blob_free(&backup);
    rig_open("--scene lobby");
    assert_true(record_of("row").earned && record_of("row").best == 9 &&
                record_of("handful").earned);
    assert_true(is_stamped(20270101) && is_stamped(20270131) && !is_stamped(20270102));
}

TEST(after_a_restart_the_shelf_and_the_scores_open_on_what_was_last_played) {
    rig_write("scores.yaml", "scores: [{game: selva, difficulty: 1, score: 50}]");
    rig_open("--scene selva-play --difficulty 4 --seed 1");
    rig_seat_bots(BOT_EXPERT);
    rig_wait_for("selva-end", 5000);
    rig_open("--scene lobby");
    rig_press("medals");
    assert_contains(hands_value("game"), "Selva");
    rig_open("selva --scene scores");
    assert_string_equal(hands_value("table"), "Dificultad 4");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_medal_is_saved_at_once_and_in_play_shows_only_on_the_pause_button),
        RIG_TEST(the_end_card_names_each_new_prize_and_then_the_nearest_goal),
        RIG_TEST(a_medal_from_a_run_that_was_restarted_is_named_on_the_next_end_card),
        RIG_TEST(every_end_card_leads_to_the_shelf),
        RIG_TEST(
            with_any_device_a_look_that_is_won_is_worn_and_kept_and_one_that_is_not_is_refused),
        RIG_TEST(a_look_is_not_worn_unless_it_is_won_nor_over_a_mods_pictures),
        RIG_TEST(each_look_has_every_picture_that_the_first_has_and_of_the_same_size),
        RIG_TEST(every_prize_fits_the_shelf_and_the_strip_in_every_language),
        RIG_TEST(only_an_honest_daily_challenge_stamps_the_calendar),
        RIG_TEST(a_backup_unites_medals_and_days),
        RIG_TEST(after_a_restart_the_shelf_and_the_scores_open_on_what_was_last_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
