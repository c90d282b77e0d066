#include "engine/ui/touch_buttons.h"

static unsigned button_at(const TouchButton *buttons, int count, Point point) {
    unsigned nearest = 0;
    float least = INFINITY;
    for (const TouchButton *button = buttons; button < buttons + count; button++) {
        const float distance = rect_distance(button->rect, point);
        if (button->rect.w > 0 && distance <= button->reach && distance < least) {
            least = distance;
            nearest = button->button;
        }
    }
    return nearest;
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
