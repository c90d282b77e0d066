// Three copies of the arcade, two of them in one home folder, are put through a seeded jumble of
// playing, hiding, kills, restarts, renaming, mods and backups. After every step each home folder
// must hold just what a simple model says: nothing missing, and nothing twice.
#include "shell/play/play.h"
#include "support/saved.h"

enum { COPIES = 3, FOLDERS = 2, MOST_RUNS = 128, STEPS = 260, SEEDS = 4, MOST_BACKUPS = 4 };
enum { MOST_LOST_TICKS = 5 * TICKS_PER_SECOND, STOCK_STAR_POINTS = 10 };

// What one home folder knows of one run.
typedef struct Known {
    int32_t score; // Of its entry; 0 if it has none.
    uint32_t score_tick;
    bool is_final;
    uint64_t names, older_names; // A bit for each renaming that it has had, and each since undone.
    int32_t rating;              // For a level that has been won.
    bool has_finished;
    uint32_t left_at, interrupted_at; // Ticks.
} Known;

typedef struct Model {
    Known runs[MOST_RUNS];
} Model;

static struct {
    Rng rng;
    char homes[FOLDERS][PATH_SIZE];
    App *copies[COPIES];
    RunIdentity runs[MOST_RUNS];
    int run_count, rename_count;
    Model models[FOLDERS];
    Model *model; // That of the copy that is the rig just now.
    Blob backups[MOST_BACKUPS];
    Model backed_up[MOST_BACKUPS];
    int resumes, checked_entries;
} world;

static const Run *run(void) {
    return &rig->ctx.play.match->run;
}

static int index_of(const char *id) {
    int index = 0;
    while (index < world.run_count && strcmp(world.runs[index].run, id) != 0) {
        index++;
    }
    return index;
}

static Known *known(void) {
    return &world.model->runs[index_of(rig->ctx.play.match->terms.identity.run)];
}

static void learn(Known *own, Known news) {
    const bool is_further = news.score_tick != own->score_tick && !own->is_final
                                ? news.score_tick > own->score_tick
                                : news.score > own->score;
    if (news.score > 0 && (news.is_final != own->is_final ? news.is_final : is_further)) {
        own->score = news.score;
        own->score_tick = news.score_tick;
        own->is_final = news.is_final;
    }
    own->names |= news.names;
    own->older_names |= news.older_names;
    own->rating = int_max(own->rating, news.rating);
    own->has_finished |= news.has_finished;
    own->left_at = SDL_max(own->left_at, news.left_at);
    own->interrupted_at = SDL_max(own->interrupted_at, news.interrupted_at);
}

static void expect_entry(bool is_final) {
    if (run()->options.mode == 0) {
        learn(
            known(),
            (Known){.score = run()->status.score, .score_tick = run()->tick, .is_final = is_final});
    }
}

static void expect_leaving(void) {
    if (rig->ctx.play.running) {
        expect_entry(false);
        learn(known(), (Known){.left_at = run()->tick});
    }
}

static void expect_interruption(uint32_t most_lost) {
    if (rig->ctx.play.running && run()->tick >= most_lost + TICKS_PER_SECOND) {
        learn(known(), (Known){.interrupted_at = run()->tick - most_lost});
    }
}

static void play(int ticks) {
    Context *ctx = &rig->ctx;
    if (!ctx->play.running && world.run_count < MOST_RUNS) {
        const bool is_level = rng_below(&world.rng, 3) == 0;
        const PlayRequest request = {
            .mode = is_level ? "journey" : "original", .stage = is_level, .skips_goal = true};
        ctx->rng.state = rng_next(&world.rng);
        director_show(&rig->director, ctx, WITH(go_to(ctx->game->play, TRANSITION_CUT), request));
        world.runs[world.run_count++] = ctx->play.match->terms.identity;
    }
    match_seat_bots(ctx->play.match, 1 << 0, BOT_NOVICE);
    for (int i = 0; i < ticks && ctx->play.running; i++) {
        rig_ticks(1);
        if (run()->status.is_decided || run()->status.outcome) {
            expect_entry(true);
            learn(known(), (Known){.has_finished = true, .rating = run_total(run(), "rating")});
        }
    }
}

static void play_a_little(void) {
    play(rng_between(&world.rng, 1, 500));
}

static void play_a_lot(void) {
    play(rng_between(&world.rng, 500, 2000));
}

static void hide(void) {
    if (rig->ctx.play.running) {
        expect_entry(false);
    }
    expect_interruption(0);
    app_secure(rig);
}

static void leave(void) {
    expect_leaving();
    director_show(&rig->director, &rig->ctx, go_to(rig->ctx.game->menu, TRANSITION_CUT));
}

static void wait_for_loading(void) {
    for (int i = 0; rig->ctx.base == &preload_scene || rig->director.pending.kind != NEXT_STAY ||
                    rig->director.curtain > 0;
         i++) {
        assert_true(i < 2000);
        rig_ticks(1);
    }
}

static void start(void) {
    rig_open("estrellitas --lazy --window 320x560");
    for (wait_for_loading(); strcmp(rig_scene(), "offer") == 0; wait_for_loading()) {
        const bool goes_on = rng_below(&world.rng, 3) > 0;
        assert_false(known()->has_finished || run()->tick <= known()->left_at);
        if (!goes_on) {
            expect_leaving();
        }
        world.resumes += goes_on;
        rig_press(goes_on ? "Continuar" : "terminarla");
    }
}

static void be_killed(void) {
    expect_interruption(MOST_LOST_TICKS);
    rig_kill();
}

static void be_closed(void) {
    if (rig->ctx.play.running && run()->tick < TICKS_PER_SECOND) {
        expect_leaving();
    }
    expect_interruption(0);
    rig_close();
}

static void rename_one(void) {
    app_refresh(rig);
    if (rig_entry_count() > 0 && world.rename_count < 64) {
        const Score *entry = rig_entry(rng_below(&world.rng, rig_entry_count()));
        Known *renamed = &world.model->runs[index_of(entry->run)];
        learn(renamed,
              (Known){.names = UINT64_C(1) << world.rename_count, .older_names = renamed->names});
        scores_rename(rig->ctx.scores, entry, phrase("%d", world.rename_count++).text);
        records_tick(rig->ctx.records);
    }
}

static void switch_mod(void) {
    const int choice = rng_below(&world.rng, 4);
    expect_leaving();
    if (choice == 0) {
        rig_write("mods/estrellitas/sounds/catch.yaml", "tracks: [{notes: C5}]");
    }
    const int points = choice == 1 ? 11 + rng_below(&world.rng, 2) : STOCK_STAR_POINTS;
    rig_write("mods/estrellitas/tuning.yaml", phrase("star_points: %d", points).text);
    rig_remove("mod.yaml"); // A kill as the arcade started will have turned the mod off.
    app_reset(rig);
    wait_for_loading();
    assert_int_equal(rulebook_mod(rig->ctx.rulebooks, rig->ctx.game)[0] != '\0', choice == 1);
}

static void back_up(void) {
    const int slot = rng_below(&world.rng, MOST_BACKUPS);
    blob_free(&world.backups[slot]);
    world.backups[slot] = backup_make(rig->ctx.records, &(int){0});
    world.backed_up[slot] = *world.model;
}

static void merge(void) {
    const int slot = rng_below(&world.rng, MOST_BACKUPS);
    Backup backup;
    if (world.backups[slot].data) {
        assert_true(backup_open(&backup, blob_bytes(world.backups[slot]), &(Error){0}));
        assert_true(backup_merge(&backup, rig->ctx.records));
        backup_close(&backup);
        for (int i = 0; i < world.run_count; i++) {
            learn(&world.model->runs[i], world.backed_up[slot].runs[i]);
        }
    }
}

static void check_entries(int home, const Records *saved, bool with_replays) {
    int expected = 0;
    for (int i = 0; i < world.run_count; i++) {
        expected += world.models[home].runs[i].score > 0;
    }
    assert_int_equal(saved->all.lists[RECORD_ENTRY].count, expected);
    for (int i = 0; i < expected; i++, world.checked_entries++) {
        const Score *entry = record_set_at(&saved->all, RECORD_ENTRY, i);
        const Known *wanted = &world.models[home].runs[index_of(entry->run)];
        assert_int_equal(entry->score, wanted->score);
        assert_string_equal(entry->mod, world.runs[index_of(entry->run)].mod);
        assert_int_equal(entry->name[0] != '\0', wanted->names != 0);
        assert_true(!wanted->names ||
                    ((wanted->names & ~wanted->older_names) >> SDL_atoi(entry->name) & 1));
        if (with_replays) {
            assert_replay_proves(world.homes[home], entry);
        }
    }
}

// Two homes' counts of a level merge to the greater, so the count may be under the runs won.
static void check_levels(int home, const Records *saved) {
    const Progress progress = {.records = (Records *)saved, .player = FIRST_PLAYER};
    for (int i = 0; i < world.run_count; i++) {
        const Course course = progress_course(registry_game("estrellitas"), 1, world.runs[i].mod);
        int32_t best = 0;
        int won = 0;
        for (int j = 0; j < world.run_count; j++) {
            if (strcmp(world.runs[j].mod, course.mod) == 0) {
                best = int_max(best, world.models[home].runs[j].rating);
                won += world.models[home].runs[j].rating > 0;
            }
        }
        assert_int_equal(progress_of(&progress, &course, 1).rating, best);
        assert_between(progress_of(&progress, &course, 1).cleared, won > 0, won);
    }
}

static void check_suspended(int home, const Records *saved) {
    SuspendedList list = suspended_list(saved);
    for (int i = 0; i < world.run_count; i++) {
        const Known *wanted = &world.models[home].runs[i];
        const SuspendedRun *found = suspended_list_find(&list, world.runs[i].run);
        if (wanted->has_finished) {
            assert_null(found);
        } else if (wanted->interrupted_at > wanted->left_at) {
            assert_true(found && found->replay.ticks >= wanted->interrupted_at);
        }
    }
    suspended_list_free(&list);
}

static void check(bool with_replays) {
    for (int home = 0; home < FOLDERS; home++) {
        const Records *saved = saved_in(world.homes[home]);
        check_entries(home, saved, with_replays);
        check_levels(home, saved);
        check_suspended(home, saved);
    }
}

static void take_turn(int copy, void (*step)(void)) {
    const int home = copy / 2;
    SDL_strlcpy(rig_home, world.homes[home], sizeof rig_home);
    world.model = &world.models[home];
    rig = world.copies[copy];
    (rig ? step : start)();
    if (rig) {
        records_tidy(rig->ctx.records);
        storage_finish_write(&rig->ctx.keeping->write);
    }
    world.copies[copy] = rig;
    rig = NULL;
}

static void live_through(uint32_t seed, const char *folder) {
    static void (*const steps[])(void) = {
        play_a_little, play_a_little, play_a_little, play_a_little, play_a_lot, play_a_lot, hide,
        leave,         be_killed,     be_closed,     rename_one,    switch_mod, back_up,    merge};
    print_message("seed %u\n", (unsigned)seed);
    SDL_zero(world);
    world.rng = rng_seeded(seed, RNG_RULES);
    for (int home = 0; home < FOLDERS; home++) {
        SDL_snprintf(world.homes[home], PATH_SIZE, "%s/%u-%d", folder, (unsigned)seed, home);
    }
    for (int i = 0; i < STEPS; i++) {
        const int copy = rng_below(&world.rng, COPIES);
        take_turn(copy, steps[rng_below(&world.rng, COUNT_OF(steps))]);
        check(i % 50 == 0);
    }
    for (int copy = 0; copy < COPIES; copy++) {
        if (world.copies[copy]) {
            take_turn(copy, be_closed);
        }
    }
    check(true);
    assert_true(world.resumes > 0 && world.checked_entries > STEPS);
    for (int slot = 0; slot < MOST_BACKUPS; slot++) {
        blob_free(&world.backups[slot]);
    }
}

TEST(nothing_earned_is_ever_missing_or_doubled) {
    char folder[PATH_SIZE];
    SDL_strlcpy(folder, rig_home, sizeof folder);
    for (uint32_t seed = 1; seed <= (SDL_getenv("SOAK") ? 25 * SEEDS : SEEDS); seed++) {
        live_through(seed, folder);
    }
    SDL_strlcpy(rig_home, folder, sizeof rig_home);
    for (const char *line = rig_log(); *line; line = strchr(line, '\n') + 1) {
        assert_memory_equal(line, "the last start died", strlen("the last start died"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(nothing_earned_is_ever_missing_or_doubled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
