// What the views of `journey` and `versus` are both made of.
#pragma once

#include "games/estrellitas/view/view.h"

static inline const Outing *outing_of(const Match *match) {
    return &estrellitas_state(match)->outing;
}

static inline const Plan *plan_of(const Match *match) {
    return &estrellitas_tuning(match)->plan;
}

// outing_view.c
// Where the field lies in an area. In a tall one it leaves ground below, for a finger to rest on.
Space outing_space(Rect area);
// It draws that sky, and returns the field's space.
Space outing_draw_sky(const Match *match, const Media *media, Rect area, int sky);
// The weather, the bags and what is falling, in the field's space. `rejoicing` has a bit for each
// bag that has won. Things come into sight at the height `top`.
void outing_draw_play(const Match *match, const Media *media, int32_t rejoicing, float top);
void outing_draw_big_cloud(const Match *match, const Media *media);
// Words across the field, unless the round is being played. It returns how far they have arrived.
float outing_draw_banner(const Match *match, const Media *media, const char *words);
// The HUD's space in a window. Its capsules reach `spread` to each side of its middle.
Space outing_hud_space(Space window, float *spread);
// "estrellitas/bag" or "estrellitas/bag2", followed by `face`.
Phrase outing_bag_picture(int seat, const char *face);
// The big cloud's picture when so much of its goal is done, from 0 to 1.
const char *outing_big_cloud_picture(float done);

// outing_drops.c
void outing_draw_drops(const Match *match, const Media *media, float top);
// A token with the number or letter that a Drop's `value` stands for.
void outing_draw_token(const Match *match, const Media *media, int32_t value, Sprite sprite);
// The level's constellation in the current space, with its first `lit` stars shining.
void outing_draw_constellation(const Match *match, Gfx *gfx, int lit, float time);
const char *outing_gift_picture(int power);

// journey_view.c
// What the level wants caught next, in a square.
void outing_draw_wanted(const Match *match, const Media *media, Point at, float size);

// outing_reactions.c
void outing_view_tick(Match *match, const Media *media);
// A figure that floats up from where the event was.
void outing_add_label(Match *match, const Event *event, const char *format, int32_t number);
