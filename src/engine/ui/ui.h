// Buttons that keyboard, pad, mouse and touch can all work.
//
// A scene declares its buttons anew on every tick, in a steady order, and acts on those that
// answer true; the Ui remembers them in order to draw them. The first takes the focus.
// A zeroed Ui is ready.
#pragma once

#include "engine/audio/audio.h"
#include "engine/input/input.h"
#include "engine/video/text.h"

typedef struct Skin {
    const char *panel; // NULL for a button that the scene draws itself.
    Colour tint;
    Text text;
    float padding;     // The room kept clear at each end of the label, in the space's units.
    const char *sound; // What pressing it plays; NULL for the usual sound.
    bool exact; // It takes no press from outside its rectangle, because others lie close beside it.
} Skin;

typedef struct UiButton {
    Rect rect;
    const char *label;
    const Skin *skin;
    bool pointer_only; // Keys and pads pass it by.
    bool is_tool;      // A pointer does not bring the focus to it, so Enter keeps its meaning.
    float fade;        // From 0 to 1. It cannot be pressed while more than half faded.
} UiButton;

typedef struct Widget {
    UiButton button;
    Space space;
    char label[64];
    float glow, push, pop; // How lit, held down and freshly chosen it looks, each from 0 to 1.
    unsigned pointers;     // A bit for each pointer that went down on it.
    bool dragged;          // One of those pointers was still down on this tick.
    Point dragged_to;      // Where that pointer was, in the widget's space.
} Widget;

enum { UI_MAX_WIDGETS = 64 };

typedef struct Ui {
    Input *input;
    Audio *audio;
    Space space; // The space of the buttons declared from now on. The scene sets it.
    Widget widgets[UI_MAX_WIDGETS];
    int count, focus;
} Ui;

// The director brackets each tick of a scene with these.
void ui_begin(Ui *ui, Input *input, Audio *audio);
void ui_end(Ui *ui);
// Makes the widgets forget the pointers that were down on them, when another scene covers theirs.
void ui_forget_pointers(Ui *ui);
void ui_draw(const Ui *ui, Gfx *gfx);

// True when it has been clicked, tapped or confirmed.
bool ui_button(Ui *ui, UiButton button);

// A bar that the scene draws and a pointer drags. While one does, this returns true and sets
// `share`, from 0 to 1. Keys and pads pass it by, so they need buttons beside it.
bool ui_slider(Ui *ui, Rect track, float *share);

// Whether keys or a pad are in use, so that the focus should show.
bool ui_shows_focus(const Ui *ui);
