#include "engine/input/keyboard.h"

#include "platform/platform.h"

#define KEY(name) SDL_SCANCODE_##name

const char *const keyboard_layout_names[] = {"solo", "shared", "mame", NULL};

// clang-format off
const KeyBindings keyboard_stock[KEY_LAYOUTS] = {
    [LAYOUT_SOLO] = {.keys = {
        {KEY(UP), KEY(LEFT), KEY(DOWN), KEY(RIGHT), KEY(Q),     KEY(W),    KEY(E),     KEY(RETURN)}}},
    [LAYOUT_SHARED] = {.keys = {
        {KEY(W),  KEY(A),    KEY(S),    KEY(D),     KEY(C),     KEY(V),    KEY(B),     KEY(1)},
        {KEY(UP), KEY(LEFT), KEY(DOWN), KEY(RIGHT), KEY(J),     KEY(K),    KEY(L),     KEY(2)}}},
    [LAYOUT_MAME] = {.keys = {
        {KEY(UP), KEY(LEFT), KEY(DOWN), KEY(RIGHT), KEY(LCTRL), KEY(LALT), KEY(SPACE), KEY(1)},
        {KEY(R),  KEY(D),    KEY(F),    KEY(G),     KEY(A),     KEY(S),    KEY(Q),     KEY(2)}}},
};
// clang-format on

// These work in every layout, in menus and in one-player games, unless a binding says otherwise.
static const struct {
    SDL_Scancode key;
    unsigned solo, actions;
} common[] = {
    {.key = KEY(LEFT), .solo = BUTTON_LEFT, .actions = ACTION_LEFT},
    {.key = KEY(RIGHT), .solo = BUTTON_RIGHT, .actions = ACTION_RIGHT},
    {.key = KEY(UP), .solo = BUTTON_UP, .actions = ACTION_UP},
    {.key = KEY(DOWN), .solo = BUTTON_DOWN, .actions = ACTION_DOWN},
    {.key = KEY(A), .solo = BUTTON_LEFT},
    {.key = KEY(D), .solo = BUTTON_RIGHT},
    {.key = KEY(SPACE), .solo = BUTTON_FIRE, .actions = ACTION_CONFIRM},
    {.key = KEY(RETURN), .solo = BUTTON_START, .actions = ACTION_CONFIRM},
    {.key = KEY(KP_ENTER), .solo = BUTTON_START, .actions = ACTION_CONFIRM},
    {.key = KEY(ESCAPE), .actions = ACTION_BACK | ACTION_PAUSE},
    {.key = KEY(AC_BACK), .actions = ACTION_BACK | ACTION_PAUSE},
    {.key = KEY(P), .actions = ACTION_PAUSE},
    {.key = KEY(TAB), .actions = ACTION_NEXT},
    {.key = KEY(BACKSPACE), .actions = ACTION_ERASE},
    {.key = KEY(F12), .actions = ACTION_SERVICE},
};

void keyboard_read(const KeyBindings *bindings, SDL_Scancode key, Intent *intent) {
    Intent bound = {0};
    for (int i = 0; i < KEYBOARD_SEATS * KEY_CONTROLS && key != SDL_SCANCODE_UNKNOWN; i++) {
        if (bindings->keys[i / KEY_CONTROLS][i % KEY_CONTROLS] == key) {
            bound.buttons[i / KEY_CONTROLS] |= control_meanings[i % KEY_CONTROLS].button;
            bound.actions |= control_meanings[i % KEY_CONTROLS].action;
        }
    }
    const bool is_bound = intent_any_seat(&bound) != 0;
    bound.solo = bound.buttons[0];
    // An encoder's first two buttons type nothing, so where they fire they can also confirm.
    if ((key == KEY(LCTRL) || key == KEY(LALT)) && (intent_any_seat(&bound) & BUTTONS_FIRE)) {
        bound.actions = ACTION_CONFIRM;
    }
    for (int i = 0; i < COUNT_OF(common); i++) {
        if (common[i].key == key) {
            const unsigned actions = common[i].actions & ~(is_bound ? (unsigned)ACTION_PAUSE : 0);
            if (!bound.solo) {
                bound.solo = common[i].solo;
            }
            if (!bound.actions) {
                bound.actions = actions;
            }
        }
    }
    for (int seat = 0; seat < KEYBOARD_SEATS; seat++) {
        intent->buttons[seat] |= bound.buttons[seat];
    }
    intent->solo |= bound.solo;
    if (!is_bound) {
        intent->spare |= bound.solo;
    }
    intent->actions |= bound.actions;
}

bool keyboard_is_bound(const KeyBindings *bindings, SDL_Scancode key) {
    Intent meaning = {0};
    keyboard_read(bindings, key, &meaning);
    return intent_any_seat(&meaning) != 0;
}

bool keyboard_can_bind(SDL_Scancode key) {
    return key != KEY(ESCAPE) && (key < KEY(F1) || key > KEY(F12)) && *SDL_GetScancodeName(key);
}

void keyboard_bind(KeyBindings *bindings, int seat, Control control, SDL_Scancode key) {
    for (int i = 0; i < KEYBOARD_SEATS * KEY_CONTROLS; i++) {
        SDL_Scancode *other = &bindings->keys[i / KEY_CONTROLS][i % KEY_CONTROLS];
        if (*other == key && key != SDL_SCANCODE_UNKNOWN) {
            *other = bindings->keys[seat][control];
        }
    }
    bindings->keys[seat][control] = key;
}

const char *keyboard_label(SDL_Scancode key) {
    static const struct {
        SDL_Scancode key;
        const char *label;
    } short_names[] = {
        {.key = KEY(LEFT), .label = "←"},       {.key = KEY(RIGHT), .label = "→"},
        {.key = KEY(UP), .label = "↑"},         {.key = KEY(DOWN), .label = "↓"},
        {.key = KEY(LCTRL), .label = "Ctrl"},   {.key = KEY(LALT), .label = "Alt"},
        {.key = KEY(LSHIFT), .label = "Shift"}, {.key = KEY(RETURN), .label = "Enter"},
        {.key = KEY(SPACE), .label = "Spc"},
    };
    for (int i = 0; i < COUNT_OF(short_names); i++) {
        if (short_names[i].key == key) {
            return short_names[i].label;
        }
    }
    return SDL_GetKeyName(platform_key_label(key));
}
