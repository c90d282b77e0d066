// The screens of Coffee Crisis, and what they share.
//
//   intro -> title -> play -> results -> (credits, if it was completed) -> scores -> title
//
// Left alone, the title goes by turns to (demo -> scores -> title) and to (instructions -> logo ->
// intro -> title).
#pragma once

#include "games/coffee/view/view.h"

extern const SceneType coffee_intro_scene, coffee_title_scene, coffee_play_scene,
    coffee_results_scene, coffee_scores_scene, coffee_demo_scene, coffee_instructions_scene,
    coffee_credits_scene, coffee_options_scene, coffee_logo_scene;

// What one screen leaves for the next.
typedef struct CoffeeNotes {
    int attract_turns;
    bool attracting; // The title was left alone, and did not send the player here.
    bool after_game;
} CoffeeNotes;

static inline CoffeeNotes *coffee_notes(Context *ctx) {
    _Static_assert(sizeof(CoffeeNotes) <= sizeof ctx->notes, "the notes must fit");
    return (CoffeeNotes *)ctx->notes;
}

static inline Next coffee_go(const SceneType *scene) {
    return go_to(scene, TRANSITION_SQUARES);
}

// menu.c

// A button on the menu canvas. With no label, the scene draws what goes on it.
bool coffee_button(Context *ctx, Rect rect, const char *label);
void coffee_draw_buttons(Context *ctx);

// Opens the canvas on the moving pattern that all the menus have behind them.
void coffee_menu_begin(Context *ctx, const char *heading);

// Closes it, and draws the deck's button.
void coffee_menu_end(Context *ctx);
// A large button for a thumb, wherever there is a deck. Declare it after the others.
bool coffee_deck_button(Context *ctx, const char *label);
void coffee_draw_deck_button(Context *ctx);
// For a screen that is only looked at: any press leads to the title; `ticks` alone lead to `after`.
Next coffee_page_tick(Context *ctx, int ticks, const SceneType *after);

void coffee_share_keyboard(Context *ctx, bool shared);
// Whether the 2 key was pressed on a keyboard that has no keys for player 2.
bool coffee_second_asks_in(const Context *ctx);

// controls.c

// Reads the buttons on the screen, which show once the screen has been touched.
unsigned coffee_touch_read(Context *ctx, int height);
void coffee_touch_draw(Context *ctx, int height, unsigned held);

// naming.c

// Runs name entry on the panel of each player who is out and has earned it. Returns a bit for each
// seat whose input it is using.
int coffee_naming_tick(Context *ctx);
