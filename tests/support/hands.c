#include "support/hands.h"

#include "shell/widgets/menu.h"
#include "shell/widgets/style.h"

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

static const Layer *top(void) {
    return &rig->director.layers[rig->director.depth - 1];
}

// A menu's first widget is a cross that only pointers use.
static const Menu *menu(void) {
    const Widget *first = &top()->ui.widgets[0];
    return first->button.pointer_only && strcmp(first->label, "✖") == 0 ? top()->self : NULL;
}

static int find_row(const char *label) {
    for (int i = 0; menu() && i < menu()->count; i++) {
        if (strstr(menu()->rows[i].label, label)) {
            return i;
        }
    }
    return -1;
}

// Returns the row's place in the window.
static Rect reach_row(const char *label) {
    const int row = find_row(label);
    if (row < 0) {
        fail_msg("%s has no row '%s'", rig_scene(), label);
    }
    const bool pointing = device >= DEVICE_MOUSE;
    for (int moves = 0; pointing ? menu_row_rect(menu(), row).w == 0 : menu()->focus != row;
         moves++) {
        assert_true(moves < MOST_MOVES);
        pointing ? point(rig_button("▶")) : press(DOWN);
    }
    return space_rect_out(menu()->space, menu_row_rect(menu(), row));
}

static void reach_button(Point target, const char *label) {
    for (int moves = 0;; moves++) {
        const Widget *focus = &top()->ui.widgets[top()->ui.focus];
        const Point at = rect_centre(space_rect_out(focus->space, focus->button.rect));
        if (at.x == target.x && at.y == target.y) {
            return;
        }
        if (moves == MOST_MOVES) {
            fail_msg("the focus cannot reach '%s' in %s", label, rig_scene());
        }
        const Press vertical = target.y < at.y ? UP : DOWN;
        const Press sideways = target.x < at.x ? LEFT : RIGHT;
        press(fabsf(target.y - at.y) > CHIP_SIZE / 2.0F ? vertical : sideways);
    }
}

void hands_choose(const char *label) {
    rig_settle();
    const Point at = menu() ? rect_centre(reach_row(label)) : rig_button(label);
    if (device >= DEVICE_MOUSE) {
        point((Point){at.x - (menu() ? 40.0F : 0), at.y});
        return;
    }
    if (!menu()) {
        reach_button(at, label);
    }
    press(CONFIRM);
}

void hands_step(const char *label, int steps) {
    rig_settle();
    for (int i = 0; i < abs(steps); i++) {
        const Rect row = reach_row(label);
        if (device >= DEVICE_MOUSE) {
            point((Point){row.x + row.w * (steps < 0 ? 0.52F : 0.95F), rect_centre(row).y});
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
    const int row = find_row(label);
    return row < 0 ? NULL : menu()->rows[row].value;
}
