// The screens of Coffee Crisis, and what they share.
//
//   intro -> title -> play -> results -> (credits, if it was completed) -> scores -> title
//
// `story` goes by the shell's map and cards instead, and after its last level to the ending.
// game.c lists the screens that the title goes through when it is left alone.
#pragma once

#include "games/coffee/view/view.h"
#include "shell/context.h"
#include "shell/play/attract.h"
#include "shell/play/levels.h"

extern const SceneType coffee_intro_scene, coffee_title_scene, coffee_play_scene,
    coffee_results_scene, coffee_scores_scene, coffee_demo_scene, coffee_instructions_scene,
    coffee_credits_scene, coffee_options_scene, coffee_logo_scene, coffee_ending_scene,
    coffee_more_scene;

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

// cabinet.c: where the canvas is, and what is round it.

// Opens the sheet that is the canvas, as a column. Unless it is `overlaid`, the toolbar and any
// buttons for thumbs keep off it.
void coffee_open_canvas(Context *ctx, int height, UiItem item, bool overlaid);
// The control deck under the canvas, in a tall window that is played by touch, with the canvas's
// units. Its size is 0 where there is none.
Space coffee_deck(const Context *ctx, int height);
// A large button for a thumb, wherever there is a deck. Declare it outside the sheet.
bool coffee_deck_button(Context *ctx, const char *key);
// The toolbar stands beside the canvas wherever there is room.
bool coffee_has_room_beside(const Context *ctx);
Next coffee_toolbar(Context *ctx, unsigned tools);
// These go round a scene's drawing. The second draws the canvas's nodes over that.
void coffee_canvas_begin(Context *ctx, bool marquee);
void coffee_canvas_end(Context *ctx);

// menu.c

extern const Skin coffee_skin, coffee_main_skin, coffee_heading_skin;
// The frame of a button, for a painter that draws what goes on it. It returns where it has put it.
Rect coffee_draw_frame(Context *ctx, const UiNode *node);

// Opens the canvas of a menu, with a heading unless `key` is NULL.
void coffee_open_menu(Context *ctx, const char *key);
// Begins drawing with the moving pattern that all the menus have behind them.
void coffee_menu_begin(Context *ctx);
// The `draw` of a menu that has no other scenery.
void coffee_draw_menu(const void *self, Context *ctx);

// The toolbar and the way back, for a screen that the player asked for. True if they have taken it.
bool coffee_way_back(Context *ctx);

// For a screen that is only looked at, once its sheet is closed. Any press leaves it, and so does
// the passing of `ticks`, except in attract mode, which has its own times and order.
Next coffee_page_tick(Context *ctx, Arrival arrival, int ticks);

// controls.c

// A bit for each seat of the current match that has buttons on the screen.
int32_t coffee_touch_seats(const Context *ctx);
// Declares the buttons on the screen, which show once it has been touched, and updates `held`.
void coffee_touch_tick(Context *ctx, int height, unsigned held[HEROES]);

// What the mouse asks of that seat while its button is down: low in the picture it walks there,
// firing upward, and higher up it stands and fires toward it.
unsigned coffee_mouse_read(const Context *ctx, int seat);

// prompts.c: what a live game says about keys and names.

// "Walk: ← →", `between`, and "Fire: Q W E", or what serves instead.
Phrase coffee_keys(const Context *ctx, int seat, const char *between);
// "Press Enter". With no pad for player 2, the 2 key brings them in, by sharing the keyboard.
Phrase coffee_start_prompt(const Context *ctx, int seat);
Phrase coffee_wheel_help(const Context *ctx, int seat); // The keys that spell a name, a line each.
// Declares the scoreboard's figures, inside the canvas.
void coffee_declare_scoreboard(Context *ctx);
// Draws the players' match with its prompts, inside the canvas.
void coffee_draw_played(Context *ctx);

// results_card.c

// The card's figures are counted up one step after another.
enum { RESULTS_STEPS = 4, RESULTS_STEP_TICKS = 14 };
void coffee_declare_results(Context *ctx);

// play.c

// Runs name entry on the panel of each player who is out and has earned it. Returns a bit for each
// seat whose input it is using.
unsigned coffee_naming_tick(Context *ctx);
