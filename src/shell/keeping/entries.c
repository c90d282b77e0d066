#include "shell/keeping/entries.h"

#include "shell/players/seats.h"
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
    const PlayerRecord player = seats_player(entries->players, seat);
    SDL_strlcpy(entry.player, player.player, sizeof entry.player);
    SDL_strlcpy(entry.mod, entries->match->terms.identity.mod, sizeof entry.mod);
    SDL_strlcpy(entry.name, player.name, sizeof entry.name);
    entry.named = player.name[0] ? entry.made : 0;
    return entry;
}

static void put_entry(Entries *entries, FinalScore result, bool is_final, ReplayFile replay) {
    const Match *match = entries->match;
    const int32_t assists = run_assists(match_confirmed_run(match));
    if (result.score <= 0 || !(match->terms.earning_seats >> result.seat & 1) ||
        (assists & ASSIST_PEQUES)) {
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
    entry.assists = assists;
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
    const PlayerRecord *player =
        roster_find(&entries->scores->records->all, entries->players->seats[seat].player);
    if (entry) {
        return entry->name;
    }
    return player && player->name[0] && !entries->players->host->is_public ? player->name
                                                                           : placing->given_name;
}

void entries_draft_name(Entries *entries, int seat, const char *name) {
    const Placing *placing = &entries->placings[seat];
    for (int credit = placing->first_credit; placing->placed && credit <= placing->last_credit;
         credit++) {
        const Score *entry = find_entry(entries, seat, credit);
        if (entry && SDL_strcmp(entry->name, name) != 0) {
            scores_rename(entries->scores, entry, name);
        }
    }
}

static void follow_name(Entries *entries, int seat, const char *name) {
    Players *players = entries->players;
    const PlayerRecord seated = seats_player(players, seat);
    const PlayerRecord *named = roster_find_name(&players->records->all, name);
    if (!name[0] || seated.name[0] || lock_is_on(entries->settings->lock) ||
        !(seats_played_here(players, entries->match) >> seat & 1)) {
        return;
    }
    if (named && seats_find(players, entries->match, named->player) == NO_SEAT) {
        entries_give(entries, seat, phrase("%s", named->player).text);
    } else if (!named && seated.player[0]) {
        players_rename(players, seated.player, name);
    }
}

void entries_set_name(Entries *entries, int seat, const char *name) {
    entries_draft_name(entries, seat, name);
    follow_name(entries, seat, name);
    entries->placings[seat].unnamed = false;
    SDL_strlcpy(entries->placings[seat].given_name, name, SCORE_NAME_SIZE);
    if (name[0]) {
        SDL_strlcpy(entries_last_name(entries, seat), name, SCORE_NAME_SIZE);
        settings_changed(entries->settings);
    }
}

static void give_run_record(Entries *entries, int seat, const char *player) {
    Records *records = entries->scores->records;
    RunRecord run = {0};
    SDL_strlcpy(run.run, entries->match->terms.identity.run, sizeof run.run);
    const RunRecord *known = record_set_find(&records->all, RECORD_RUN, &run);
    if (known) {
        run = *known;
        run.given++;
        SDL_strlcpy(run.players[seat], player, RECORD_ID_SIZE);
        records_put(records, RECORD_RUN, &run);
    }
}

LOADED_LATER void entries_give(Entries *entries, int seat, const char *player) {
    Records *records = entries->scores->records;
    Placing *placing = &entries->placings[seat];
    seats_give(entries->players, seat, player);
    give_run_record(entries, seat, player);
    const PlayerRecord receiver = seats_player(entries->players, seat);
    for (int credit = 0; credit <= entries->match->credits[seat]; credit++) {
        const Score *known = find_entry(entries, seat, credit);
        if (known) {
            Score entry = *known;
            SDL_strlcpy(entry.player, player, sizeof entry.player);
            records_put_renamed(records, entry, receiver.name);
        }
    }
    placing->first_credit = 0;
    placing->given_name[0] = '\0';
    placing->unnamed = placing->placed && !receiver.name[0];
}

int entries_unnamed_seat(const Entries *entries) {
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (entries->placings[seat].unnamed) {
            return seat;
        }
    }
    return NO_SEAT;
}

bool entries_include(const Entries *entries, const Score *score) {
    return entries->match && score->run[0] &&
           SDL_strcmp(score->run, entries->match->terms.identity.run) == 0;
}
