// Rollback and checked scores rest on the hash seeing all of a game's state.
#include "app/registry.h"
#include "games/coffee/rules/coffee.h"
#include "games/estrellitas/rules/estrellitas.h"
#include "games/selva/rules/selva.h"
#include "support/stock.h"

static Run run;

// Every field is 32 bits wide or an Rng, so changing each word changes each field in turn. A pool's
// count is lowered, as it must stay within the pool.
static void assert_words_are_hashed(size_t first, size_t end) {
    const Hash before = run_hash(&run);
    int32_t *words = (int32_t *)&run.state;
    for (size_t i = first / sizeof *words; i < end / sizeof *words; i++) {
        words[i]--;
        if (run_hash(&run) == before) {
            fail_msg("%s: the field at byte %zu is not hashed", run.rules->id, i * sizeof *words);
        }
        words[i]++;
    }
}

// `end` is where the last field ends, since the struct may be padded after it.
static void assert_every_word_is_hashed(size_t first, size_t end) {
    assert_in_range(run.rules->state_size - end, 0, sizeof(int32_t));
    assert_words_are_hashed(first, end);
}

static void *start(const Rules *rules) {
    stock_start(&run, rules, run_default_options(rules, 1));
    stock_hold(&run, 0, 300);
    return &run.state;
}

#define END_OF(Type, member) (offsetof(Type, member) + sizeof(((Type *)0)->member))

// The seats that a game does not have stay at zero.
static void assert_series_is_hashed(size_t at, size_t players) {
    assert_words_are_hashed(at, at + offsetof(Series, wins) + players * sizeof(int32_t));
    assert_words_are_hashed(at + offsetof(Series, points),
                            at + offsetof(Series, points) + players * sizeof(int32_t));
}

TEST(every_field_of_coffee_crisis_is_hashed) {
    Coffee *game = start(&coffee_rules);
    game->players[HEROES - 1].life = LIFE_ALIVE; // The last two count once either has come in.
    game->balloon_count = MAX_BALLOONS;
    game->bullet_count = MAX_BULLETS;
    game->item_count = MAX_ITEMS;
    run.options.mode = MODE_ENDLESS; // `original` uses only a part of the state, and hashes that.
    game->room.threat_count = MAX_THREATS;
    assert_every_word_is_hashed(0, END_OF(Coffee, room));
}

TEST(every_field_of_estrellitas_is_hashed) {
    Estrellitas *game = start(&estrellitas_rules);
    game->count = MAX_FALLERS;
    assert_words_are_hashed(0, END_OF(Estrellitas, help));
    assert_in_range(offsetof(Estrellitas, outing) - END_OF(Estrellitas, help), 0, sizeof(int32_t));

    run.options.mode = OUTING_VERSUS;
    game->outing.drop_count = MAX_DROPS;
    assert_series_is_hashed(offsetof(Estrellitas, outing.series), BAGS);
    assert_words_are_hashed(END_OF(Estrellitas, outing.series), END_OF(Estrellitas, outing.drops));
    assert_in_range(offsetof(Estrellitas, endless) - END_OF(Estrellitas, outing.drops), 0,
                    sizeof(int32_t));

    run.options.mode = OUTING_ENDLESS;
    assert_every_word_is_hashed(offsetof(Estrellitas, endless), END_OF(Estrellitas, endless));
}

TEST(every_field_of_selva_is_hashed) {
    Selva *game = start(&selva_rules);
    game->animal_count = MAX_ANIMALS;
    game->shot_count = MAX_SHOTS;
    assert_words_are_hashed(0, END_OF(Selva, aide));
    assert_in_range(offsetof(Selva, mission) - END_OF(Selva, aide), 0, sizeof(int32_t));

    run.options.mode = MISSION_VERSUS;
    game->mission.arenas[0].thing_count = game->mission.arenas[1].thing_count = MAX_THINGS;
    assert_series_is_hashed(offsetof(Selva, mission.series), HUNTERS);
    assert_every_word_is_hashed(END_OF(Selva, mission.series), END_OF(Selva, mission.hunters));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_field_of_coffee_crisis_is_hashed),
        cmocka_unit_test(every_field_of_estrellitas_is_hashed),
        cmocka_unit_test(every_field_of_selva_is_hashed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
