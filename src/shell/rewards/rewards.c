#include "shell/rewards/rewards.h"

#include "shell/context.h"
#include "shell/rewards/calendar.h"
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
    const Match *match = ctx->play.match;
    return match->role == MATCH_LIVE && !ctx->play.is_tainted && !run_is_cheated(&match->run) &&
           !assets_modded(&ctx->assets, match->game->rules->id);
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
    if (rewards_run_counts(ctx)) {
        attempts_begin(&match->attempts, rewards_catalogue(ctx, match->game), &match->run);
    }
}

// Saves the medals that the run has earned and, if `with_near_misses`, how far it got with the
// others. Returns whether a medal is new.
static bool save_attempts(Context *ctx, bool with_near_misses) {
    Match *match = ctx->play.match;
    const Catalogue *catalogue = ctx->play.is_tainted ? NULL : match->attempts.catalogue;
    MedalRecord records[MOST_MEDALS];
    int count = 0;
    bool is_any_new = false;
    for (int i = 0; catalogue && i < catalogue->medals_count; i++) {
        const Medal *medal = &catalogue->medals[i];
        Attempt *attempt = &match->attempts.list[i];
        const bool earned = attempt->best == medal->goal;
        if (earned || (with_near_misses && attempt->best > 0)) {
            MedalRecord record =
                progress_of_medal(&ctx->progress, match->game->rules->id, medal->id);
            is_any_new |= earned && !record.earned;
            record.best = attempt->best;
            record.earned = earned;
            records[count++] = record;
            *attempt = (Attempt){0};
        }
    }
    progress_add_medals(&ctx->progress, records, count);
    return is_any_new;
}

void rewards_tick(Context *ctx) {
    Rewards *rewards = &ctx->rewards;
    rewards->shine_ticks = int_max(0, rewards->shine_ticks - 1);
    if (save_attempts(ctx, false)) {
        rewards->shine_ticks = SHINE_TICKS;
        audio_play(ctx->audio, "shell/medal");
    }
}

void rewards_end_run(Context *ctx) {
    Rewards *rewards = &ctx->rewards;
    save_attempts(ctx, true);
    rewards->shine_ticks = 0;
    if (match_is_over(ctx->play.match)) {
        rewards->news_is_due = false;
        rewards->stamped = rewards_run_counts(ctx) && calendar_stamp(ctx);
    }
}

void rewards_dress(Context *ctx) {
    for (int i = 0; i < ctx->game_count; i++) {
        const char *id = ctx->games[i]->rules->id;
        const int look = prizes_worn_look(ctx, ctx->games[i]);
        assets_dress(&ctx->assets, id, look < 0 ? NULL : ctx->rewards.catalogues[i].looks[look].id);
    }
}
