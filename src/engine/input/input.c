#include "engine/input/input.h"

#include "platform/platform.h"

static bool is_encoder_key(const Input *input, SDL_Scancode key) {
    const bool usual = key == SDL_SCANCODE_1 || key == SDL_SCANCODE_LCTRL ||
                       key == SDL_SCANCODE_LALT ||
                       (key == SDL_SCANCODE_SPACE && input->encoder_keys_in_use);
    return usual && input->accepts_encoder_keys &&
           !keyboard_is_bound(&input->bindings[input->layout], key);
}

bool input_is_printing_key(SDL_Scancode key) {
    return (key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_0) ||
           (key >= SDL_SCANCODE_SPACE && key <= SDL_SCANCODE_SLASH) ||
           (key >= SDL_SCANCODE_KP_1 && key <= SDL_SCANCODE_NONUSBACKSLASH);
}

static void add_text(Input *input, const char *text) {
    const size_t length = SDL_strlen(input->typed);
    if (input->wants_text) {
        SDL_utf8strlcpy(input->typed + length, text, sizeof input->typed - length);
    }
}

void input_read_key(const Input *input, SDL_Scancode key, Intent *intent) {
    const KeyBindings *bindings =
        is_encoder_key(input, key) ? &keyboard_stock[LAYOUT_MAME] : &input->bindings[input->layout];
    Intent own = {0};
    keyboard_read(bindings, key, &own);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const int half = input_keyboard_half(input, seat);
        intent->buttons[seat] |= half == NO_SEAT ? 0 : own.buttons[half];
    }
    intent->solo |= own.solo;
    intent->spare |= own.spare;
    intent->actions |= own.actions;
}

SDL_Scancode input_key_for(const Input *input, int seat, Control control) {
    const int half = input_keyboard_half(input, seat);
    if (half == NO_SEAT) {
        return SDL_SCANCODE_UNKNOWN;
    }
    const SDL_Scancode encoder_key = keyboard_stock[LAYOUT_MAME].keys[half][control];
    if (input->encoder_keys_in_use && is_encoder_key(input, encoder_key)) {
        return encoder_key;
    }
    return input->bindings[input->layout].keys[half][control];
}

static void handle_key(Input *input, const SDL_KeyboardEvent *key) {
    input->keys_down[key->scancode] = key->down;
    if (key->down && key->scancode == SDL_SCANCODE_BACKSPACE) {
        add_text(input, "\b");
    }
    if (!key->down || key->repeat) {
        return;
    }
    input->keys_pressed[key->scancode] = true;
    input->device = DEVICE_KEYBOARD;
    input->any_press = true;

    Intent meaning = {0};
    if (!input->wants_text || !input_is_printing_key(key->scancode)) {
        input_read_key(input, key->scancode, &meaning);
    }
    if (meaning.buttons[0] & (BUTTONS_FIRE | BUTTON_START)) {
        input->encoder_keys_in_use = is_encoder_key(input, key->scancode);
    }
    if (meaning.buttons[0]) {
        input->pads.keyboard_used = true;
        if (!input->seats_locked) {
            pads_yield_to_keyboard(&input->pads);
        }
    }
}

static void move(Pointer *pointer, Point flat, const Screen *screen) {
    pointer->flat = flat;
    pointer->at = screen_through_glass(screen, flat);
}

static void press(Input *input, Pointer *pointer, Device device) {
    pointer->start = pointer->at;
    input->last_tap = pointer->flat_start = pointer->flat;
    pointer->down = pointer->pressed = true;
    pointer->claimed = pointer->is_stale = false;
    input->device = device;
    input->any_press = true;
}

static void release(Pointer *pointer) {
    pointer->released |= pointer->down;
    pointer->down = false;
}

static void handle_mouse_button(Input *input, const SDL_MouseButtonEvent *button,
                                const Screen *screen) {
    Pointer *mouse = &input->pointers[MOUSE_POINTER];
    if (button->button != SDL_BUTTON_LEFT) {
        return;
    }
    move(mouse, screen_point(screen, button->x, button->y), screen);
    input->mouse_inside = true;
    if (button->down) {
        press(input, mouse, DEVICE_MOUSE);
    } else {
        release(mouse);
    }
}

static Pointer *find_finger(Input *input, const SDL_TouchFingerEvent *finger) {
    const bool arriving = finger->type == SDL_EVENT_FINGER_DOWN;
    for (int i = MOUSE_POINTER + 1; i < GUN_POINTER; i++) {
        Pointer *pointer = &input->pointers[i];
        const bool is_free = !pointer->down && !pointer->pressed && !pointer->released;
        const bool is_this_finger = pointer->down && pointer->finger == finger->fingerID;
        if (arriving ? is_free : is_this_finger) {
            return pointer;
        }
    }
    return NULL;
}

static void handle_finger(Input *input, const SDL_TouchFingerEvent *finger, const Screen *screen) {
    Pointer *pointer = find_finger(input, finger);
    if (!pointer) {
        return;
    }
    pointer->finger = finger->fingerID;
    move(pointer, screen_finger(screen, finger->x, finger->y), screen);
    pointer->moved = true;
    if (finger->type == SDL_EVENT_FINGER_DOWN) {
        press(input, pointer, DEVICE_TOUCH);
    } else if (finger->type == SDL_EVENT_FINGER_UP) {
        release(pointer);
    } else if (finger->type == SDL_EVENT_FINGER_CANCELED) {
        pointer->down = false;
    }
}

static void lose_focus(Input *input) {
    input->focus_lost = true;
    SDL_zeroa(input->keys_down);
    for (int i = 0; i < MAX_POINTERS; i++) {
        input->pointers[i].down = false;
    }
}

void input_aim_gun(Input *input, int seat, Point aim, bool trigger, const Screen *screen) {
    Pointer *gun = &input->pointers[GUN_POINTER + seat];
    const Point at = screen_finger(screen, aim.x, aim.y);
    gun->moved |= at.x != gun->flat.x || at.y != gun->flat.y;
    move(gun, at, screen);
    input->gun_seen[seat] = true;
    if (trigger && !gun->down) {
        press(input, gun, DEVICE_MOUSE);
        input->mouse_inside = false;
        input->latest_gun = seat;
    } else if (!trigger) {
        release(gun);
    }
}

// False if the event is not a gun's. One that names no device is the ordinary mouse's.
static bool handle_gun(Input *input, const SDL_Event *event, const Screen *screen) {
    const bool is_button =
        event->type == SDL_EVENT_MOUSE_BUTTON_DOWN || event->type == SDL_EVENT_MOUSE_BUTTON_UP;
    const bool has_device = (event->type == SDL_EVENT_MOUSE_MOTION && event->motion.which) ||
                            (is_button && event->button.which);
    if (input->guns.kind == GUNS_NONE || !(has_device || event->type == SDL_EVENT_MOUSE_REMOVED)) {
        return false;
    }
    const int seat = guns_handle(&input->guns, event, screen);
    if (seat >= 0) {
        input_aim_gun(input, seat, guns_aim(&input->guns, seat), input->guns.seats[seat].trigger,
                      screen);
        input->gun_seen[seat] = has_device;
    }
    return true;
}

void input_handle(Input *input, const SDL_Event *event, const Screen *screen) {
    if (handle_gun(input, event, screen)) {
        return;
    }
    switch (event->type) {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP:
        handle_key(input, &event->key);
        break;
    case SDL_EVENT_TEXT_INPUT:
        add_text(input, event->text.text);
        break;
    case SDL_EVENT_MOUSE_MOTION:
        move(&input->pointers[MOUSE_POINTER],
             screen_point(screen, event->motion.x, event->motion.y), screen);
        input->pointers[MOUSE_POINTER].moved = input->mouse_inside = true;
        // A window that opens under a resting mouse gets one motion event, of no distance.
        if (event->motion.xrel != 0 || event->motion.yrel != 0) {
            input->device = DEVICE_MOUSE;
        }
        break;
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
        handle_mouse_button(input, &event->button, screen);
        break;
    case SDL_EVENT_WINDOW_MOUSE_LEAVE:
        input->mouse_inside = false;
        break;
    case SDL_EVENT_FINGER_DOWN:
    case SDL_EVENT_FINGER_MOTION:
    case SDL_EVENT_FINGER_UP:
    case SDL_EVENT_FINGER_CANCELED:
        handle_finger(input, &event->tfinger, screen);
        break;
    case SDL_EVENT_WINDOW_FOCUS_LOST:
    case SDL_EVENT_WINDOW_HIDDEN:
    case SDL_EVENT_WINDOW_MINIMIZED:
        lose_focus(input);
        break;
    default:
        encoders_handle(&input->encoders, &input->pads, event);
        if (pads_handle(&input->pads, event)) {
            input->device = DEVICE_PAD;
            input->any_press = true;
        }
    }
}

void input_request(Input *input, const char *id, bool is_press) {
    if (is_press || !input->request.is_press) {
        SDL_strlcpy(input->request.id, id, sizeof input->request.id);
        input->request.is_press = is_press;
    }
}

void input_rumble(Input *input, const float strengths[MAX_PLAYERS]) {
    float padless = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const bool is_lone = input->lone_player == seat + 1;
        if (strengths[seat] > 0 && (is_lone || !input->lone_player)) {
            pads_rumble(&input->pads, is_lone ? NO_SEAT : seat, strengths[seat]);
            padless =
                fmaxf(padless, is_lone || !pads_seated(&input->pads, seat) ? strengths[seat] : 0);
        }
    }
    if (input->device == DEVICE_TOUCH && padless > 0) {
        platform_rumble(NULL, fminf(padless, 1), RUMBLE_MILLISECONDS);
    }
}

void input_choose_layout(Input *input, KeyLayout layout) {
    if (layout != input->chosen_layout) {
        input->chosen_layout = layout;
        input_lend_keyboard(input, false);
    }
}

void input_lend_keyboard(Input *input, bool is_lent) {
    input->keyboard_is_lent = is_lent;
    input->layout = is_lent ? input_shared_layout(input) : input->chosen_layout;
}

bool input_any_held(const Input *input) {
    bool held = false;
    for (int i = 0; i < SDL_SCANCODE_COUNT; i++) {
        held |= input->keys_down[i] || (i < MAX_POINTERS && input->pointers[i].down) ||
                (i < MAX_PADS && input->pads.list[i].held);
    }
    return held;
}

bool input_any_unclaimed(const Input *input) {
    for (int i = 0; i < MAX_POINTERS; i++) {
        if (input->pointers[i].pressed) {
            return !input->pointers[i].claimed;
        }
    }
    return input->any_press;
}
