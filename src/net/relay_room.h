// For relay.c and relay_couch.c: what a room holds, and how rooms and their logs are dealt between
// addresses.
#pragma once

#include "net/couch_wire.h"
#include "net/relay.h"

enum { PLACES = ROLE_WATCHER + MOST_WATCHERS };

typedef struct RelaySeat {
    bool is_taken;
    uint64_t token;
    uint64_t heard_at;
} RelaySeat;

typedef struct RelayPhone {
    RelaySeat seat;
    PhoneReport report;
    bool is_report_due;
    uint8_t show[WIRE_MAX_SHOW]; // The screen's latest for it.
    size_t show_size;
} RelayPhone;

// The screen is the room's host and its first member. Each phone's member follows, by its place.
typedef struct RelayCouch {
    uint64_t key;
    bool is_shut;
    uint32_t visits;
    RelayPhone phones[MOST_PHONES];
} RelayCouch;

_Static_assert(1 + MOST_PHONES <= PLACES, "a couch's members must fit in a room");

typedef struct RelayRoom {
    RoomCode code;
    Origin *origin;          // Of whoever made it.
    Member *members[PLACES]; // The two players, and then the watchers.
    RelaySeat seats[ROLE_WATCHER];
    Presence presence;
    Writer log; // Its data grows.
    uint64_t played_at;
    RelayCouch *couch; // NULL in a room for two homes.
    bool is_closed;    // Its members are sent the rest of the log, and are then put out.
} RelayRoom;

// NULL if no open room has that code.
RelayRoom *relay_room_find(const Relay *relay, RoomCode code);

// Makes the room that the member has asked for, with its host's seat taken by that token.
Refusal relay_room_make(Relay *relay, const Member *member, uint64_t token, uint64_t now,
                        RelayRoom **made);

// Whether the member's address may ask for another code; and the counting of a wrong one.
bool relay_may_guess(const Relay *relay, const Member *member, uint64_t now);
void relay_count_miss(Relay *relay, const Member *member, uint64_t now);

bool relay_room_is_attended(const RelayRoom *room);
// `but` is optional.
void relay_room_wake(Relay *relay, RelayRoom *room, const Member *but);

// The first lets its members read to the end of the log. The second puts them out, and frees it.
void relay_room_close(Relay *relay, RelayRoom *room);
void relay_room_remove(Relay *relay, int index);

// It may remove other rooms to find the memory. False if it is this room's own log that takes too
// much.
bool relay_room_grow_log(Relay *relay, RelayRoom *room, size_t capacity);
void relay_room_clear_log(Relay *relay, RelayRoom *room);

// These are relay_couch.c's part of the functions in relay.h. Each frame comes with its type read.
Refusal relay_couch_greet(Relay *relay, Member *member, FrameType type, Reader frame, uint64_t now);
Refusal relay_couch_take(Relay *relay, Member *member, FrameType type, Reader frame, uint64_t now);
void relay_couch_note_gone(Relay *relay, RelayRoom *room, int place);
void relay_couch_write(Member *member, Writer *frame);
