// The cup's turns, points and praise, and its file, for any company.
#include "app/registry.h"
#include "fuzz/targets.h"
#include "shell/cup/cup_file.h"
#include "support/check.h"

#include <SDL3/SDL.h>

static KeptCup kept;
static Cup *const cup = &kept.cup;

static void gather(int people, int controllers, int length, uint32_t seed) {
    kept = (KeptCup){.cup = {.length = length}};
    for (int i = 0; i < people; i++) {
        assert_true(cup_add(cup, (Entrant){.kind = BY_PAD, .device = i % controllers}));
    }
    cup_begin(cup, registry_games, seed);
}

// The round that is due, as it might have ended.
static Party result_of(Rng *rng) {
    Party party = {.format = cup->rounds[cup->round].format, .full_ticks = 1500};
    const int32_t winning_side = rng_below(rng, 2);
    int32_t most = 1;
    party.turning_ticks = rng_below(rng, party.full_ticks);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const int32_t sides[] = {seat, seat / 2, seat > 0, 0};
        party.figures[party.figure_count++] =
            (Figure){.seat = seat, .side = sides[party.format], .points = rng_below(rng, 6)};
        most = int_max(most, party.figures[seat].points);
    }
    EACH_FIGURE(const Figure, figure, &party) {
        party.leaders |=
            (party.format == FORMAT_ALL ? figure->points == most : figure->side == winning_side)
            << figure->seat;
    }
    return party;
}

static void play(Rng *rng, int most_runs) {
    for (int i = 0; i < most_runs && cup_is_going(cup); i++) {
        const Party party = result_of(rng);
        cup_score(cup, &party);
    }
}

static int count_rounds(int entrant, bool only_won) {
    int count = 0;
    for (int i = 0; i < cup->round; i++) {
        count += (only_won ? cup->rounds[i].winners : cup->rounds[i].players) >> entrant & 1;
    }
    return count;
}

TEST(nobody_is_ever_more_than_one_turn_behind_and_waiting_costs_no_points) {
    for (uint32_t seed = 1; seed <= 300; seed++) {
        Rng rng = rng_seeded(seed, RNG_BOT);
        const int people = 1 + (int)seed % MOST_ENTRANTS;
        gather(people, people, CUP_STEP * (1 + (int)seed % 3), seed);
        while (cup_is_going(cup)) {
            play(&rng, 1);
            const CupRound *round = &cup->rounds[cup->round - 1];
            assert_int_equal(seats_count(round->players) + seats_count(round->players >> 4), 4);
            for (int i = 0; i < cup->entrant_count; i++) {
                assert_near(count_rounds(i, false), count_rounds(0, false), 1);
                assert_true(round->earned[i] >= 1);
            }
        }
    }
}

TEST(two_who_share_a_controller_never_play_at_once) {
    Rng rng = rng_seeded(1, RNG_BOT);
    gather(6, 3, LONGEST_CUP, 1);
    play(&rng, INT32_MAX);
    for (int i = 0; i < cup->round; i++) {
        assert_int_equal(cup->rounds[i].players & cup->rounds[i].players >> 3, 0);
    }
    assert_near(count_rounds(0, false), count_rounds(3, false), 1);
}

TEST(a_cup_has_every_game_no_round_twice_and_a_final_for_all_that_counts_double) {
    for (uint32_t seed = 1; seed <= 100; seed++) {
        Rng rng = rng_seeded(seed, RNG_BOT);
        gather(4, 4, CUP_STEP * (1 + (int)seed % 3), seed);
        for (const Game *const *game = registry_games; *game; game++) {
            uint32_t stages = 0;
            for (const CupRound *round = cup->rounds; round < cup->rounds + cup->length; round++) {
                const uint32_t bit = (uint32_t)(strcmp(round->game, (*game)->rules->id) == 0)
                                     << round->stage;
                assert_int_equal(stages & bit, 0);
                stages |= bit;
            }
            assert_int_not_equal(stages, 0);
        }
        play(&rng, INT32_MAX);
        const CupRound *final = &cup->rounds[cup->length - 1];
        assert_int_equal(final->format, FORMAT_ALL);
        for (int i = 0; i < 4; i++) {
            assert_int_equal(final->earned[i] == 8, final->winners >> i & 1);
        }
    }
}

TEST(with_one_tablet_each_plays_the_same_seed_and_the_best_score_wins) {
    gather(3, 1, CUP_STEP, 9);
    assert_true(cup->is_passed);
    for (int round = 0; round < CUP_STEP; round++) {
        const uint32_t seed = cup_round_seed(cup);
        for (int turn = 0; turn < 3; turn++) {
            const int entrant = cup_lineup(cup).entrants[0];
            const Party party = {
                .full_ticks = 1, .figure_count = 1, .figures = {{.points = 10 + entrant}}};
            assert_true(cup_round_seed(cup) == seed && cup->round == round);
            cup_score(cup, &party);
        }
        assert_true(cup->rounds[round].players == 7 && cup->rounds[round].winners == 4);
        assert_int_equal(cup->rounds[round].lineup.entrants[0], 2);
    }
    assert_true(cup_place(cup, 2) == 0 && cup_place(cup, 0) == 2);
}

TEST(only_those_who_are_last_are_helped) {
    gather(4, 4, CUP_STEP, 1);
    assert_false(cup_helps(cup, 0));
    for (int i = 0; i < 4; i++) {
        cup->entrants[i].points = i + 1;
    }
    assert_true(cup_helps(cup, 0) && !cup_helps(cup, 1) && !cup_helps(cup, 3));
}

static bool is_true(Praise praise, int entrant) {
    const CupRound *round = &cup->rounds[praise.round];
    const bool has_won = round->winners >> entrant & 1;
    int rivals = 0;
    for (int i = 0; i < cup->entrant_count; i++) {
        rivals += i != entrant && count_rounds(i, true) >= praise.number;
    }
    switch (praise.kind) {
    case PRAISE_MOST_WINS:
        return praise.number == count_rounds(entrant, true) && rivals == 0;
    case PRAISE_FINAL:
        return has_won && praise.round == cup->round_count - 1;
    case PRAISE_ALONE:
        return has_won && round->format == FORMAT_LONE && round->winners == 1 << entrant;
    case PRAISE_COMEBACK:
        return praise.number > 0 && cup_place(cup, entrant) + praise.number < cup->entrant_count;
    case PRAISE_STREAK:
    case PRAISE_TEAMWORK:
        return praise.number > 0 && praise.number <= count_rounds(entrant, true);
    case PRAISE_WIN:
        return has_won;
    case PRAISE_SCORE:
        return praise.number > 0 && praise.number == round->scores[entrant];
    case PRAISE_NEVER_LAST:
        return count_rounds(entrant, false) > 1;
    default:
        return praise.number > 0 && praise.number == count_rounds(entrant, false);
    }
}

TEST(everybody_is_praised_for_something_true) {
    unsigned kinds = 0;
    for (uint32_t seed = 1; seed <= 500; seed++) {
        Rng rng = rng_seeded(seed, RNG_BOT);
        Praise praises[MOST_ENTRANTS];
        const int people = 1 + (int)seed % MOST_ENTRANTS;
        gather(people, seed % 5 ? people : 1, CUP_STEP * (1 + (int)seed % 3), seed);
        play(&rng, INT32_MAX);
        cup_praise(cup, praises);
        for (int i = 0; i < cup->entrant_count; i++) {
            assert_true(is_true(praises[i], i));
            kinds |= 1U << praises[i].kind;
        }
    }
    assert_int_equal(kinds | 1U << PRAISE_STAYING, (1U << PRAISE_KINDS) - 1);
}

static Bytes file_of(const KeptCup *source) {
    static uint8_t bytes[8192];
    Writer file = {.data = bytes, .capacity = sizeof bytes};
    cup_file_write(source, &file);
    return (Bytes){.data = bytes, .size = file.size};
}

TEST(a_cup_comes_back_from_its_file_at_any_point) {
    static KeptCup read;
    for (uint32_t seed = 1; seed <= 100; seed++) {
        Rng rng = rng_seeded(seed, RNG_BOT);
        const int people = 1 + (int)seed % MOST_ENTRANTS;
        gather(people, seed % 3 ? people : 1, LONGEST_CUP, seed);
        play(&rng, (int)seed % 20);
        assert_true(cup_file_read(&read, file_of(&kept), registry_games, &(Error){0}));
        assert_memory_equal(&read.cup, cup, sizeof *cup);
    }
}

TEST(the_sample_of_version_1_opens_whole_and_no_damage_to_it_does_harm) {
    Blob sample = {0};
    sample.data = SDL_LoadFile(SAMPLES "/v1/latest.cup", &sample.size);
    assert_true(cup_file_read(&kept, blob_bytes(sample), registry_games, &(Error){0}));
    assert_true(cup->entrant_count == 6 && cup->round == 3 && cup->round_count == 10);
    assert_true(cup->entrants[1].kind == BY_PHONE && kept.couch.phones[1] == 41);
    assert_int_equal(cup->entrants[2].assists, ASSIST_PEQUES);
    assert_string_equal(kept.couch.pass.code.digits, "12345678");
    assert_memory_equal(file_of(&kept).data, sample.data, sample.size);
    for (size_t at = 0; at < sample.size; at++) {
        for (int bit = 0; bit < 8; bit++) {
            sample.data[at] ^= 1U << bit;
            assert_false(cup_file_read(&kept, blob_bytes(sample), registry_games, &(Error){0}));
            fuzz_run("cup", blob_bytes(sample));
            sample.data[at] ^= 1U << bit;
        }
    }
    SDL_free(sample.data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_is_ever_more_than_one_turn_behind_and_waiting_costs_no_points),
        cmocka_unit_test(two_who_share_a_controller_never_play_at_once),
        cmocka_unit_test(
            a_cup_has_every_game_no_round_twice_and_a_final_for_all_that_counts_double),
        cmocka_unit_test(with_one_tablet_each_plays_the_same_seed_and_the_best_score_wins),
        cmocka_unit_test(only_those_who_are_last_are_helped),
        cmocka_unit_test(everybody_is_praised_for_something_true),
        cmocka_unit_test(a_cup_comes_back_from_its_file_at_any_point),
        cmocka_unit_test(the_sample_of_version_1_opens_whole_and_no_damage_to_it_does_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
