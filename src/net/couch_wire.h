// What is inside the frames of a couch. web/pad/link.js is the phone's side of it.
//
// Nothing queues. The server keeps each phone's latest touch, and counts its presses, so a tap is
// never lost however short it is, and a slow screen costs no memory.
#pragma once

#include "net/wire.h"

enum { MOST_PHONES = 8, PHONE_FACES = 8, WIRE_MAX_SHOW = 32 };

// The bits of PhoneTouch.held.
typedef enum PhoneButton {
    PHONE_LEFT,
    PHONE_RIGHT,
    PHONE_UP,
    PHONE_DOWN,
    PHONE_SOUTH,
    PHONE_EAST,
    PHONE_WEST,
    PHONE_START,
    PHONE_BUTTONS,
} PhoneButton;

// A touch pad reports how far it has been stroked in all, which goes round at PHONE_STROKES. So
// many of its units cross the field.
enum { PHONE_STROKES = 16384, PHONE_STROKES_ACROSS = 2048 };

typedef struct PhoneTouch {
    uint32_t face; // The one that has been picked on this connection, from 1; otherwise 0.
    uint32_t held;
    uint32_t x, y;
} PhoneTouch;

typedef struct PhoneReport {
    uint32_t id;    // It stays the same when the phone comes back, and is 0 in a free place.
    uint32_t visit; // It changes with each connection, and is 0 between them.
    PhoneTouch touch;
    uint8_t
        presses[PHONE_BUTTONS]; // How often each has gone down on this connection. They go round.
} PhoneReport;

// Each reader fails the frame on a number that is out of range.
void touch_write(Writer *frame, const PhoneTouch *touch);
PhoneTouch touch_read(Reader *frame);
void phone_report_write(Writer *frame, const PhoneReport *report);
PhoneReport phone_report_read(Reader *frame);
uint32_t read_below(Reader *frame, uint32_t limit);
