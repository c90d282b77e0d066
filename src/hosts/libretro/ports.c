#include "hosts/libretro/ports.h"

#define RETRO(name) RETRO_DEVICE_ID_JOYPAD_##name
#define PAD(name) SDL_GAMEPAD_BUTTON_##name

static const struct {
    unsigned retro;
    SDL_GamepadButton own;
    const char *label;
} buttons[] = {
    {.retro = RETRO(UP), .own = PAD(DPAD_UP), .label = "Up"},
    {.retro = RETRO(DOWN), .own = PAD(DPAD_DOWN), .label = "Down"},
    {.retro = RETRO(LEFT), .own = PAD(DPAD_LEFT), .label = "Left"},
    {.retro = RETRO(RIGHT), .own = PAD(DPAD_RIGHT), .label = "Right"},
    {.retro = RETRO(B), .own = PAD(SOUTH), .label = "Confirm, fire"},
    {.retro = RETRO(A), .own = PAD(EAST), .label = "Back, fire right"},
    {.retro = RETRO(Y), .own = PAD(WEST), .label = "Fire left"},
    {.retro = RETRO(X), .own = PAD(NORTH), .label = "Fire"},
    {.retro = RETRO(L), .own = PAD(LEFT_SHOULDER), .label = "Spare"},
    {.retro = RETRO(R), .own = PAD(RIGHT_SHOULDER), .label = "Spare"},
    {.retro = RETRO(START), .own = PAD(START), .label = "Start, pause"},
    {.retro = RETRO(SELECT), .own = PAD(BACK), .label = "Settings; with coins on, coin"},
    {.retro = RETRO(R3), .own = PAD(RIGHT_STICK), .label = "With coins on, settings"},
};

void ports_declare(retro_environment_t environment) {
    static const struct retro_controller_description kinds[] = {
        {.desc = "RetroPad", .id = RETRO_DEVICE_JOYPAD},
        {.desc = "Mouse", .id = RETRO_DEVICE_MOUSE},
        {.desc = "Light gun", .id = RETRO_DEVICE_LIGHTGUN}};
    static struct retro_controller_info ports[MAX_PLAYERS + 1];
    for (int port = 0; port < MAX_PLAYERS; port++) {
        ports[port] = (struct retro_controller_info){.types = kinds, .num_types = COUNT_OF(kinds)};
    }
    static struct retro_input_descriptor labels[MAX_PLAYERS * COUNT_OF(buttons) + 1];
    for (int i = 0; i < COUNT_OF(labels) - 1; i++) {
        labels[i] = (struct retro_input_descriptor){.port = (unsigned)(i % MAX_PLAYERS),
                                                    .device = RETRO_DEVICE_JOYPAD,
                                                    .id = buttons[i / MAX_PLAYERS].retro,
                                                    .description = buttons[i / MAX_PLAYERS].label};
    }
    environment(RETRO_ENVIRONMENT_SET_CONTROLLER_INFO, ports);
    environment(RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS, labels);
}

// A front end cannot say whether a port has a pad, so one is plugged in when it is first used.
static void send_from_pad(App *app, int seat, SDL_Event event) {
    Pads *pads = &app->ctx.input.pads;
    const SDL_JoystickID id = (SDL_JoystickID)seat + 1;
    app_handle(app, &(SDL_Event){.gdevice = {.type = SDL_EVENT_GAMEPAD_ADDED, .which = id}});
    pads->plugged = false;
    for (Pad *pad = pads->list; pad < pads->list + MAX_PADS; pad++) {
        if (pad->id == id) {
            pad->seat = seat;
        }
    }
    event.gdevice.which = id;
    app_handle(app, &event);
}

// Select is a front end's coin button, so it changes places with R3 while coins are on.
static SDL_GamepadButton own_button(const App *app, SDL_GamepadButton button) {
    if (!coins_are_on(app->ctx.coins) || (button != PAD(BACK) && button != PAD(RIGHT_STICK))) {
        return button;
    }
    return button == PAD(BACK) ? PAD(RIGHT_STICK) : PAD(BACK);
}

static void read_pad(Port *port, retro_input_state_t state, App *app, int seat) {
    const unsigned number = (unsigned)seat;
    const bool has_gun = port->device == RETRO_DEVICE_LIGHTGUN;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        const unsigned id = buttons[i].retro;
        const bool is_on_gun = has_gun && (id == RETRO(START) || id == RETRO(SELECT));
        const bool down =
            state(number, RETRO_DEVICE_JOYPAD, 0, id) ||
            (is_on_gun && state(number, RETRO_DEVICE_LIGHTGUN, 0,
                                id == RETRO(START) ? RETRO_DEVICE_ID_LIGHTGUN_START
                                                   : RETRO_DEVICE_ID_LIGHTGUN_SELECT));
        if (down != (port->held >> id & 1)) {
            port->held ^= 1U << id;
            send_from_pad(app, seat,
                          (SDL_Event){.gbutton = {.type = down ? SDL_EVENT_GAMEPAD_BUTTON_DOWN
                                                               : SDL_EVENT_GAMEPAD_BUTTON_UP,
                                                  .button = (Uint8)own_button(app, buttons[i].own),
                                                  .down = down}});
        }
    }
    for (unsigned axis = 0; axis < 2; axis++) {
        const int16_t tilt =
            state(number, RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_LEFT, axis);
        if (tilt != port->tilts[axis]) {
            port->tilts[axis] = tilt;
            send_from_pad(app, seat,
                          (SDL_Event){.gaxis = {.type = SDL_EVENT_GAMEPAD_AXIS_MOTION,
                                                .axis = (Uint8)axis,
                                                .value = tilt}});
        }
    }
}

// libretro's places run from -32767 to 32767.
static float share_of(int16_t place) {
    return ((float)place + INT16_MAX) / (2 * INT16_MAX);
}

static void read_gun(retro_input_state_t state, App *app, int seat) {
    const unsigned number = (unsigned)seat;
    Input *input = &app->ctx.input;
    const Point aim = {
        share_of(state(number, RETRO_DEVICE_LIGHTGUN, 0, RETRO_DEVICE_ID_LIGHTGUN_SCREEN_X)),
        share_of(state(number, RETRO_DEVICE_LIGHTGUN, 0, RETRO_DEVICE_ID_LIGHTGUN_SCREEN_Y))};
    if (state(number, RETRO_DEVICE_LIGHTGUN, 0, RETRO_DEVICE_ID_LIGHTGUN_IS_OFFSCREEN)) {
        input->pointers[GUN_POINTER + seat].down = false;
    } else {
        input_aim_gun(input, seat, aim,
                      state(number, RETRO_DEVICE_LIGHTGUN, 0, RETRO_DEVICE_ID_LIGHTGUN_TRIGGER),
                      &app->ctx.screen);
    }
}

static void read_mouse(Port *port, retro_input_state_t state, App *app, int seat) {
    const unsigned number = (unsigned)seat;
    const Screen *screen = &app->ctx.screen;
    const Point step =
        point_turned((Point){state(number, RETRO_DEVICE_MOUSE, 0, RETRO_DEVICE_ID_MOUSE_X),
                             state(number, RETRO_DEVICE_MOUSE, 0, RETRO_DEVICE_ID_MOUSE_Y)},
                     screen->quarter_turns);
    port->mouse =
        (Point){clamp(port->mouse.x + step.x / (float)screen->window_size.x, -0.5F, 0.5F),
                clamp(port->mouse.y + step.y / (float)screen->window_size.y, -0.5F, 0.5F)};
    input_aim_gun(&app->ctx.input, seat, (Point){0.5F + port->mouse.x, 0.5F + port->mouse.y},
                  state(number, RETRO_DEVICE_MOUSE, 0, RETRO_DEVICE_ID_MOUSE_LEFT), screen);
}

static void send_mouse(App *app, Touch before, Touch now) {
    const SDL_Point size = app->ctx.screen.window_size;
    const Point at = {now.at.x * (float)size.x, now.at.y * (float)size.y};
    app_handle(app, &(SDL_Event){.motion = {.type = SDL_EVENT_MOUSE_MOTION,
                                            .x = at.x,
                                            .y = at.y,
                                            .xrel = now.at.x - before.at.x,
                                            .yrel = now.at.y - before.at.y}});
    if (now.down != before.down) {
        app_handle(app, &(SDL_Event){.button = {.type = now.down ? SDL_EVENT_MOUSE_BUTTON_DOWN
                                                                 : SDL_EVENT_MOUSE_BUTTON_UP,
                                                .button = SDL_BUTTON_LEFT,
                                                .down = now.down,
                                                .x = at.x,
                                                .y = at.y}});
    }
}

static void send_finger(App *app, unsigned index, Touch before, Touch now) {
    const SDL_EventType change = now.down ? SDL_EVENT_FINGER_DOWN : SDL_EVENT_FINGER_UP;
    const Point at = now.down ? now.at : before.at;
    app_handle(
        app,
        &(SDL_Event){.tfinger = {.type = now.down == before.down ? SDL_EVENT_FINGER_MOTION : change,
                                 .fingerID = index + 1,
                                 .x = at.x,
                                 .y = at.y}});
}

// libretro's pointer is a finger or the desktop's mouse. Only a mouse moves without pressing, or
// presses a mouse's button. With no pointer, front ends give the middle or a place off the picture.
static void read_touch(Touch *touch, retro_input_state_t state, App *app, unsigned index) {
    const int16_t x = state(0, RETRO_DEVICE_POINTER, index, RETRO_DEVICE_ID_POINTER_X);
    const int16_t y = state(0, RETRO_DEVICE_POINTER, index, RETRO_DEVICE_ID_POINTER_Y);
    const Touch before = *touch;
    Touch now = {.at = {share_of(x), share_of(y)},
                 .down = state(0, RETRO_DEVICE_POINTER, index, RETRO_DEVICE_ID_POINTER_PRESSED),
                 .is_mouse = before.is_mouse};
    const bool has_moved = now.at.x != before.at.x || now.at.y != before.at.y;
    const bool is_somewhere = (x || y) && x != INT16_MIN && y != INT16_MIN;
    if (!before.down) {
        const bool hovers = has_moved && is_somewhere && (before.at.x != 0 || before.at.y != 0);
        now.is_mouse =
            index == 0 &&
            (now.down ? state(0, RETRO_DEVICE_MOUSE, 0, RETRO_DEVICE_ID_MOUSE_LEFT) : hovers);
    }
    *touch = now;
    if (now.is_mouse && (has_moved || now.down != before.down)) {
        send_mouse(app, before, now);
    } else if (!now.is_mouse && (now.down != before.down || (now.down && has_moved))) {
        send_finger(app, index, before, now);
    }
}

void ports_read(Ports *ports, retro_input_state_t state, App *app) {
    bool is_aiming = false;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        Port *port = &ports->list[seat];
        read_pad(port, state, app, seat);
        app->ctx.input.gun_seen[seat] = false;
        if (port->device == RETRO_DEVICE_LIGHTGUN) {
            read_gun(state, app, seat);
        } else if (port->device == RETRO_DEVICE_MOUSE) {
            read_mouse(port, state, app, seat);
        }
        is_aiming |= port->device == RETRO_DEVICE_LIGHTGUN || port->device == RETRO_DEVICE_MOUSE;
    }
    if (is_aiming) { // The pointer would be the same device over again.
        app->still_frames = 0;
        return;
    }
    for (unsigned i = 0; i < MOST_TOUCHES; i++) {
        read_touch(&ports->touches[i], state, app, i);
    }
}

void ports_rumble(Ports *ports, App *app) {
    for (int seat = 0; seat < MAX_PLAYERS && ports->rumble.set_rumble_state; seat++) {
        Port *port = &ports->list[seat];
        Pad *pad = (Pad *)pads_seated(&app->ctx.input.pads, seat);
        if (pad && pad->shake > 0) {
            ports->rumble.set_rumble_state((unsigned)seat, RETRO_RUMBLE_STRONG,
                                           (uint16_t)(pad->shake * UINT16_MAX));
            port->shake_frames = RUMBLE_MILLISECONDS * TICKS_PER_SECOND / 1000;
            pad->shake = 0;
        } else if (port->shake_frames > 0 && --port->shake_frames == 0) {
            ports->rumble.set_rumble_state((unsigned)seat, RETRO_RUMBLE_STRONG, 0);
        }
    }
}
