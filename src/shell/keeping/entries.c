#include "shell/keeping/entries.h"

#include "shell/progress/progress.h"
#include "shell/settings/settings.h"

void entries_follow(Entries *entries, const Match *match) {
    entries->match = match;
    entries->finals_entered = 0;
    SDL_zeroa(entries->placings);
}

bool entries_are_due(const Entries *entries) {
    return (entries->match->terms.earns & EARNS_SCORES) &&
           entries->finals_entered < entries->match->final_count;
}

// Someone who has this machine to themselves is its first player, in whatever seat.
char *entries_last_name(Entries *entries, int seat) {
    const bool is_alone = entries->match && seats_count(entries->match->terms.earning_seats) == 1;
    return entries->settings->now.names[is_alone ? 0 : seat];
}

static Score subject_of(const Entries *entries, int seat, int32_t credit) {
    Score subject = {.seat = seat + 1, .credit = credit};
    SDL_strlcpy(subject.run, entries->match->terms.identity.run, sizeof subject.run);
    return subject;
}

static const Score *find_entry(const Entries *entries, int seat, int32_t credit) {
    const Score subject = subject_of(entries, seat, credit);
    return record_set_find(&entries->scores->records->all, RECORD_ENTRY, &subject);
}

static Score new_entry(Entries *entries, int seat, int32_t credit) {
    Score entry = subject_of(entries, seat, credit);
    entry.made = records_now(entries->scores->records);
    SDL_Time now = 0;
    SDL_DateTime date = {0};
    SDL_GetCurrentTime(&now);
    SDL_TimeToDateTime(now, &date, true);
    SDL_snprintf(entry.date, sizeof entry.date, "%04d-%02d-%02d", date.year, date.month, date.day);
    SDL_strlcpy(entry.player, entries->progress->player, sizeof entry.player);
    SDL_strlcpy(entry.mod, entries->match->terms.identity.mod, sizeof entry.mod);
    SDL_strlcpy(entry.name, entries_last_name(entries, seat), sizeof entry.name);
    return entry;
}

static void put_entry(Entries *entries, FinalScore result, bool is_final, ReplayFile replay) {
    const Match *match = entries->match;
    if (result.score <= 0 || !(match->terms.earning_seats >> result.seat & 1)) {
        return;
    }
    const Score *known = find_entry(entries, result.seat, result.credit);
    Score entry = known ? *known : new_entry(entries, result.seat, result.credit);
    entry.table = score_table_of_run(match_confirmed_run(match));
    entry.is_final = is_final;
    entry.score = result.score;
    entry.last_tick = (int32_t)result.tick;
    entry.speed = match->recorder->speed;
    entry.file = replay;
    records_put(entries->scores->records, RECORD_ENTRY, &entry);
}

// One seat's entry can move the other's down, so all are looked up again. Returns whether that
// result's entry has a place.
static bool find_places(Entries *entries, FinalScore result) {
    const ScoreTable table = score_table_of_run(match_confirmed_run(entries->match));
    bool is_placed = false;
    for (int place = SCORE_TABLE_SIZE - 1; place >= 0; place--) {
        const Score *score = scores_at(entries->scores, &table, place);
        if (score && entries_include(entries, score)) {
            entries->placings[score->seat - 1].place = place;
            is_placed |= score->seat == result.seat + 1 && score->credit == result.credit;
        }
    }
    return is_placed;
}

// Nobody is asked about an entry that has been named already, here or in another copy.
static bool announce(Entries *entries, FinalScore result) {
    Placing *placing = &entries->placings[result.seat];
    if (!find_places(entries, result)) {
        return false;
    }
    const bool is_named = find_entry(entries, result.seat, result.credit)->named > 0;
    if (is_named || !placing->unnamed) {
        placing->first_credit = result.credit;
    }
    placing->last_credit = result.credit;
    placing->placed = true;
    placing->unnamed = !is_named;
    return true;
}

// Those that have been cleared from the tables since they were entered are not brought back.
void entries_enter_finals(Entries *entries, ReplayFile replay) {
    const Match *match = entries->match;
    for (int i = 0; i < match->final_count; i++) {
        const FinalScore result = match->finals[i];
        if (i >= entries->finals_entered || find_entry(entries, result.seat, result.credit)) {
            put_entry(entries, result, true, replay);
        }
    }
    while (entries->finals_entered < match->final_count) {
        announce(entries, match->finals[entries->finals_entered++]);
    }
}

int32_t entries_enter_all(Entries *entries, ReplayFile replay, bool is_leaving) {
    const Match *match = entries->match;
    const Run *run = match_confirmed_run(match);
    int32_t best = 0;
    entries_enter_finals(entries, replay);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const FinalScore result = {.seat = seat,
                                   .credit = match->credits[seat],
                                   .score = run_leaving_score(run, seat),
                                   .tick = run->tick};
        put_entry(entries, result, false, replay);
        if (is_leaving && announce(entries, result)) {
            best = int_max(best, result.score);
        }
    }
    return best;
}

const char *entries_name(Entries *entries, int seat) {
    const Placing *placing = &entries->placings[seat];
    const Score *entry = placing->placed ? find_entry(entries, seat, placing->last_credit) : NULL;
    return entry && entry->named ? entry->name : entries_last_name(entries, seat);
}

void entries_set_name(Entries *entries, int seat, const char *name) {
    Placing *placing = &entries->placings[seat];
    placing->unnamed = false;
    for (int credit = placing->first_credit; placing->placed && credit <= placing->last_credit;
         credit++) {
        const Score subject = subject_of(entries, seat, credit);
        scores_rename(entries->scores, &subject, name);
    }
    SDL_strlcpy(entries_last_name(entries, seat), name, SCORE_NAME_SIZE);
    settings_changed(entries->settings);
}

bool entries_include(const Entries *entries, const Score *score) {
    return entries->match && score->run[0] &&
           SDL_strcmp(score->run, entries->match->terms.identity.run) == 0;
}
