// The screens of Guardián de la Selva, and what its menus share.
#pragma once

#include "engine/input/sight.h"
#include "games/selva/view/view.h"
#include "shell/context.h"

extern const SceneType selva_home_scene, selva_options_scene, selva_help_scene, selva_credits_scene,
    selva_play_scene, selva_end_scene, selva_ending_scene, selva_verdict_scene;
extern const LevelArt selva_level_art;

void selva_aim_begin(Sight aims[HUNTERS], const Match *match);
TickInput selva_aim_read(Sight aims[HUNTERS], const Context *ctx, bool second_joins);

typedef struct Credits {
    char author[64], repository[200];
} Credits;

extern const Skin selva_skin, selva_main_skin, selva_small_skin, selva_board_skin;
extern const Skin selva_heading_skin; // It looks like a button.
extern const Skin selva_shout_skin;   // Large letters that pop in.

// Opens a menu's sheet, which is a column, and takes over the mouse cursor.
void selva_page_begin(Context *ctx, float gap);
// The button that leads home ("Volver al Inicio"), which also answers the back action.
Next selva_home_button(Context *ctx);
// Declares that button, closes the sheet, and adds the corner controls.
Next selva_page_end(Context *ctx);

void selva_draw_page(Context *ctx, const char *backdrop);

// Draws the spinning star that is the mouse cursor. It serves as a menu's `draw_above`.
void selva_draw_cursor(const void *scene, Context *ctx);

Credits selva_read_credits(Context *ctx);
bool selva_check_credits(const Resources *resources, Error *error);

// reckoning.c: the figures of the ending, which are counted up one step after another.
enum { RECKONING_START = 30, RECKONING_STEP_TICKS = 20, RECKONING_STEPS = 14 };
enum { SHORT_RECKONING_STEPS = 4 }; // After a run of waves, which has no sum to show.
void selva_declare_hits(Context *ctx);
void selva_declare_total(Context *ctx);
