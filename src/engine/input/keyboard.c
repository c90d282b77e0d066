#include "engine/input/keyboard.h"

#include <SDL3/SDL_keyboard.h>

#define KEY(name) SDL_SCANCODE_##name

const char *const keyboard_layout_names[] = {"solo", "shared", "mame", NULL};

// The columns of the table below, and what each does in a menu.
static const struct {
    Button button;
    unsigned action;
} columns[] = {
    {BUTTON_UP, ACTION_UP},       {BUTTON_LEFT, ACTION_LEFT},     {BUTTON_DOWN, ACTION_DOWN},
    {BUTTON_RIGHT, ACTION_RIGHT}, {BUTTON_FIRE_LEFT, 0},          {BUTTON_FIRE, 0},
    {BUTTON_FIRE_RIGHT, 0},       {BUTTON_START, ACTION_CONFIRM},
};

// clang-format off
static const SDL_Scancode layouts[][MAX_PLAYERS][COUNT_OF(columns)] = {
    [LAYOUT_SOLO] = {
        {KEY(UP), KEY(LEFT), KEY(DOWN), KEY(RIGHT), KEY(Q),     KEY(W),    KEY(E),     KEY(RETURN)}},
    [LAYOUT_SHARED] = {
        {KEY(W),  KEY(A),    KEY(S),    KEY(D),     KEY(C),     KEY(V),    KEY(B),     KEY(1)},
        {KEY(UP), KEY(LEFT), KEY(DOWN), KEY(RIGHT), KEY(J),     KEY(K),    KEY(L),     KEY(2)}},
    [LAYOUT_MAME] = {
        {KEY(UP), KEY(LEFT), KEY(DOWN), KEY(RIGHT), KEY(LCTRL), KEY(LALT), KEY(SPACE), KEY(1)},
        {KEY(R),  KEY(D),    KEY(F),    KEY(G),     KEY(A),     KEY(S),    KEY(Q),     KEY(2)}},
};
// clang-format on

// These work in every layout, in menus and in one-player games.
static const struct {
    SDL_Scancode key;
    unsigned solo, actions;
} common[] = {
    {KEY(LEFT), BUTTON_LEFT, ACTION_LEFT},
    {KEY(RIGHT), BUTTON_RIGHT, ACTION_RIGHT},
    {KEY(UP), BUTTON_UP, ACTION_UP},
    {KEY(DOWN), BUTTON_DOWN, ACTION_DOWN},
    {KEY(A), BUTTON_LEFT, 0},
    {KEY(D), BUTTON_RIGHT, 0},
    {KEY(SPACE), BUTTON_FIRE, ACTION_CONFIRM},
    {KEY(RETURN), BUTTON_START, ACTION_CONFIRM},
    {KEY(KP_ENTER), BUTTON_START, ACTION_CONFIRM},
    {KEY(ESCAPE), 0, ACTION_BACK | ACTION_PAUSE},
    {KEY(AC_BACK), 0, ACTION_BACK | ACTION_PAUSE},
    {KEY(P), 0, ACTION_PAUSE},
    {KEY(TAB), 0, ACTION_NEXT},
    {KEY(BACKSPACE), 0, ACTION_ERASE},
};

void keyboard_read(KeyLayout layout, SDL_Scancode key, Intent *intent) {
    unsigned solo = 0;
    unsigned actions = 0;
    for (int seat = 0; seat < MAX_PLAYERS && key != SDL_SCANCODE_UNKNOWN; seat++) {
        for (int i = 0; i < COUNT_OF(columns); i++) {
            if (layouts[layout][seat][i] == key) {
                intent->buttons[seat] |= columns[i].button;
                solo |= seat == 0 ? columns[i].button : 0;
                actions |= columns[i].action;
            }
        }
    }
    for (int i = 0; i < COUNT_OF(common); i++) {
        if (common[i].key == key) {
            solo |= common[i].solo;
            actions |= common[i].actions;
        }
    }
    intent->solo |= solo;
    intent->actions |= actions;
}

const char *keyboard_label(KeyLayout layout, int seat, Button button) {
    static const struct {
        SDL_Scancode key;
        const char *label;
    } short_names[] = {
        {KEY(LEFT), "←"},     {KEY(RIGHT), "→"},  {KEY(UP), "↑"},         {KEY(DOWN), "↓"},
        {KEY(LCTRL), "Ctrl"}, {KEY(LALT), "Alt"}, {KEY(RETURN), "Enter"}, {KEY(SPACE), "Spc"},
    };
    SDL_Scancode key = SDL_SCANCODE_UNKNOWN;
    for (int i = 0; i < COUNT_OF(columns); i++) {
        key = columns[i].button == button ? layouts[layout][seat][i] : key;
    }
    for (int i = 0; i < COUNT_OF(short_names); i++) {
        if (short_names[i].key == key) {
            return short_names[i].label;
        }
    }
    if (key == SDL_SCANCODE_UNKNOWN) {
        return NULL;
    }
    return SDL_GetKeyName(SDL_GetKeyFromScancode(key, SDL_KMOD_NONE, true));
}
