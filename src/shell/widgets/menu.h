// A dialog that is a list of rows, split into pages where they do not all fit. Any device works it.
//
// Its size depends only on the window, so that nothing moves under a finger as its rows change.
//
// On every tick a scene calls menu_begin, declares its rows in a steady order, and returns
// menu_end's answer unless a row has given it a better one. A zeroed Menu is ready.
#pragma once

#include "shell/context.h"

enum { MENU_MAX_ROWS = 24, MENU_MARGIN = 14, MENU_NOTE_HEIGHT = 46, MENU_ARROW_WIDTH = 34 };

typedef enum RowKind {
    ROW_ACTION,
    ROW_STEPPER,
    ROW_SWITCH,
    ROW_SLIDER,
    ROW_ENTRY,
    ROW_EMPTY
} RowKind;

typedef struct MenuRow {
    char label[80], value[80];
    RowKind kind;
    float level;       // The position of a switch or slider, from 0 to 1.
    float shown_level; // The position that is drawn, which eases toward `level`.
} MenuRow;

// For a menu that a game lays out and draws itself. It has one page, and no cross to leave by.
typedef struct MenuShape {
    Space space;
    Rect first_row; // Each of the others lies right below the one before.
} MenuShape;

typedef struct Menu {
    MenuShape shape; // Zero for the usual dialog.
    Phrase title;
    Phrase subtitle, note; // The scene may set these. The note goes at the foot.
    MenuRow rows[MENU_MAX_ROWS];
    int count;
    int focus;        // The index of the row with the focus, or `count` for the closing cross.
    int chosen;       // The row on which the previous tick's input acted.
    int step;         // Which way that input stepped the row: -1, 1, or 0 for no step.
    bool dragged;     // That input dragged the row's slider.
    float dragged_to; // How far along the slider was dragged, from 0 to 1.
    bool frozen;      // Set by the scene while it wants the input for itself.
    Space space;
    int slots;     // How many rows, the note among them, it has room for; 0 for the usual nine.
    int first;     // The index of the first row on the page that is showing.
    int page_size; // Rows per page.
} Menu;

void menu_begin(Menu *menu, const char *title);
// True when it is chosen.
bool menu_action(Menu *menu, const char *label, const char *value);
// A row whose scene draws what is in it. It has a pencil, which the left key also presses.
typedef enum EntryAnswer { ENTRY_EDITED = -1, ENTRY_UNTOUCHED, ENTRY_CHOSEN } EntryAnswer;
EntryAnswer menu_entry(Menu *menu, const char *value);
// A row that keeps its place, and cannot be chosen.
void menu_empty_row(Menu *menu);
// Returns the way in which the player has stepped the row's value: -1, 0 or 1.
int menu_stepper(Menu *menu, const char *label, const char *value);
// True when it is flipped. It is labelled by a string's key.
bool menu_toggle(Menu *menu, Context *ctx, const char *key, bool on);
// Returns CLOSE when the player has asked to go back.
Next menu_end(Menu *menu, Context *ctx);

// Rows for a setting, labelled by a string's key. They save it when it changes.
void menu_switch(Menu *menu, Context *ctx, const char *key, bool *value);
void menu_percentage(Menu *menu, Context *ctx, const char *key, int32_t *value, int lowest,
                     int highest, int step);
// Each name is shown as the string whose key is `prefix` and then the name.
void menu_choice(Menu *menu, Context *ctx, const char *key, const char *prefix,
                 const char *const *names, int32_t *value);

// A scene's `draw`, where its state begins with a Menu.
void menu_draw(const void *self, Context *ctx);
// The places of a row's value (from one arrow to the other), its slider and its pencil, and of the
// cross in the menu's corner.
Rect menu_value_rect(Rect row);
Rect menu_slider_rect(Rect row);
Rect menu_pencil_rect(Rect row);
Rect menu_way_out_rect(const Menu *menu);
// Where a row is in the menu's space; empty if it is on another page.
Rect menu_row_rect(const Menu *menu, int index);

#define MENU_SCENE(scene_name, tick_function)                                                      \
    {                                                                                              \
        .name = (scene_name), .size = sizeof(Menu), .overlay = true, .tick = (tick_function),      \
        .draw = menu_draw                                                                          \
    }
