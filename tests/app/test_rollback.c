// A match that goes back and plays ticks again leaves what one that plays straight through does.
#include "engine/audio/output.h"
#include "shell/match/history.h"
#include "shell/play/play.h"
#include "support/saved.h"

enum { MOST_TICKS = 5000, FURTHEST_BACK = 30 };

// All that a run leaves behind or makes heard.
typedef struct Outcome {
    uint32_t ticks;
    Hash hashes[MOST_TICKS + 1];
    TickInput inputs[MOST_TICKS + 1];
    Hash replay, sound;
    int32_t scores[SCORE_TABLE_SIZE];
    int rollbacks;
} Outcome;

static Outcome straight, rolled;

// Every mode that enters a table. The story has none, and `endless` has all that it has.
static const char *const runs[] = {"--scene coffee-play --players 2",
                                   "--scene coffee-play --mode endless --players 2",
                                   "--scene estrellitas-play", "--scene selva-play", NULL};

static Match *open_match(const char *flags) {
    rig_forget_records();
    rig_open(phrase("%s --seed 5 --window 390x844", flags).text);
    audio_connect(rig->ctx.audio);
    rig_seat_bots(BOT_NOVICE);
    // No medal is earned, since its fanfare waits for its tick to be confirmed.
    rig->ctx.play.match->terms.earns &= ~(unsigned)EARNS_MEDALS;
    return rig->ctx.play.match;
}

// A few blocks a tick are enough to hear every sound begin.
static void listen(Outcome *outcome) {
    StereoBlock block;
    for (int i = 0; i < 2; i++) {
        audio_render(rig->ctx.audio, &block);
        outcome->sound = outcome->sound * 31 + hash_bytes(&block, sizeof block);
    }
}

static void finish(Outcome *outcome, const Match *match) {
    play_leave(NULL, &rig->ctx);
    const Bytes replay = rig_read_bytes("replays/last.replay");
    outcome->ticks = match->run.tick;
    outcome->replay = hash_bytes(replay.data, replay.size);
    for (int i = 0; i < rig_entry_count(); i++) {
        outcome->scores[i] = rig_entry(i)->score;
    }
}

static bool goes_on(const Match *match) {
    return !match->run.status.outcome && match->run.tick < MOST_TICKS;
}

static void play_straight(const char *flags) {
    Match *match = open_match(flags);
    SDL_zero(straight);
    while (goes_on(match)) {
        play_tick(&rig->ctx, (TickInput){0});
        listen(&straight);
        straight.inputs[match->run.tick] = match->input;
        straight.hashes[match->run.tick] = run_hash(&match->run);
    }
    finish(&straight, match);
    assert_true(straight.scores[0] > 0);
}

// Goes back 1 to 30 ticks, or to the confirmed one, and plays the true input from there to `now`.
static void play_again_from(Match *match, uint32_t back, uint32_t now) {
    const uint32_t confirmed = match_confirmed_run(match)->tick;
    const uint32_t unconfirmed = match->run.tick - confirmed;
    history_go_back(match, match->run.tick - SDL_min(back, unconfirmed));
    rolled.rollbacks++;
    while (match->run.tick < now) {
        match_step(match, &straight.inputs[match->run.tick + 1]);
        assert_true(run_hash(&match->run) == straight.hashes[match->run.tick]);
    }
}

static void assert_same_result(Match *match) {
    history_confirm(match, match->run.tick);
    finish(&rolled, match);
    assert_true(rolled.rollbacks > 30);
    assert_int_equal(rolled.ticks, straight.ticks);
    assert_true(rolled.replay == straight.replay);
    assert_memory_equal(rolled.scores, straight.scores, sizeof rolled.scores);
}

static void confirm_old_ticks(Match *match) {
    if (match->run.tick > FURTHEST_BACK) {
        history_confirm(match, match->run.tick - FURTHEST_BACK);
    }
}

TEST(going_back_at_random_repeats_no_sound_and_no_score) {
    Rng rng = rng_seeded(1, RNG_BOT);
    for (const char *const *flags = runs; *flags; flags++) {
        play_straight(*flags);
        Match *match = open_match(*flags);
        SDL_zero(rolled);
        history_begin(match);
        while (goes_on(match)) {
            if (rng_below(&rng, 4) == 0) {
                play_again_from(match, (uint32_t)rng_between(&rng, 1, FURTHEST_BACK),
                                match->run.tick);
                assert_int_equal(match->news.count, 0); // So no particle is repeated either.
            }
            play_tick(&rig->ctx, (TickInput){0});
            listen(&rolled);
            confirm_old_ticks(match);
        }
        assert_same_result(match);
        assert_true(rolled.sound == straight.sound);
    }
}

// As with a remote player: for a while the last known input is taken to go on, and then the truth
// comes.
TEST(wrong_guesses_reach_neither_the_replay_nor_the_table) {
    Rng rng = rng_seeded(2, RNG_BOT);
    for (const char *const *flags = runs; *flags; flags++) {
        play_straight(*flags);
        Match *match = open_match(*flags);
        SDL_zero(rolled);
        history_begin(match);
        int wrong = 0;
        while (match->run.tick < straight.ticks) {
            const uint32_t known = match->run.tick;
            const uint32_t late = (uint32_t)rng_between(&rng, 1, FURTHEST_BACK);
            const uint32_t now = SDL_min(straight.ticks, known + late);
            const TickInput guess = match->input;
            while (match->run.tick < now && !match->run.status.outcome) {
                match_step(match, &guess);
                match_show(match, &rig->ctx);
            }
            wrong += run_hash(&match->run) != straight.hashes[match->run.tick];
            play_again_from(match, FURTHEST_BACK, now);
            history_confirm(match, now);
        }
        assert_true(wrong > 5);
        assert_same_result(match);
    }
}

TEST(a_person_and_a_bot_share_a_match_and_each_seat_keeps_its_own_pointer) {
    rig_open("--scene coffee-play --players 2 --seed 5 --invincible");
    Match *match = rig->ctx.play.match;
    match_seat_bots(match, 1 << 1, BOT_EXPERT);
    const TickInput local = {.buttons = {BUTTON_LEFT, BUTTON_LEFT}, .pointers = {{1, 2}, {3, 4}}};
    unsigned bots_buttons = 0;
    for (int i = 0; i < 600; i++) {
        play_tick(&rig->ctx, local);
        assert_true(match->input.buttons[0] == BUTTON_LEFT && match->input.pointers[1].x == 0);
        bots_buttons |= match->input.buttons[1];
    }
    assert_true(bots_buttons & BUTTONS_FIRE);
    match->seats[1].source = SEAT_LOCAL;
    play_tick(&rig->ctx, local);
    play_leave(NULL, &rig->ctx);

    Replay replay;
    TickInput last = {0};
    assert_true(replay_open(&replay, rig_read_bytes("replays/last.replay"), &(Error){0}));
    Playback playback = replay_playback(&replay);
    for (uint32_t tick = 0; tick < replay.ticks; tick++) {
        assert_true(playback_next(&playback, &last));
    }
    assert_memory_equal(last.pointers, local.pointers, sizeof last.pointers);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(going_back_at_random_repeats_no_sound_and_no_score),
        RIG_TEST(wrong_guesses_reach_neither_the_replay_nor_the_table),
        RIG_TEST(a_person_and_a_bot_share_a_match_and_each_seat_keeps_its_own_pointer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
