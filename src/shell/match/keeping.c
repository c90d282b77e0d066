#include "shell/match/keeping.h"

#include "engine/data/tuning.h"
#include "platform/random.h"
#include "shell/context.h"
#include "shell/progress/levels.h"

enum {
    SAVE_SECONDS = 3,           // Between saves, in real time. The rest of five is for a slow disk.
    OVERLONG_SAVE_SECONDS = 30, // For a run that is too long for a replay.
    LONGEST_ENDING_TICKS = 60 * TICKS_PER_SECOND,
};

static const Run *kept_run(const Context *ctx) {
    return match_confirmed_run(ctx->play.match);
}

// Everyone in a room knows the same of a match, so a page that is reloaded comes to the same id.
static uint64_t new_run_id(const Context *ctx) {
    const Peer *peer = &ctx->online.peer;
    if (!ctx->online.in_match) {
        return random_bits();
    }
    Hash id = hash_add_text(hash_bytes(peer->ledger.setup.data, peer->ledger.setup.size),
                            peer->code.digits);
    HASH_FIELDS(&id, seats_lowest(rollback_local_seats(&ctx->online.rollback)));
    return id;
}

// Yesterday's counts too, since a link may be opened a little after midnight.
static int32_t day_of_challenge(const Context *ctx) {
    const int32_t date = (int32_t)ctx->play.challenge.seed;
    const bool is_daily = challenge_is_on(ctx) && ctx->play.challenge.mode == 0 &&
                          (date == challenge_date(0) || date == challenge_date(1));
    return is_daily ? date : 0;
}

// A room's match has its host's tuning, which need not be this arcade's.
static bool identify(Context *ctx, RunIdentity *identity) {
    const Match *match = ctx->play.match;
    const bool is_ours = !ctx->online.in_match || rulebook_is_ours(ctx, &match->run);
    *identity = (RunIdentity){.day = day_of_challenge(ctx), .begun = records_now(&ctx->records)};
    SDL_snprintf(identity->run, sizeof identity->run, "%016llx",
                 (unsigned long long)new_run_id(ctx));
    SDL_strlcpy(identity->mod, is_ours ? rulebook_mod(ctx, match->game) : "", sizeof identity->mod);
    return is_ours || tuning_is_stock(&ctx->resources, &match->run);
}

void keeping_begin_run(Context *ctx, const SuspendedRun *resumed) {
    Keeping *keeping = &ctx->play.keeping;
    const Match *match = ctx->play.match;
    storage_finish_write(&keeping->write);
    *keeping = (Keeping){.buffer = keeping->buffer, .write = {.storage = &ctx->storage}};
    if (resumed) {
        keeping->identity = resumed->identity;
        keeping->saved_tick = match->run.tick;
    }
    keeping->counts = (resumed || identify(ctx, &keeping->identity)) && match->role == MATCH_LIVE &&
                      !run_is_cheated(&match->run);
    if (keeping->counts) {
        rulebook_note_played(ctx, match->game, keeping->identity.mod);
    }
    if (!keeping->buffer) {
        keeping->buffer = memory_new(SUSPENDED_MAX_BYTES, 1);
    }
}

// The run so far, which the caller frees. Its data is NULL if the run has no replay.
static Blob make_replay(const Context *ctx) {
    const Match *match = ctx->play.match;
    Writer file = {.data = memory_new(REPLAY_MAX_BYTES, 1), .capacity = REPLAY_MAX_BYTES};
    if (!match->recording ||
        !recorder_write(match->recorder, kept_run(ctx), OUTCOME_QUIT, &file, &(Error){0})) {
        free(file.data);
        return (Blob){0};
    }
    return (Blob){.data = file.data, .size = file.size};
}

// Takes in what other copies have saved, which may be of this very run, and adds its replay so far.
static ReplayFile begin_change(Context *ctx) {
    Blob replay = make_replay(ctx);
    records_refresh(&ctx->records);
    rulebook_note_played(ctx, ctx->play.match->game, ctx->play.keeping.identity.mod);
    const ReplayFile file =
        replay.data ? records_add_replay(&ctx->records, blob_bytes(replay)) : (ReplayFile){0};
    blob_free(&replay);
    return file;
}

static RunRecord describe_run(const Context *ctx) {
    const Keeping *keeping = &ctx->play.keeping;
    const Run *run = kept_run(ctx);
    RunRecord record = {.last_tick = (int32_t)run->tick,
                        .finished = keeping->is_finished,
                        .begun = keeping->identity.begun};
    SDL_strlcpy(record.run, keeping->identity.run, sizeof record.run);
    SDL_strlcpy(record.game, run->rules->id, sizeof record.game);
    SDL_strlcpy(record.mode, run_mode(run).name, sizeof record.mode);
    SDL_strlcpy(record.mod, keeping->identity.mod, sizeof record.mod);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if ((run->facts.seats >> seat & 1) && ctx->play.match->seats[seat].source == SEAT_LOCAL) {
            SDL_strlcpy(record.players[seat], ctx->progress.player, RECORD_ID_SIZE);
        }
    }
    return record;
}

// Keeps what the run will have earned once its celebration is over, by playing a copy to its end.
static void finish(Context *ctx, ReplayFile replay) {
    Run *end = NEW(Run);
    Attempts attempts = ctx->play.match->attempts;
    *end = *kept_run(ctx);
    const TickInput idle = run_idle_input(end);
    for (int i = 0; i < LONGEST_ENDING_TICKS && !end->status.outcome; i++) {
        run_step(end, &idle);
        attempts_step(&attempts, end);
    }
    ctx->play.keeping.is_finished = true;
    const RunRecord record = describe_run(ctx);
    const RunRecord *known = record_set_find(&ctx->records.all, RECORD_RUN, &record);
    if (levels_is_one(ctx->play.match)) {
        levels_record(ctx, end, replay, !known || !known->finished);
    }
    rewards_finish_run(ctx, &attempts);
    records_put(&ctx->records, RECORD_RUN, &record);
    free(end);
}

// The file stays for as long as the records that take its place are not safe.
static void stop_suspending(Context *ctx) {
    Keeping *keeping = &ctx->play.keeping;
    storage_finish_write(&keeping->write);
    if (records_save(&ctx->records)) {
        const bool is_for_good = keeping->is_finished || !keeping->counts;
        suspended_remove(&ctx->storage, keeping->identity.run,
                         is_for_good ? UINT32_MAX : kept_run(ctx)->tick);
    }
    keeping->saved_tick = 0;
}

static bool is_decided(const Run *run) {
    return run->status.is_decided || run->status.outcome;
}

// The tick that ends the run leaves all this to keeping_end_run.
void keeping_after_step(Context *ctx) {
    const Keeping *keeping = &ctx->play.keeping;
    const bool finishes = keeping->counts && !keeping->is_finished && is_decided(kept_run(ctx));
    const bool ends = !ctx->online.in_match && match_is_over(ctx->play.match);
    if (ends || (!finishes && !entries_are_due(ctx))) {
        return;
    }
    const ReplayFile replay = begin_change(ctx);
    if (entries_are_made(ctx)) {
        entries_enter_finals(ctx, replay);
    }
    if (finishes) {
        finish(ctx, replay);
        stop_suspending(ctx);
    }
}

static void save_as_last_run(Context *ctx) {
    Blob replay = make_replay(ctx);
    Error error = {0};
    if (!replay.data) {
        return;
    }
    const int lock = storage_lock(&ctx->storage);
    storage_write(&ctx->storage, "replays/last.replay", blob_bytes(replay));
    storage_write(&ctx->storage, phrase("replays/last-%s.replay", kept_run(ctx)->rules->id).text,
                  blob_bytes(replay));
    platform_unlock(lock);
    if (ctx->launch.record[0] && !platform_save(ctx->launch.record, blob_bytes(replay), &error)) {
        SDL_Log("%s", error.text);
        notice_show(ctx, tr(ctx, "shell.not_recorded"));
        ctx->launch.record_has_failed = true;
    }
    blob_free(&replay);
}

// The end card shows the tables and the map of today's rules, which need not be the run's.
static void tell_where_it_went(Context *ctx) {
    const Phrase remark = keeping_remark(ctx);
    if (remark.text[0]) {
        notice_show(ctx, remark.text);
    } else if (ctx->launch.preview && is_decided(kept_run(ctx))) {
        notice_show(ctx, tr(ctx, "shell.try_out"));
    }
}

Phrase keeping_remark(const Context *ctx) {
    const Keeping *keeping = &ctx->play.keeping;
    return keeping->counts && !ctx->online.in_match
               ? rulebook_remark(ctx, ctx->play.match->game, keeping->identity.mod)
               : (Phrase){0};
}

void keeping_put_off(Context *ctx) {
    ctx->play.keeping.counts = false;
}

void keeping_end_run(Context *ctx) {
    ctx->play.entries.last_table = score_table_of_run(kept_run(ctx));
    if (ctx->play.keeping.counts && kept_run(ctx)->tick > 0) {
        const ReplayFile replay = begin_change(ctx);
        const int32_t best = entries_are_made(ctx) ? entries_enter_all(ctx, replay, true) : 0;
        if (best > 0) {
            notice_show(ctx,
                        phrase("🏆 %s", lang_count(&ctx->lang, "shell.score_kept", best).text).text);
        }
        tell_where_it_went(ctx);
        if (is_decided(kept_run(ctx))) {
            finish(ctx, replay);
        }
        const RunRecord record = describe_run(ctx);
        records_put(&ctx->records, RECORD_RUN, &record);
        rewards_keep_near_misses(ctx);
        stop_suspending(ctx);
    } else {
        rewards_keep_near_misses(ctx);
    }
    save_as_last_run(ctx);
}

static SuspendedRun describe_suspended(const Context *ctx) {
    const Run *run = kept_run(ctx);
    SuspendedRun suspended = {.identity = ctx->play.keeping.identity,
                              .lone_player = ctx->input.lone_player,
                              .keyboard_loan = (int32_t)ctx->settings.keyboard_loan,
                              .is_challenge = challenge_is_on(ctx),
                              .beat = ctx->play.challenge.beat};
    SDL_strlcpy(suspended.player, ctx->progress.player, sizeof suspended.player);
    SDL_strlcpy(suspended.mode, run_mode(run).name, sizeof suspended.mode);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const SeatSource source = ctx->play.match->seats[seat].source;
        suspended.local_seats |= (source == SEAT_LOCAL) << seat;
        suspended.bot_seats |= (source == SEAT_BOT) << seat;
    }
    return suspended;
}

static bool is_at_stake(const Context *ctx) {
    return ctx->play.running && ctx->play.keeping.counts && !ctx->play.keeping.is_finished &&
           kept_run(ctx)->tick > 0;
}

// Nobody wants to be offered a run that has barely begun.
static bool can_suspend(const Context *ctx) {
    return is_at_stake(ctx) && kept_run(ctx)->tick >= TICKS_PER_SECOND && !ctx->host.is_public &&
           ctx->storage.home[0] && !ctx->play.match->recorder->overflowed;
}

// The file of the save before goes only once this one is safe.
static void begin_saving(Context *ctx) {
    Keeping *keeping = &ctx->play.keeping;
    LaterWrite *write = &keeping->write;
    const SuspendedRun suspended = describe_suspended(ctx);
    const uint32_t tick = kept_run(ctx)->tick;
    Writer file = {.data = keeping->buffer, .capacity = SUSPENDED_MAX_BYTES};
    if (storage_finish_write(write) && keeping->saved_tick > 0) {
        write->replaced = suspended_path(keeping->identity.run, keeping->saved_tick);
    }
    suspended_write(&suspended, ctx->play.match->recorder, kept_run(ctx), &file);
    write->name = suspended_path(keeping->identity.run, tick);
    write->bytes = (Bytes){.data = file.data, .size = file.size};
    keeping->saved_tick = tick;
    storage_begin_write(write);
}

static void enter_as_it_stands(Context *ctx) {
    if (is_at_stake(ctx) && entries_are_made(ctx)) {
        entries_enter_all(ctx, begin_change(ctx), false);
    }
}

void keeping_tick(Context *ctx, bool is_paused) {
    Keeping *keeping = &ctx->play.keeping;
    if (!is_at_stake(ctx)) {
        return;
    }
    const uint32_t unsaved = kept_run(ctx)->tick - keeping->saved_tick;
    const uint32_t ticks_a_second =
        (uint32_t)(TICKS_PER_SECOND * ctx->settings.now.game_speed / 100);
    if (can_suspend(ctx) && unsaved >= (is_paused ? 1 : SAVE_SECONDS * ticks_a_second)) {
        begin_saving(ctx);
    } else if (ctx->play.match->recorder->overflowed &&
               unsaved >= OVERLONG_SAVE_SECONDS * ticks_a_second) {
        enter_as_it_stands(ctx);
        keeping->saved_tick = kept_run(ctx)->tick;
    }
}

bool keeping_suspend(Context *ctx) {
    Keeping *keeping = &ctx->play.keeping;
    if (!can_suspend(ctx)) {
        return false;
    }
    if (keeping->saved_tick != kept_run(ctx)->tick) {
        begin_saving(ctx);
    }
    rewards_keep_near_misses(ctx);
    save_as_last_run(ctx);
    return storage_finish_write(&keeping->write);
}

void keeping_secure(Context *ctx) {
    enter_as_it_stands(ctx);
    if (!keeping_suspend(ctx) && ctx->play.running) {
        rewards_keep_near_misses(ctx);
        save_as_last_run(ctx);
    }
    records_save(&ctx->records);
}

void keeping_stop_counting(Context *ctx) {
    ctx->play.keeping.counts = false;
    stop_suspending(ctx);
}

void keeping_close(Keeping *keeping) {
    storage_finish_write(&keeping->write);
    free(keeping->buffer);
    *keeping = (Keeping){0};
}
