#include "sim/assist.h"

#include <stddef.h>

enum { BOT_PRESS_TICKS = 12 }; // A bot presses its switch at most five times a second.

const char *const assist_names[ASSIST_KINDS + 1] = {"peques",   "hearts",     "reach",
                                                    "autofire", "one-switch", NULL};

int32_t help_update(Help *help, unsigned buttons) {
    const int32_t before = help->assists;
    help->assists = (before & ASSISTS_LASTING) | (int32_t)(buttons & ASSISTS_ALL);
    return help->assists & ~before;
}

void help_hash(Hash *hash, const Help *help) {
    if (help->assists || help->way || help->turn_ticks) {
        HASH_FIELDS(hash, help->assists, help->way, help->turn_ticks);
    }
}

unsigned help_walk(Help *help, unsigned buttons, Fixed x, Fixed least, Fixed most) {
    if (!help_has(help, ASSIST_ONE_SWITCH)) {
        return buttons;
    }
    const bool is_at_end = help->way < 0 ? x <= least : x >= most;
    help->turn_ticks++;
    if ((buttons & BUTTON_PRESS) || is_at_end || help->way == 0) {
        help->way = help->way > 0 ? -1 : 1;
        help->turn_ticks = 0;
    }
    return help->way < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
}

// To stay where it is, it turns as often as it can.
unsigned help_press_to_walk(const Help *help, unsigned wanted) {
    if (!help_has(help, ASSIST_ONE_SWITCH)) {
        return wanted;
    }
    return buttons_direction(wanted) != help->way && help->turn_ticks >= BOT_PRESS_TICKS
               ? BUTTON_PRESS
               : 0;
}
