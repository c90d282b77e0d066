// What a client and the server say to each other in a room. docs/protocol.md has the whole story.
//
// Each frame is one WebSocket message, and begins with its type. The server keeps a log of what the
// two homes have said since the match began, and sends it on to everyone. It does not read it:
// ledger.h has what is inside.
#pragma once

#include "base/bytes.h"
#include "sim/rng.h"

enum {
    PROTOCOL_VERSION = 1,
    ROOM_CODE_DIGITS = 8,
    MOST_WATCHERS = 8,
    WIRE_MAX_REMARK = 64,       // Bytes in what a player says, other than a set-up.
    WIRE_MAX_SETUP = 60 * 1024, // Bytes.
    WIRE_MAX_FRAME = 64 * 1024, // Bytes.
};

typedef enum FrameType {
    // From a client.
    // The protocol's version, whether to make the room, the seat's token, and optionally whether
    // the client is new to the room.
    FRAME_HELLO,
    FRAME_BEAT,      // Nothing: the client is still there.
    FRAME_BYE,       // The seat is given up. The host's ends the room.
    FRAME_NEW_MATCH, // The host's remark, with which the log begins anew.
    FRAME_REMARK,    // A player's remark, for the log.
    // From the server.
    FRAME_WELCOME,   // The client's RoomRole. The whole log follows.
    FRAME_PRESENCE,  // A Presence, on each change, and when there has been nothing else to say.
    FRAME_LOG,       // Entries, each a seat and a block.
    FRAME_CAUGHT_UP, // From here on the log is live, and leaves out the client's own remarks.
    FRAME_REFUSED,   // A Refusal. The server then closes. This number is the same in every version.

    // A room may instead be a couch: one screen and its phones, with no log. See couch_wire.h.
    FRAME_SCREEN_HELLO, // The version, the screen's token and the couch's key. It makes the couch.
    FRAME_PHONE_HELLO,  // The version, the phone's token and the couch's key.
    FRAME_TOUCH,        // From a phone: its PhoneTouch, on each change and as a beat.
    FRAME_SHOW,    // From the screen: a place, and what that phone is to show. It is passed on.
    FRAME_PUT_OUT, // From the screen: a place.
    FRAME_DOOR,    // From the screen: whether newcomers are kept out.
    FRAME_PHONES,  // To the screen: a PhoneReport for each phone that has been heard from.
} FrameType;

// A room joins two homes, each of which plays one seat of a match or more. The set-up says which.
typedef enum RoomRole { ROLE_HOST, ROLE_GUEST, ROLE_WATCHER } RoomRole;
enum { HOMES = ROLE_WATCHER };

typedef enum Attendance { SEAT_EMPTY, SEAT_AWAY, SEAT_PRESENT } Attendance;

typedef struct Presence {
    uint32_t seats[HOMES]; // Each is an Attendance.
    uint32_t watchers;
    uint32_t guests_so_far; // It tells a new guest from one who has come back.
} Presence;

typedef enum Refusal {
    REFUSAL_NONE,
    REFUSAL_VERSION,
    REFUSAL_NO_ROOM,
    REFUSAL_CODE_TAKEN,
    REFUSAL_SEAT_IN_USE, // Another connection with that token is still talking.
    REFUSAL_ROOM_FULL,
    REFUSAL_SERVER_FULL,
    REFUSAL_TOO_OFTEN,
    REFUSAL_BAD_FRAME,
    REFUSAL_SILENT,
    REFUSAL_ROOM_CLOSED,
    // These are the client's own findings; no server sends them.
    REFUSAL_UNREACHABLE,
    REFUSAL_RESTARTED, // The server knows nothing of a room that the client was in.
    // Only a phone is sent these.
    REFUSAL_PUT_OUT,
    REFUSAL_DOOR_SHUT,
    REFUSALS,
} Refusal;

typedef struct RoomCode {
    char digits[ROOM_CODE_DIGITS + 1];
} RoomCode;

// False unless the text is exactly a code.
bool room_code_read(const char *text, RoomCode *code);
RoomCode room_code_random(Rng *rng);

// A word for the string that explains it, and a sentence in English.
const char *refusal_name(Refusal refusal);
const char *refusal_text(Refusal refusal);
