// A mouse or a light gun for each seat. A zeroed Guns has none, and all mice then move one pointer.
//
// SDL says which device an event came from only while the mouse is in relative mode, so the host
// turns that on. Places here are shares of the window, from 0 to 1, before any turn of the picture.
#pragma once

#include "engine/video/screen.h"
#include "sim/tick.h"

enum { GUN_SEATS = 2 }; // Those that can have a mouse or a gun of their own on a desktop.

typedef enum GunKind { GUNS_NONE, GUNS_MICE, GUNS_LIGHT } GunKind;
extern const char *const gun_kind_names[];

// The calibration's two targets lie this many thousandths across and down the window.
enum { GUN_RANGE = 1000, GUN_NEAR = 150, GUN_FAR = 850 };

typedef struct GunCalibration {
    char device[80]; // Its name, and its place among others of that name; "" for any.
    int32_t left, top, right, bottom; // Where it said that the targets were, in thousandths.
} GunCalibration;

typedef struct Gun {
    SDL_MouseID id; // 0 until a device has taken this seat.
    Point reported; // Where the device says that it points.
    bool trigger;
} Gun;

typedef struct Guns {
    GunKind kind;
    Gun seats[GUN_SEATS];
    GunCalibration calibrations[GUN_SEATS];
} Guns;

// Devices take their seats afresh if anything has changed.
void guns_set_up(Guns *guns, GunKind kind, const GunCalibration calibrations[GUN_SEATS]);

// Takes a mouse's motion, button or removal. Returns the seat whose gun it changed, or -1.
int guns_handle(Guns *guns, const SDL_Event *event, const Screen *screen);

// Where the seat's gun really points.
Point guns_aim(const Guns *guns, int seat);

// Writes what GunCalibration calls that device.
void guns_name_device(SDL_MouseID id, GunCalibration *calibration);
