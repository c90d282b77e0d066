#include "engine/input/pads.h"

enum {
    STICK_LEFT = SDL_GAMEPAD_BUTTON_COUNT,
    STICK_RIGHT,
    STICK_UP,
    STICK_DOWN,
    TRIGGER_LEFT,
    TRIGGER_RIGHT,
    RUMBLE_MILLISECONDS = 180,
};
_Static_assert(TRIGGER_RIGHT < 32, "a pad's state is one 32-bit word");

// An axis presses later than it releases, so that it cannot chatter at the threshold.
static const float AXIS_PRESS = 0.5F;
static const float AXIS_RELEASE = 0.35F;
static const float DEAD_ZONE = 0.25F;

static const struct {
    int source;
    unsigned button, action;
} meanings[] = {
    {SDL_GAMEPAD_BUTTON_DPAD_LEFT, BUTTON_LEFT, ACTION_LEFT},
    {SDL_GAMEPAD_BUTTON_DPAD_RIGHT, BUTTON_RIGHT, ACTION_RIGHT},
    {SDL_GAMEPAD_BUTTON_DPAD_UP, BUTTON_UP, ACTION_UP},
    {SDL_GAMEPAD_BUTTON_DPAD_DOWN, BUTTON_DOWN, ACTION_DOWN},
    {STICK_LEFT, BUTTON_LEFT, ACTION_LEFT},
    {STICK_RIGHT, BUTTON_RIGHT, ACTION_RIGHT},
    {STICK_UP, BUTTON_UP, ACTION_UP},
    {STICK_DOWN, BUTTON_DOWN, ACTION_DOWN},
    {SDL_GAMEPAD_BUTTON_WEST, BUTTON_FIRE_LEFT, ACTION_ERASE},
    {SDL_GAMEPAD_BUTTON_NORTH, BUTTON_FIRE, 0},
    {SDL_GAMEPAD_BUTTON_EAST, BUTTON_FIRE_RIGHT, ACTION_BACK},
    {SDL_GAMEPAD_BUTTON_SOUTH, BUTTON_FIRE, ACTION_CONFIRM},
    {TRIGGER_LEFT, BUTTON_FIRE_LEFT, 0},
    {TRIGGER_RIGHT, BUTTON_FIRE_RIGHT, 0},
    {SDL_GAMEPAD_BUTTON_START, BUTTON_START, ACTION_CONFIRM},
    {SDL_GAMEPAD_BUTTON_BACK, 0, ACTION_BACK | ACTION_PAUSE},
};

void pads_close(Pads *pads) {
    for (Pad *pad = pads->list; pad < pads->list + MAX_PADS; pad++) {
        if (pad->device) {
            SDL_CloseGamepad(pad->device);
        }
    }
    *pads = (Pads){0};
}

static Pad *find(Pads *pads, SDL_JoystickID id) {
    for (Pad *pad = pads->list; pad < pads->list + MAX_PADS; pad++) {
        if (pad->device && SDL_GetGamepadID(pad->device) == id) {
            return pad;
        }
    }
    return NULL;
}

bool pads_seat_taken(const Pads *pads, int seat) {
    for (const Pad *pad = pads->list; pad < pads->list + MAX_PADS; pad++) {
        if (pad->device && pad->seat == seat) {
            return true;
        }
    }
    return false;
}

static void plug(Pads *pads, SDL_JoystickID id) {
    const SDL_GUID model = SDL_GetGamepadGUIDForID(id);
    Pad *slot = NULL;
    int seat = NO_SEAT;
    for (Pad *pad = pads->list; pad < pads->list + MAX_PADS && seat == NO_SEAT; pad++) {
        if (pad->device) {
            continue;
        }
        if (pad->known && SDL_memcmp(&pad->model, &model, sizeof model) == 0 &&
            !pads_seat_taken(pads, pad->seat)) {
            seat = pad->seat;
            slot = pad;
        } else if (!slot || (slot->known && !pad->known)) {
            slot = pad;
        }
    }
    if (slot && !find(pads, id)) {
        *slot = (Pad){.device = SDL_OpenGamepad(id), .model = model, .known = true, .seat = seat};
        pads->plugged = true;
    }
}

static void unplug(Pads *pads, Pad *pad) {
    SDL_CloseGamepad(pad->device);
    *pad = (Pad){.model = pad->model, .known = true, .seat = pad->seat};
    pads->unplugged = true;
    pads->seat_lost |= pad->seat != NO_SEAT;
}

static void take_seat(Pads *pads, Pad *pad) {
    const int preferred = pads->keyboard_used ? 1 : 0;
    if (!pads_seat_taken(pads, preferred)) {
        pad->seat = preferred;
    } else if (!pads_seat_taken(pads, 1 - preferred)) {
        pad->seat = 1 - preferred;
    }
}

void pads_yield_to_keyboard(Pads *pads) {
    for (Pad *pad = pads->list; pad < pads->list + MAX_PADS; pad++) {
        if (pad->device && pad->seat == 0 && !pads_seat_taken(pads, 1)) {
            pad->seat = 1;
        }
    }
}

static bool set_source(Pad *pad, int source, bool down) {
    const uint32_t bit = 1U << source;
    const bool went_down = down && !(pad->held & bit);
    pad->held = down ? pad->held | bit : pad->held & ~bit;
    pad->pressed |= went_down ? bit : 0;
    return went_down;
}

static bool set_axis_source(Pad *pad, int source, float tilt) {
    const bool held = (pad->held & 1U << source) != 0;
    return set_source(pad, source, tilt > (held ? AXIS_RELEASE : AXIS_PRESS));
}

static bool move_axis(Pad *pad, int axis, float tilt) {
    if (axis == SDL_GAMEPAD_AXIS_LEFT_TRIGGER || axis == SDL_GAMEPAD_AXIS_RIGHT_TRIGGER) {
        return set_axis_source(pad, TRIGGER_LEFT + axis - SDL_GAMEPAD_AXIS_LEFT_TRIGGER, tilt);
    }
    if (axis != SDL_GAMEPAD_AXIS_LEFTX && axis != SDL_GAMEPAD_AXIS_LEFTY) {
        return false;
    }
    const bool sideways = axis == SDL_GAMEPAD_AXIS_LEFTX;
    *(sideways ? &pad->stick.x : &pad->stick.y) =
        copysignf(fmaxf(0, fabsf(tilt) - DEAD_ZONE) / (1 - DEAD_ZONE), tilt);
    const bool back = set_axis_source(pad, sideways ? STICK_LEFT : STICK_UP, -tilt);
    const bool forth = set_axis_source(pad, sideways ? STICK_RIGHT : STICK_DOWN, tilt);
    return back || forth;
}

bool pads_handle(Pads *pads, const SDL_Event *event) {
    Pad *pad = find(pads, event->gdevice.which); // Every pad event has its id in the same place.
    if (event->type == SDL_EVENT_GAMEPAD_ADDED) {
        plug(pads, event->gdevice.which);
    }
    if (!pad) {
        return false;
    }
    switch (event->type) {
    case SDL_EVENT_GAMEPAD_REMOVED:
        unplug(pads, pad);
        return false;
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
        return move_axis(pad, event->gaxis.axis, (float)event->gaxis.value / SDL_JOYSTICK_AXIS_MAX);
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
        if (pad->seat == NO_SEAT) {
            take_seat(pads, pad);
        }
        return set_source(pad, event->gbutton.button, true);
    case SDL_EVENT_GAMEPAD_BUTTON_UP:
        return set_source(pad, event->gbutton.button, false);
    default:
        return false;
    }
}

static void add_meanings(uint32_t sources, int seat, Intent *intent) {
    for (int i = 0; i < COUNT_OF(meanings); i++) {
        if (sources & 1U << meanings[i].source) {
            intent->solo |= meanings[i].button;
            intent->actions |= meanings[i].action;
            if (seat != NO_SEAT) {
                intent->buttons[seat] |= meanings[i].button;
            }
        }
    }
}

Point pads_read(Pads *pads, Intent *held, Intent *pressed) {
    Point stick = {0};
    for (Pad *pad = pads->list; pad < pads->list + MAX_PADS; pad++) {
        if (pad->device) {
            add_meanings(pad->held | pad->pressed, pad->seat, held);
            add_meanings(pad->pressed, pad->seat, pressed);
            pad->pressed = 0;
            stick = (Point){stick.x + pad->stick.x, stick.y + pad->stick.y};
        }
    }
    return stick;
}

void pads_rumble(Pads *pads, int seat, float strength) {
    const Uint16 power = (Uint16)(clamp(strength, 0, 1) * SDL_MAX_UINT16);
    for (Pad *pad = pads->list; pad < pads->list + MAX_PADS; pad++) {
        if (pad->device && pad->seat != NO_SEAT && (seat == NO_SEAT || pad->seat == seat)) {
            SDL_RumbleGamepad(pad->device, power, power, RUMBLE_MILLISECONDS);
        }
    }
}
