// What the views of all missions are made of.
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

// For how many ticks a notice is shouted.
enum { NOTICE_TICKS = 80 };

// mission_view.c
Magazine mission_magazine(const Match *match, int seat);
Colour mission_draw_backdrop(const Match *match, Gfx *gfx, Space field);
void mission_draw_field(const Match *match, const Media *media);
void mission_draw_guns(const Match *match, const Media *media, Space field, Rect seen);

// mission_things.c
// Draws them in the field's space.
void mission_draw_things(const Match *match, const Media *media, const Arena *arena);
// `shut` is from 0 to FIXED_ONE.
void mission_draw_shield(Gfx *gfx, Point at, float width, Fixed shut);
// An animal's picture, in pose 0 or 1.
const char *species_picture(int32_t species, int pose);

// mission_signs.c
const char *gift_picture(int32_t gift);
const char *upgrade_picture(int32_t upgrade);
// Each of these draws in a square. The first shows what the task is about, with that animal in it.
void mission_draw_task(Gfx *gfx, const Brief *brief, int32_t species, Point at, float size);
void mission_draw_twist(Gfx *gfx, int32_t twist, Point at, float size);
void mission_draw_bystander(Gfx *gfx, int32_t species, Point at, float size);

// mission_weather.c
// The first goes behind the things, and the second in front of the frame.
void mission_draw_weather(const Match *match, const Media *media);
void mission_draw_landings(const Match *match, const Media *media, Space field);
// How well that place is lit, from 0 to 1.
float mission_light_at(const Match *match, Point at);

// mission_hud.c
// The readouts that all have. Each seat's rounds come first.
enum { MISSION_CLOCK = HUNTERS, MISSION_READOUTS };
Hud mission_hud(const Match *match, Space space, Rect clock);
void mission_draw_hud(const Match *match, const Media *media, const Hud *hud);
// Draws a task before it begins. It returns whether a result is due instead, and sets
// `style` for that. Both are in the field's space.
bool mission_draw_banner(const Match *match, const Media *media, Text *style);

// mission_reactions.c
void mission_view_tick(Match *match, const Media *media);
