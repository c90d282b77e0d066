// The screens of Guardián de la Selva, and what its menus share.
#pragma once

#include "games/selva/view/view.h"

extern const SceneType selva_home_scene, selva_options_scene, selva_help_scene, selva_credits_scene,
    selva_play_scene, selva_end_scene, selva_verdict_scene;
extern const LevelArt selva_level_art;

// Where a seat is aiming.
typedef struct Aim {
    Point sight; // Field units.
    int steering_ticks;
} Aim;

void selva_aim_begin(Aim aims[HUNTERS], const Match *match);
TickInput selva_aim_read(Aim aims[HUNTERS], const Context *ctx, bool second_joins);

// A menu is laid out on one of two pages: a tall one, 390 by 700, or a wide one, 800 by 450.
typedef struct Page {
    Space space;
    bool tall;
} Page;

typedef struct Credits {
    char author[64], repository[200];
} Credits;

extern const Skin selva_skin, selva_main_skin, selva_small_skin;

Page selva_page(const Context *ctx);

static inline Rect page_rect(Page page, Rect tall, Rect wide) {
    return page.tall ? tall : wide;
}

// Readies the Ui for a menu's buttons, and takes over the mouse cursor.
Page selva_menu_begin(Context *ctx);
bool selva_button(Context *ctx, Rect rect, const char *label, const Skin *skin);

// Adds the corner controls and the button that leads home ("Volver al Inicio"). The button goes at
// the foot of the page unless `place` is given.
Next selva_menu_end(Context *ctx, const Rect *place);

// Draws the backdrop, and pushes the page's space: the caller pops it.
Page selva_draw_page(Context *ctx, const char *backdrop);
void selva_draw_heading(Gfx *gfx, Rect rect, const char *text);
Rect selva_heading_rect(Page page);

// Draws the spinning star that is the mouse cursor. It serves as a menu's `draw_above`.
void selva_draw_cursor(const void *scene, Context *ctx);

// Where the options button is on the home screen. The options screen's heading glides from there.
Rect selva_options_button(Page page);

Credits selva_read_credits(Context *ctx);
bool selva_check_credits(const Resources *resources, Error *error);

// reckoning.c: the parts of the ending. Their figures are counted up one step after another.
enum { RECKONING_START = 30, RECKONING_STEP_TICKS = 20, RECKONING_STEPS = 9 };
void selva_draw_animals_hit(Context *ctx, const Selva *game, Rect area);
void selva_draw_shooting(Context *ctx, const Tally *tally, Rect area);
void selva_draw_bonuses(Context *ctx, const Selva *game, const Tally *tally, Rect area);
void selva_draw_total(Context *ctx, const Selva *game, const Tally *tally, Rect board);
