// For relay.c: what a room holds, and how rooms and their logs are dealt between addresses.
#pragma once

#include "net/relay.h"

enum { PLACES = ROLE_WATCHER + MOST_WATCHERS };

typedef struct RelaySeat {
    bool is_taken;
    uint64_t token;
    uint64_t heard_at;
} RelaySeat;

typedef struct RelayRoom {
    RoomCode code;
    Origin *origin;          // Of whoever made it.
    Member *members[PLACES]; // The two players, and then the watchers.
    RelaySeat seats[ROLE_WATCHER];
    Presence presence;
    Writer log; // Its data grows.
    uint64_t played_at;
    bool is_closed; // Its members are sent the rest of the log, and are then put out.
} RelayRoom;

bool relay_room_is_attended(const RelayRoom *room);
// `but` is optional.
void relay_room_wake(Relay *relay, RelayRoom *room, const Member *but);

// The first lets its members read to the end of the log. The second puts them out, and frees it.
void relay_room_close(Relay *relay, RelayRoom *room);
void relay_room_remove(Relay *relay, int index);

// For a full server: removes a room of an address that would still have more than the one that
// asks. False if there is none to spare.
bool relay_room_make_way(Relay *relay, const Origin *asker);

// It may remove other rooms to find the memory. False if it is this room's own log that takes too
// much.
bool relay_room_grow_log(Relay *relay, RelayRoom *room, size_t capacity);
void relay_room_clear_log(Relay *relay, RelayRoom *room);
