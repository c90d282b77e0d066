#include "shell/play/run_terms.h"

#include "engine/data/tuning.h"
#include "platform/random.h"
#include "shell/match/feats.h"
#include "shell/mods/rulebook.h"
#include "shell/online/online.h"
#include "shell/play/challenge.h"
#include "shell/records/records.h"

// Everyone in a room knows the same of a match, so a page that is reloaded comes to the same id.
static uint64_t new_run_id(const Online *online) {
    const Peer *peer = &online->peer;
    if (!online->in_match) {
        return random_bits();
    }
    Hash id = hash_add_text(hash_bytes(peer->ledger.setup.data, peer->ledger.setup.size),
                            peer->code.digits);
    HASH_FIELDS(&id, seats_lowest(rollback_local_seats(&online->rollback)));
    return id;
}

// Yesterday's counts too, since a link may be opened a little after midnight.
static int32_t day_of_challenge(const Context *ctx) {
    const Match *match = ctx->play.match;
    const int32_t date = (int32_t)match->run.options.seed;
    const bool can_be_daily =
        match_is_daily(match) || (challenge_is_on(ctx) && match->run.options.mode == 0);
    return can_be_daily && challenge_is_recent(date) ? date : 0;
}

static unsigned earnings(const Match *match, const char *mod) {
    const Run *run = &match->run;
    if (match->role != MATCH_LIVE || run_is_cheated(run)) {
        return 0;
    }
    const bool is_ranked =
        !run_mode(run).unranked && rules_ranks_difficulty(run->rules, run->options.difficulty);
    return EARNS_RECORD | (is_ranked ? EARNS_SCORES : 0) |
           (match_is_on_map(match) ? EARNS_STARS : 0) |
           (mod[0] || run_mode(run).making != MADE_STOCK ? 0 : EARNS_MEDALS);
}

Terms terms_of_resumed_run(const Context *ctx, RunIdentity identity) {
    const Match *match = ctx->play.match;
    const int lone_player = ctx->input.lone_player;
    const unsigned earns = earnings(match, identity.mod);
    return (Terms){.identity = identity,
                   .earns = earns,
                   .expert = earns & EARNS_STARS ? feat_of_expert(&match->run, NULL) : (Feat){0},
                   .earning_seats = lone_player ? 1 << (lone_player - 1)
                                                : ALL_SEATS & ~match_seats_of(match, SEAT_REMOTE),
                   .is_shared = ctx->online->in_match,
                   .is_challenge = challenge_is_on(ctx) && !ctx->challenge->is_ranked,
                   .beat = challenge_is_on(ctx) ? ctx->challenge->beat : 0};
}

// A room's match has its host's tuning, which need not be this arcade's.
Terms terms_of_new_run(Context *ctx, int price) {
    const Match *match = ctx->play.match;
    const bool is_ours = !ctx->online->in_match || rulebook_is_ours(ctx->rulebooks, &match->run);
    RunIdentity identity = {.day = day_of_challenge(ctx), .begun = records_now(ctx->records)};
    SDL_snprintf(identity.run, sizeof identity.run, "%016llx",
                 (unsigned long long)new_run_id(ctx->online));
    SDL_strlcpy(identity.mod,
                is_ours ? rulebook_id(ctx->rulebooks, match->game, match->run.options.mode) : "",
                sizeof identity.mod);
    Terms terms = terms_of_resumed_run(ctx, identity);
    terms.price = price;
    if (!is_ours && !tuning_is_stock(ctx->resources, &match->run)) {
        terms.earns = 0;
    }
    return terms;
}
