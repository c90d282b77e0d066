// The Ui as its owner works it, and as whatever reads the finished tree sees it.
#pragma once

#include "base/phrase.h"
#include "engine/ui/ui.h"

// A tick is these three, with the scene's declarations after the first and any signs of the
// owner's after the second. On a tick that the scene does not have, the first is left out.
void ui_begin(Ui *ui, Input *input, Audio *audio, const Screen *screen);
void ui_end(Ui *ui);
void ui_lay_out(Ui *ui);

// The room, in the shell's units: points that grow on a large screen and shrink on a tiny one.
Space ui_shell_space(Rect room);

// Works the controls by this tick's input. ui_begin calls it, while they are still as last shown.
void ui_steer(Ui *ui);

Hash ui_key(const char *id, int number);
// The id with its number: "level-3".
Phrase ui_whole_id(const UiNode *node);
// "button", "heading" and so on.
const char *ui_role_name(UiRole role);
// The text without its icons.
Phrase ui_words(const char *text);

// Whether a screen reader is told of it.
bool ui_is_on_show(const UiNode *node);

static inline bool ui_is_control(const UiNode *node) {
    return node->role >= UI_BUTTON;
}

static inline bool ui_takes_focus(const UiNode *node) {
    return ui_is_control(node) && !node->item.pointer_only;
}
