// How `journey` and `versus` look and sound. view.c hands them over to these.
#pragma once

#include "games/estrellitas/view/view.h"

static inline const Outing *outing_of(const Match *match) {
    return &estrellitas_state(match)->outing;
}

static inline const Plan *plan_of(const Match *match) {
    return &estrellitas_tuning(match)->plan;
}

static inline bool is_outing(const Match *match) {
    return outing_of(match)->mode != OUTING_NONE;
}

// outing_view.c
// Where the field lies in an area. In a tall one it leaves ground below, for a finger to rest on.
Space outing_space(Rect area);
void outing_draw(const Match *match, Context *ctx, Rect area);
// "estrellitas/bag" or "estrellitas/bag2", followed by `face`.
Phrase outing_bag_picture(int seat, const char *face);
// The big cloud's picture when so much of its goal is done, from 0 to 1.
const char *outing_big_cloud_picture(float done);

// outing_drops.c
void outing_draw_drops(const Match *match, Context *ctx);
// A token with the number or letter that a Drop's `value` stands for.
void outing_draw_token(const Match *match, Context *ctx, int32_t value, Sprite sprite);
// The level's constellation in the current space, with its first `lit` stars shining.
void outing_draw_constellation(const Match *match, Gfx *gfx, int lit, float time);
const char *outing_gift_picture(int power);

// outing_hud.c
// The capsules, and any banner. `space` is as wide as they may spread, with its top at theirs.
void outing_draw_hud(const Match *match, Context *ctx, Space space);
void outing_draw_banner(const Match *match, Context *ctx);
// What the level wants caught next, in a square.
void outing_draw_wanted(const Match *match, Context *ctx, Point at, float size);

// outing_reactions.c
void outing_view_tick(Match *match, Context *ctx);
const char *outing_music(const Match *match);
