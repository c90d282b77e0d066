#include "shell/scores/entries.h"

#include "shell/context.h"

void entries_forget_run(Entries *entries) {
    entries->ranked = false;
    SDL_zeroa(entries->placings);
}

void entries_begin_run(Context *ctx) {
    Entries *entries = &ctx->play.entries;
    const Match *match = ctx->play.match;
    const Run *run = &match->run;
    entries->ranked = match->role == MATCH_LIVE && !ctx->play.is_tainted && !run_is_cheated(run) &&
                      !rules_mode(run->rules, run->options.mode).unranked &&
                      rules_ranks_difficulty(run->rules, run->options.difficulty);
    SDL_snprintf(entries->replay_name, sizeof entries->replay_name, "%s-%08x.replay",
                 run->rules->id, (unsigned)rng_next(&ctx->rng));
}

static bool has_entry(const Entries *entries) {
    bool found = false;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        found |= entries->placings[seat].placed || entries->placings[seat].kept.score > 0;
    }
    return found;
}

// Saves the run so far for its entries and, if `as_last`, as the last run too.
static void save_replay(Context *ctx, bool as_last) {
    const Match *match = ctx->play.match;
    const Entries *entries = &ctx->play.entries;
    if (!match->recording) { // It was restored from a saved state.
        return;
    }
    Writer file = {.data = memory_new(REPLAY_MAX_BYTES, 1), .capacity = REPLAY_MAX_BYTES};
    Error error = {0};
    if (recorder_write(match->recorder, match_confirmed_run(match), OUTCOME_QUIT, &file, &error)) {
        const Bytes bytes = {.data = file.data, .size = file.size};
        const int lock = storage_lock(&ctx->storage);
        if (has_entry(entries)) {
            storage_write(&ctx->storage, phrase("replays/%s", entries->replay_name).text, bytes);
        }
        if (as_last) {
            storage_write(&ctx->storage, "replays/last.replay", bytes);
            storage_write(&ctx->storage,
                          phrase("replays/last-%s.replay", match->game->rules->id).text, bytes);
        }
        platform_unlock(lock);
        if (as_last && ctx->launch.record[0]) {
            platform_save(ctx->launch.record, bytes, &error);
        }
    }
    if (error.text[0]) {
        SDL_Log("%s", error.text);
    }
    free(file.data);
}

static Score make_entry(Context *ctx, FinalScore result) {
    const Match *match = ctx->play.match;
    Score score = {
        .table = score_table_of_run(match_confirmed_run(match)),
        .score = result.score,
        .player = result.seat + 1,
        .last_tick = (int32_t)result.tick,
        .speed = match->recorder->speed,
    };
    SDL_Time now = 0;
    SDL_DateTime date = {0};
    SDL_GetCurrentTime(&now);
    SDL_TimeToDateTime(now, &date, true);
    SDL_snprintf(score.date, sizeof score.date, "%04d-%02d-%02d", date.year, date.month, date.day);
    SDL_strlcpy(score.name, settings_name(ctx, result.seat), sizeof score.name);
    SDL_strlcpy(score.replay, ctx->play.entries.replay_name, sizeof score.replay);
    return score;
}

static void withdraw_kept(Context *ctx, Placing *placing) {
    if (placing->kept.score > 0) {
        scores_withdraw(&ctx->scores, &placing->kept);
        placing->kept = (Score){0};
    }
}

// One seat's entry can move the other's down, so both are looked up again.
static void find_places(Context *ctx, const ScoreTable *table) {
    Entries *entries = &ctx->play.entries;
    for (int place = SCORE_TABLE_SIZE - 1; place >= 0; place--) {
        const Score *score = scores_at(&ctx->scores, table, place);
        if (score && entries_include(entries, score)) {
            entries->placings[score->player - 1].place = place;
        }
    }
}

static bool is_here(const Context *ctx, int seat) {
    return ctx->play.match->seats[seat].source != SEAT_REMOTE;
}

// Returns whether it was good enough.
static bool enter_score(Context *ctx, FinalScore result) {
    Placing *placing = &ctx->play.entries.placings[result.seat];
    const Score score = make_entry(ctx, result);
    withdraw_kept(ctx, placing);
    if (score.score <= 0 || !is_here(ctx, result.seat) || scores_add(&ctx->scores, &score) < 0) {
        return false;
    }
    if (!placing->unnamed) {
        placing->first_tick = score.last_tick;
    }
    placing->placed = placing->unnamed = true;
    find_places(ctx, &score.table);
    return true;
}

void entries_take_final_scores(Context *ctx) {
    Match *match = ctx->play.match;
    bool entered = false;
    for (int i = 0; i < match->final_count && ctx->play.entries.ranked; i++) {
        entered |= enter_score(ctx, match->finals[i]);
    }
    match->final_count = 0;
    if (entered && !match_is_over(match)) { // At the end it is saved anyway.
        save_replay(ctx, false);
    }
}

static FinalScore leaving_score(const Context *ctx, int seat) {
    const Run *run = match_confirmed_run(ctx->play.match);
    return (FinalScore){.seat = seat, .score = run_leaving_score(run, seat), .tick = run->tick};
}

void entries_end_run(Context *ctx) {
    Entries *entries = &ctx->play.entries;
    entries_take_final_scores(ctx);
    int32_t best = 0;
    for (int seat = 0; seat < MAX_PLAYERS && entries->ranked; seat++) {
        const FinalScore result = leaving_score(ctx, seat);
        if (enter_score(ctx, result)) {
            best = int_max(best, result.score);
        }
    }
    if (best > 0) {
        notice_show(ctx,
                    phrase("🏆 %s", lang_count(&ctx->lang, "shell.score_kept", best).text).text);
    }
    entries->last_table = score_table_of_run(match_confirmed_run(ctx->play.match));
    save_replay(ctx, true);
}

void entries_keep(Context *ctx) {
    Entries *entries = &ctx->play.entries;
    if (!ctx->play.running) {
        return;
    }
    for (int seat = 0; seat < MAX_PLAYERS && entries->ranked; seat++) {
        Placing *placing = &entries->placings[seat];
        const Score score = make_entry(ctx, leaving_score(ctx, seat));
        withdraw_kept(ctx, placing);
        if (score.score > 0 && is_here(ctx, seat) && scores_add(&ctx->scores, &score) >= 0) {
            placing->kept = score;
        }
    }
    save_replay(ctx, true);
}

void entries_set_name(Context *ctx, int seat, const char *name) {
    Entries *entries = &ctx->play.entries;
    Placing *placing = &entries->placings[seat];
    placing->unnamed = false;
    if (placing->placed) {
        scores_rename_run(&ctx->scores, entries->replay_name, seat + 1, placing->first_tick, name);
    }
    SDL_strlcpy(settings_name(ctx, seat), name, SCORE_NAME_SIZE);
    settings_changed(ctx);
}

bool entries_include(const Entries *entries, const Score *score) {
    return score->replay[0] && SDL_strcmp(score->replay, entries->replay_name) == 0;
}
