// Drives the whole program tick by tick through SDL events, off screen unless told otherwise.
// There is one at a time, with a home folder of its own that lasts until the test ends.
#pragma once

#include "app/app.h"
#include "app/registry.h"
#include "engine/ui/tree.h"
#include "support/check.h"

extern App *rig;
extern Phrase rig_languages; // The system's, for the next that is opened.
extern char rig_home[PATH_SIZE];

// cmocka fixtures.
int rig_setup(void **state);
int rig_teardown(void **state);
#define RIG_TEST(name) cmocka_unit_test_setup_teardown(name, rig_setup, rig_teardown)

// Closes any open one first, as a restart would. `arguments` is a command line, in which
// HOME/ begins a path in the home folder.
void rig_open(const char *arguments);
void rig_open_window(const char *arguments);
void rig_close(void);

void rig_ticks(int count);
const char *rig_scene(void);
void rig_wait_for(const char *scene, int most_ticks);

// Lets bots play the run that is going.
void rig_seat_bots(BotSkill skill);

void rig_key(SDL_Scancode key, bool down);
void rig_tap_key(SDL_Scancode key); // Down and up within one tick, and then that tick.
void rig_text(const char *text);    // As if it had been typed, with no tick.
void rig_finger(SDL_EventType type, int finger, Point at);
void rig_mouse(bool down, Point at);

const Ui *rig_ui(void); // The topmost scene's.
// The control that has these words as its id or on it, or else the first with them in its label;
// NULL if none has. The other two give its place and its middle, and fail if there is none.
const UiNode *rig_find(const char *words);
Rect rig_place(const char *words);
Point rig_button(const char *words);
// The label of the node with that id; "" if there is none.
const char *rig_words(const char *id);
void rig_tap(Point at);
// Waits, as a person would, until a new screen takes presses.
void rig_settle(void);
// Settles, and taps the button whose label has this in it.
void rig_press(const char *label);
// Gives the window a new size, as turning a phone does.
void rig_resize(int width, int height);

SDL_Joystick *rig_plug_pad(void);
// The same, from a description whose type and counts the caller has filled in.
SDL_Joystick *rig_plug(SDL_VirtualJoystickDesc description);
void rig_unplug_pad(SDL_Joystick *pad);
void rig_tap_pad(SDL_Joystick *pad, SDL_GamepadButton button);

// Files in the home folder. What is read stays valid until the next read; NULL if it is missing.
void rig_write(const char *name, const char *text);
void rig_write_bytes(const char *name, Bytes bytes);
void rig_remove(const char *name); // A folder goes with all that is in it.
const char *rig_read(const char *name);
Bytes rig_read_bytes(const char *name);

// All that has been logged during this test.
const char *rig_log(void);
// The notice on screen, or "".
const char *rig_notice(void);
// Draws a frame, and gives the colour at a pixel as 0xRRGGBB.
uint32_t rig_pixel(int x, int y);
