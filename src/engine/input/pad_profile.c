#include "engine/input/pad_profile.h"

#define PAD(name) SDL_GAMEPAD_BUTTON_##name

// clang-format off
const char *const pad_source_names[] = {
    "south", "east", "west", "north", "back", "guide", "start", "left_click", "right_click",
    "left_shoulder", "right_shoulder", "up", "down", "left", "right", "extra_1",
    "paddle_1", "paddle_2", "paddle_3", "paddle_4", "touchpad",
    "extra_2", "extra_3", "extra_4", "extra_5", "extra_6",
    "stick_left", "stick_right", "stick_up", "stick_down",
    "right_stick_left", "right_stick_right", "right_stick_up", "right_stick_down",
    "left_trigger", "right_trigger", NULL,
};

static const char *const labels[PAD_SOURCES] = {
    "A", "B", "X", "Y", "Back", "Guide", "Start", "L3", "R3", "L1", "R1", "↑", "↓", "←", "→", "M1",
    "P1", "P2", "P3", "P4", "Pad", "M2", "M3", "M4", "M5", "M6",
    "L←", "L→", "L↑", "L↓", "R←", "R→", "R↑", "R↓", "L2", "R2",
};
// clang-format on

_Static_assert(COUNT_OF(pad_source_names) == PAD_SOURCES + 1, "each source needs a name");

const int32_t pad_stock_sources[CONTROLS] = {
    PAD(DPAD_UP), PAD(DPAD_LEFT), PAD(DPAD_DOWN), PAD(DPAD_RIGHT), PAD(WEST),
    PAD(NORTH),   PAD(EAST),      PAD(START),     PAD(BACK),       PAD(RIGHT_STICK),
};

// What a source does where no binding says otherwise, so that menus work however a pad is bound.
static const struct {
    unsigned button, action;
} usual[PAD_SOURCES] = {
    [PAD(SOUTH)] = {.button = BUTTON_FIRE, .action = ACTION_CONFIRM},
    [PAD(EAST)] = {.action = ACTION_BACK},
    [PAD(WEST)] = {.action = ACTION_ERASE},
    [PAD(DPAD_LEFT)] = {.action = ACTION_LEFT},
    [PAD(DPAD_RIGHT)] = {.action = ACTION_RIGHT},
    [PAD(DPAD_UP)] = {.action = ACTION_UP},
    [PAD(DPAD_DOWN)] = {.action = ACTION_DOWN},
    [SOURCE_LEFT_STICK] = {.button = BUTTON_LEFT, .action = ACTION_LEFT},
    [SOURCE_LEFT_STICK + 1] = {.button = BUTTON_RIGHT, .action = ACTION_RIGHT},
    [SOURCE_LEFT_STICK + 2] = {.button = BUTTON_UP, .action = ACTION_UP},
    [SOURCE_LEFT_STICK + 3] = {.button = BUTTON_DOWN, .action = ACTION_DOWN},
    [SOURCE_TRIGGERS] = {.button = BUTTON_FIRE_LEFT},
    [SOURCE_TRIGGERS + 1] = {.button = BUTTON_FIRE_RIGHT},
};

void pad_profile_bind(PadProfile *profile, Control control, int source) {
    for (int i = 0; i < CONTROLS; i++) {
        if (profile->sources[i] == source) {
            profile->sources[i] = profile->sources[control];
        }
    }
    profile->sources[control] = source;
}

void pad_profile_restore(PadProfile *profile) {
    SDL_memcpy(profile->sources, pad_stock_sources, sizeof profile->sources);
    if (profile->mapping[0]) {
        profile->sources[CONTROL_FIRE] = PAD(SOUTH);
    }
}

static ControlMeaning meaning_of(const PadProfile *profile, int source, bool swapped) {
    const int menu_source = swapped && source <= PAD(EAST) ? PAD(EAST) - source : source;
    ControlMeaning meaning = {.button = usual[source].button, .action = usual[menu_source].action};
    // A file may give the coin's stock button to another control, which then keeps it.
    for (int i = 0; i < CONTROLS; i++) {
        if (profile->sources[i] == source) {
            meaning.button = control_meanings[i].button;
            if (control_meanings[i].action) {
                meaning.action = control_meanings[i].action;
            }
            break;
        }
    }
    return meaning;
}

void pad_profile_read(const PadProfile *profile, uint64_t sources, int seat, bool swapped,
                      Intent *intent) {
    for (int source = 0; sources >> source; source++) {
        if (sources >> source & 1) {
            const ControlMeaning meaning = meaning_of(profile, source, swapped);
            intent->solo |= meaning.button;
            intent->actions |= meaning.action;
            if (seat >= 0) {
                intent->buttons[seat] |= meaning.button;
            }
        }
    }
}

const char *pad_source_label(SDL_Gamepad *device, int source) {
    // PlayStation's shapes, as near as letters come.
    static const char *const printed[] = {NULL, "A", "B", "X", "Y", "×", "O", "[]", "/\\"};
    const int label = device && source <= PAD(NORTH)
                          ? (int)SDL_GetGamepadButtonLabel(device, (SDL_GamepadButton)source)
                          : 0;
    return label > 0 && label < COUNT_OF(printed) ? printed[label] : labels[source];
}
