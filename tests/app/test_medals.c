// Every medal is earned by a replay that plays through the real rules, and by nothing less.
#include "config/binder.h"
#include "shell/play/play.h"
#include "shell/rewards/prizes.h"
#include "support/saved.h"

// A bot's run, and the medals that it earns: all of those and no others.
static const struct {
    const char *game, *flags;
    BotSkill skill;
    const char *medals;
} runs[] = {
    {"coffee", "--seed 1", BOT_NOVICE, " pops"},
    {"coffee", "--seed 3", BOT_EXPERT, " pops snacks powerballs unhurt one_life"},
    {"coffee", "--mode story --stage 6 --seed 1", BOT_EXPERT, " queen"},
    {"coffee", "--mode story --stage 24 --seed 2 --players 2", BOT_NOVICE, " wake baron"},
    {"coffee", "--mode story --stage 24 --seed 4", BOT_EXPERT, " baron master"},
    {"coffee", "--mode story --stage 24 --seed 1", BOT_EXPERT, ""},
    {"coffee", "--mode endless --seed 2", BOT_NOVICE, " waves"},
    {"estrellitas", "--seed 3", BOT_NOVICE, " handful"},
    {"estrellitas", "--seed 2", BOT_EXPERT, " handful dry row sackful"},
    {"estrellitas", "--mode journey --stage 6 --seed 1", BOT_EXPERT, " smile"},
    {"estrellitas", "--mode journey --stage 14 --seed 1", BOT_EXPERT, " wishes"},
    {"estrellitas", "--mode journey --stage 23 --seed 4", BOT_EXPERT, " eye"},
    {"estrellitas", "--mode journey --stage 24 --seed 1", BOT_EXPERT, " calm crown"},
    {"estrellitas", "--mode versus --seed 1", BOT_EXPERT, " bumps"},
    {"selva", "--seed 3", BOT_NOVICE, " dragonflies magic"},
    {"selva", "--seed 1", BOT_EXPERT, " dragonflies magic friend steady"},
    {"selva", "--seed 2 --difficulty peques", BOT_EXPERT, " dragonflies magic"},
    {"selva", "--seed 2 --difficulty 5", BOT_EXPERT, " dragonflies magic friend guardian"},
    {"selva", "--mode expedition --stage 5 --seed 1", BOT_EXPERT, " album"},
    {"selva", "--mode expedition --stage 6 --seed 1", BOT_EXPERT, " barge"},
    {"selva", "--mode expedition --stage 18 --seed 1", BOT_EXPERT, " walker jaguar"},
    {"selva", "--mode versus --seed 1", BOT_NOVICE, " duel"},
};

static void start(int run, const char *more_flags) {
    rig_forget_records();
    rig_open(phrase("--scene %s-play --window 390x844 %s %s", runs[run].game, runs[run].flags,
                    more_flags)
                 .text);
    // Opening the scene has played a tick, which the bot would miss.
    PlayRequest request = play_latest_request(&rig->ctx);
    request.skips_goal = true;
    play_begin(&rig->ctx, request);
}

static void play_to_the_end(void) {
    for (int tick = 0; tick < 50000 && rig->ctx.play.running; tick++) {
        rig_ticks(1);
    }
    assert_false(rig->ctx.play.running);
}

// The run stays live, and takes its input from the replay in place of the devices.
static void feed(Bytes file) {
    Match *match = rig->ctx.play.match;
    assert_true(replay_open(&match->replay, file, &(Error){0}));
    match->playback = replay_playback(&match->replay);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        match->seats[seat].source = SEAT_REPLAY;
    }
    for (uint32_t tick = 0; tick < match->replay.ticks && rig->ctx.play.running; tick++) {
        rig_ticks(1);
    }
}

static void watch_to_the_end(Bytes file) {
    Replay replay;
    assert_true(replay_open(&replay, file, &(Error){0}));
    rig_open("--scene shelf");
    app_open_file(rig, "", file);
    rig_wait_for("viewer", 60);
    rig_ticks((int)replay.ticks);
    assert_string_equal(rig_scene(), "viewer");
    rig_ticks(60);
}

static Phrase medals_saved(const char *game_id) {
    rig_open("--scene shelf");
    const Game *game = registry_game(game_id);
    Phrase names = {0};
    for (int i = 0; i < MOST_MEDALS; i++) {
        const Prize prize = prizes_at(rig->ctx.rewards, game, i);
        if (prize.won) {
            names = phrase("%s %s", names.text, prize.medal->id);
        }
    }
    return names;
}

static void assert_nothing_is_saved(void) {
    rig_close();
    assert_int_equal(saved_count(RECORD_MEDAL), 0);
}

// A mod of a level that none of these runs plays, so that they go as they would without it.
static const char *other_level(const char *game) {
    return game[0] == 'c'   ? "levels/story/23.yaml"
           : game[0] == 'e' ? "levels/journey/23.yaml"
                            : "levels/expedition/17.yaml";
}

static const char *other_rules(const char *game) {
    return game[0] == 'c'   ? "level: {par: 11}"
           : game[0] == 'e' ? "plan: {par: 11}"
                            : "mission: {level: {par: 11}}";
}

TEST(each_replay_earns_its_medals_but_not_if_modded_watched_or_cheated) {
    for (int run = 0; run < COUNT_OF(runs); run++) {
        const char *game = runs[run].game;
        const Phrase mod = phrase("mods/%s/%s", game, other_level(game));
        rig_write(mod.text, other_rules(game));
        start(run, "");
        rig_seat_bots(runs[run].skill);
        play_to_the_end();
        storage_remove(rig->ctx.storage, mod.text);
        assert_nothing_is_saved();
        Blob replay = blob_copy(rig_read_bytes("replays/last.replay"));

        watch_to_the_end(blob_bytes(replay));
        assert_nothing_is_saved();

        start(run, "--invincible");
        feed(blob_bytes(replay));
        assert_nothing_is_saved();

        start(run, "");
        feed(blob_bytes(replay));
        assert_false(rig->ctx.play.running);
        assert_string_equal(medals_saved(game).text, runs[run].medals);
        blob_free(&replay);
    }
}

TEST(those_replays_leave_no_medal_out) {
    int count = 0;
    rig_open("--scene shelf");
    for (const Game *const *game = registry_games; *game; game++) {
        const Catalogue *catalogue = rewards_catalogue(rig->ctx.rewards, *game);
        for (int i = 0; i < catalogue->medals_count; i++, count++) {
            bool is_earned = false;
            for (int run = 0; run < COUNT_OF(runs); run++) {
                is_earned |= registry_game(runs[run].game) == *game &&
                             strstr(phrase("%s ", runs[run].medals).text,
                                    phrase(" %s ", catalogue->medals[i].id).text);
            }
            assert_true(is_earned);
        }
    }
    assert_int_equal(count, 30);
}

// How far a medal with one cue of each sort gets with these events, a letter each: `c` counts,
// `r` restarts, `f` is forbidden, and `o` is of another kind.
static int32_t best_after(const char *letters) {
    static const char *const kinds[] = {"c", "r", "f", "o", NULL};
    static const EventInfo events[] = {{.name = "thing", .kinds = kinds}};
    static const Rules rules = {.events = events};
    static const Catalogue catalogue = {.medals = {{.mode = "original",
                                                    .goal = 3,
                                                    .counts = {{"thing", "c"}},
                                                    .counts_count = 1,
                                                    .restarts = {{"thing", "r"}},
                                                    .restarts_count = 1,
                                                    .forbids = {{"thing", "f"}},
                                                    .forbids_count = 1}},
                                        .medals_count = 1};
    static Run run;
    Attempts attempts;
    run.rules = &rules;
    run.events.count = 0;
    run.facts.seats = 1;
    attempts_begin(&attempts, &catalogue, &run, 0);
    for (; *letters; letters++) {
        events_emit(&run.events, (Event){.kind = binder_find_name(kinds, (char[]){*letters, 0})});
    }
    attempts_step(&attempts, &run);
    return attempts.list[0].best;
}

TEST(a_row_is_counted_in_the_order_of_its_events_even_within_one_tick) {
    assert_int_equal(best_after("coc"), 2);
    assert_int_equal(best_after("ccrc"), 2);
    assert_int_equal(best_after("ccccr"), 3);
    assert_int_equal(best_after("cfcc"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(each_replay_earns_its_medals_but_not_if_modded_watched_or_cheated),
        RIG_TEST(those_replays_leave_no_medal_out),
        cmocka_unit_test(a_row_is_counted_in_the_order_of_its_events_even_within_one_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
