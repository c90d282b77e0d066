// What the arcade offers to the shared tables, and what it says of it. No server answers here.
#include "shell/online/outbox.h"
#include "shell/online/player_key.h"
#include "shell/play/challenge.h"
#include "shell/room/table_choice.h"
#include "support/family.h"

#define SERVER " --server http://127.0.0.1:1"

static const char *label_of(const char *id, int number) {
    return ui_find(rig_ui(), id, number)->item.label;
}

static void open_as(const char *name, const char *arguments) {
    rig_open(arguments);
    family_add(name, (Assistance){0});
    rig_ticks(60);
}

// A bot stands in for the player, who has the seat back at the end.
static void finish_as_local(BotSkill skill) {
    family_finish(skill);
    rig->ctx.play.match->seats[0].source = SEAT_LOCAL;
}

static void share(void) {
    rig_press("share");
    rig_wait_for("sharing", 100);
    rig_settle();
}

static void send(void) {
    rig_tap(rect_centre(ui_place(ui_find(rig_ui(), "send", 1))));
    rig_ticks(2);
}

TEST(a_ranked_round_is_one_press_away_before_and_after_on_any_screen) {
    static const char *const sizes[] = {"360x640", "412x915", "844x390", "1280x720"};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        uint32_t seed = 0;
        open_as(phrase("Ana %d", i).text, phrase("estrellitas --window %s" SERVER, sizes[i]).text);
        rig_wait_for("estrellitas-start", 600);
        if (i % 2) {
            rig_press("play");
            rig_wait_for("estrellitas-play", 100);
            finish_as_local(BOT_IDLE);
            share();
            assert_true(!ui_find(rig_ui(), "send", 1) && rig_find("ranked"));
            rig_press("close");
        }
        rig_press("ranked");
        for (int round = 0; round < 2; round++) {
            rig_wait_for("estrellitas-play", 100);
            finish_as_local(BOT_NOVICE);
            const Run *run = &rig->ctx.play.match->run;
            assert_int_not_equal(run->options.seed, seed);
            seed = run->options.seed;
            share();
            assert_contains(label_of("send", 1), phrase("%d", (int)run->status.score).text);
            rig_press("close");
            rig_press("again");
        }
        rig_close();
        rig_remove("suspended");
    }
}

TEST(a_run_with_a_continue_says_what_will_go_and_remembers_that_it_went) {
    open_as("Ana", "--scene lobby" SERVER);
    family_start("coffee", (PlayRequest){0});
    const Match *match = rig->ctx.play.match;
    for (int credit = 1; credit <= 2; credit++) {
        rig_seat_bots(BOT_NOVICE);
        rig_ticks(credit * 600);
        rig_seat_bots(BOT_IDLE);
        while (match->credits[0] < credit) {
            rig_ticks(1);
        }
        rig->ctx.play.match->seats[0].source = SEAT_LOCAL;
        for (int i = 0; credit == 1 && match->run.facts.continues == 0; i++) {
            assert_true(i < 600);
            rig_ticks(40);
            rig_tap_key(SDL_SCANCODE_RETURN);
        }
    }
    finish_as_local(BOT_IDLE);
    rig_wait_for("coffee-results", 2000);
    share();
    assert_int_not_equal(match->finals[0].score, match->finals[1].score);
    assert_string_equal(label_of("send", 1),
                        phrase("Enviar %d puntos", (int)match->finals[0].score).text);
    assert_contains(label_of("note", 0), "continuar");
    send();
    rig_press("close");
    share();
    assert_contains(label_of("send", 1), "Sin enviar");
    send();
    assert_int_equal(rig->ctx.outbox->count, 1);
}

TEST(a_chosen_seed_is_offered_only_to_its_own_days_table) {
    open_as("Ana", "--scene lobby" SERVER);
    for (int is_daily = 0; is_daily < 2; is_daily++) {
        Challenge challenge = challenge_of_the_day(registry_game("selva"));
        challenge.seed = is_daily ? challenge.seed : 77;
        challenge_begin(&rig->ctx, challenge);
        const PlayRequest request = {.skips_goal = true};
        director_show(&rig->director, &rig->ctx,
                      WITH(go_to(rig->ctx.game->play, TRANSITION_CUT), request));
        finish_as_local(BOT_NOVICE);
        share();
        assert_int_equal(ui_find(rig_ui(), "send", 1) != NULL, is_daily);
    }
    send();
    assert_int_equal(rig->ctx.outbox->scores[0].day, challenge_date(0));
}

TEST(each_player_keeps_one_key_and_a_level_is_sent_by_its_time) {
    static const char *const names[] = {"Ana", "Leo", "Ana"};
    Phrase keys[COUNT_OF(names)];
    open_as("Ana", "--scene lobby" SERVER);
    family_add("Leo", (Assistance){0});
    for (int i = 0; i < COUNT_OF(names); i++) {
        family_choose(names[i]);
        family_start("estrellitas",
                     (PlayRequest){.mode = "journey", .stage = 1, .skips_goal = true});
        finish_as_local(BOT_EXPERT);
        share();
        assert_contains(label_of("send", 1), " s");
        send();
        keys[i] = phrase("%s", rig->ctx.outbox->scores[i].key);
        assert_int_equal(strlen(keys[i].text), 32);
    }
    assert_string_equal(keys[0].text, keys[2].text);
    assert_string_not_equal(keys[0].text, keys[1].text);
    const TableChoice latest = table_choice_latest(&rig->ctx);
    assert_string_equal(table_choice_name(&latest).text, "estrellitas.journey.level1.1p");
}

TEST(any_table_is_a_few_steps_away_by_game_and_then_by_mode) {
    static const struct {
        SDL_Scancode key;
        const char *table;
    } steps[] = {{SDL_SCANCODE_LEFT, "selva.original.3.1p"},
                 {SDL_SCANCODE_DOWN, "selva.original.3.1p"},
                 {SDL_SCANCODE_RIGHT, "selva.expedition.level1.3.1p"},
                 {SDL_SCANCODE_DOWN, "selva.expedition.level1.3.1p"},
                 {SDL_SCANCODE_LEFT, "selva.expedition.level18.3.1p"},
                 {SDL_SCANCODE_DOWN, "selva.expedition.level18.3.1p"},
                 {SDL_SCANCODE_RIGHT, "selva.expedition.level18.4.1p"},
                 {SDL_SCANCODE_RIGHT, "selva.expedition.level18.5.1p"},
                 {SDL_SCANCODE_RIGHT, "selva.expedition.level18.1.2p"}};
    rig_open("coffee --scene shared-tables" SERVER);
    rig_tap_key(SDL_SCANCODE_LCTRL);
    rig_settle();
    const TableChoice *choice = rig->director.layers[rig->director.depth - 1].self;
    for (int i = 0; i < COUNT_OF(steps); i++) {
        rig_tap_key(steps[i].key);
        rig_ticks(2);
        assert_string_equal(table_choice_name(choice).text, steps[i].table);
    }
}

TEST(the_samples_of_a_key_and_of_a_waiting_score_that_has_one_open) {
    Blob key = {0};
    Blob score = {0};
    key.data = SDL_LoadFile(SAMPLES "/v1/player.key", &key.size);
    score.data = SDL_LoadFile(SAMPLES "/v3/waiting.score", &score.size);
    rig_open("--scene lobby");
    storage_write(rig->ctx.storage,
                  phrase("keys/%016llx.key", (unsigned long long)hash_text("name ANA")).text,
                  blob_bytes(key));
    storage_write(rig->ctx.storage, "outbox/1.score", blob_bytes(score));
    outbox_refresh(rig->ctx.outbox);
    assert_string_equal(player_key(rig->ctx.storage, "name ANA").text,
                        "0123456789abcdef0123456789abcdef");
    assert_string_equal(rig->ctx.outbox->scores[0].key, "0123456789abcdef0123456789abcdef");
    SDL_free(key.data);
    SDL_free(score.data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_ranked_round_is_one_press_away_before_and_after_on_any_screen),
        RIG_TEST(a_run_with_a_continue_says_what_will_go_and_remembers_that_it_went),
        RIG_TEST(a_chosen_seed_is_offered_only_to_its_own_days_table),
        RIG_TEST(each_player_keeps_one_key_and_a_level_is_sent_by_its_time),
        RIG_TEST(any_table_is_a_few_steps_away_by_game_and_then_by_mode),
        RIG_TEST(the_samples_of_a_key_and_of_a_waiting_score_that_has_one_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
