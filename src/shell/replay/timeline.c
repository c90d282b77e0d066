#include "shell/replay/timeline.h"

#include "base/memory.h"
#include "shell/play/match_show.h"

static void keep_snapshot(Timeline *timeline) {
    if (timeline->count < TIMELINE_SNAPSHOTS &&
        timeline->match->run.tick == (uint32_t)timeline->count * timeline->interval) {
        timeline->snapshots[timeline->count++] = snapshot_take(timeline->match);
    }
}

void timeline_open(Timeline *timeline, const Game *game, Bytes file) {
    *timeline = (Timeline){.match = match_create(game)};
    match_start_replay(timeline->match, MATCH_REPLAY, file, &(Error){0});
    timeline->interval = timeline->match->replay.ticks / TIMELINE_SNAPSHOTS + 1;
    keep_snapshot(timeline);
}

void timeline_close(Timeline *timeline) {
    for (int i = 0; i < timeline->count; i++) {
        free(timeline->snapshots[i]);
    }
    match_destroy(timeline->match);
    *timeline = (Timeline){0};
}

void timeline_step(Timeline *timeline, Context *ctx) {
    match_advance(timeline->match, ctx);
    keep_snapshot(timeline);
}

void timeline_seek(Timeline *timeline, Context *ctx, int64_t tick) {
    Match *match = timeline->match;
    const uint32_t target = (uint32_t)SDL_clamp(tick, 0, (int64_t)match->replay.ticks);
    const int nearest = int_min((int)(target / timeline->interval), timeline->count - 1);
    if (target < match->run.tick || (uint32_t)nearest * timeline->interval > match->run.tick) {
        snapshot_restore(timeline->snapshots[nearest], match);
    }
    const bool muted = match->muted;
    match->muted = true;
    while (match->run.tick < target && !match_is_over(match)) {
        timeline_step(timeline, ctx);
    }
    match->muted = muted;
}
