// What the views of all outings are made of.
#pragma once

#include "games/estrellitas/view/view.h"

static inline const Outing *outing_of(const Match *match) {
    return &estrellitas_state(match)->outing;
}

static inline const Plan *plan_of(const Match *match) {
    return estrellitas_plan(estrellitas_state(match), estrellitas_tuning(match));
}

static inline float outing_time(const Match *match, const Media *media) {
    return (float)match->ticks + media->blend;
}

// outing_view.c
// Where the field lies in an area. In a tall one it leaves ground below, for a finger to rest on.
Space outing_space(Rect area);
// The height at which to draw what the rules have at `y`. A tall window's sky is stretched to fill
// it.
float outing_height(const Match *match, const Media *media, float y);
float outing_stretch(const Match *match, const Media *media);
float outing_stretched(float y, float stretch);
// It draws that sky, and returns the field's space.
Space outing_draw_sky(const Match *match, const Media *media, Rect area, int sky);
// The ghosts, the bags and what is falling, in the field's space. `rejoicing` has a bit for each
// bag that has won. Things come into sight at the height `top`.
void outing_draw_play(const Match *match, const Media *media, int32_t rejoicing, float top);
// Words across the field, unless the round is being played. It returns how far they have arrived.
float outing_draw_banner(const Match *match, const Media *media, const char *words);
// The HUD's space in a window. Its capsules reach `spread` to each side of its middle.
Space outing_hud_space(Space window, float *spread);
// "estrellitas/bag" or "estrellitas/bag2", followed by `face`.
Phrase outing_bag_picture(int seat, const char *face);

// outing_weather.c
// It lies behind all else in the field's space.
void outing_draw_weather(const Match *match, const Media *media);

// boss_view.c
typedef enum Mood { MOOD_CROSS, MOOD_SHOUTING, MOOD_SOFTER, MOOD_GLAD } Mood;
void outing_boss_draw_portrait(Gfx *gfx, int32_t kind, Mood mood, Sprite sprite);
Mood outing_boss_mood(const Match *match);
void outing_boss_draw(const Match *match, const Media *media);
void outing_boss_react(Match *match, const Media *media, const Event *event);
// NULL unless one of the four bosses is there.
const char *outing_boss_music(const Match *match);

// outing_drops.c
void outing_draw_drops(const Match *match, const Media *media, float top);
// A token with the number or letter that a Drop's `value` stands for.
void outing_draw_token(const Match *match, const Media *media, int32_t value, Sprite sprite);
// The level's constellation in the current space, with its first `lit` stars shining.
// `stretch` makes it taller, as outing_height does.
void outing_draw_constellation(const Match *match, Gfx *gfx, int lit, float time, float stretch);
const char *outing_gift_picture(int power);

// journey_view.c
// What the level wants caught next, in a square.
void outing_draw_wanted(const Match *match, const Media *media, Point at, float size);
// These serve `endless` too.
void journey_view_tick(Match *match, const Media *media);
// In the current space, which is the field's. It leaves out the sky and the banner.
void journey_draw_play(const Match *match, const Media *media);
Hud journey_hud(const Match *match, Space window);
void journey_draw_hud(const Match *match, const Media *media, const Hud *hud);

// outing_reactions.c
void outing_view_tick(Match *match, const Media *media);
void outing_add_sparkles(Match *match, Point at, int count);
// A figure that floats up from where the event was.
void outing_add_label(Match *match, const Event *event, const char *format, int32_t number);
