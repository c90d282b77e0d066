#include "net/wire.h"

#include <string.h>

static const struct {
    const char *name, *text;
} refusals[REFUSALS] = {
    [REFUSAL_NONE] = {.name = "closed", .text = "the room was left"},
    [REFUSAL_VERSION] = {.name = "version",
                         .text = "this release and the server's cannot play together"},
    [REFUSAL_NO_ROOM] = {.name = "no_room", .text = "there is no such room, or it has expired"},
    [REFUSAL_CODE_TAKEN] = {.name = "busy", .text = "that code is taken"},
    [REFUSAL_SEAT_IN_USE] = {.name = "elsewhere", .text = "the seat is in use elsewhere"},
    [REFUSAL_ROOM_FULL] = {.name = "full", .text = "the room is full"},
    [REFUSAL_SERVER_FULL] = {.name = "busy", .text = "the server is full"},
    [REFUSAL_TOO_OFTEN] = {.name = "too_often", .text = "too many tries: wait a minute"},
    [REFUSAL_BAD_FRAME] = {.name = "version", .text = "a message was not understood"},
    [REFUSAL_SILENT] = {.name = "unreachable", .text = "the connection went silent"},
    [REFUSAL_ROOM_CLOSED] = {.name = "closed", .text = "the room has closed"},
    [REFUSAL_PUT_OUT] = {.name = "closed", .text = "the screen has put this phone out"},
    [REFUSAL_DOOR_SHUT] = {.name = "full", .text = "the screen takes no more phones"},
    [REFUSAL_UNREACHABLE] = {.name = "unreachable", .text = "the server cannot be reached"},
    [REFUSAL_RESTARTED] = {.name = "restarted",
                           .text = "the server was restarted, which ended the room"},
};

bool room_code_read(const char *text, RoomCode *code) {
    if (strspn(text, "0123456789") != ROOM_CODE_DIGITS || text[ROOM_CODE_DIGITS]) {
        return false;
    }
    memcpy(code->digits, text, sizeof code->digits);
    return true;
}

RoomCode room_code_random(Rng *rng) {
    RoomCode code = {0};
    for (int i = 0; i < ROOM_CODE_DIGITS; i++) {
        code.digits[i] = (char)('0' + rng_below(rng, 10));
    }
    return code;
}

const char *refusal_name(Refusal refusal) {
    return refusals[refusal].name;
}

const char *refusal_text(Refusal refusal) {
    return refusals[refusal].text;
}
