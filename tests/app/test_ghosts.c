// Racing a ghost: where it comes from, what is refused, and that it changes nothing in the run.
#include "shell/match/feats.h"
#include "shell/play/ghost.h"
#include "shell/play/levels.h"
#include "support/courses.h"
#include "support/family.h"
#include "support/hands.h"
#include "support/saved.h"

static const Match *match(void) {
    return rig->ctx.play.match;
}

static const char *campaign_of(const Game *game) {
    return rules_mode(game->rules, game_levels_mode(game)).name;
}

static void play_level(const Game *game, int level, BotSkill skill) {
    family_start(game->rules->id, (PlayRequest){.mode = campaign_of(game), .stage = level});
    family_finish(skill);
    rig_wait_for("tally", 100);
}

static void race(const char *whose) {
    rig_press("ghosts");
    rig_wait_for("ghosts", 10);
    rig_press(whose);
    rig_wait_for(rig->ctx.game->play->name, 100);
    assert_non_null(match()->ghost);
}

TEST(a_run_beside_a_ghost_has_the_same_hash_as_one_without_and_the_ghost_keeps_step) {
    rig_open("--scene lobby --window 320x240");
    for (const Game *const *game = registry_games; *game; game++) {
        play_level(*game, 1, BOT_EXPERT);
        const Hash alone = run_hash(&match()->run);
        const uint32_t seed = match()->run.options.seed;
        race("Tu mejor partida");
        assert_int_equal(match()->run.options.seed, seed);
        family_start((*game)->rules->id, (PlayRequest){.mode = campaign_of(*game), .stage = 1});
        assert_null(match()->ghost);
        Blob best = records_read_replay(
            rig->ctx.records, saved_level((*game)->rules->id, campaign_of(*game), 1).file.replay);
        director_show(&rig->director, &rig->ctx, ghost_race(&rig->ctx, blob_bytes(best), "Ana"));
        blob_free(&best);
        rig_play_until(300, BOT_EXPERT);
        assert_int_equal(run_hash(&match()->ghost->run), run_hash(&match()->run));
        assert_string_equal(ui_find(rig_ui(), "ghost", 0)->item.value, "=");
        course_draw_in_every_language();
        rig_wait_for("tally", 20000);
        assert_int_equal(run_hash(&match()->run), alone);
    }
    assert_string_equal(rig_log(), "");
}

TEST(another_players_ghost_is_raced_by_keys_through_a_retry_and_is_left_at_the_map) {
    rig_open("--scene lobby");
    family_add("Ana", (Assistance){0});
    play_level(registry_game("selva"), 1, BOT_EXPERT);
    const uint32_t seed = match()->run.options.seed;
    family_add("Leo", (Assistance){0});
    director_show(
        &rig->director, &rig->ctx,
        play_go(&rig->ctx, (PlayRequest){.mode = "expedition", .stage = 1}, TRANSITION_CUT));
    rig_wait_for("goal", 100);
    hands_take(DEVICE_KEYBOARD);
    hands_choose("fantasma");
    rig_wait_for("ghosts", 10);
    assert_null(rig_find("Leo"));
    hands_choose("Ana");
    rig_wait_for("selva-play", 100);
    assert_contains(rig_notice(), "Ana");
    rig_ticks(900);
    assert_contains(ui_find(rig_ui(), "ghost", 0)->item.value, "detrás");
    rig_wait_for("tally", 20000);
    rig_press("try_again");
    rig_wait_for("selva-play", 100);
    assert_true(match()->ghost && match()->run.options.seed == seed);
    rig_wait_for("tally", 20000);
    rig_press("map");
    rig_wait_for("map", 100);
    assert_false(challenge_is_on(&rig->ctx));
    assert_int_equal(family_stars("Leo", "selva"), 0);
}

TEST(the_experts_time_is_the_last_prize_with_its_ghost_or_without) {
    rig_open("--scene lobby --seed 5");
    play_level(registry_game("selva"), 1, BOT_CHILD);
    assert_true(run_is_cleared(&match()->run));
    assert_false(saved_level("selva", "expedition", 1).has_last_prize);
    const Feat expert = match()->terms.expert;
    race("El bot experto");
    assert_int_equal(rig->ctx.ghost->feat.ticks, expert.ticks);
    // Opening the scene has played a tick, which the bot would miss.
    play_begin(&rig->ctx, (PlayRequest){.mode = "expedition", .stage = 1, .skips_goal = true});
    family_finish(BOT_EXPERT);
    assert_contains(rig_words("race"), "experto");
    assert_true(saved_level("selva", "expedition", 1).has_last_prize);
    rig_open("--scene lobby --seed 1");
    family_start("estrellitas", (PlayRequest){.mode = "journey", .stage = 1});
    play_begin(&rig->ctx, (PlayRequest){.mode = "journey", .stage = 1, .skips_goal = true});
    family_finish(BOT_EXPERT);
    assert_true(saved_level("estrellitas", "journey", 1).has_last_prize);
}

TEST(the_expert_has_a_time_on_every_level_for_one_and_for_two) {
    rig_open("--scene lobby");
    for (const Game *const *game = registry_games; *game; game++) {
        play_choose_game(&rig->ctx, *game);
        for (int index = 1; index < rules_mode_count((*game)->rules); index++) {
            const Mode mode = rules_mode((*game)->rules, index);
            for (int i = 0; i < 2 * mode.stages; i++) {
                play_set_up(&rig->ctx, (PlayRequest){.mode = mode.name,
                                                     .seats = seats_first(1 + i % 2),
                                                     .stage = 1 + i / 2});
                assert_true(feat_of_expert(&match()->run, NULL).ticks >= 15 * TICKS_PER_SECOND);
            }
        }
    }
}

static void open_with_ghost(const char *flags) {
    rig_open(phrase("%s --lang en --ghost HOME/ghost.replay", flags).text);
}

static void assert_refused(const char *flags, const char *cause) {
    open_with_ghost(flags);
    assert_contains(rig_notice(), cause);
    rig_wait_for("goal", 600);
    rig_press("play");
    rig_ticks(30);
    assert_true(match()->run.tick > 0 && !match()->ghost);
}

TEST(a_file_opens_its_own_level_and_one_that_does_not_suit_is_refused_with_its_cause) {
    rig_open("--scene lobby");
    play_level(registry_game("estrellitas"), 2, BOT_NOVICE);
    const uint32_t seed = match()->run.options.seed;
    Blob file = blob_copy(rig_read_bytes("replays/last.replay"));
    rig_write_bytes("ghost.replay", blob_bytes(file));
    open_with_ghost("");
    rig_wait_for("goal", 600);
    assert_true(match()->ghost && match()->run.options.seed == seed);
    assert_int_equal(match()->run.options.stage, 2);

    assert_refused("estrellitas --mode journey --stage 3", "not a run of this level");
    assert_refused("selva --mode expedition --stage 2", "not a run of this level");
    rig_write("mod/estrellitas/levels/journey/2.yaml", "plan: {time_limit: 99}");
    assert_refused("estrellitas --mode journey --stage 2 --mods HOME/mod", "another version");
    file.data[file.size / 2] ^= 1;
    rig_write_bytes("ghost.replay", blob_bytes(file));
    assert_refused("estrellitas --mode journey --stage 2", "damaged");
    blob_free(&file);
}

TEST(a_file_that_is_dropped_on_the_dialog_is_raced_and_so_is_one_that_is_being_watched) {
    rig_open("--scene lobby");
    play_level(registry_game("selva"), 2, BOT_NOVICE);
    Blob file = blob_copy(rig_read_bytes("replays/last.replay"));
    rig_press("ghosts");
    app_open_file(rig, "friend.replay", blob_bytes(file));
    rig_wait_for("selva-play", 100);
    assert_non_null(match()->ghost);

    rig_open("--scene lobby");
    app_open_file(rig, "friend.replay", blob_bytes(file));
    rig_wait_for("viewer", 100);
    rig_press("race_ghost");
    rig_wait_for("modes", 100);
    rig_press("1 jugador");
    rig_wait_for("goal", 100);
    assert_true(match()->ghost && match()->run.options.stage == 2);
    blob_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_run_beside_a_ghost_has_the_same_hash_as_one_without_and_the_ghost_keeps_step),
        RIG_TEST(another_players_ghost_is_raced_by_keys_through_a_retry_and_is_left_at_the_map),
        RIG_TEST(the_experts_time_is_the_last_prize_with_its_ghost_or_without),
        RIG_TEST(the_expert_has_a_time_on_every_level_for_one_and_for_two),
        RIG_TEST(a_file_opens_its_own_level_and_one_that_does_not_suit_is_refused_with_its_cause),
        RIG_TEST(a_file_that_is_dropped_on_the_dialog_is_raced_and_so_is_one_that_is_being_watched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
