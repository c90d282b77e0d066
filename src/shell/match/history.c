#include "shell/match/history.h"

#include "base/memory.h"

#include <SDL3/SDL.h>

void history_begin(Match *match) {
    match->history = NEW(History);
    match->history->confirmed = match->run;
}

void history_end(Match *match) {
    run_copy_progress(&match->run, &match->history->confirmed);
    free(match->history);
    match->history = NULL;
}

bool history_has_room(const Match *match) {
    return match->run.tick - match->history->confirmed.tick < HISTORY_TICKS;
}

TickInput history_input(const Match *match, uint32_t tick) {
    return match->history->inputs[tick % HISTORY_TICKS];
}

// Notes the event, and returns whether it has yet to be shown.
static bool is_news(History *history, const Event *event, uint32_t tick) {
    const ShownEvent happened = {
        .type = event->type, .kind = event->kind, .player = event->player, .tick = tick};
    for (int i = 0; i < history->shown_count; i++) {
        ShownEvent *shown = &history->shown[i];
        if (shown->undone && shown->type == event->type && shown->kind == event->kind &&
            shown->player == event->player) {
            *shown = happened;
            return false;
        }
    }
    if (history->shown_count < HISTORY_EVENTS) {
        history->shown[history->shown_count++] = happened;
    }
    return true;
}

void history_step(Match *match, const TickInput *input) {
    Run *run = &match->run;
    if (!run->status.outcome) {
        SDL_assert_release(history_has_room(match));
        match->history->inputs[(run->tick + 1) % HISTORY_TICKS] = *input;
    }
    run_step(run, input);
    for (int i = 0; i < run->events.count; i++) {
        if (is_news(match->history, &run->events.list[i], run->tick)) {
            events_emit(&match->news, run->events.list[i]);
        }
    }
}

void history_go_back(Match *match, uint32_t tick) {
    History *history = match->history;
    Run *run = &match->run;
    SDL_assert_release(tick >= history->confirmed.tick && tick <= run->tick);
    run_copy_progress(run, &history->confirmed);
    while (run->tick < tick) {
        const TickInput input = history_input(match, run->tick + 1);
        run_step(run, &input);
    }
    for (int i = 0; i < history->shown_count; i++) {
        history->shown[i].undone |= history->shown[i].tick > tick;
    }
}

void history_confirm(Match *match, uint32_t tick) {
    History *history = match->history;
    Run *confirmed = &history->confirmed;
    while (confirmed->tick < SDL_min(tick, match->run.tick)) {
        const TickInput input = history_input(match, confirmed->tick + 1);
        match_step_confirmed(match, confirmed, &input);
    }
    int kept = 0;
    for (int i = 0; i < history->shown_count; i++) {
        if (history->shown[i].tick > confirmed->tick) {
            history->shown[kept++] = history->shown[i];
        }
    }
    history->shown_count = kept;
}
