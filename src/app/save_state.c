#include "app/save_state.h"

#include "app/registry.h"
#include "shell/play/play.h"
#include "sim/record.h"

static const FileFormat format = {.name = "saved state", .signature = "RCST", .version = 1};
enum { LENGTH_BYTES = 8 };

static Bytes bytes_of(const void *data, size_t size) {
    return (Bytes){.data = data, .size = size};
}

static void write_run(Writer *file, const Match *match) {
    const Run *run = &match->run;
    record_write(file, run_options_schema, &run->options);
    record_write(file, run_mode(run).tuning_schema, &run->tuning);
    write_unsigned(file, run->tick);
    write_signed(file, run->facts.seats);
    write_signed(file, run->facts.continues);
    write_unsigned(file, match_seats_of(match, SEAT_BOT) != 0);
    write_block(file, bytes_of(&run->state, run_state_size(run)));
}

bool save_state_write(const App *app, Hash release, uint8_t *out) {
    const Play *play = &app->ctx.play;
    const bool has_run = play->running && play->match->role == MATCH_LIVE;
    Writer file = {.data = out + LENGTH_BYTES, .capacity = SAVE_STATE_SIZE - LENGTH_BYTES};
    SDL_memset(out, 0, SAVE_STATE_SIZE);
    write_file_start(&file, &format);
    write_u64(&file, release);
    write_text(&file, has_run ? play->match->game->rules->id : "");
    if (has_run) {
        write_run(&file, play->match);
    }
    write_file_end(&file);
    write_u64(&(Writer){.data = out, .capacity = LENGTH_BYTES}, file.size);
    return !file.failed;
}

static bool read_run(Reader *body, const Rules *rules, Run *run, bool *against_bot, Error *error) {
    run->rules = rules;
    if (!record_read(body, run_options_schema, &run->options, error)) {
        return false;
    }
    const int mode = run->options.mode < rules_mode_count(rules) ? run->options.mode : 0;
    if (!record_read(body, rules_mode(rules, mode).tuning_schema, &run->tuning, error)) {
        return false;
    }
    run->tick = read_unsigned(body);
    run->facts.seats = read_signed(body);
    run->facts.continues = read_signed(body);
    *against_bot = read_unsigned(body);
    const Bytes state = read_block(body);
    if (body->failed || state.size != run_state_size(run) ||
        run->options.mode >= rules_mode_count(rules)) {
        return error_add(error_of(error, ERROR_DAMAGED),
                         "damaged saved state: it does not fit its game");
    }
    SDL_memcpy(&run->state, state.data, state.size);
    run_update_status(run);
    return true;
}

// Going back within one run, as rewinding does, keeps its screen and whatever is in the air.
static bool is_going(const Context *ctx, const Run *run) {
    const Run *now = ctx->play.running ? &ctx->play.match->run : NULL;
    return now && now->rules == run->rules &&
           record_equals(run_options_schema, &now->options, &run->options);
}

static void go_to_run(App *app, const Game *game, const Run *run, bool against_bot) {
    Context *ctx = &app->ctx;
    if (!is_going(ctx, run)) {
        const PlayRequest request = {.mode = rules_mode(game->rules, run->options.mode).name,
                                     .seats = run->options.seats,
                                     .against_bot = against_bot,
                                     .stage = run->options.stage,
                                     .skips_goal = true};
        director_close(&app->director, ctx);
        play_choose_game(ctx, game);
        director_show(&app->director, ctx, WITH(go_to(game->play, TRANSITION_CUT), request));
    }
    Match *match = ctx->play.match;
    if (match->recording) { // What the run had earned by itself is kept.
        match_tell_ended(match);
        match->terms.earns = 0;
        keeping_withdraw(ctx->keeping);
        entries_follow(ctx->entries, match);
        notice_say(ctx->notices, "shell.state_loaded");
    }
    match->run = *run;
    SDL_memcpy(&match->before, &run->state, run_state_size(run));
    match->recording = false;
}

// False if it is damaged or foreign. `game` is NULL if the state has no run.
static bool open_state(Bytes state, Hash release, Reader *body, const Game **game, Error *error) {
    Reader whole = {.rest = state};
    const uint64_t length = read_u64(&whole);
    const Bytes file = read_raw(&whole, (size_t)SDL_min(length, SAVE_STATE_SIZE));
    if (!read_file_start(body, file, &format, error)) {
        return false;
    }
    if (read_u64(body) != release) {
        return error_add(error_of(error, ERROR_FOREIGN), "the state was saved by another release");
    }
    *game = registry_game(read_text(body));
    return true;
}

bool save_state_restore(App *app, Hash release, Bytes state) {
    Context *ctx = &app->ctx;
    app->still_frames = 0;
    if (coins_are_on(ctx->coins)) {
        notice_say(ctx->notices, "shell.state_needs_free_play");
        return false;
    }
    Reader body;
    Error error = {0};
    const Game *game = NULL;
    bool against_bot = false;
    Run *run = NEW(Run);
    const bool ok = open_state(state, release, &body, &game, &error) &&
                    (!game || read_run(&body, game->rules, run, &against_bot, &error));
    if (!ok) {
        const ErrorSummary cause = error_summarise(&error, "");
        SDL_Log("%s", error.text);
        notice_show_error(ctx->notices, "shell.state_refused", &cause);
    } else if (game) {
        go_to_run(app, game, run, against_bot);
    } else {
        notice_say(ctx->notices, "shell.state_has_no_run");
    }
    free(run);
    return ok;
}
