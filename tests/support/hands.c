#include "support/hands.h"

typedef enum Press { LEFT, RIGHT, UP, DOWN, CONFIRM, BACK } Press;

enum { MOST_MOVES = 40 };

static Device device;
static SDL_Joystick *pad;

SDL_Joystick *hands_take(Device taken) {
    device = taken;
    pad = device == DEVICE_PAD ? rig_plug_pad() : NULL;
    return pad;
}

static void press(Press which) {
    static const struct {
        SDL_Scancode key;
        SDL_GamepadButton button;
    } presses[] = {
        {.key = SDL_SCANCODE_LEFT, .button = SDL_GAMEPAD_BUTTON_DPAD_LEFT},
        {.key = SDL_SCANCODE_RIGHT, .button = SDL_GAMEPAD_BUTTON_DPAD_RIGHT},
        {.key = SDL_SCANCODE_UP, .button = SDL_GAMEPAD_BUTTON_DPAD_UP},
        {.key = SDL_SCANCODE_DOWN, .button = SDL_GAMEPAD_BUTTON_DPAD_DOWN},
        {.key = SDL_SCANCODE_RETURN, .button = SDL_GAMEPAD_BUTTON_SOUTH},
        {.key = SDL_SCANCODE_ESCAPE, .button = SDL_GAMEPAD_BUTTON_EAST},
    };
    if (pad) {
        rig_tap_pad(pad, presses[which].button);
    } else {
        rig_tap_key(presses[which].key);
    }
    rig_ticks(1);
}

static void point(Point at) {
    at.x += rig->ctx.screen.place.x; // Overscan margins move the picture.
    if (device == DEVICE_TOUCH) {
        rig_tap(at);
    } else {
        rig_mouse(true, at);
        rig_mouse(false, at);
    }
    rig_ticks(2);
}

static bool has_focus(const UiNode *node) {
    return node && node->key == rig_ui()->focus;
}

static const UiNode *focused(void) {
    const UiNode *node = rig_ui()->nodes;
    while (!has_focus(node)) {
        node++;
    }
    return node;
}

// Turns a menu's pages until the control is on show. Keys do that by going down.
static const UiNode *turn_to(const char *label) {
    for (int moves = 0; !rig_find(label) && rig_find("next_page") && moves < MOST_MOVES; moves++) {
        device >= DEVICE_MOUSE ? point(rig_button("next_page")) : press(DOWN);
    }
    return rig_find(label);
}

// Returns its place in the window.
static Rect reach(const char *label) {
    turn_to(label);
    const Rect place = rig_place(label);
    for (int moves = 0; device < DEVICE_MOUSE && !has_focus(rig_find(label)); moves++) {
        const Rect from = ui_place(focused());
        const Point apart = {rect_centre(place).x - rect_centre(from).x,
                             rect_centre(place).y - rect_centre(from).y};
        if (moves == MOST_MOVES) {
            fail_msg("the focus cannot reach '%s' in %s", label, rig_scene());
        }
        const Press vertical = apart.y < 0 ? UP : DOWN;
        const Press sideways = apart.x < 0 ? LEFT : RIGHT;
        press(fabsf(apart.y) > fminf(from.h, place.h) / 2 ? vertical : sideways);
    }
    return place;
}

void hands_choose(const char *label) {
    rig_settle();
    const Rect place = reach(label);
    device >= DEVICE_MOUSE ? point(rect_centre(place)) : press(CONFIRM);
}

void hands_step(const char *label, int steps) {
    rig_settle();
    for (int i = 0; i < abs(steps); i++) {
        const Rect row = reach(label);
        const float start = rig_find(label)->item.skin->label_share + 0.03F;
        if (device >= DEVICE_MOUSE) {
            point((Point){row.x + row.w * (steps < 0 ? start : 0.96F), rect_centre(row).y});
        } else {
            press(steps < 0 ? LEFT : RIGHT);
        }
    }
    rig_ticks(1);
}

void hands_back(void) {
    rig_settle();
    device >= DEVICE_MOUSE ? point(rig_button("✖")) : press(BACK);
}

const char *hands_value(const char *label) {
    rig_ticks(1);
    const UiNode *node = turn_to(label);
    return node ? node->item.value : NULL;
}
