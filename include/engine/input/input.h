// Gathers keyboard, pads, mouse and fingers into what the players want on each tick.
// Events arrive at any time and are latched, so a press shorter than a tick still counts.
// A zeroed Input is ready once it has been given its bindings.
#pragma once

#include "engine/input/bursts.h"
#include "engine/input/encoders.h"
#include "engine/input/guns.h"
#include "engine/input/keyboard.h"
#include "engine/input/pads.h"
#include "engine/video/screen.h"

typedef enum Device { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_MOUSE, DEVICE_TOUCH } Device;

// Ten fingers come after the mouse, and then a gun for each seat.
enum { MOUSE_POINTER = 0, GUN_POINTER = 11, MAX_POINTERS = GUN_POINTER + MAX_PLAYERS };

// The mouse, a finger or a gun. Positions are window points.
typedef struct Pointer {
    SDL_FingerID finger;
    Point at, start;        // On the picture, however a shader has bent that.
    Point flat, flat_start; // The same on the window itself.
    bool down;
    bool pressed, released, moved; // Each has happened since the previous tick.
    bool claimed;                  // Its press belongs to a control, and not to the game.
    bool is_stale;     // Its press belongs to an earlier screen, so it works no control.
    bool is_held_back; // That press is kept from the game too, until it has outlasted a double tap.
} Pointer;

// What a screen reader asks of a control.
typedef struct ControlRequest {
    char id[40];   // "" for none.
    bool is_press; // If not, the control only takes the focus.
} ControlRequest;

typedef struct Input {
    // What the players did on this tick.
    Intent held, pressed;
    // The part of those that began on this screen. There is more only in play, where moving and
    // firing go on across a pause.
    Intent fresh_held, fresh_pressed;
    unsigned actions;   // The actions just pressed, plus the repeats of a held direction.
    Point stick;        // The sum of the pads' left sticks, each of which goes from -1 to 1.
    Point stroke;       // The sum of the phones' strokes.
    bool is_from_phone; // A phone has pressed something.
    Pointer pointers[MAX_POINTERS];
    char typed[64];       // UTF-8. '\b' erases a letter, and '\f' all. Empty unless `wants_text`.
    bool service_is_down; // On whichever screen it went down: it is the one button that is for
                          // holding.
    bool any_press;       // Any key, button or touch went down.
    ControlRequest request;
    int coins; // How many went in.
    bool focus_lost;
    bool reshaped; // The window changed its shape at one stroke, as when a phone is turned.

    Device device; // The device that was used last.
    bool mouse_inside;
    int idle_ticks; // Ticks since anyone did anything.
    Bursts bursts;
    Point last_tap;  // Where a pointer last went down, in window points.
    bool is_playing; // Set before each tick: a run is going, and nothing lies over it.
    // Set before each tick too: the focus moves on by itself, every so many ticks, and any press
    // works it.
    bool scans;
    int scan_ticks;
    bool capturing; // Set on each tick by a scene that wants every button, the service one too.
    // Set on each tick by a scene that takes text. Keys that print then mean nothing else.
    bool wants_text;
    bool is_typing;   // Text has begun, and so goes on even if the screen changes round its field.
    KeyLayout layout; // The one in use.
    KeyLayout chosen_layout; // The one that comes back after a loan.
    bool keyboard_is_lent;   // Player 2 has been lent keys on a keyboard that is set up for one.
    KeyBindings bindings[KEY_LAYOUTS];
    // On a cabinet, a keyboard encoder's usual keys work for player 1 if the layout leaves them
    // free. Space has two meanings, and takes the encoder's while an encoder seems to be in use.
    bool accepts_encoder_keys, encoder_keys_in_use;
    Encoders encoders;
    bool seats_locked; // Set during play, so that no pad changes player.
    // While all the other players are elsewhere, every key and pad is this one's. It counts from 1,
    // and 0 is nobody.
    int lone_player;
    int key_seats[KEYBOARD_SEATS]; // While the seats are lent: whose each half of the keyboard is.
    Pads pads;
    Guns guns;
    bool gun_seen[MAX_PLAYERS]; // That seat has a gun, which has pointed at the window.
    int latest_gun;             // The seat whose gun fired last.

    bool keys_down[SDL_SCANCODE_COUNT], keys_pressed[SDL_SCANCODE_COUNT];
    int direction_ticks; // Counts ticks toward a held direction's next repeat; 0 means no repeat.
} Input;

void input_handle(Input *input, const SDL_Event *event, const Screen *screen);
// For a host that has guns of its own. `aim` is in shares of the window.
void input_aim_gun(Input *input, int seat, Point aim, bool trigger, const Screen *screen);
void input_begin_tick(Input *input);

// Forgets this tick's presses.
void input_end_tick(Input *input);
// The screen has changed, so nothing that has begun is meant for it. See bursts.h.
void input_new_screen(Input *input, bool is_unasked);
// Something has come up unasked in one part of the screen, while play goes on in the rest.
void input_interrupt(Input *input);
// For a host that shows the controls to a screen reader.
void input_request(Input *input, const char *id, bool is_press);

// Whether the pointer is down, or was tapped within this tick, and no control has claimed it.
static inline bool pointer_is_active(const Pointer *pointer) {
    return (pointer->down || pointer->pressed) && !pointer->claimed;
}

// Adds what the key means in the layout that is in use.
void input_read_key(const Input *input, SDL_Scancode key, Intent *intent);
bool input_is_printing_key(SDL_Scancode key);

// The key to name in a prompt for that control; SDL_SCANCODE_UNKNOWN if it has none.
SDL_Scancode input_key_for(const Input *input, int seat, Control control);

// Shakes each seat's pad or, for those with none, a phone that is in use. Each is from 0 to 1.
void input_rumble(Input *input, const float strengths[MAX_PLAYERS]);

// Choosing another layout ends any loan.
void input_choose_layout(Input *input, KeyLayout layout);
// Gives player 2 keys on a keyboard that is set up for one, and takes them back.
void input_lend_keyboard(Input *input, bool is_lent);

// Takes every pad and both halves of the keyboard out of their seats, for the caller to seat as one
// run needs. Nothing is saved, and the second puts them back.
void input_lend_seats(Input *input);
void input_return_seats(Input *input);

// Lends those seats. A pad keeps its own if that is one of them. The rest go in order: to any
// keyboard as far as there are too few pads, and then to the pads.
void input_deal_seats(Input *input, int32_t seats, bool has_keyboard);

// The half of the keyboard that a seat has; NO_SEAT if it has none.
int input_keyboard_half(const Input *input, int seat);

// Whether any key, button or pointer is down.
bool input_any_held(const Input *input);

// Whether anything went down this tick that no control has taken.
bool input_any_unclaimed(const Input *input);

// The layout to use when two must share a keyboard that is set up for one.
static inline KeyLayout input_shared_layout(const Input *input) {
    return input->encoder_keys_in_use ? LAYOUT_MAME : LAYOUT_SHARED;
}

// Whether a mouse or a finger was the last thing used.
static inline bool input_is_pointing(const Input *input) {
    return input->device == DEVICE_MOUSE || input->device == DEVICE_TOUCH;
}
