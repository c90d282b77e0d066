#include "support/saved.h"

#include "platform/random.h"

static Storage storage;
static Records on_disk;

static const Score *entry_at(const Records *records, int place) {
    const Score *entries = records->all.lists[RECORD_ENTRY].items;
    const int count = records->all.lists[RECORD_ENTRY].count;
    for (int i = 0; i < count; i++) {
        int above = 0;
        for (int j = 0; j < count && above <= place; j++) {
            above += score_beats(&entries[j], &entries[i]);
        }
        if (above == place) {
            return &entries[i];
        }
    }
    fail_msg("there is no entry in place %d", place);
    return NULL;
}

int rig_entry_count(void) {
    return rig->ctx.records->all.lists[RECORD_ENTRY].count;
}

const Score *rig_entry(int place) {
    return entry_at(rig->ctx.records, place);
}

void rig_forget_records(void) {
    rig_close();
    rig_remove("records");
    rig_remove("suspended");
}

void rig_kill(void) {
    storage_finish_write(&rig->ctx.keeping->write);
    rig->ctx.storage->is_read_only = true;
    rig_close();
}

void rig_play_until(uint32_t tick, BotSkill skill) {
    Match *match = rig->ctx.play.match;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (match->seats[seat].source != SEAT_BOT) {
            match_seat_bots(match, 1 << seat, skill);
        }
    }
    for (int spare = 100000; match->run.tick < tick; spare--) {
        assert_true(rig->ctx.play.running && spare > 0);
        rig_ticks(1);
    }
}

void saved_close(void) {
    records_close(&on_disk);
}

const Records *saved_in(const char *home) {
    saved_close();
    if (rig) {
        storage_finish_write(&rig->ctx.keeping->write);
    }
    storage = (Storage){.is_read_only = true};
    SDL_strlcpy(storage.home, home, sizeof storage.home);
    records_open(&on_disk, &storage);
    assert_string_equal(storage.refusal.text, "");
    return &on_disk;
}

static Progress saved_progress(void) {
    saved_in(rig_home);
    return (Progress){.records = &on_disk, .player = FIRST_PLAYER};
}

int saved_count(RecordKind kind) {
    return saved_in(rig_home)->all.lists[kind].count;
}

Score saved_entry(int place) {
    return *entry_at(saved_in(rig_home), place);
}

LevelRecord saved_level(const char *game, const char *mode, int level) {
    const Progress progress = saved_progress();
    Course course = {0};
    SDL_strlcpy(course.game, game, sizeof course.game);
    SDL_strlcpy(course.mode, mode, sizeof course.mode);
    return progress_of(&progress, &course, level);
}

MedalRecord saved_medal(const char *game, const char *medal) {
    const Progress progress = saved_progress();
    return progress_of_medal(&progress, game, medal);
}

uint32_t saved_suspended_tick(void) {
    SuspendedList list = suspended_list(saved_in(rig_home));
    assert_between(list.count, 0, 1);
    const uint32_t tick = list.count > 0 ? list.files[0].run.replay.ticks : 0;
    suspended_list_free(&list);
    return tick;
}

int saved_files(const char *folder, const char *ending) {
    Names names = storage_list(saved_in(rig_home)->storage, folder, ending);
    const int count = names.count;
    names_free(&names);
    return count;
}

Score entry_of(int32_t points) {
    Score entry = {.table = {.game = "estrellitas", .variant = "narrow"},
                   .player = FIRST_PLAYER,
                   .seat = 1,
                   .is_final = true,
                   .score = points,
                   .speed = 100};
    SDL_snprintf(entry.run, sizeof entry.run, "%016llx", (unsigned long long)random_bits());
    return entry;
}

Score add_entry(Records *records, Score entry) {
    entry.made = records_now(records);
    records_put(records, RECORD_ENTRY, &entry);
    records_save(records);
    return entry;
}

typedef struct Proof {
    const Score *entry;
    bool is_found;
} Proof;

static void look_for_score(void *user, const Run *run) {
    Proof *proof = user;
    const Score *entry = proof->entry;
    if (run->tick != (uint32_t)entry->last_tick) {
        return;
    }
    proof->is_found = !entry->is_final && run_leaving_score(run, entry->seat - 1) == entry->score;
    for (const Event *event = run->events.list; event < run->events.list + run->events.count;
         event++) {
        proof->is_found |= event->type == EVENT_FINAL_SCORE && event->value == entry->score;
    }
}

void assert_replay_proves(const char *home, const Score *entry) {
    static Run run;
    char path[2 * PATH_SIZE];
    Proof proof = {.entry = entry};
    Replay replay;
    Blob file;
    SDL_snprintf(path, sizeof path, "%s/replays/%s", home, entry->file.replay);
    assert_int_equal(platform_read(path, REPLAY_MAX_BYTES, &file, &(Error){0}), READ_OK);
    assert_true(replay_open(&replay, blob_bytes(file), &(Error){0}) &&
                replay_start(&replay, registry_game(replay.game)->rules, &run, &(Error){0}) &&
                replay_verify_watched(&replay, &run, look_for_score, &proof, &(Error){0}));
    blob_free(&file);
    assert_true(proof.is_found);
}
