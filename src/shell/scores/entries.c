#include "shell/scores/entries.h"

#include "shell/context.h"

void entries_forget_run(Entries *entries) {
    *entries = (Entries){.last_table = entries->last_table};
}

bool entries_are_made(const Context *ctx) {
    const Run *run = &ctx->play.match->run;
    return ctx->play.keeping.counts && !run_mode(run).unranked &&
           rules_ranks_difficulty(run->rules, run->options.difficulty);
}

bool entries_are_due(const Context *ctx) {
    return ctx->play.entries.finals_entered < ctx->play.match->final_count && entries_are_made(ctx);
}

static Score subject_of(const Context *ctx, int seat, int32_t credit) {
    Score subject = {.seat = seat + 1, .credit = credit};
    SDL_strlcpy(subject.run, ctx->play.keeping.identity.run, sizeof subject.run);
    return subject;
}

static const Score *find_entry(const Context *ctx, int seat, int32_t credit) {
    const Score subject = subject_of(ctx, seat, credit);
    return record_set_find(&ctx->records.all, RECORD_ENTRY, &subject);
}

static Score new_entry(Context *ctx, int seat, int32_t credit) {
    Score entry = subject_of(ctx, seat, credit);
    entry.made = records_now(&ctx->records);
    SDL_Time now = 0;
    SDL_DateTime date = {0};
    SDL_GetCurrentTime(&now);
    SDL_TimeToDateTime(now, &date, true);
    SDL_snprintf(entry.date, sizeof entry.date, "%04d-%02d-%02d", date.year, date.month, date.day);
    SDL_strlcpy(entry.player, ctx->progress.player, sizeof entry.player);
    SDL_strlcpy(entry.mod, ctx->play.keeping.identity.mod, sizeof entry.mod);
    SDL_strlcpy(entry.name, settings_name(ctx, seat), sizeof entry.name);
    return entry;
}

static void put_entry(Context *ctx, FinalScore result, bool is_final, ReplayFile replay) {
    const Match *match = ctx->play.match;
    if (result.score <= 0 || match->seats[result.seat].source == SEAT_REMOTE ||
        (ctx->input.lone_player && result.seat != ctx->input.lone_player - 1)) {
        return;
    }
    const Score *known = find_entry(ctx, result.seat, result.credit);
    Score entry = known ? *known : new_entry(ctx, result.seat, result.credit);
    entry.table = score_table_of_run(match_confirmed_run(match));
    entry.is_final = is_final;
    entry.score = result.score;
    entry.last_tick = (int32_t)result.tick;
    entry.speed = match->recorder->speed;
    entry.file = replay;
    records_put(&ctx->records, RECORD_ENTRY, &entry);
}

// One seat's entry can move the other's down, so all are looked up again. Returns whether that
// result's entry has a place.
static bool find_places(Context *ctx, FinalScore result) {
    const ScoreTable table = score_table_of_run(match_confirmed_run(ctx->play.match));
    bool is_placed = false;
    for (int place = SCORE_TABLE_SIZE - 1; place >= 0; place--) {
        const Score *score = scores_at(&ctx->scores, &table, place);
        if (score && entries_include(ctx, score) && score->seat <= MAX_PLAYERS) {
            ctx->play.entries.placings[score->seat - 1].place = place;
            is_placed |= score->seat == result.seat + 1 && score->credit == result.credit;
        }
    }
    return is_placed;
}

// Nobody is asked about an entry that has been named already, here or in another copy.
static bool announce(Context *ctx, FinalScore result) {
    Placing *placing = &ctx->play.entries.placings[result.seat];
    if (!find_places(ctx, result)) {
        return false;
    }
    const bool is_named = find_entry(ctx, result.seat, result.credit)->named > 0;
    if (is_named || !placing->unnamed) {
        placing->first_credit = result.credit;
    }
    placing->last_credit = result.credit;
    placing->placed = true;
    placing->unnamed = !is_named;
    return true;
}

// Those that have been cleared from the tables since they were entered are not brought back.
void entries_enter_finals(Context *ctx, ReplayFile replay) {
    const Match *match = ctx->play.match;
    Entries *entries = &ctx->play.entries;
    for (int i = 0; i < match->final_count; i++) {
        const FinalScore result = match->finals[i];
        if (i >= entries->finals_entered || find_entry(ctx, result.seat, result.credit)) {
            put_entry(ctx, result, true, replay);
        }
    }
    while (entries->finals_entered < match->final_count) {
        announce(ctx, match->finals[entries->finals_entered++]);
    }
}

int32_t entries_enter_all(Context *ctx, ReplayFile replay, bool is_leaving) {
    const Match *match = ctx->play.match;
    const Run *run = match_confirmed_run(match);
    int32_t best = 0;
    entries_enter_finals(ctx, replay);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const FinalScore result = {.seat = seat,
                                   .credit = match->credits[seat],
                                   .score = run_leaving_score(run, seat),
                                   .tick = run->tick};
        put_entry(ctx, result, false, replay);
        if (is_leaving && announce(ctx, result)) {
            best = int_max(best, result.score);
        }
    }
    return best;
}

const char *entries_name(Context *ctx, int seat) {
    const Placing *placing = &ctx->play.entries.placings[seat];
    const Score *entry = placing->placed ? find_entry(ctx, seat, placing->last_credit) : NULL;
    return entry && entry->named ? entry->name : settings_name(ctx, seat);
}

void entries_set_name(Context *ctx, int seat, const char *name) {
    Placing *placing = &ctx->play.entries.placings[seat];
    placing->unnamed = false;
    for (int credit = placing->first_credit; placing->placed && credit <= placing->last_credit;
         credit++) {
        const Score subject = subject_of(ctx, seat, credit);
        scores_rename(&ctx->scores, &subject, name);
    }
    SDL_strlcpy(settings_name(ctx, seat), name, SCORE_NAME_SIZE);
    settings_changed(ctx);
}

bool entries_include(const Context *ctx, const Score *score) {
    return score->run[0] && SDL_strcmp(score->run, ctx->play.keeping.identity.run) == 0;
}
