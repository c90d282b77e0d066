// The names that a game written for release 0.1 uses, as a thin layer over today's. Nothing in the
// arcade itself uses them. tests/samples/topo-0.1 is such a game.
#pragma once

#include "shell/match/play.h"

typedef Match Session;

#define SESSION_LIVE MATCH_LIVE
#define SESSION_AUTOPLAY MATCH_AUTOPLAY
#define SESSION_REPLAY MATCH_REPLAY
#define SESSION_DEMO MATCH_DEMO
#define SESSION_PREVIEW MATCH_PREVIEW

#define session_idle match_show
#define session_is_demo match_is_demo
#define session_is_over match_is_over
#define session_is_recording match_is_recording
#define session_rumble match_rumble
#define session_sound match_sound

static inline void play_prepare(Context *ctx, int field_width, int field_height) {
    play_set_up(ctx, (PlayRequest){.field_width = field_width, .field_height = field_height});
}

static inline void play_start(Context *ctx, int field_width, int field_height) {
    play_begin(ctx, (PlayRequest){.field_width = field_width, .field_height = field_height});
}

static inline float real(Fixed value) {
    return fixed_to_float(value);
}
