// The half of play.h that chooses a run and begins it.
#include "shell/play/play.h"

#include "engine/assets/assets.h"
#include "engine/data/tuning.h"
#include "shell/cabinet/coins.h"
#include "shell/keeping/keeping.h"
#include "shell/launch.h"
#include "shell/mods/rulebook.h"
#include "shell/notices.h"
#include "shell/online/online.h"
#include "shell/play/custom_play.h"
#include "shell/play/ghost.h"
#include "shell/play/naming.h"
#include "shell/play/prompts.h"
#include "shell/play/remote_play.h"
#include "shell/play/resume.h"
#include "shell/play/run_terms.h"
#include "shell/players/seats.h"

void play_choose_game(Context *ctx, const Game *game) {
    challenge_leave(ctx);
    input_lend_keyboard(&ctx->input, false);
    ctx->game = game;
}

Next play_go(Context *ctx, PlayRequest request, Transition transition) {
    if (ctx->online->in_room && !online_can_host(ctx->online)) {
        return remote_play_ask(ctx);
    }
    const Mode mode = rules_mode(ctx->game->rules, play_chosen_mode(ctx, request.mode));
    const bool has_map = ctx->game->levels && (mode.stages > 0 || mode.making == MADE_PACK);
    if (request.stage == 0 && challenge_is_on(ctx)) {
        request.stage = ctx->challenge->stage;
    }
    if (has_map && request.stage == 0) {
        return WITH(go_to(&map_scene, transition), request);
    }
    return WITH(play_credits_lacking(ctx, request) ? open_overlay(&coin_scene)
                                                   : go_to(ctx->game->play, transition),
                request);
}

static Match *current_match(const Context *ctx) {
    Match *match = ctx->play.match;
    return match && match->game == ctx->game ? match : NULL;
}

PlayRequest play_latest_request(const Context *ctx) {
    const Match *match = current_match(ctx);
    PlayRequest request = {0};
    if (match && match->role == MATCH_LIVE) {
        request.mode = rules_mode(ctx->game->rules, match->run.options.mode).name;
        request.seats = match->run.facts.seats;
        request.stage = match->run.options.stage;
        request.against_bot = match_seats_of(match, SEAT_LOCAL) && match_seats_of(match, SEAT_BOT);
        if (match->terms.is_shared) { // If the room has closed, only those who are here play again.
            const int here = seats_count(request.seats & match->terms.earning_seats);
            request.seats = seats_first(here);
            request.against_bot = here < run_mode(&match->run).min_players;
        }
    }
    return request;
}

Next play_again(Context *ctx, Transition transition) {
    PlayRequest request = play_latest_request(ctx);
    request.skips_goal = true;
    return play_go(ctx, request, transition);
}

// Leaves any run that is going, and gives a match of the current game to start another in.
static Match *take_match(Context *ctx) {
    Play *play = &ctx->play;
    play_leave(NULL, ctx);
    if (!current_match(ctx)) {
        match_destroy(play->match);
        play->match = match_create(ctx->game);
    }
    entries_follow(ctx->entries, NULL);
    SDL_zerop(ctx->naming);
    play->match->terms = (Terms){0};
    play->match->listeners = NULL;
    SDL_zeroa(ctx->players->seats);
    ctx->input.lone_player = 0;
    input_return_seats(&ctx->input);
    ctx->online->rollback = (Rollback){0};
    return play->match;
}

int play_chosen_mode(const Context *ctx, const char *requested) {
    const Rules *rules = ctx->game->rules;
    if (!requested && challenge_is_on(ctx)) {
        return ctx->challenge->mode;
    }
    return int_max(0, rules_find_mode(rules, requested ? requested : ctx->launch->mode));
}

int32_t play_chosen_seats(const Context *ctx, PlayRequest request) {
    const Mode mode = rules_mode(ctx->game->rules, play_chosen_mode(ctx, request.mode));
    const int32_t all = (1 << mode.max_players) - 1;
    if (online_can_host(ctx->online)) {
        return mode.rounds ? all : all & online_people_seats(ctx->online, mode.max_players);
    }
    const int32_t seats = all & (request.seats ? request.seats : (1 << ctx->launch->players) - 1);
    const int fewest = int_max(mode.min_players, request.against_bot ? 2 : 1);
    return seats_count(seats) >= fewest ? seats : all & seats_first(fewest);
}

// The seats that have just cleared the level before the one that is asked for.
static int32_t seats_going_on(const Context *ctx, PlayRequest request) {
    const Match *last = play_finished_match(ctx);
    const bool goes_on = last && last->role == MATCH_LIVE && run_is_cleared(&last->run) &&
                         request.stage == last->run.options.stage + 1 &&
                         play_chosen_mode(ctx, request.mode) == last->run.options.mode;
    return goes_on ? last->run.facts.seats : 0;
}

int play_price(const Context *ctx, PlayRequest request) {
    const int32_t people = request.against_bot ? 1 : play_chosen_seats(ctx, request);
    const bool is_free = ctx->launch->autoplay || ctx->online->in_room;
    return is_free ? 0
                   : seats_count(people & ~seats_going_on(ctx, request) & ~request.unpaid_seats);
}

int play_credits_lacking(const Context *ctx, PlayRequest request) {
    return coins_are_on(ctx->coins)
               ? int_max(0, play_price(ctx, request) - coins_credits(ctx->coins))
               : 0;
}

// --stage is for the mode that the launch names, and no head start in another.
static int32_t launch_stage(const Context *ctx, int mode) {
    const bool is_its_mode =
        mode == int_max(0, rules_find_mode(ctx->game->rules, ctx->launch->mode));
    return is_its_mode ? ctx->launch->stage : 0;
}

static RunOptions chosen_options(Context *ctx, PlayRequest request) {
    const Launch *launch = ctx->launch;
    const Rules *rules = ctx->game->rules;
    const GameSettings *settings = settings_of(ctx->settings, ctx->game);
    RunOptions options =
        run_default_options(rules, launch->has_seed ? launch->seed : rng_next(&ctx->rng));
    options.mode = play_chosen_mode(ctx, request.mode);
    options.seats = play_chosen_seats(ctx, request);
    options.stage = int_clamp(request.stage ? request.stage : launch_stage(ctx, options.mode), 1,
                              rules_last_stage(rules, options.mode));
    options.difficulty = settings->difficulty;
    if (!rules_mode(rules, options.mode).ignores_presets) {
        options.preset = settings->preset;
    }
    options.invincible = launch->invincible;
    if (rules_mode(rules, options.mode).rounds) {
        options.difficulty = rules->default_difficulty;
    }
    if (rules_mode(rules, options.mode).compose) {
        options.seed = launch->has_seed ? launch->seed : (uint32_t)challenge_date(0);
        options.difficulty =
            settings_allowed_difficulty(ctx->settings, ctx->game, rules->default_difficulty);
        options.preset = rules->default_preset;
    }
    if (rules_mode(rules, options.mode).making == MADE_CUSTOM && custom_is_on(ctx)) {
        const RunOptions own = custom_level_options(&ctx->custom->level);
        options.seed = own.seed;
        options.rules_version = own.rules_version;
        options.difficulty = settings_allowed_difficulty(ctx->settings, ctx->game, own.difficulty);
        options.preset = own.preset;
    }
    if (request.seed) {
        options.seed = request.seed;
    } else if (challenge_is_on(ctx)) {
        options.seed = ctx->challenge->is_ranked ? options.seed : ctx->challenge->seed;
    } else if (request.field_width > 0) {
        options.field_width = request.field_width;
        options.field_height = request.field_height;
    }
    return options;
}

// A faulty mod is reported, and the stock game starts.
static void start_live(Context *ctx, Match *match, const RunOptions *options) {
    const Rules *rules = ctx->game->rules;
    Error error = {0};
    rulebook_refresh(ctx->rulebooks, ctx->game);
    if (rules_mode(rules, options->mode).making == MADE_CUSTOM && custom_is_on(ctx)) {
        match->run.tuning = *ctx->custom->level.tuning;
    } else if (!tuning_load(ctx->resources, rules, options, true, &match->run.tuning, &error)) {
        assets_report(ctx->assets, &error);
        tuning_load(ctx->resources, rules, options, false, &match->run.tuning, &error);
    }
    match_start(match, options);
}

void play_set_up(Context *ctx, PlayRequest request) {
    Match *match = take_match(ctx);
    const RunOptions options = chosen_options(ctx, request);
    start_live(ctx, match, &options);
}

// It keeps the demo's own seed and players, so that the input makes sense, unless flags name
// others.
static void set_up_autoplay(Context *ctx) {
    const Launch *launch = ctx->launch;
    Match *match = take_match(ctx);
    const RunOptions chosen = chosen_options(ctx, (PlayRequest){0});
    match_start_demo(match, ctx, MATCH_DEMO, 0);
    RunOptions options = match->run.options;
    if (launch->has_seed) {
        options.seed = chosen.seed;
    }
    if (launch->players || launch->mode[0]) {
        options.seats = chosen.seats;
    }
    if (launch->stage || launch->mode[0]) {
        options.stage = chosen.stage;
    }
    if (launch->mode[0]) {
        options.mode = chosen.mode;
    }
    options.difficulty = chosen.difficulty;
    options.preset = chosen.preset;
    options.invincible = chosen.invincible;
    start_live(ctx, match, &options);
    match->role = MATCH_AUTOPLAY;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        match->seats[seat].source = SEAT_REPLAY;
    }
}

static void follow_level(Context *ctx) {
    if (match_is_custom(ctx->play.match)) {
        custom_follow(ctx->custom, ctx->game, &ctx->play.match->run);
    }
}

static void begin_resumed(Context *ctx) {
    take_match(ctx);
    const SuspendedRun *resumed = resume_take(ctx);
    follow_level(ctx);
    ctx->play.match->terms = terms_of_resumed_run(ctx, resumed->identity);
    ctx->play.first_dialog = &offer_scene;
    for (int place = 1; place < MAX_PLAYERS; place++) {
        Company *company = &ctx->players->company[place];
        SDL_strlcpy(company->player, resumed->players[place], RECORD_ID_SIZE);
        company->is_asked = true;
    }
    seats_fill(ctx->players, ctx->play.match, resumed->local_seats);
}

static void begin_new(Context *ctx, PlayRequest request) {
    Play *play = &ctx->play;
    const int price = play_price(ctx, request); // It depends on the run before.
    if (ctx->online->match_is_due) {
        remote_play_start_due(ctx, take_match(ctx));
    } else if (ctx->launch->autoplay) {
        set_up_autoplay(ctx);
    } else {
        play_set_up(ctx, request);
        remote_play_offer(ctx, play->match);
    }
    if (request.against_bot && !ctx->online->match_is_due) {
        match_seat_bots(play->match, play->match->run.options.seats & ~1, BOT_NOVICE);
        notice_say(ctx->notices, "shell.you_are_left");
    }
    match_record(play->match);
    follow_level(ctx);
    ghost_join(ctx, play->match);
    if (ctx->online->match_is_due && !remote_play_begin(ctx, play->match)) {
        request.skips_goal = true;
    }
    play->match->terms = terms_of_new_run(ctx, price);
    seats_fill(ctx->players, play->match, match_seats_of(play->match, SEAT_LOCAL));
    const bool is_for_designers =
        ctx->launch->autoplay ||
        (ctx->launch->scene_named && ctx->launch->scene == ctx->game->play && !request.mode);
    const bool has_goal = match_is_level(play->match) && !request.skips_goal && !is_for_designers;
    play->first_dialog = has_goal ? &goal_scene : NULL;
}

// Whoever will earn less than usual hears so before the run. A mod's terms are given once.
static void tell_terms(Context *ctx) {
    const Match *match = ctx->play.match;
    const char *terms = "";
    Rulebook *rulebook = &ctx->rulebooks->list[games_index(ctx->games, ctx->game)];
    const bool is_resumed = ctx->play.first_dialog == &offer_scene;
    if (match->terms.identity.mod[0] && run_mode(&match->run).making == MADE_STOCK &&
        !ctx->launch->preview && !is_resumed) {
        terms = !rulebook->is_told || challenge_is_on(ctx) ? tr(ctx, "shell.modded") : "";
        rulebook->is_told = true;
    } else if (!match->terms.earns && match->terms.is_shared && match->role == MATCH_LIVE) {
        terms = tr(ctx, "shell.hosts_rules");
    }
    if (challenge_is_on(ctx)) {
        notice_show(ctx->notices,
                    phrase("%s%s%s", challenge_title(ctx).text, terms[0] ? "\n" : "", terms).text);
    } else if (terms[0]) {
        notice_show(ctx->notices, terms);
    }
}

// Devices keep their own seats for one or two. More players, or a far home's seats before this
// one's, need them dealt out.
static void deal_devices(Context *ctx) {
    const Match *match = ctx->play.match;
    const int32_t seats = match->run.facts.seats & match_seats_of(match, SEAT_LOCAL);
    if (seats_count(seats) > 1 && seats >> KEYBOARD_SEATS && !match_is_round(match)) {
        input_deal_seats(&ctx->input, seats, prompts_have_keyboard(ctx));
    }
}

void play_begin(Context *ctx, PlayRequest request) {
    if (ctx->resume->is_ready) {
        begin_resumed(ctx);
    } else {
        begin_new(ctx, request);
    }
    ctx->play.last_dialog = match_is_level(ctx->play.match) ? &tally_scene : NULL;

    deal_devices(ctx);
    match_tell_began(ctx->play.match, ctx->play.listeners);
    ctx->play.running = ctx->input.seats_locked = true;
    if (!ctx->notices->is_refusal || ctx->notices->ticks_left == 0) {
        tell_terms(ctx);
    }
}

const Match *play_finished_match(const Context *ctx) {
    const Match *match = current_match(ctx);
    return match && match_is_over(match) ? match : NULL;
}

void play_ensure_result(Context *ctx) {
    if (play_finished_match(ctx)) {
        return;
    }
    Match *match = take_match(ctx);
    if (ctx->launch->replay.data && ctx->launch->game == ctx->game) {
        match_start_replay(match, MATCH_PREVIEW, blob_bytes(ctx->launch->replay), &(Error){0});
    } else {
        match_start_demo(match, ctx, MATCH_PREVIEW, 0);
    }
    while (!match_is_over(match)) {
        match_advance(match, ctx);
    }
    match->role = MATCH_REPLAY;
}

LOADED_LATER void play_ensure_result_of(Context *ctx, const char *mode) {
    if (play_finished_match(ctx) || ctx->launch->replay.data) {
        play_ensure_result(ctx);
        return;
    }
    play_set_up(ctx, (PlayRequest){.mode = mode});
    Match *match = ctx->play.match;
    match->role = MATCH_PREVIEW;
    match_seat_bots(match, ALL_SEATS, BOT_NOVICE);
    while (!match_is_over(match)) {
        match_advance(match, ctx);
    }
    match->role = MATCH_REPLAY;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        match->seats[seat].source = SEAT_REPLAY;
    }
}

ScoreTable play_current_table(Context *ctx) {
    const Match *match = current_match(ctx);
    if (match && (ctx->play.running || match_is_daily(match))) {
        return score_table_of_run(&match->run);
    }
    const GameSettings *settings = settings_of(ctx->settings, ctx->game);
    ScoreTableKey key = {.mode = match ? match->run.options.mode : play_chosen_mode(ctx, NULL),
                         .difficulty = settings->difficulty,
                         .preset = settings->preset};
    if (rules_mode(ctx->game->rules, key.mode).unranked) {
        key.mode = 0;
    }
    if (match && !challenge_is_on(ctx)) {
        key.variant = int_max(0, match->run.status.variant);
    }
    return score_table(ctx->game->rules, key);
}

void play_close(Context *ctx) {
    play_leave(NULL, ctx);
    keeping_close(ctx->keeping);
    resume_close(ctx->resume);
    match_destroy(ctx->play.match);
    entries_follow(ctx->entries, NULL);
    *ctx->challenge = (Challenge){0};
    SDL_zerop(ctx->naming);
    ctx->play = (Play){.listeners = ctx->play.listeners};
}
