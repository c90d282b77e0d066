#include "engine/input/encoders.h"

#include <SDL3/SDL_log.h>

enum { PUSHED = 20000, MOST_AXES = 16 };

void encoders_close(Encoders *encoders) {
    for (int i = 0; i < MAX_PADS; i++) {
        if (encoders->list[i].device) {
            SDL_CloseJoystick(encoders->list[i].device);
        }
    }
    SDL_zerop(encoders);
}

// Finds the encoder with that id or, if the id is 0, a free slot.
static Encoder *find(Encoders *encoders, SDL_JoystickID id) {
    for (Encoder *encoder = encoders->list; encoder < encoders->list + MAX_PADS; encoder++) {
        if (encoder->device ? SDL_GetJoystickID(encoder->device) == id : id == 0) {
            return encoder;
        }
    }
    return NULL;
}

static void add_mapping(const PadProfile *profile) {
    char line[sizeof *profile];
    SDL_snprintf(line, sizeof line, "%s,*,%s", profile->model,
                 profile->mapping); // * keeps its name.
    if (profile->mapping[0] && SDL_AddGamepadMapping(line) < 0) {
        SDL_Log("the mapping of '%s' is faulty: %s", profile->name, SDL_GetError());
    }
}

void encoders_teach(Pads *pads, SDL_JoystickID id, char elements[CONTROLS][ELEMENT_SIZE]) {

    static const char *const targets[CONTROLS] = {"dpup", "dpleft", "dpdown", "dpright",   "x", "a",
                                                  "b",    "start",  "back",   "rightstick"};
    PadProfile *profile = pads_profile(pads, id);
    profile->mapping[0] = '\0';
    for (int i = 0; i < CONTROLS; i++) {
        const size_t used = SDL_strlen(profile->mapping);
        if (elements[i][0]) {
            SDL_snprintf(profile->mapping + used, sizeof profile->mapping - used, "%s:%s,",
                         targets[i], elements[i]);
        }
    }
    pad_profile_restore(profile);
    pads->profiles_changed = true;
    add_mapping(profile);
}

// Some axes rest at one end, so only one that has left its resting place counts.
static bool push_axis(Encoder *encoder, const SDL_JoyAxisEvent *axis) {
    Sint16 rest = 0;
    SDL_GetJoystickAxisInitialState(encoder->device, axis->axis, &rest);
    const bool away = SDL_abs(axis->value) > PUSHED && SDL_abs(axis->value - rest) > PUSHED;
    const uint32_t bit = away ? 1U << (2 * axis->axis + (axis->value > 0)) : 0;
    const bool fresh = (bit & ~encoder->pushed) != 0;
    encoder->pushed = (encoder->pushed & ~(3U << 2 * axis->axis)) | bit;
    return fresh;
}

static void read_press(Encoders *encoders, Encoder *encoder, const SDL_Event *event) {
    const unsigned hat = event->type == SDL_EVENT_JOYSTICK_HAT_MOTION ? event->jhat.value : 0;
    if (event->type == SDL_EVENT_JOYSTICK_BUTTON_DOWN) {
        SDL_snprintf(encoders->element, ELEMENT_SIZE, "b%d", event->jbutton.button);
    } else if (hat && !(hat & (hat - 1))) { // Not a diagonal.
        SDL_snprintf(encoders->element, ELEMENT_SIZE, "h%d.%u", event->jhat.hat, hat);
    } else if (event->type == SDL_EVENT_JOYSTICK_AXIS_MOTION && event->jaxis.axis < MOST_AXES &&
               push_axis(encoder, &event->jaxis)) {
        SDL_snprintf(encoders->element, ELEMENT_SIZE, "%ca%d", event->jaxis.value < 0 ? '-' : '+',
                     event->jaxis.axis);
    } else {
        return;
    }
    encoders->pressed_on = event->jdevice.which;
}

void encoders_handle(Encoders *encoders, Pads *pads, const SDL_Event *event) {
    if (event->type < SDL_EVENT_JOYSTICK_AXIS_MOTION || event->type > SDL_EVENT_JOYSTICK_REMOVED) {
        return;
    }
    const SDL_JoystickID id = event->jdevice.which;
    Encoder *encoder = find(encoders, id);
    if (event->type == SDL_EVENT_JOYSTICK_ADDED && !encoder && !SDL_IsGamepad(id)) {
        add_mapping(pads_profile(pads, id));
        encoder = find(encoders, 0);
        if (encoder) {
            *encoder = (Encoder){.device = SDL_OpenJoystick(id)};
        }
    } else if (encoder && event->type == SDL_EVENT_JOYSTICK_REMOVED) {
        SDL_CloseJoystick(encoder->device);
        encoder->device = NULL;
    } else if (encoder && !SDL_IsGamepad(id)) {
        read_press(encoders, encoder, event);
    }
}
