// Starting a match, reading its seats and stepping its rules. None of this is seen or heard.
#include "shell/match/match.h"

#include "base/memory.h"
#include "shell/match/feats.h"
#include "shell/match/history.h"
#include "shell/match/round_view.h"

#include <SDL3/SDL.h>

size_t match_view_size(const Match *match) {
    return SDL_max(match->game->view_size, match->game->party ? sizeof(RoundView) : 0);
}

Match *match_create(const Game *game) {
    Match *match = NEW(Match);
    match->game = game;
    match->view = memory_new(1, match_view_size(match));
    return match;
}

// A ghost is a match of which only the rules run, so it has nothing else to free.
static void remove_ghost(Match *match) {
    free(match->ghost ? match->ghost->view : NULL);
    free(match->ghost);
    free(match->ghost_file);
    match->ghost = match->ghost_file = NULL;
}

void match_destroy(Match *match) {
    if (match) {
        remove_ghost(match);
        free(match->history);
        free(match->recorder);
        free(match->finals);
        free(match->view);
        free(match);
    }
}

static void begin(Match *match, MatchRole role, SeatSource source) {
    match->role = role;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        match->seats[seat].source = source;
    }
    match->input = run_idle_input(&match->run);
    SDL_memcpy(&match->before, &match->run.state, run_state_size(&match->run));
    match->news.count = 0;
    match->stepped = false;
    match->ticks = 0;
    SDL_memset(match->view, 0, match_view_size(match));
    match->recording = false;
    match->final_count = 0;
    SDL_zeroa(match->credits);
    free(match->history);
    match->history = NULL;
    match->feat = (Feat){0};
    remove_ghost(match);
}

void match_start(Match *match, const RunOptions *options) {
    run_start(&match->run, match->game->rules, options);
    begin(match, MATCH_LIVE, SEAT_LOCAL);
}

bool match_start_replay(Match *match, MatchRole role, Bytes file, Error *error) {
    const Rules *rules = match->game->rules;
    const bool started = replay_open(&match->replay, file, error) &&
                         replay_start(&match->replay, rules, &match->run, error);
    if (!started) {
        const RunOptions options = run_default_options(rules, 0);
        match->replay = (Replay){0};
        schema_reset(rules->tuning_schema, &match->run.tuning);
        run_start(&match->run, rules, &options);
    }
    match->playback = replay_playback(&match->replay);
    begin(match, role, SEAT_REPLAY);
    return started;
}

void match_add_ghost(Match *match, Bytes file) {
    const Blob copy = blob_copy(file);
    match->ghost_file = copy.data;
    match->ghost = match_create(match->game);
    match_start_replay(match->ghost, MATCH_PREVIEW, blob_bytes(copy), &(Error){0});
}

void match_seat_bots(Match *match, int32_t seats, BotSkill skill) {
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (seats >> seat & 1) {
            match->seats[seat] = (Seat){.source = SEAT_BOT, .bot = run_bot(&match->run, skill)};
        }
    }
}

int32_t match_seats_of(const Match *match, SeatSource source) {
    int32_t seats = 0;
    for (int seat = 0; seat < run_mode(&match->run).max_players; seat++) {
        seats |= (match->seats[seat].source == source) << seat;
    }
    return seats;
}

void match_record(Match *match) {
    if (!match->recorder) {
        match->recorder = memory_resize(NULL, 1, sizeof(Recorder));
    }
    recorder_start(match->recorder);
    match->recording = true;
}

Blob match_replay(const Match *match) {
    Writer file = {.data = memory_resize(NULL, REPLAY_MAX_BYTES, 1), .capacity = REPLAY_MAX_BYTES};
    if (!match->recording || !recorder_write(match->recorder, match_confirmed_run(match),
                                             OUTCOME_QUIT, &file, &(Error){0})) {
        free(file.data);
        return (Blob){0};
    }
    return (Blob){.data = memory_resize(file.data, file.size, 1), .size = file.size};
}

#define TELL(match, what, ...)                                                                     \
    for (const MatchListener *listener = (match)->listeners; listener && listener->user;           \
         listener++) {                                                                             \
        if (listener->what) {                                                                      \
            listener->what(listener->user, __VA_ARGS__);                                           \
        }                                                                                          \
    }

void match_tell_began(Match *match, const MatchListener *listeners) {
    match->listeners = listeners;
    TELL(match, began, match)
}

void match_tell_interrupted(const Match *match) {
    TELL(match, interrupted, match)
}

void match_tell_ended(const Match *match) {
    TELL(match, ended, match)
}

static TickInput read_replay(Match *match) {
    TickInput input = match->input;
    if (!playback_next(&match->playback, &input) && match->role == MATCH_AUTOPLAY) {
        match->playback = replay_playback(&match->replay);
        playback_next(&match->playback, &input);
    }
    return input;
}

// A rival plays down to a child.
static TickInput read_bot(const Match *match, Bot *bot) {
    if (bot->skill == BOT_NOVICE && !bot->assists && (run_assists(&match->run) & ASSIST_PEQUES)) {
        bot->skill = BOT_CHILD;
    }
    return run_bot_input(&match->run, bot);
}

TickInput match_read(Match *match, const TickInput *local) {
    TickInput admitted = *local;
    TELL(match, read, match, &admitted)
    const TickInput replayed = match_seats_of(match, SEAT_REPLAY) ? read_replay(match) : *local;
    const int seat_count = run_mode(&match->run).max_players;
    TickInput input = {0};
    for (int seat = 0; seat < seat_count; seat++) {
        TickInput offered = admitted;
        switch (match->seats[seat].source) {
        case SEAT_LOCAL:
            break;
        case SEAT_REMOTE:
            offered = run_idle_input(&match->run);
            break;
        case SEAT_REPLAY:
            offered = replayed;
            break;
        case SEAT_BOT:
            offered = read_bot(match, &match->seats[seat].bot);
            break;
        }
        input.buttons[seat] = offered.buttons[seat];
        input.pointers[seat] = offered.pointers[seat];
        if (seat == 0) {
            input.field_width = offered.field_width;
            input.field_height = offered.field_height;
        }
    }
    return input;
}

void match_add_final(Match *match, int seat, int32_t score) {
    match->finals = memory_make_room(match->finals, match->final_count, sizeof *match->finals);
    match->finals[match->final_count++] = (FinalScore){.seat = seat,
                                                       .credit = match->credits[seat]++,
                                                       .score = score,
                                                       .tick = match_confirmed_run(match)->tick};
}

void match_step_confirmed(Match *match, Run *run, const TickInput *input) {
    if (!match->recording) {
        run_step(run, input);
        match->feat = feat_so_far(match->feat, run);
        return;
    }
    recorder_step(match->recorder, run, input);
    match->feat = feat_so_far(match->feat, run);
    for (int i = 0; i < run->events.count; i++) {
        const Event *event = &run->events.list[i];
        if (event->type == EVENT_FINAL_SCORE) {
            match_add_final(match, event->player, event->value);
        }
    }
    TELL(match, confirmed, match)
}

static void step_ghost(Match *ghost) {
    SDL_memcpy(&ghost->before, &ghost->run.state, run_state_size(&ghost->run));
    if (!match_is_over(ghost)) {
        const TickInput input = read_replay(ghost);
        ghost->input = input;
        match_step_confirmed(ghost, &ghost->run, &input);
    }
}

void match_step(Match *match, const TickInput *input) {
    Run *run = &match->run;
    if (match->ghost) {
        step_ghost(match->ghost);
    }
    SDL_memcpy(&match->before, &run->state, run_state_size(run));
    match->input = *input;
    match->stepped = true;
    if (match->history) {
        history_step(match, input);
        return;
    }
    match_step_confirmed(match, run, input);
    for (int i = 0; i < run->events.count; i++) {
        events_emit(&match->news, run->events.list[i]);
    }
}

const Run *match_confirmed_run(const Match *match) {
    return match->history ? &match->history->confirmed : &match->run;
}

bool match_is_over(const Match *match) {
    const bool ran_out = match->seats[0].source == SEAT_REPLAY && match_is_recording(match) &&
                         (match->run.tick >= match->replay.ticks || match->playback.reader.failed);
    return match_confirmed_run(match)->status.outcome || ran_out;
}

bool match_is_decided(const Match *match) {
    const RunStatus *status = &match_confirmed_run(match)->status;
    return status->is_decided || status->outcome;
}

Run *match_foresee_end(const Match *match, ReplayWatcher *watcher, void *user) {
    enum { LONGEST_ENDING_TICKS = 60 * TICKS_PER_SECOND };
    Run *end = NEW(Run);
    *end = *match_confirmed_run(match);
    const TickInput idle = run_idle_input(end);
    for (int i = 0; i < LONGEST_ENDING_TICKS && !end->status.outcome; i++) {
        run_step(end, &idle);
        if (watcher) {
            watcher(user, end);
        }
    }
    return end;
}

void match_sound(const Match *match, const Media *media, const char *name, SoundPlay how) {
    if (match->role != MATCH_PREVIEW && !match->muted) {
        audio_play_with(media->audio, name, how);
    }
}

void match_rumble(Match *match, int seat, float strength) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (seat == i || seat == NO_SEAT) {
            match->rumbles[i] = fmaxf(match->rumbles[i], strength);
        }
    }
}

const char *match_level_text(const Match *match, const Lang *lang, const char *what) {
    const Run *run = &match->run;
    const int32_t number = match_is_daily(match) ? run_total(run, "twist") : run->options.stage;
    return lang_text(
        lang, phrase("%s.%s_%s_%d", run->rules->id, run_mode(run).name, what, (int)number).text);
}
