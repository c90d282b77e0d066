// Players who come in a backup or on a card.
#include "shell/records/backup.h"
#include "shell/records/card.h"
#include "shell/rewards/rewards.h"
#include "support/family.h"
#include "support/saved.h"

// Gives the current player a random share of all that there is to earn.
static void earn_at_random(Rng *rng, int months) {
    const Progress *progress = rig->ctx.progress;
    for (const Game *const *game = registry_games; *game; game++) {
        const Course course = progress_course(*game, game_levels_mode(*game), "");
        const Catalogue *catalogue = rewards_catalogue(rig->ctx.rewards, *game);
        for (int level = 1; level <= rules_last_stage((*game)->rules, game_levels_mode(*game));
             level++) {
            LevelRecord record = progress_of(progress, &course, level);
            record.rating = rng_between(rng, 1, TOP_RATING);
            record.assisted_stars = rng_between(rng, 0, record.rating);
            record.cleared = 1;
            progress_put(progress, RECORD_LEVEL, &record);
        }
        for (int i = 0; i < catalogue->medals_count; i++) {
            MedalRecord record = progress_of_medal(progress, course.game, catalogue->medals[i].id);
            record.earned = rng_below(rng, 4) > 0;
            progress_put(progress, RECORD_MEDAL, &record);
        }
        for (int i = 0; i < 9 * months; i++) {
            progress_stamp(progress, course.game,
                           20270101 + i / 108 * 10000 + i / 9 % 12 * 100 + rng_below(rng, 28),
                           i % 5 == 0);
        }
    }
}

static Blob card_of(const char *name) {
    const PlayerRecord player = family_find(name);
    return card_make(&rig->ctx.records->all, &player);
}

static void start_afresh(void) {
    rig_forget_records();
    rig_remove("config.yaml");
    rig_open("--scene lobby --lazy");
}

static void take_in(Bytes file) {
    app_open_file(rig, "file", file);
    rig_ticks(2);
    rig_press("merge_it");
}

static Blob link_to(Blob card) {
    Blob link = {0};
    blob_append_text(&link, "Look: https://example.org/#Card=");
    blob_append(&link, blob_bytes(card));
    blob_append_text(&link, ").\r\n");
    return link;
}

TEST(a_card_carries_a_player_whole_and_a_second_time_brings_nothing) {
    Rng rng = rng_seeded(1, RNG_BOT);
    for (int round = 0; round < 4; round++) {
        start_afresh();
        family_add("\"<b>{n}%s", (Assistance){.assists = ASSIST_PEQUES, .reads_aloud = true});
        earn_at_random(&rng, 4 * round);
        Blob card = card_of("\"<b>{n}%s");
        Blob link = link_to(card);
        print_message("a card with %d months has %d characters\n", 4 * round, (int)card.size);
        assert_true(card.size < 1800);
        start_afresh();
        if (round % 2) {
            family_add("Leo", (Assistance){0});
        }
        take_in(blob_bytes(link));
        Blob again = card_of("\"<b>{n}%s");
        assert_string_equal(again.data, card.data);
        assert_string_equal(players_current(rig->ctx.players).name, "\"<b>{n}%s");
        assert_true(round % 2 == 0 || family_stars("Leo", "coffee") == 0);
        const int files = saved_files("records", ".records");
        take_in(blob_bytes(link));
        assert_int_equal(saved_files("records", ".records"), files);
        blob_free(&card);
        blob_free(&link);
        blob_free(&again);
    }
}

static ErrorKind refusal_of(Bytes text) {
    RecordSet set = {0};
    Error error = {0};
    assert_false(card_read(text, &set, &error));
    assert_int_equal(record_set_count(&set), 0);
    return error.kind;
}

TEST(a_card_that_is_cut_altered_oversized_or_newer_is_refused_with_its_cause) {
    Rng rng = rng_seeded(2, RNG_BOT);
    start_afresh();
    family_add("Ana", (Assistance){0});
    earn_at_random(&rng, 1);
    Blob card = card_of("Ana");
    for (size_t at = 0; at < card.size; at++) {
        const ErrorKind cut = refusal_of((Bytes){.data = card.data, .size = at});
        assert_true(cut == ERROR_DAMAGED || at < 8);
        const uint8_t letter = card.data[at];
        card.data[at] = letter == 'A' ? 'B' : 'A';
        assert_true(refusal_of(blob_bytes(card)) == ERROR_DAMAGED || at < 8);
        card.data[at] = letter;
    }
    uint8_t *huge = SDL_memset(memory_new(1 << 20, 1), 'A', 1 << 20);
    assert_int_equal(refusal_of((Bytes){.data = huge, .size = 1 << 20}), ERROR_TOO_LARGE);
    assert_int_equal(refusal_of(text_bytes("UkNQQwJ3wgS0lEmARw")), ERROR_NEWER);
    free(huge);
    start_afresh();
    card.size -= 9;
    Blob link = link_to(card);
    app_open_file(rig, "card", blob_bytes(link));
    rig_ticks(2);
    assert_contains(rig_notice(), "dañado");
    assert_int_equal(saved_files("records", ".records"), 0);
    blob_free(&card);
    blob_free(&link);
}

static Blob backup_of_family(const char *const *names, uint32_t seed) {
    Rng rng = rng_seeded(seed, RNG_BOT);
    start_afresh();
    for (; *names; names++) {
        family_add(*names, (Assistance){0});
        earn_at_random(&rng, 0);
    }
    return backup_make(rig->ctx.records, &(int){0});
}

TEST(two_devices_first_players_stay_apart_and_one_name_is_one_player) {
    Blob backup = backup_of_family((const char *[]){"Ana", "Leo", NULL}, 1);
    const int anas = family_stars("Ana", "selva");
    const int leos = family_stars("Leo", "selva");
    start_afresh();
    family_add("Abuela", (Assistance){0});
    family_add("leo", (Assistance){0});
    take_in(blob_bytes(backup));
    assert_int_equal(roster_list(&rig->ctx.records->all).count, 3);
    assert_int_equal(family_stars("Abuela", "selva"), 0);
    assert_int_equal(family_stars("Ana", "selva"), anas);
    assert_int_equal(family_stars("Leo", "selva"), leos);
    players_rename(rig->ctx.players, family_find("Ana").player, "Anita");
    take_in(blob_bytes(backup));
    assert_int_equal(roster_list(&rig->ctx.records->all).count, 3);
    assert_int_equal(family_stars("Anita", "selva"), anas);
    blob_free(&backup);
}

TEST(a_backup_removes_nobody_and_loses_nobody_on_a_full_device) {
    Blob before = backup_of_family((const char *[]){"Ana", "Leo", NULL}, 1);
    const int leos = family_stars("Leo", "selva");
    players_remove(rig->ctx.players, family_find("Ana").player);
    Blob after = backup_make(rig->ctx.records, &(int){0});
    start_afresh();
    take_in(blob_bytes(before));
    take_in(blob_bytes(after));
    assert_int_equal(roster_list(&rig->ctx.records->all).count, 2);

    start_afresh();
    for (int i = 0; i < MOST_PLAYERS_KEPT - 1; i++) {
        family_add(phrase("P%d", i).text, (Assistance){0});
    }
    take_in(blob_bytes(before));
    assert_int_equal(roster_list(&rig->ctx.records->all).count, MOST_PLAYERS_KEPT);
    players_remove(rig->ctx.players, family_find("P0").player);
    players_remove(rig->ctx.players, family_find("Ana").player);
    rig_press("players");
    rig_press("bring_back");
    rig_press("Leo");
    assert_int_equal(family_stars("Leo", "selva"), leos);
    blob_free(&before);
    blob_free(&after);
}

TEST(a_browser_that_forgets_offers_the_card_once_there_is_something_to_lose) {
    start_afresh();
    rig->ctx.host.forgets = true;
    static const char *const wanted[] = {"lobby", "card", "lobby"};
    for (int visit = 0; visit < COUNT_OF(wanted); visit++) {
        director_show(&rig->director, &rig->ctx, go_to(&lobby_scene, TRANSITION_CUT));
        rig_settle();
        assert_string_equal(rig_scene(), wanted[visit]);
        earn_at_random(&(Rng){1}, 0);
    }
}

TEST(the_samples_still_open) {
    start_afresh();
    app_open_path(rig, SAMPLES "/v1/player.card");
    rig_ticks(2);
    rig_press("merge_it");
    assert_true(family_stars("Lucía", "coffee") == 4 &&
                family_medal("Lucía", "coffee", "pops").earned);
    assert_string_equal(family_find("Lucía").face, "coffee/hero1-face");
    app_open_path(rig, SAMPLES "/v2/family.backup");
    rig_ticks(2);
    rig_press("merge_it");
    assert_true(family_stars("Nico", "coffee") == 4 && family_stars("Vera", "coffee") == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_card_carries_a_player_whole_and_a_second_time_brings_nothing),
        RIG_TEST(a_card_that_is_cut_altered_oversized_or_newer_is_refused_with_its_cause),
        RIG_TEST(two_devices_first_players_stay_apart_and_one_name_is_one_player),
        RIG_TEST(a_backup_removes_nobody_and_loses_nobody_on_a_full_device),
        RIG_TEST(a_browser_that_forgets_offers_the_card_once_there_is_something_to_lose),
        RIG_TEST(the_samples_still_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
