#include "shell/play/challenge.h"

#include "config/binder.h"
#include "engine/data/tuning.h"
#include "shell/launch.h"
#include "shell/notices.h"
#include "shell/online/online.h"
#include "shell/play/ghost.h"
#include "shell/play/play.h"
#include "shell/players/players.h"
#include "shell/settings/settings.h"

int32_t challenge_date(int days_ago) {
    enum { SECONDS_A_DAY = 24 * 60 * 60 };
    SDL_Time now = 0;
    SDL_DateTime date = {0};
    SDL_GetCurrentTime(&now);
    SDL_TimeToDateTime(now - days_ago * (SDL_Time)SDL_SECONDS_TO_NS(SECONDS_A_DAY), &date, false);
    return date.year * 10000 + date.month * 100 + date.day;
}

bool challenge_is_recent(int32_t date) {
    return date == challenge_date(0) || date == challenge_date(1);
}

Challenge challenge_of_the_day(const Game *game) {
    return (Challenge){.game = game,
                       .seed = (uint32_t)challenge_date(0),
                       .mode = rules_daily_mode(game->rules),
                       .difficulty = game->rules->default_difficulty,
                       .preset = game->rules->default_preset};
}

Challenge challenge_from_launch(const Context *ctx) {
    const Launch *launch = ctx->launch;
    Challenge challenge = challenge_of_the_day(ctx->game);
    const int difficulty = binder_find_name(ctx->game->rules->difficulties, launch->difficulty);
    const int preset = binder_find_name(ctx->game->rules->presets, launch->preset);
    if (launch->has_seed) {
        challenge.seed = launch->seed;
    }
    if (difficulty >= 0) {
        challenge.difficulty = difficulty;
    }
    if (preset >= 0) {
        challenge.preset = preset;
    }
    if (launch->has_seed || launch->mode[0] || difficulty >= 0 || preset >= 0) {
        challenge.mode = int_max(0, rules_find_mode(ctx->game->rules, launch->mode));
    }
    if (rules_mode(ctx->game->rules, challenge.mode).stages > 0) {
        challenge.stage = launch->stage;
    }
    challenge.beat = launch->beat;
    return challenge;
}

Challenge challenge_of_run(const Game *game, const Run *run, int32_t beat) {
    return (Challenge){.game = game,
                       .seed = run->options.seed,
                       .mode = run->options.mode,
                       .stage = run_mode(run).stages > 0 || run_mode(run).making == MADE_PACK
                                    ? run->options.stage
                                    : 0,
                       .difficulty = run->options.difficulty,
                       .preset = run->options.preset,
                       .beat = run_is_cheated(run) ? 0 : int_max(0, beat)};
}

Challenge challenge_from_run(const Context *ctx, const Run *run, int32_t score) {
    return challenge_of_run(ctx->game, run, tuning_is_stock(ctx->resources, run) ? score : 0);
}

Challenge challenge_ranked(const Context *ctx) {
    const GameSettings *settings = settings_of(ctx->settings, ctx->game);
    return (Challenge){.game = ctx->game,
                       .difficulty = settings->difficulty,
                       .preset = settings->preset,
                       .is_ranked = true};
}

bool challenge_offers_ranked(const Context *ctx) {
    return ctx->game->rules->field_resizes && online_is_offered(ctx->online) &&
           !ctx->online->in_room && !challenge_is_on(ctx) &&
           !players_current(ctx->players).help.assists;
}

LOADED_LATER Next challenge_play_ranked(Context *ctx) {
    challenge_begin(ctx, challenge_ranked(ctx));
    return play_go(ctx, (PlayRequest){0}, TRANSITION_CUT);
}

void challenge_begin(Context *ctx, Challenge challenge) {
    play_choose_game(ctx, challenge.game);
    challenge.difficulty =
        settings_allowed_difficulty(ctx->settings, challenge.game, challenge.difficulty);
    settings_lend_choices(ctx->settings, challenge.game, challenge.difficulty, challenge.preset);
    *ctx->challenge = challenge;
}

Next challenge_take_up(Context *ctx, Challenge challenge) {
    if (lock_only_game(ctx->lock) && challenge.game != lock_only_game(ctx->lock)) {
        return STAY;
    }
    challenge_begin(ctx, challenge);
    if (rules_mode(challenge.game->rules, challenge.mode).making != MADE_STOCK) {
        return play_go(ctx, (PlayRequest){0}, TRANSITION_FADE);
    }
    return go_to(challenge.mode > 0 ? &modes_scene : challenge.game->menu, TRANSITION_FADE);
}

void challenge_leave(Context *ctx) {
    const Challenge *challenge = ctx->challenge;
    if (challenge->game) {
        settings_return_choices(ctx->settings, challenge->game, challenge->difficulty,
                                challenge->preset);
    }
    *ctx->challenge = (Challenge){0};
}

bool challenge_is_on(const Context *ctx) {
    return ctx->challenge->game == ctx->game;
}

void challenge_follow_settings(Context *ctx) {
    const Challenge *challenge = ctx->challenge;
    if (!challenge_is_on(ctx) || ctx->play.running) {
        return;
    }
    const GameSettings *settings = settings_of(ctx->settings, ctx->game);
    if (settings->difficulty != challenge->difficulty || settings->preset != challenge->preset) {
        challenge_leave(ctx);
        notice_say(ctx->notices, "shell.challenge_left");
    }
}

Phrase challenge_title(const Context *ctx) {
    const Challenge *challenge = ctx->challenge;
    if (challenge->is_ranked) {
        return phrase("📊 %s", tr(ctx, "shell.ranked"));
    }
    if (challenge->has_ghost && challenge->beat == 0) {
        return phrase("👻 %s", ctx->ghost->name.text);
    }
    if (challenge->beat > 0) {
        return phrase("🏆 %s", lang_count(&ctx->lang, "shell.challenge_beat", challenge->beat).text);
    }
    const bool is_daily = challenge_is_recent((int32_t)challenge->seed);
    return phrase("%s %s", is_daily ? "📅" : "🏆",
                  tr(ctx, is_daily ? "shell.daily" : "shell.challenge"));
}

// What follows the site's address or, with no site to link to, the same as a command line.
static Phrase describe(Challenge challenge, bool as_link) {
    const Rules *rules = challenge.game->rules;
    const char *next = as_link ? "&" : " --";
    Phrase text =
        as_link ? phrase("?game=%s", rules->id) : phrase("recreativa %s --challenge", rules->id);
    text = phrase("%s%sseed=%u", text.text, next, (unsigned)challenge.seed);
    if (challenge.mode != 0) {
        text = phrase("%s%smode=%s", text.text, next, rules_mode(rules, challenge.mode).name);
    }
    if (challenge.stage > 0) {
        text = phrase("%s%sstage=%d", text.text, next, (int)challenge.stage);
    }
    if (challenge.difficulty != rules->default_difficulty) {
        text =
            phrase("%s%sdifficulty=%s", text.text, next, rules->difficulties[challenge.difficulty]);
    }
    if (challenge.preset != rules->default_preset) {
        text = phrase("%s%spreset=%s", text.text, next, rules->presets[challenge.preset]);
    }
    if (challenge.beat > 0) {
        text = phrase("%s%sbeat=%d", text.text, next, (int)challenge.beat);
    }
    return text;
}

LOADED_LATER void challenge_share(Context *ctx, Challenge challenge) {
    if (!lock_allows(ctx->lock)) {
        return;
    }
    const Phrase site = settings_site(ctx->settings);
    const char *address = site.text;
    const Phrase whole = phrase("%s%s", address, describe(challenge, address[0]).text);
    const Shared shared = platform_share(whole.text);
    if (shared != SHARED_ANSWER_LATER) {
        const char *copied = address[0] ? "shell.link_copied" : "shell.command_copied";
        notice_show(ctx->notices,
                    phrase("🔗 %s\n%s",
                           tr(ctx, shared == SHARED_COPIED ? copied : "shell.not_copied"),
                           whole.text)
                        .text);
    }
}
