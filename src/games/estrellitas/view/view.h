// How Caza de Estrellitas looks and sounds.
#pragma once

#include "engine/video/particles.h"
#include "games/estrellitas/rules/estrellitas.h"
#include "shell/context.h"

enum { HUD_HEIGHT = 56, HUD_CAPSULES = 3 };

typedef struct EstrellitasView {
    Particles particles;
    int32_t shown_score;
    int streak;                // Stars in a row, which raise the chime.
    int happy, hurt;           // Ticks left of the bag's two reactions.
    float lean;                // How far the bag leans, from -1 (left) to 1 (right).
    float bumps[HUD_CAPSULES]; // Each is 1 when its capsule's number changes, and falls to 0.
} EstrellitasView;

// The window as a field. A unit is one point, or more in a window larger than 1920 by 1200.
Space estrellitas_window_space(const Context *ctx);
// The next run's field: the window's space or, in a challenge, the game's fixed field fitted to it.
Space estrellitas_field_space(const Context *ctx);

void estrellitas_view_tick(Match *match, Context *ctx);
void estrellitas_view_draw(const Match *match, Context *ctx, Rect area);

// These are the two halves of estrellitas_view_draw, so that a card's overlay can go between them.
void estrellitas_draw_field(const Match *match, Context *ctx, Rect area);
void estrellitas_draw_hud(const Match *match, Context *ctx, Space space);

void estrellitas_draw_sky(Gfx *gfx, Space space, float time);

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
