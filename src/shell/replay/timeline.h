// Plays a replay with the means to jump to any tick. On the way it keeps snapshots of the rules and
// of the view, so a jump replays only from the nearest one before, and arrives exactly where
// playing straight there would.
#pragma once

#include "shell/match/snapshot.h"

enum { TIMELINE_SNAPSHOTS = 48 };

typedef struct Timeline {
    Match *match;
    Snapshot *snapshots[TIMELINE_SNAPSHOTS];
    int count;
    uint32_t interval; // Ticks from one snapshot to the next.
} Timeline;

// `file` must outlive the timeline.
void timeline_open(Timeline *timeline, const Game *game, Bytes file);
void timeline_close(Timeline *timeline);

void timeline_step(Timeline *timeline, Context *ctx);
// Jumps to that tick without playing any sound. A tick beyond either end means that end.
void timeline_seek(Timeline *timeline, Context *ctx, int64_t tick);
