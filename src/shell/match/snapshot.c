#include "shell/match/snapshot.h"

#include "base/memory.h"

#include <SDL3/SDL.h>

struct Snapshot {
    uint32_t tick;
    RunStatus status;
    RunFacts facts;
    Seat seats[MAX_PLAYERS];
    Playback playback;
    TickInput input;
    int view_ticks;
    unsigned char bytes[]; // The rules' state, and then the view.
};

Snapshot *snapshot_take(const Match *match) {
    const size_t state_size = run_state_size(&match->run);
    Snapshot *snapshot = memory_new(1, sizeof(Snapshot) + state_size + match_view_size(match));
    *snapshot = (Snapshot){.tick = match->run.tick,
                           .status = match->run.status,
                           .facts = match->run.facts,
                           .playback = match->playback,
                           .input = match->input,
                           .view_ticks = match->ticks};
    SDL_memcpy(snapshot->seats, match->seats, sizeof match->seats);
    SDL_memcpy(snapshot->bytes, &match->run.state, state_size);
    SDL_memcpy(snapshot->bytes + state_size, match->view, match_view_size(match));
    return snapshot;
}

void snapshot_restore(const Snapshot *snapshot, Match *match) {
    const size_t state_size = run_state_size(&match->run);
    match->run.tick = snapshot->tick;
    match->run.status = snapshot->status;
    match->run.facts = snapshot->facts;
    match->playback = snapshot->playback;
    match->input = snapshot->input;
    match->ticks = snapshot->view_ticks;
    SDL_memcpy(match->seats, snapshot->seats, sizeof match->seats);
    SDL_memcpy(&match->run.state, snapshot->bytes, state_size);
    SDL_memcpy(&match->before, snapshot->bytes, state_size);
    SDL_memcpy(match->view, snapshot->bytes + state_size, match_view_size(match));
}
