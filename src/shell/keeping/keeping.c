#include "shell/keeping/keeping.h"

#include "shell/launch.h"
#include "shell/mods/rulebook.h"
#include "shell/notices.h"
#include "shell/players/seats.h"
#include "shell/progress/progress.h"
#include "shell/settings/settings.h"

enum {
    SAVE_SECONDS = 3,           // Between saves, in real time. The rest of five is for a slow disk.
    OVERLONG_SAVE_SECONDS = 30, // For a run that is too long for a replay.
};

static const Run *kept_run(const Keeping *keeping) {
    return match_confirmed_run(keeping->match);
}

static bool counts(const Keeping *keeping) {
    return (keeping->match->terms.earns & EARNS_RECORD) != 0;
}

static void run_began(void *user, const Match *match) {
    Keeping *keeping = user;
    storage_finish_write(&keeping->write);
    keeping->match = match;
    keeping->is_finished = false;
    keeping->saved_tick = match->run.tick;
    keeping->write = (LaterWrite){.storage = keeping->storage};
    entries_follow(keeping->entries, match);
    if (counts(keeping)) {
        rulebook_note_played(keeping->rulebooks, match->game, match->terms.identity.mod);
    }
    if (!keeping->buffer) {
        keeping->buffer = memory_resize(NULL, SUSPENDED_MAX_BYTES, 1);
    }
}

// Takes in what other copies have saved, which may be of this very run, and adds its replay so far.
static ReplayFile begin_change(Keeping *keeping) {
    Blob replay = match_replay(keeping->match);
    records_refresh(keeping->records);
    rulebook_note_played(keeping->rulebooks, keeping->match->game,
                         keeping->match->terms.identity.mod);
    const ReplayFile file =
        replay.data ? records_add_replay(keeping->records, blob_bytes(replay)) : (ReplayFile){0};
    blob_free(&replay);
    return file;
}

static RunRecord describe_run(const Keeping *keeping) {
    const Run *run = kept_run(keeping);
    RunRecord record = {.last_tick = (int32_t)run->tick,
                        .finished = keeping->is_finished,
                        .begun = keeping->match->terms.identity.begun};
    SDL_strlcpy(record.run, keeping->match->terms.identity.run, sizeof record.run);
    SDL_strlcpy(record.game, run->rules->id, sizeof record.game);
    SDL_strlcpy(record.mode, run_mode(run).name, sizeof record.mode);
    SDL_strlcpy(record.mod, keeping->match->terms.identity.mod, sizeof record.mod);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (run->facts.seats >> seat & 1) {
            SDL_strlcpy(record.players[seat], keeping->players->seats[seat].player, RECORD_ID_SIZE);
        }
    }
    return record;
}

// Keeps what the run will have earned once its celebration is over.
static void finish(Keeping *keeping, ReplayFile replay) {
    const Match *match = keeping->match;
    keeping->is_finished = true;
    const RunRecord record = describe_run(keeping);
    const RunRecord *known = record_set_find(&keeping->records->all, RECORD_RUN, &record);
    if (match->terms.earns & EARNS_STARS) {
        const Course course =
            progress_course(match->game, match->run.options.mode, match->terms.identity.mod);
        Run *end = match_foresee_end(match, NULL, NULL);
        const LevelTry how = {.replay = replay,
                              .is_new = !known || !known->finished,
                              .is_assisted = seats_were_assisted(match),
                              .matches_expert = feat_matches(match->feat, match->terms.expert)};
        for (int seat = 0; seat < MAX_PLAYERS; seat++) {
            const Progress *progress = &keeping->players->seats[seat];
            // In a cabinet one player has every seat, and has tried the level once.
            const bool is_repeat = progress->player[0] &&
                                   seats_find(keeping->players, match, progress->player) != seat;
            if ((seats_played_here(keeping->players, match) >> seat & 1) && !is_repeat) {
                progress_add_level(progress, &course, end, how);
            }
        }
        free(end);
    }
    records_put(keeping->records, RECORD_RUN, &record);
}

// The file stays for as long as the records that take its place are not safe.
static void stop_suspending(Keeping *keeping) {
    storage_finish_write(&keeping->write);
    if (records_save(keeping->records)) {
        const bool is_for_good = keeping->is_finished || !counts(keeping);
        suspended_remove(keeping->storage, keeping->match->terms.identity.run,
                         is_for_good ? UINT32_MAX : kept_run(keeping)->tick);
    }
    keeping->saved_tick = 0;
}

// The tick that ends a run leaves all this to run_ended, unless others have yet to agree on the
// end.
static void tick_confirmed(void *user, const Match *match) {
    Keeping *keeping = user;
    const bool finishes = counts(keeping) && !keeping->is_finished && match_is_decided(match);
    if ((!match->history && match_is_over(match)) ||
        (!finishes && !entries_are_due(keeping->entries))) {
        return;
    }
    const ReplayFile replay = begin_change(keeping);
    if (match->terms.earns & EARNS_SCORES) {
        entries_enter_finals(keeping->entries, replay);
    }
    if (finishes) {
        finish(keeping, replay);
        stop_suspending(keeping);
    }
}

static void save_as_last_run(Keeping *keeping) {
    Blob replay = match_replay(keeping->match);
    Error error = {0};
    if (!replay.data) {
        return;
    }
    const int lock = storage_lock(keeping->storage);
    storage_write(keeping->storage, "replays/last.replay", blob_bytes(replay));
    storage_write(keeping->storage,
                  phrase("replays/last-%s.replay", kept_run(keeping)->rules->id).text,
                  blob_bytes(replay));
    platform_unlock(lock);
    if (keeping->launch->record[0] &&
        !platform_save(keeping->launch->record, blob_bytes(replay), &error)) {
        SDL_Log("%s", error.text);
        notice_say(keeping->notices, "shell.not_recorded");
        keeping->launch->record_has_failed = true;
    }
    blob_free(&replay);
}

// The end card shows the tables and the map of today's rules, which need not be the run's.
static void tell_where_it_went(Keeping *keeping) {
    const Phrase remark = rulebook_remark(keeping->rulebooks, keeping->match);
    if (remark.text[0]) {
        notice_show(keeping->notices, remark.text);
    } else if (keeping->launch->preview && match_is_decided(keeping->match) &&
               !match_is_custom(keeping->match)) {
        notice_say(keeping->notices, "shell.try_out");
    }
}

static void run_ended(void *user, const Match *match) {
    Keeping *keeping = user;
    keeping->entries->last_table = score_table_of_run(kept_run(keeping));
    if (counts(keeping) && kept_run(keeping)->tick > 0) {
        const ReplayFile replay = begin_change(keeping);
        const int32_t best = match->terms.earns & EARNS_SCORES
                                 ? entries_enter_all(keeping->entries, replay, true)
                                 : 0;
        if (best > 0) {
            notice_show(
                keeping->notices,
                phrase("🏆 %s", lang_count(keeping->notices->lang, "shell.score_kept", best).text)
                    .text);
        }
        tell_where_it_went(keeping);
        if (match_is_decided(match)) {
            finish(keeping, replay);
        }
        const RunRecord record = describe_run(keeping);
        records_put(keeping->records, RECORD_RUN, &record);
        stop_suspending(keeping);
    }
    save_as_last_run(keeping);
}

MatchListener keeping_listener(Keeping *keeping) {
    return (MatchListener){
        .user = keeping, .began = run_began, .confirmed = tick_confirmed, .ended = run_ended};
}

static SuspendedRun describe_suspended(const Keeping *keeping) {
    const Run *run = kept_run(keeping);
    SuspendedRun suspended = {.identity = keeping->match->terms.identity,
                              .lone_player = keeping->input->lone_player,
                              .keyboard_loan = keeping->input->keyboard_is_lent,
                              .is_challenge = keeping->match->terms.is_challenge,
                              .beat = keeping->match->terms.beat};
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const int place = keeping->players->places[seat];
        if (place != NOT_HERE) {
            suspended.local_seats |= 1 << seat;
            SDL_strlcpy(suspended.players[place], keeping->players->seats[seat].player,
                        RECORD_ID_SIZE);
        }
    }
    if (match_is_round(keeping->match)) { // Its cup knows who has each seat.
        SDL_strlcpy(suspended.players[0], keeping->players->current->player, RECORD_ID_SIZE);
    }
    SDL_strlcpy(suspended.mode, run_mode(run).name, sizeof suspended.mode);

    suspended.bot_seats = match_seats_of(keeping->match, SEAT_BOT);
    return suspended;
}

static bool is_at_stake(const Keeping *keeping) {
    return counts(keeping) && !keeping->is_finished && kept_run(keeping)->tick > 0;
}

// Nobody wants to be offered a run that has barely begun.
static bool can_suspend(const Keeping *keeping) {
    return is_at_stake(keeping) && kept_run(keeping)->tick >= TICKS_PER_SECOND &&
           !keeping->host->is_public && keeping->storage->home[0] &&
           !keeping->match->recorder->overflowed;
}

// The file of the save before goes only once this one is safe.
static void begin_saving(Keeping *keeping) {
    LaterWrite *write = &keeping->write;
    const SuspendedRun suspended = describe_suspended(keeping);
    const uint32_t tick = kept_run(keeping)->tick;
    Writer file = {.data = keeping->buffer, .capacity = SUSPENDED_MAX_BYTES};
    if (storage_finish_write(write) && keeping->saved_tick > 0) {
        write->replaced = suspended_path(keeping->match->terms.identity.run, keeping->saved_tick);
    }
    suspended_write(&suspended, keeping->match->recorder, kept_run(keeping), &file);
    write->name = suspended_path(keeping->match->terms.identity.run, tick);
    write->bytes = (Bytes){.data = file.data, .size = file.size};
    keeping->saved_tick = tick;
    storage_begin_write(write);
}

static void enter_as_it_stands(Keeping *keeping) {
    if (is_at_stake(keeping) && (keeping->match->terms.earns & EARNS_SCORES)) {
        entries_enter_all(keeping->entries, begin_change(keeping), false);
    }
}

void keeping_tick(Keeping *keeping, bool is_paused) {
    if (!is_at_stake(keeping)) {
        return;
    }
    const uint32_t unsaved = kept_run(keeping)->tick - keeping->saved_tick;
    const uint32_t ticks_a_second =
        (uint32_t)(TICKS_PER_SECOND * seats_speed(keeping->players, keeping->match) / 100);
    if (can_suspend(keeping) && unsaved >= (is_paused ? 1 : SAVE_SECONDS * ticks_a_second)) {
        begin_saving(keeping);
    } else if (keeping->match->recorder->overflowed &&
               unsaved >= OVERLONG_SAVE_SECONDS * ticks_a_second) {
        enter_as_it_stands(keeping);
        keeping->saved_tick = kept_run(keeping)->tick;
    }
}

bool keeping_suspend(Keeping *keeping) {
    if (!can_suspend(keeping)) {
        return false;
    }
    if (keeping->saved_tick != kept_run(keeping)->tick) {
        begin_saving(keeping);
    }
    save_as_last_run(keeping);
    return storage_finish_write(&keeping->write);
}

void keeping_secure(Keeping *keeping) {
    enter_as_it_stands(keeping);
    if (!keeping_suspend(keeping)) {
        save_as_last_run(keeping);
    }
}

void keeping_withdraw(Keeping *keeping) {
    stop_suspending(keeping);
}

void keeping_close(Keeping *keeping) {
    storage_finish_write(&keeping->write);
    free(keeping->buffer);
    keeping->buffer = NULL;
}
