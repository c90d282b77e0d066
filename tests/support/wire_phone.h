// A phone at the end of a simulated link, which speaks as web/pad/link.js does.
#pragma once

#include "net/couch.h"

typedef struct WirePhone {
    Transport transport;
    CouchPass pass; // Its token is the phone's own.
    PhoneTouch touch;
    bool has_greeted, is_asleep;
    int quiet_milliseconds;
    Refusal refusal;
    struct {
        uint8_t layout, seat, face, taken, buzzes;
        char language[2];
    } shown;
} WirePhone;

void wire_phone_open(WirePhone *phone, Transport transport, CouchPass pass, uint64_t token);
// Call it once a millisecond.
void wire_phone_step(WirePhone *phone);
// Sends its touch at once, with those PhoneButtons' bits held.
void wire_phone_hold(WirePhone *phone, uint32_t held);
void wire_phone_tap(WirePhone *phone, PhoneButton button);
