// How Guardián de la Selva looks and sounds.
#pragma once

#include "engine/video/particles.h"
#include "games/selva/rules/selva.h"
#include "shell/match/match.h"

#define CREAM 0xfff6dcffU
#define BARK 0x4a2a14ffU
#define SUNNY 0xffd84affU
#define BERRY 0xd8323cffU
#define LEAF 0x2c7a2effU

enum { MAX_SLOTS = 64, HUD_EDGE = 8, HUD_ROW = 52, PLATE_HEIGHT = 44, FRAME_OVERLAP = 40 };

// One place in the bar of lives.
typedef struct LifeSlot {
    bool skull;
    int age; // Ticks since it became a heart or a skull. Below 0, it has yet to arrive.
} LifeSlot;

typedef struct SightView {
    Point now, before; // On this tick and the one before, in field units.
    float recoil;      // It jumps to 1, and falls back to 0.
} SightView;

typedef struct Magazine {
    int32_t capacity, rounds;
    int32_t reloading, reload_ticks; // The ticks that are left of reloading, and that it takes.
} Magazine;

typedef struct SelvaView {
    Particles fallen; // These are drawn behind the frame of leaves.
    Particles sparks; // These are drawn in front of the frame of leaves.
    LifeSlot slots[MAX_SLOTS];
    int slot_count;
    int32_t shown_points;
    float points_bump, timer_bump; // Each jumps to at most 1, and falls back to 0.
    SightView sights[HUNTERS], ghost_sights[HUNTERS];
    Phrase notice;    // The key of a string that is shouted for a moment.
    int notice_ticks; // Left.
} SelvaView;

static inline const Selva *selva_state(const Match *match) {
    return (const void *)&match->run.state;
}

static inline const SelvaTuning *selva_tuning(const Match *match) {
    return (const void *)&match->run.tuning;
}

// Where the field lies in the window.
Space selva_field(const Media *media);
// Draws a backdrop round a field. The field's space must not have been pushed.
void selva_draw_backdrop(Gfx *gfx, const char *name, Space field, Colour tint);

// Draws swaying leaves at the foot of the area, over a backdrop.
void selva_draw_fronds(Gfx *gfx, Space field, Rect area, float time);

// The width of an animal's picture at that size. It is steady, so the picture is rasterised once.
float selva_animal_width(int kind, float size);

void selva_view_tick(Match *match, const Media *media);
void selva_view_draw(const Match *match, const Media *media, Rect area);
void selva_draw_sight(const Match *match, const Media *media, Space field);
const Aide *selva_aide(const Match *match, int seat);

// Whether that point of the field is one where the seat may shoot.
bool selva_can_aim_at(const Match *match, int seat, Point at);
Hud selva_view_hud(const Match *match, const Media *media);

// How one mode looks and sounds. Its field is drawn inside the frame of leaves, and its guns over
// that. Both are in the field's space, of which `seen` is the part that shows.
typedef struct ModeView {
    const char *(*music)(const Match *match);
    void (*tick)(Match *match, const Media *media);
    // It draws its backdrop, and returns the light that falls on the frame.
    Colour (*draw_backdrop)(const Match *match, Gfx *gfx, Space field);
    void (*draw_field)(const Match *match, const Media *media);
    void (*draw_guns)(const Match *match, const Media *media, Space field, Rect seen);
    Hud (*hud)(const Match *match, Space space);
    void (*draw_hud)(const Match *match, const Media *media, const Hud *hud);
    bool splits_field; // Each seat has a half to itself.
} ModeView;

extern const ModeView expedition_view, trials_view, selva_encore_view, selva_daily_view,
    selva_endless_view;
const ModeView *selva_mode_view(const Match *match);

// The parts of `original`'s own that are not in view.c.
void selva_tick_original(Match *match, const Media *media);
Hud selva_original_hud(const Match *match, Space space);
void selva_draw_original_hud(const Match *match, const Media *media, const Hud *hud);

// Answers the gun's and the animals' events. The second also keeps the bar of lives.
void selva_react(Match *match, const Media *media);
void selva_react_with_lives(Match *match, const Media *media);

// What `original` and the missions draw alike. `seen` is the part of the field's space that shows.

// Where that seat's sight is drawn.
Point selva_sight_now(const Match *match, const Media *media, int seat, Space field);
const char *selva_sight_picture(int seat);
// `flown` is the share of its flight that is behind it, and `gone` how far it has shrunk since.
void selva_draw_shot(Gfx *gfx, const char *picture, Point aim, Rect seen, float flown, float gone);
void selva_draw_gun(const Match *match, const Media *media, int seat, Space field, Rect seen,
                    Magazine magazine);
void selva_draw_plate(Gfx *gfx, Rect plate, const char *icon, const char *label, Colour colour,
                      float bump);
// The bar of lives is in the top right corner, and at most that wide.
Readout selva_lives_readout(const Match *match, Space space, float widest);
void selva_draw_lives(const Match *match, const Media *media, Rect plate);
// The gun of `original`.
Magazine selva_lone_magazine(const Match *match);
void selva_draw_rounds(Gfx *gfx, Rect place, Magazine magazine);

// party_view.c
extern const PartyArt selva_party_art;
