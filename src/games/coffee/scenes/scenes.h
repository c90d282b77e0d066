// The screens of Coffee Crisis, and what they share.
//
//   intro -> title -> play -> results -> (credits, if it was completed) -> scores -> title
//
// `story` goes by the shell's map and cards instead, and after its last level to the ending.
// game.c lists the screens that the title goes through when it is left alone.
#pragma once

#include "games/coffee/view/view.h"
#include "shell/play/attract.h"
#include "shell/play/levels.h"

extern const SceneType coffee_intro_scene, coffee_title_scene, coffee_play_scene,
    coffee_results_scene, coffee_scores_scene, coffee_demo_scene, coffee_instructions_scene,
    coffee_credits_scene, coffee_options_scene, coffee_logo_scene, coffee_ending_scene;

extern const LevelArt coffee_level_art;

enum { INTRO_CARDS = 6, INTRO_CARD_TICKS = 400, INTRO_TICKS = INTRO_CARDS * INTRO_CARD_TICKS };

// The state of a screen that is only looked at.
typedef struct CoffeePage {
    Arrival arrival;
} CoffeePage;

static inline Next coffee_go(const SceneType *scene) {
    return go_to(scene, TRANSITION_SQUARES);
}

static inline Next coffee_go_after_run(const SceneType *scene) {
    const Arrival arrival = {.reason = ARRIVED_AFTER_RUN};
    return WITH(coffee_go(scene), arrival);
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
// The way back from a screen that the player asked for: the deck's button, or an arrow in the
// corner.
bool coffee_back_button(Context *ctx);
// For a screen that is only looked at. Any press leads to the title, and so does the passing of
// `ticks`, except in attract mode, which has its own times and order.
Next coffee_page_tick(Context *ctx, Arrival arrival, int ticks);

// controls.c

// A bit for each seat of the current match that has buttons on the screen.
int32_t coffee_touch_seats(const Context *ctx);

// Reads the buttons on the screen, which show once the screen has been touched. `seats` has a bit
// for each seat that plays by touch. Two have half of the screen each.
void coffee_touch_read(Context *ctx, int height, int32_t seats, unsigned held[HEROES]);
void coffee_touch_draw(Context *ctx, int height, int32_t seats, const unsigned held[HEROES]);

// What the mouse asks of that seat while its button is down: low in the picture it walks there,
// firing upward, and higher up it stands and fires toward it.
unsigned coffee_mouse_read(const Context *ctx, int height, int seat);

// results_card.c

// The card's figures are counted up one step after another.
enum { RESULTS_STEPS = 4, RESULTS_STEP_TICKS = 14 };
void coffee_draw_results(Context *ctx, const Match *match);

// play.c

// Runs name entry on the panel of each player who is out and has earned it. Returns a bit for each
// seat whose input it is using.
unsigned coffee_naming_tick(Context *ctx);
