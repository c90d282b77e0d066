#include "engine/ui/touch_buttons.h"

static unsigned button_at(const TouchButton *buttons, int count, Point point) {
    for (int i = 0; i < count; i++) {
        if (rect_contains(buttons[i].rect, point)) {
            return buttons[i].button;
        }
    }
    return 0;
}

unsigned touch_buttons_read(Input *input, const TouchButton *buttons, int count) {
    unsigned held = 0;
    for (Pointer *pointer = input->pointers; pointer < input->pointers + MAX_POINTERS; pointer++) {
        if ((pointer->down || pointer->pressed) && button_at(buttons, count, pointer->start)) {
            pointer->claimed = true;
            held |= button_at(buttons, count, pointer->at);
        }
    }
    return held;
}
