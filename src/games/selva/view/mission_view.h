// What the views of `expedition` and `versus` are both made of.
#pragma once

#include "games/selva/view/view.h"

static inline const Mission *mission_of(const Match *match) {
    return &selva_state(match)->mission;
}

static inline const Brief *brief_of(const Match *match) {
    return mission_brief(mission_of(match), &selva_tuning(match)->mission);
}

static inline Point point_of(FixedPoint at) {
    return (Point){fixed_to_float(at.x), fixed_to_float(at.y)};
}

// mission_view.c
Colour mission_draw_backdrop(const Match *match, Gfx *gfx, Space field);
void mission_draw_field(const Match *match, const Media *media);
void mission_draw_guns(const Match *match, const Media *media, Space field, Rect seen);

// mission_things.c
// Draws them in the field's space.
void mission_draw_things(const Match *match, const Media *media, const Arena *arena);
// An animal's picture, in pose 0 or 1.
const char *species_picture(int32_t species, int pose);
// What the task is about, in a square.
void mission_draw_task(const Match *match, const Media *media, const Arena *arena, Point at,
                       float size);

// mission_hud.c
// The readouts that both have. Each seat's rounds come first.
enum { MISSION_CLOCK = HUNTERS, MISSION_READOUTS };
Hud mission_hud(const Match *match, Space space, Rect clock);
void mission_draw_hud(const Match *match, const Media *media, const Hud *hud);
// Draws a trial's task before it begins. It returns whether a result is due instead, and sets
// `style` for that. Both are in the field's space.
bool mission_draw_banner(const Match *match, const Media *media, Text *style);

// mission_reactions.c
void mission_view_tick(Match *match, const Media *media);
