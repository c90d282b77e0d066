// The box that the shell's overlays are in. A scene opens it, declares a heading and then whatever
// else it holds, in a column, and closes it with ui_close.
#pragma once

#include "shell/widgets/style.h"

enum { DIALOG_MARGIN = 16, DIALOG_GAP = 8 };

// `width` is of what it holds; with 0, it fits that.
void dialog_open(Context *ctx, float width);

// A heading alone, for a dialog whose buttons are its only ways out.
void dialog_title(Context *ctx, const char *title);

// A heading with a cross beside it, and the cross alone. Each is true if the cross, or the back
// action, is pressed.
bool dialog_header(Context *ctx, const char *title);
bool dialog_cross(Context *ctx);
