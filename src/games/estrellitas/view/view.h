// How Caza de Estrellitas looks and sounds.
#pragma once

#include "engine/video/particles.h"
#include "games/estrellitas/rules/estrellitas.h"
#include "shell/match/match.h"

enum { HUD_HEIGHT = 56, HAPPY_TICKS = 22, HURT_TICKS = 44 };
#define GENTLE_GROWTH 0.3F // By how much Peques enlarges a star, and a wider reach the bag.

enum { CAPSULE_SCORE, CAPSULE_LIVES, CAPSULE_TIME, HUD_CAPSULES };

typedef struct BagView {
    int happy, hurt; // Ticks left of its two reactions.
    float lean;      // How far it leans, from -1 (left) to 1 (right).
    float width;     // From 0 to 1, as it grows wide.
} BagView;

typedef struct EstrellitasView {
    Particles particles;
    int32_t shown_score;
    int streak; // Stars in a row, which raise the chime.
    BagView bags[BAGS];
    float bumps[HUD_CAPSULES]; // Each is 1 when its capsule's number changes, and falls to 0.
} EstrellitasView;

// The window as a field. A unit is one point, or more in a window larger than 1920 by 1200.
Space estrellitas_window_space(const Media *media);

void estrellitas_view_tick(Match *match, const Media *media);
void estrellitas_view_draw(const Match *match, const Media *media, Rect area);

Hud estrellitas_view_hud(const Match *match, const Media *media);

// How one mode looks and sounds. The first readouts of its HUD are its capsules.
typedef struct ModeView {
    const char *tune;
    const char *(*music)(const Match *match); // For a mode that has no one tune.
    void (*tick)(Match *match, const Media *media);
    void (*draw_field)(const Match *match, const Media *media, Rect area);
    Hud (*hud)(const Match *match, Space window);
    void (*draw_hud)(const Match *match, const Media *media, const Hud *hud);
    // Optional: the word to spell, in place of the level's string.
    const char *(*word)(const Match *match);
} ModeView;

extern const ModeView journey_view, versus_view, outing_encore_view, outing_daily_view,
    outing_custom_view, outing_endless_view;
const ModeView *estrellitas_mode_view(const Match *match);

void estrellitas_draw_hud(const Match *match, const Media *media, Space window);

static inline Rect estrellitas_capsule(float x, float width) {
    return rect_around(x, HUD_HEIGHT - 22, width, 44);
}
// A capsule swells when its figure changes. `label` is optional.
void estrellitas_draw_capsule(const Match *match, Gfx *gfx, const Hud *hud, int which,
                              const char *label);

void estrellitas_draw_sky(Gfx *gfx, Space space, float time);
// One of the journey's skies, from 1, whose hills end at `ground`. Below that is plain ground.
void estrellitas_draw_sky_of(Gfx *gfx, Space space, int sky, float ground, float time);
// The trees or towers of that sky, which stand on either side of an outing's field, in its space.
void estrellitas_draw_edges(Gfx *gfx, int sky, float margin, float time);

// What `original` and the outings draw and sound alike.

const char *estrellitas_star_picture(int colour); // The colour wraps round.
void estrellitas_draw_marked_star(Gfx *gfx, int colour, Sprite sprite);
void estrellitas_burst(EstrellitasView *view, Point at, bool is_star, int colour);
// Counts one more star in a row, and returns by how many semitones its chime is raised.
float estrellitas_next_chime(EstrellitasView *view);
// Ticks through the last seconds, given the ticks that were left and that are left now.
void estrellitas_count_down(Match *match, const Media *media, int32_t before, int32_t now);

static inline const Estrellitas *estrellitas_state(const Match *match) {
    return (const Estrellitas *)&match->run.state;
}

// The state as it was one tick ago.
static inline const Estrellitas *estrellitas_before(const Match *match) {
    return (const Estrellitas *)&match->before;
}

static inline const EstrellitasTuning *estrellitas_tuning(const Match *match) {
    return (const EstrellitasTuning *)&match->run.tuning;
}

// party_view.c
extern const PartyArt estrellitas_party_art;
