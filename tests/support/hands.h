// Works the rig's buttons and menus by their labels, as a player with only one device would.
#pragma once

#include "support/rig.h"

// A pad is plugged in for DEVICE_PAD, and returned.
SDL_Joystick *hands_take(Device taken);
// Goes to the button or row whose label has this in it, and presses it.
void hands_choose(const char *label);
// Steps a row's value that many times: to the right, or below 0 to the left.
void hands_step(const char *label, int steps);
// Closes a dialog.
void hands_back(void);
// What a row shows; NULL if the menu has no such row.
const char *hands_value(const char *label);
