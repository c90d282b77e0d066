#include "shell/rewards/rewards.h"

#include "engine/assets/assets.h"
#include "shell/players/seats.h"
#include "shell/rewards/prizes.h"

enum { SHINE_TICKS = 150 };

bool rewards_open(Rewards *rewards, Error *error) {
    int count = 0;
    while (rewards->games[count]) {
        count++;
    }
    rewards->catalogues = memory_new((size_t)count, sizeof(Catalogue));
    rewards->news_game = NULL;
    for (int i = 0; i < count; i++) {
        if (!catalogue_load(&rewards->catalogues[i], rewards->assets->resources,
                            rewards->games[i]->rules->id, error)) {
            return false;
        }
    }
    return true;
}

void rewards_close(Rewards *rewards) {
    free(rewards->catalogues);
    rewards->catalogues = NULL;
}

const Catalogue *rewards_catalogue(const Rewards *rewards, const Game *game) {
    return &rewards->catalogues[games_index(rewards->games, game)];
}

bool rewards_have_news(const Rewards *rewards, const Game *game) {
    return rewards->news_game == game &&
           SDL_strcmp(rewards->news_player, rewards->progress->player) == 0;
}

static void run_began(void *user, const Match *match) {
    Rewards *rewards = user;
    if (!rewards->news_is_due || !rewards_have_news(rewards, match->game)) {
        rewards->news_game = match->game;
        SDL_strlcpy(rewards->news_player, rewards->progress->player, RECORD_ID_SIZE);
        rewards->old_prizes = prizes_won(rewards, match->game);
    }
    rewards->news_is_due = true;
    rewards->stamped = rewards->is_settled = false;
    rewards->shine_ticks = 0;
    for (int seat = 0; seat < MAX_PLAYERS && match->run.tick == 0; seat++) {
        attempts_begin(&rewards->attempts[seat], rewards_catalogue(rewards, match->game),
                       &match->run, seat);
    }
}

// Keeps the medals that a seat has earned and, if `with_near_misses`, how far it got with the
// others.
static void keep_attempts(Rewards *rewards, const Match *match, Attempts *attempts,
                          bool with_near_misses) {
    const Progress *progress = &rewards->players->seats[attempts->seat];
    for (int i = 0; i < attempts->catalogue->medals_count; i++) {
        const Medal *medal = &attempts->catalogue->medals[i];
        Attempt *attempt = &attempts->list[i];
        const bool earned = attempt->best == medal->goal;
        if (earned || (with_near_misses && attempt->best > 0)) {
            MedalRecord record = progress_of_medal(progress, match->game->rules->id, medal->id);
            if (earned && !record.earned && progress->player[0]) {
                rewards->shine_ticks = SHINE_TICKS;
            }
            record.best = attempt->best;
            record.earned = earned;
            record.assisted = earned && seats_were_assisted(match);
            progress_put(progress, RECORD_MEDAL, &record);
        }
        if (earned) {
            *attempt = (Attempt){0};
        }
    }
}

static int32_t earning_seats(const Rewards *rewards, const Match *match) {
    return match->terms.earns & EARNS_MEDALS ? seats_played_here(rewards->players, match) : 0;
}

static void keep_all(Rewards *rewards, const Match *match, Attempts attempts[MAX_PLAYERS],
                     bool with_near_misses) {
    const int32_t seats = earning_seats(rewards, match);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (seats >> seat & 1) {
            keep_attempts(rewards, match, &attempts[seat], with_near_misses);
        }
    }
}

static void step_all(void *attempts, const Run *run) {
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        attempts_step((Attempts *)attempts + seat, run);
    }
}

// Keeps what a run that has been decided will have earned once its celebration is over.
static void settle(Rewards *rewards, const Match *match) {
    const int32_t day = match->terms.identity.day;
    Attempts attempts[MAX_PLAYERS];
    SDL_memcpy(attempts, rewards->attempts, sizeof attempts);
    free(match_foresee_end(match, step_all, attempts));
    keep_all(rewards, match, attempts, true);
    rewards->is_settled = true;
    for (int seat = 0; seat < MAX_PLAYERS && day > 0; seat++) {
        rewards->stamped |= (earning_seats(rewards, match) >> seat & 1) &&
                            progress_stamp(&rewards->players->seats[seat], match->game->rules->id,
                                           day, seats_were_assisted(match));
    }
}

static void tick_confirmed(void *user, const Match *match) {
    Rewards *rewards = user;
    step_all(rewards->attempts, match_confirmed_run(match));
    keep_all(rewards, match, rewards->attempts, false);
    if ((match->terms.earns & EARNS_MEDALS) && !rewards->is_settled && match_is_decided(match)) {
        settle(rewards, match);
    }
    if (rewards->shine_ticks == SHINE_TICKS) {
        audio_play(rewards->audio, "shell/medal");
    }
    rewards->shine_ticks = int_max(0, rewards->shine_ticks - 1);
}

static void run_stopped(void *user, const Match *match) {
    Rewards *rewards = user;
    keep_all(rewards, match, rewards->attempts, true);
    rewards->shine_ticks = 0;
    rewards->news_is_due &= !match_is_over(match);
}

MatchListener rewards_listener(Rewards *rewards) {
    return (MatchListener){.user = rewards,
                           .began = run_began,
                           .confirmed = tick_confirmed,
                           .interrupted = run_stopped,
                           .ended = run_stopped};
}

void rewards_dress(Rewards *rewards) {
    Progress wearer = {.records = rewards->progress->records};
    Rewards theirs = *rewards;
    theirs.progress = &wearer;
    for (int i = 0; rewards->games[i]; i++) {
        const char *looks[MAX_PLAYERS];
        for (int seat = 0; seat < MAX_PLAYERS; seat++) {
            SDL_strlcpy(wearer.player, rewards->players->wearers[seat], RECORD_ID_SIZE);
            const int look = prizes_worn_look(&theirs, rewards->games[i]);
            looks[seat] = look < 0 ? NULL : rewards->catalogues[i].looks[look].id;
        }
        assets_dress(rewards->assets, rewards->games[i]->rules->id, looks);
    }
    rewards->players->has_new_wearers = false;
}
