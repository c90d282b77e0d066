#include "shell/rewards/rewards.h"

#include "shell/context.h"
#include "shell/rewards/prizes.h"

enum { SHINE_TICKS = 150 };

bool rewards_open(Context *ctx, Error *error) {
    ctx->rewards = (Rewards){.catalogues = memory_new((size_t)ctx->game_count, sizeof(Catalogue))};
    for (int i = 0; i < ctx->game_count; i++) {
        if (!catalogue_load(&ctx->rewards.catalogues[i], &ctx->resources, ctx->games[i]->rules->id,
                            error)) {
            return false;
        }
    }
    return true;
}

void rewards_close(Rewards *rewards) {
    free(rewards->catalogues);
    *rewards = (Rewards){0};
}

const Catalogue *rewards_catalogue(const Context *ctx, const Game *game) {
    return &ctx->rewards.catalogues[context_game_index(ctx, game)];
}

bool rewards_run_counts(const Context *ctx) {
    return ctx->play.keeping.counts && !ctx->play.keeping.identity.mod[0];
}

void rewards_begin_run(Context *ctx) {
    Rewards *rewards = &ctx->rewards;
    Match *match = ctx->play.match;
    if (!rewards->news_is_due || rewards->news_game != match->game) {
        rewards->news_game = match->game;
        rewards->old_prizes = prizes_won(ctx, match->game);
    }
    rewards->news_is_due = true;
    rewards->stamped = false;
    rewards->shine_ticks = 0;
    if (rewards_run_counts(ctx) && !match->attempts.catalogue) { // A resumed run has begun them.
        attempts_begin(&match->attempts, rewards_catalogue(ctx, match->game), &match->run);
    }
}

// Keeps the medals that have been earned and, if `with_near_misses`, how far the run got with the
// others.
static void keep_attempts(Context *ctx, Attempts *attempts, bool with_near_misses) {
    const Catalogue *catalogue = rewards_run_counts(ctx) ? attempts->catalogue : NULL;
    for (int i = 0; catalogue && i < catalogue->medals_count; i++) {
        const Medal *medal = &catalogue->medals[i];
        Attempt *attempt = &attempts->list[i];
        const bool earned = attempt->best == medal->goal;
        if (earned || (with_near_misses && attempt->best > 0)) {
            MedalRecord record =
                progress_of_medal(&ctx->progress, ctx->play.match->game->rules->id, medal->id);
            if (earned && !record.earned) {
                ctx->rewards.shine_ticks = SHINE_TICKS;
            }
            record.best = attempt->best;
            record.earned = earned;
            records_put(&ctx->records, RECORD_MEDAL, &record);
        }
        if (earned) {
            *attempt = (Attempt){0};
        }
    }
}

void rewards_tick(Context *ctx) {
    Rewards *rewards = &ctx->rewards;
    keep_attempts(ctx, &ctx->play.match->attempts, false);
    if (rewards->shine_ticks == SHINE_TICKS) {
        audio_play(ctx->audio, "shell/medal");
    }
    rewards->shine_ticks = int_max(0, rewards->shine_ticks - 1);
}

void rewards_keep_near_misses(Context *ctx) {
    keep_attempts(ctx, &ctx->play.match->attempts, true);
    ctx->rewards.shine_ticks = 0;
    ctx->rewards.news_is_due &= !match_is_over(ctx->play.match);
}

void rewards_finish_run(Context *ctx, Attempts *attempts) {
    const int32_t day = ctx->play.keeping.identity.day;
    keep_attempts(ctx, attempts, true);
    ctx->rewards.stamped |= day > 0 && rewards_run_counts(ctx) &&
                            progress_stamp(&ctx->progress, ctx->play.match->game->rules->id, day);
}

void rewards_dress(Context *ctx) {
    for (int i = 0; i < ctx->game_count; i++) {
        const char *id = ctx->games[i]->rules->id;
        const int look = prizes_worn_look(ctx, ctx->games[i]);
        assets_dress(&ctx->assets, id, look < 0 ? NULL : ctx->rewards.catalogues[i].looks[look].id);
    }
}
