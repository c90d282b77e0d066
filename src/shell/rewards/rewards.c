#include "shell/rewards/rewards.h"

#include "engine/assets/assets.h"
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

static void run_began(void *user, const Match *match) {
    Rewards *rewards = user;
    if (!rewards->news_is_due || rewards->news_game != match->game) {
        rewards->news_game = match->game;
        rewards->old_prizes = prizes_won(rewards, match->game);
    }
    rewards->news_is_due = true;
    rewards->stamped = rewards->is_settled = false;
    rewards->shine_ticks = 0;
    if (match->run.tick == 0) {
        attempts_begin(&rewards->attempts, rewards_catalogue(rewards, match->game), &match->run);
    }
}

// Keeps the medals that have been earned and, if `with_near_misses`, how far the run got with the
// others.
static void keep_attempts(Rewards *rewards, const Match *match, Attempts *attempts,
                          bool with_near_misses) {
    const Catalogue *catalogue = match->terms.earns & EARNS_MEDALS ? attempts->catalogue : NULL;
    for (int i = 0; catalogue && i < catalogue->medals_count; i++) {
        const Medal *medal = &catalogue->medals[i];
        Attempt *attempt = &attempts->list[i];
        const bool earned = attempt->best == medal->goal;
        if (earned || (with_near_misses && attempt->best > 0)) {
            MedalRecord record =
                progress_of_medal(rewards->progress, match->game->rules->id, medal->id);
            if (earned && !record.earned) {
                rewards->shine_ticks = SHINE_TICKS;
            }
            record.best = attempt->best;
            record.earned = earned;
            records_put(rewards->progress->records, RECORD_MEDAL, &record);
        }
        if (earned) {
            *attempt = (Attempt){0};
        }
    }
}

static void step_attempts(void *attempts, const Run *run) {
    attempts_step(attempts, run);
}

// Keeps what a run that has been decided will have earned once its celebration is over.
static void settle(Rewards *rewards, const Match *match) {
    const int32_t day = match->terms.identity.day;
    Attempts attempts = rewards->attempts;
    free(match_foresee_end(match, step_attempts, &attempts));
    keep_attempts(rewards, match, &attempts, true);
    rewards->is_settled = true;
    rewards->stamped |= day > 0 && progress_stamp(rewards->progress, match->game->rules->id, day);
}

static void tick_confirmed(void *user, const Match *match) {
    Rewards *rewards = user;
    attempts_step(&rewards->attempts, match_confirmed_run(match));
    keep_attempts(rewards, match, &rewards->attempts, false);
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
    keep_attempts(rewards, match, &rewards->attempts, true);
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
    for (int i = 0; rewards->games[i]; i++) {
        const char *id = rewards->games[i]->rules->id;
        const int look = prizes_worn_look(rewards, rewards->games[i]);
        assets_dress(rewards->assets, id, look < 0 ? NULL : rewards->catalogues[i].looks[look].id);
    }
}
