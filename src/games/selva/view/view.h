// How Guardián de la Selva looks and sounds.
#pragma once

#include "engine/video/particles.h"
#include "games/selva/rules/selva.h"
#include "shell/context.h"

#define CREAM 0xfff6dcffU
#define BARK 0x4a2a14ffU
#define SUNNY 0xffd84affU
#define BERRY 0xd8323cffU
#define LEAF 0x2c7a2effU

enum { MAX_SLOTS = 64, HUD_ROW = 52 };

// One place in the bar of lives.
typedef struct LifeSlot {
    bool skull;
    int age; // Ticks since it became what it is; below 0, it is yet to arrive.
} LifeSlot;

typedef struct SelvaView {
    Particles fallen, sparks; // Behind the frame of leaves, and in front of it.
    LifeSlot slots[MAX_SLOTS];
    int slot_count;
    int32_t shown_points;
    float points_bump, timer_bump, recoil;
    Point sight, sight_before; // In the field.
} SelvaView;

static inline const Selva *selva_state(const Match *match) {
    return (const void *)&match->run.state;
}

static inline const SelvaTuning *selva_tuning(const Match *match) {
    return (const void *)&match->run.tuning;
}

// Where the field lies in the window.
Space selva_field(const Context *ctx);
// The shell's space, but finer on a tiny screen, where the HUD would hide the animals.
Space selva_hud_space(const Context *ctx);

// A backdrop round a field; the field's space must not be pushed.
void selva_draw_backdrop(Gfx *gfx, const char *name, Space field, Colour tint);

// Swaying leaves at the foot of the area, over a backdrop.
void selva_draw_fronds(Gfx *gfx, Space field, Rect area, float time);

// The picture of an animal at that size, which is steady so that it is rasterised once.
float selva_animal_width(int kind, float size);

void selva_view_tick(Match *match, Context *ctx);
void selva_view_draw(const Match *match, Context *ctx, Rect area);
void selva_draw_sight(const Match *match, Context *ctx, Space field);
void selva_draw_hud(const Match *match, Context *ctx, Space space);
