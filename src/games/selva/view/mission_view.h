// How `expedition` and `versus` look and sound. The view of `original` hands them over to these.
#pragma once

#include "games/selva/view/view.h"

static inline const Mission *mission_of(const Match *match) {
    return &selva_state(match)->mission;
}

static inline const Brief *brief_of(const Match *match) {
    return mission_brief(mission_of(match), &selva_tuning(match)->mission);
}

static inline bool is_mission(const Match *match) {
    return mission_of(match)->mode != MISSION_NONE;
}

static inline Point point_of(FixedPoint at) {
    return (Point){fixed_to_float(at.x), fixed_to_float(at.y)};
}

// mission_view.c
void mission_draw(const Match *match, Context *ctx, Rect area);

// mission_things.c
// Draws them in the field's space.
void mission_draw_things(const Match *match, Context *ctx, const Arena *arena);
// An animal's picture, in pose 0 or 1.
const char *species_picture(int32_t species, int pose);
// What the task is about, in a square.
void mission_draw_task(const Match *match, Context *ctx, const Arena *arena, Point at, float size);

// mission_hud.c
void mission_draw_hud(const Match *match, Context *ctx, Space space);
// A trial's task or its result, in the field's space.
void mission_draw_banner(const Match *match, Context *ctx);

// mission_reactions.c
void mission_view_tick(Match *match, Context *ctx);
const char *mission_music(const Match *match);
