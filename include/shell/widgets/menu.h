// A dialog that is a list of rows, split into pages where they do not all fit.
//
// On every tick a scene calls menu_begin, declares its rows in a steady order, and returns
// menu_end's answer unless a row has given it a better one. A zeroed Menu is ready.
#pragma once

#include "shell/widgets/dialog.h"

typedef struct MenuText {
    const char *title;
    const char *subtitle, *note; // Optional. The note goes at the foot.
    // It keeps room for so many rows, so that nothing moves under a finger as they come and go.
    int slots;
} MenuText;

typedef struct Menu {
    Context *ctx;
    Phrase note;
    bool is_closed;
    int count, earlier_count; // The rows so far, and all those of the tick before.
    int first, page_size;     // The index of the first row on this page, and how many it can have.
    // Rows of this page, from 1: the first and last that can have the focus, and the one that has
    // it.
    int first_stop, last_stop, focused;
    int turned; // The way in which keys have just turned the page: -1, 0 or 1.
} Menu;

// The skins of a row that is pressed, stepped, flipped and dragged. Each shows its item's value.
extern const Skin row_skin, row_list_skin, row_switch_skin, row_slider_skin;
extern const Skin row_name_skin; // The first of those, for a label that a player has written.

void menu_begin(Menu *menu, Context *ctx, MenuText text);

// Counts a row that the scene declares itself. False if it is on another page. One with no label
// is taken to be no control.
bool menu_row(Menu *menu, const UiItem *item);

// True when it is chosen.
bool menu_action(Menu *menu, UiItem item);
// A row that leads to an overlay.
Next menu_link(Menu *menu, UiItem item, const SceneType *overlay);
// Returns the way in which the player has stepped the row's value: -1, 0 or 1.
int menu_stepper(Menu *menu, UiItem item);
// True when it is flipped. It is labelled by a string's key.
bool menu_toggle(Menu *menu, const char *key, bool is_on);

// Rows for a setting, labelled by a string's key. They save it when it changes.
void menu_switch(Menu *menu, const char *key, bool *value);
void menu_percentage(Menu *menu, const char *key, int32_t *value, UiRange range);
// Each name is shown as the string whose key is `prefix` and then the name.
void menu_choice(Menu *menu, const char *key, const char *prefix, const char *const *names,
                 int32_t *value);

// Returns CLOSE when the player has asked to go back.
Next menu_end(Menu *menu);

// Draws the pill that a row lies on, for a row with a painter of its own.
void menu_draw_pill(const void *self, Context *ctx, const UiNode *node);

#define MENU_SCENE(scene_name, tick_function)                                                      \
    .name = (scene_name), .size = sizeof(Menu), .overlay = true, .tick = (tick_function)
