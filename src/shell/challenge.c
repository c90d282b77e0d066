#include "shell/challenge.h"

#include "engine/data/binder.h"
#include "shell/context.h"

Challenge challenge_of_the_day(const Game *game) {
    SDL_Time now = 0;
    SDL_DateTime date = {0};
    SDL_GetCurrentTime(&now);
    SDL_TimeToDateTime(now, &date, false);
    return (Challenge){game, (uint32_t)(date.year * 10000 + date.month * 100 + date.day),
                       game->rules->default_difficulty, game->rules->default_preset};
}

Challenge challenge_from_launch(const Context *ctx) {
    const Launch *launch = &ctx->launch;
    Challenge challenge = challenge_of_the_day(ctx->game);
    const int difficulty = binder_find_name(ctx->game->rules->difficulties, launch->difficulty);
    const int preset = binder_find_name(ctx->game->rules->presets, launch->preset);
    challenge.seed = launch->has_seed ? launch->seed : challenge.seed;
    challenge.difficulty = difficulty < 0 ? challenge.difficulty : difficulty;
    challenge.preset = preset < 0 ? challenge.preset : preset;
    return challenge;
}

Next challenge_take_up(Context *ctx, Challenge challenge) {
    if (lock_only_game(ctx) && challenge.game != lock_only_game(ctx)) {
        return STAY;
    }
    play_choose_game(ctx, challenge.game);
    ctx->play.challenge = challenge;
    return go_to(challenge.game->menu, TRANSITION_FADE);
}

void challenge_share(Context *ctx, Challenge challenge) {
    if (!lock_allows(ctx)) {
        return;
    }
    const Rules *rules = challenge.game->rules;
    char site[sizeof ctx->settings.now.site];
    platform_page_address(site, sizeof site);
    const char *address = site[0] ? site : ctx->settings.now.site;
    // With no site to link to, the same is said as a command line.
    const char *next = address[0] ? "&" : " --";
    Phrase what =
        address[0] ? phrase("?game=%s", rules->id) : phrase("recreativa %s --challenge", rules->id);
    what = phrase("%s%sseed=%u", what.text, next, (unsigned)challenge.seed);
    if (challenge.difficulty != rules->default_difficulty) {
        what =
            phrase("%s%sdifficulty=%s", what.text, next, rules->difficulties[challenge.difficulty]);
    }
    if (challenge.preset != rules->default_preset) {
        what = phrase("%s%spreset=%s", what.text, next, rules->presets[challenge.preset]);
    }
    const Phrase whole = phrase("%s%s", address, what.text);
    const Shared shared = platform_share(whole.text);
    if (shared != SHARED_ANSWER_LATER) {
        const char *copied = address[0] ? "shell.link_copied" : "shell.command_copied";
        notice_show(ctx, phrase("🔗 %s\n%s",
                                tr(ctx, shared == SHARED_COPIED ? copied : "shell.not_copied"),
                                whole.text)
                             .text);
    }
}
