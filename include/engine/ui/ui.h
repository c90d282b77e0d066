// A screen is described once, as a tree. Layout, drawing, the focus, hit-testing, the screen reader
// and the tests all read that tree.
//
// On every tick a scene declares its nodes in reading order, and acts on the controls that answer:
//
//     ui_open_sheet(ui, (UiItem){.w = 300, .gap = 8}, (UiFit){0});
//     ui_heading(ui, (UiItem){.id = "title", .label = "Topo", .skin = &heading_skin});
//     if (ui_button(ui, (UiItem){.id = "play", .label = "Play", .skin = &main_skin})) { ... }
//     ui_close(ui);
//
// A control answers to what was done to it where it was last shown. A zeroed Ui is ready.
#pragma once

#include "engine/audio/audio.h"
#include "engine/input/input.h"
#include "engine/video/text.h"

typedef struct UiNode UiNode;
typedef struct Context Context; // The Ui only hands it on.

// Draws a node in a scene's own art. The node's space is the current one.
typedef void UiPainter(const void *self, Context *ctx, const UiNode *node);

// How a kind of node looks. Its panel is drawn first, and then either its painters or its text.
typedef struct Skin {
    const char *panel; // Optional.
    Colour tint;
    Text text;
    UiPainter *draw;   // Optional.
    float padding;     // The room kept clear at each end of the text.
    float w, h;        // The size of a node that does not give its own.
    const char *sound; // What pressing it plays; NULL for the usual sound.
    // In a list or a slider: the share of its width, from the left, that only names it; and the
    // width of the arrow at each end of the rest. A switch that has such a share is flipped by left
    // and right too.
    float label_share, arrow;
} Skin;

typedef enum UiFlow {
    UI_COLUMN,
    UI_ROW,
    UI_ROW_LEFTWARD,
    UI_ALONG, // A row in a wide window, and a column in a tall one.
} UiFlow;

// What a scene says of a node. Lengths are in the units of the sheet, or whatever else it is in.
typedef struct UiItem {
    const char *id;    // No other node on the screen has both this and the same `number`.
    int number;        // From 1, for one of several that are alike.
    const char *label; // What it is, in words. Any icons in it are drawn, and not read out.
    const char *text;  // Optional: what is drawn in place of the label, such as an icon.
    const char *icon;  // Optional: it is drawn before the label.
    const char *value; // Optional: what it is set to, or shows, in words.
    float level;       // How far along it is, from 0 to 1: for a switch, a slider or a bar.
    const Skin *skin;
    UiPainter *draw; // Optional: it draws after the skin's painter.
    float fade;      // From 0 to 1. A control cannot be pressed while more than half faded.

    // With no size, a group fits what it holds, and a text its lines. A node stretches across its
    // row or column, and along it takes a share of the room that is left.
    float w, h;
    bool grows;  // It takes such a share besides its own size.
    int span;    // How many of a grid's columns it takes; 0 for one.
    Point nudge; // It is moved by this much from where the layout puts it.
    Rect rect;   // Optional: its very place, for one that follows a picture and not the layout.

    bool is_first;     // It has the focus as the screen opens, if the first control is not to.
    bool is_tool;      // It takes the focus only from keys, so that Enter keeps its meaning.
    bool pointer_only; // Keys and pads pass it by, since they have a button of their own for it.

    bool is_logo; // A sign may lie over it for a moment, rather than move the whole sheet.

    // For a group.
    UiFlow flow;
    int columns; // Above 0, it is a grid.
    float gap;
    Point padding;
} UiItem;

typedef enum UiRole {
    UI_GROUP,
    UI_HEADING,
    UI_TEXT,
    UI_PICTURE,
    UI_FIELD,
    UI_PAD,
    UI_BUTTON,
    UI_SWITCH,
    UI_SLIDER,
    UI_LIST,
} UiRole;

// Where a node is drawn among the rest. All that a group holds is in the group's layer.
typedef enum UiLayer {
    UI_ON_CANVAS, // In a sheet that is a pixel canvas. The scene draws these, inside that canvas.
    UI_ON_SHEET,
    UI_PINNED, // This layer and the next go through no shader.
    UI_ON_SIGN,
} UiLayer;

// How a sheet is fitted into the window.
typedef struct UiFit {
    Rect area;         // In window points. If it is empty, the sheet has the whole room.
    float most_scale;  // Points to a unit; 0 for the size of the shell's dialogs.
    bool is_canvas;    // Nothing pinned may lie over any of it, and its nodes lie on whole units.
    bool whole_pixels; // A canvas is magnified a whole number of times, if that wastes little.
    bool may_be_overlaid; // Pinned nodes may lie over the parts of a canvas that have no node.
} UiFit;

// Where a sign would like to be.
typedef enum UiAnchor { UI_TOP, UI_TOP_LEFT, UI_BOTTOM, UI_BOTTOM_LEFT } UiAnchor;

struct UiNode {
    UiItem item; // Its strings are the Ui's own copies, and none of them is NULL.
    UiRole role;
    UiLayer layer;
    Hash key; // Of its id and number.
    int end;  // The index of the first node after it that it does not hold.
    UiAnchor anchor;
    Point size; // What it asks for.
    Space space;
    Rect rect;             // Where it is, in its space.
    float glow, push, pop; // How lit, held down and freshly chosen it looks, each from 0 to 1.
    bool is_held;          // A pointer is down on it. This is set only while the Ui is steered.
    float level;           // The item's, eased.
};

// What a node keeps from one tick to the next.
typedef struct UiMemory {
    Hash key;
    Rect place; // In window points.
    float glow, push, pop, level;
} UiMemory;

enum { UI_MAX_NODES = 128, UI_MAX_DEPTH = 8, UI_TEXT_BYTES = 6144 };

typedef struct Ui {
    // Its owner sets these, for the painters.
    const void *scene;
    Context *context;

    Input *input;
    Audio *audio;
    Rect room;     // The part of the window that is clear of notches, in points.
    float zoom;    // Points to one of the shell's units.
    float density; // Pixels to a point.

    UiNode nodes[UI_MAX_NODES];
    int count;
    int open[UI_MAX_DEPTH], depth; // The groups that have not been closed.
    char text[UI_TEXT_BYTES];
    size_t text_size;
    int own_count; // The nodes up to here are the scene's, and so is the text up to the next.
    size_t own_text_size;
    UiFit fit;
    // The sheet keeps any room that it has made for a sign, so that nothing moves as the sign goes.
    Rect room_made;

    UiMemory memories[UI_MAX_NODES];
    int memory_count;

    // Each of these is a node's key, or 0.
    Hash focus, hovered, grips[MAX_POINTERS];
    Hash chosen; // On this tick.
    Hash dragged;
    int step;          // Which way the chosen one was stepped: -1 or 1.
    float dragged_to;  // How far along the dragged one was dragged, from 0 to 1.
    int scanned_ticks; // For how long the focus has stood, while it moves on by itself.
    bool ignores_keys; // A scene that reads every key and pad itself sets this on each tick.
} Ui;

// Groups. Each is closed by ui_close, and one of the first three holds every other node.

// The screen's main part, of which there is at most one. It is scaled to the largest size at which
// it lies under nothing else.
void ui_open_sheet(Ui *ui, UiItem item, UiFit fit);
// It fills that space, whatever else is there.
void ui_open_pinned(Ui *ui, UiItem item, Space space);
// It goes to the free place that is nearest to its anchor. If there is none, the sheet makes room.
void ui_open_sign(Ui *ui, UiItem item, UiAnchor anchor);
void ui_open(Ui *ui, UiItem item);
void ui_close(Ui *ui);
// Empty room of that length or, with 0, a share of what is left.
void ui_gap(Ui *ui, float length);

void ui_heading(Ui *ui, UiItem item);
void ui_text(Ui *ui, UiItem item);
void ui_picture(Ui *ui, UiItem item); // One with no label is only decoration.
void ui_field(Ui *ui, UiItem item);   // It shows what the scene has taken from Input.typed.

// These two are true when it has been clicked, tapped or confirmed.
bool ui_button(Ui *ui, UiItem item);
bool ui_switch(Ui *ui, UiItem item, bool is_on);
// A choice among values. It returns the way in which it has been stepped: -1, 0 or 1.
int ui_list(Ui *ui, UiItem item);
typedef struct UiRange {
    int32_t lowest, highest, step;
    bool is_smooth; // A drag stops anywhere, and not only at a step.
} UiRange;
// Returns the value, as the player has stepped or dragged it.
int32_t ui_slider(Ui *ui, UiItem item, int32_t value, UiRange range);
// A button that acts while it is held. It returns its last place, for touch_buttons.h.
Rect ui_pad(Ui *ui, UiItem item);

// Where the node was last shown, in window points; empty if it was not.
Rect ui_last_place(const Ui *ui, const char *id, int number);

// For an item whose label is the string with that key, and whose id is the key's last part:
// (UiItem){NAMED(ctx, "shell.resume"), .skin = &main_skin}.
#define NAMED(ctx, key) .id = ui_id_of(key), .label = tr(ctx, key)
const char *ui_id_of(const char *key);

void ui_focus(Ui *ui, const char *id, int number);
bool ui_has_focus(const Ui *ui, const char *id, int number);
// Whether keys or a pad are in use, so that the focus should show.
bool ui_shows_focus(const Ui *ui);

static inline bool ui_is_wide(const Ui *ui) {
    return ui->room.w > ui->room.h;
}

// These are for drawing, when the tree has been laid out. The first is NULL if there is none.
const UiNode *ui_find(const Ui *ui, const char *id, int number);
void ui_draw(const Ui *ui, Gfx *gfx, UiLayer layer);
// Draws a node's text, as a node with no painter does.
void ui_draw_text(Gfx *gfx, const UiNode *node, const char *text);

// In window points.
static inline Rect ui_place(const UiNode *node) {
    return space_rect_out(node->space, node->rect);
}

// By how much a control swells or shrinks under the player's hand.
static inline float ui_swell(const UiNode *node) {
    return 0.04F * node->glow - 0.08F * node->push + 0.48F * node->pop * (1 - node->pop);
}
