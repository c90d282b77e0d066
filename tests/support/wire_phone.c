#include "support/wire_phone.h"

#include <string.h>

enum { BEAT_MILLISECONDS = 120 };

void wire_phone_open(WirePhone *phone, Transport transport, CouchPass pass, uint64_t token) {
    *phone = (WirePhone){.transport = transport, .pass = pass};
    phone->pass.token = token;
    transport.open(transport.user, pass.code);
}

void wire_phone_hold(WirePhone *phone, uint32_t held) {
    uint8_t bytes[32];
    Writer frame = {.data = bytes, .capacity = sizeof bytes};
    phone->touch.held = held;
    phone->quiet_milliseconds = 0;
    write_unsigned(&frame, FRAME_TOUCH);
    touch_write(&frame, &phone->touch);
    phone->transport.send(phone->transport.user, (Bytes){.data = bytes, .size = frame.size});
}

void wire_phone_tap(WirePhone *phone, PhoneButton button) {
    wire_phone_hold(phone, 1U << button);
    wire_phone_hold(phone, 0);
}

static void greet(WirePhone *phone) {
    uint8_t bytes[32];
    Writer frame = {.data = bytes, .capacity = sizeof bytes};
    write_unsigned(&frame, FRAME_PHONE_HELLO);
    write_unsigned(&frame, PROTOCOL_VERSION);
    write_u64(&frame, phone->pass.token);
    write_u64(&frame, phone->pass.key);
    phone->transport.send(phone->transport.user, (Bytes){.data = bytes, .size = frame.size});
    phone->has_greeted = true;
}

void wire_phone_step(WirePhone *phone) {
    const Transport *link = &phone->transport;
    if (!link->user || phone->is_asleep || phone->refusal || link->state(link->user) != LINK_OPEN) {
        return;
    }
    if (!phone->has_greeted) {
        greet(phone);
    }
    for (Bytes frame; link->receive(link->user, &frame);) {
        if (frame.data[0] == FRAME_REFUSED) {
            phone->refusal = (Refusal)frame.data[1];
        } else if (frame.size == 1 + sizeof phone->shown) {
            memcpy(&phone->shown, frame.data + 1, sizeof phone->shown);
        }
    }
    if (++phone->quiet_milliseconds >= BEAT_MILLISECONDS) {
        wire_phone_hold(phone, phone->touch.held);
    }
}
