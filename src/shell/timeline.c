#include "shell/timeline.h"

typedef struct Snapshot {
    RulesState state;
    RunStatus status;
    Playback playback;
    TickInput input;
    unsigned char view[];
} Snapshot;

static void keep_snapshot(Timeline *timeline) {
    const Session *session = timeline->session;
    if (timeline->count == TIMELINE_SNAPSHOTS ||
        session->run.tick != (uint32_t)timeline->count * timeline->interval) {
        return;
    }
    Snapshot *snapshot = memory_new(1, sizeof(Snapshot) + session->game->view_size);
    *snapshot =
        (Snapshot){session->run.state, session->run.status, session->playback, session->input};
    SDL_memcpy(snapshot->view, session->view, session->game->view_size);
    timeline->snapshots[timeline->count++] = snapshot;
}

static void return_to(Timeline *timeline, int index) {
    Session *session = timeline->session;
    const Snapshot *snapshot = timeline->snapshots[index];
    session->run.tick = (uint32_t)index * timeline->interval;
    session->run.state = session->before = snapshot->state;
    session->run.status = snapshot->status;
    session->playback = snapshot->playback;
    session->input = snapshot->input;
    session->ticks = (int)session->run.tick;
    SDL_memcpy(session->view, snapshot->view, session->game->view_size);
}

void timeline_open(Timeline *timeline, const Game *game, Bytes file) {
    *timeline = (Timeline){.session = session_create(game)};
    session_start_replay(timeline->session, SESSION_REPLAY, file, &(Error){0});
    timeline->interval = timeline->session->replay.ticks / TIMELINE_SNAPSHOTS + 1;
    keep_snapshot(timeline);
}

void timeline_close(Timeline *timeline) {
    for (int i = 0; i < timeline->count; i++) {
        free(timeline->snapshots[i]);
    }
    session_destroy(timeline->session);
    *timeline = (Timeline){0};
}

void timeline_step(Timeline *timeline, Context *ctx) {
    session_step_replay(timeline->session, ctx);
    keep_snapshot(timeline);
}

void timeline_seek(Timeline *timeline, Context *ctx, int64_t tick) {
    Session *session = timeline->session;
    const uint32_t target = (uint32_t)SDL_clamp(tick, 0, (int64_t)session->replay.ticks);
    const int nearest = int_min((int)(target / timeline->interval), timeline->count - 1);
    if (target < session->run.tick || (uint32_t)nearest * timeline->interval > session->run.tick) {
        return_to(timeline, nearest);
    }
    const bool muted = session->muted;
    session->muted = true;
    while (session->run.tick < target && !session_is_over(session)) {
        timeline_step(timeline, ctx);
    }
    session->muted = muted;
}
