#include "net/relay_room.h"

#include "base/memory.h"

#include <string.h>

static const Rate NEW_ROOMS = {.burst = 500, .per_minute = 60};
static const Rate MISSES = {.burst = 60, .per_minute = 20};

RelayRoom *relay_room_find(const Relay *relay, RoomCode code) {
    for (int i = 0; i < relay->room_count; i++) {
        if (!relay->rooms[i]->is_closed && strcmp(relay->rooms[i]->code.digits, code.digits) == 0) {
            return relay->rooms[i];
        }
    }
    return NULL;
}

bool relay_may_guess(const Relay *relay, const Member *member, uint64_t now) {
    return ration_has(&relay->origins[member->origin].misses, MISSES, now);
}

void relay_count_miss(Relay *relay, const Member *member, uint64_t now) {
    ration_take(&relay->origins[member->origin].misses, MISSES, 1, now);
}

void relay_room_wake(Relay *relay, RelayRoom *room, const Member *but) {
    for (int i = 0; i < PLACES; i++) {
        if (room->members[i] && room->members[i] != but) {
            relay->wake(room->members[i]->owner);
        }
    }
}

void relay_room_close(Relay *relay, RelayRoom *room) {
    if (!room->is_closed) {
        relay->closed_codes[relay->closings++ % RELAY_CLOSED_CODES] = room->code;
    }
    room->is_closed = true;
    relay_room_wake(relay, room, NULL);
}

void relay_room_clear_log(Relay *relay, RelayRoom *room) {
    relay->log_bytes -= room->log.capacity;
    room->origin->log_bytes -= room->log.capacity;
    free(room->log.data);
    room->log = (Writer){0};
    for (int i = 0; i < PLACES; i++) {
        if (room->members[i]) {
            room->members[i]->cursor = 0;
        }
    }
}

void relay_room_remove(Relay *relay, int index) {
    RelayRoom *room = relay->rooms[index];
    for (int i = 0; i < PLACES; i++) {
        if (room->members[i]) {
            relay_refuse(relay, room->members[i], REFUSAL_SERVER_FULL);
        }
    }
    relay_room_close(relay, room);
    relay_room_clear_log(relay, room);
    room->origin->rooms--;
    free(room->couch);
    free(room);
    relay->rooms[index] = relay->rooms[--relay->room_count];
}

// The longest log of the address whose logs take most.
static int greediest_log(const Relay *relay) {
    int worst = 0;
    for (int i = 1; i < relay->room_count; i++) {
        const RelayRoom *room = relay->rooms[i];
        const RelayRoom *other = relay->rooms[worst];
        if (room->origin == other->origin ? room->log.capacity > other->log.capacity
                                          : room->origin->log_bytes > other->origin->log_bytes) {
            worst = i;
        }
    }
    return worst;
}

bool relay_room_grow_log(Relay *relay, RelayRoom *room, size_t capacity) {
    const size_t more = capacity - room->log.capacity;
    while (relay->log_bytes + more > RELAY_LOGS_LIMIT) {
        const int worst = greediest_log(relay);
        if (relay->rooms[worst] == room) {
            return false;
        }
        relay_room_remove(relay, worst);
    }
    relay->log_bytes += more;
    room->origin->log_bytes += more;
    room->log.capacity = capacity;
    room->log.data = memory_resize(room->log.data, capacity, 1);
    return true;
}

bool relay_room_is_attended(const RelayRoom *room) {
    bool has_member = false;
    for (int i = 0; i < PLACES; i++) {
        has_member |= room->members[i] != NULL;
    }
    return has_member;
}

// An empty room goes before one that is in use, then one of the address that has most, and then the
// one in which nothing has been played for longest.
static bool goes_first(const RelayRoom *room, const RelayRoom *other) {
    if (relay_room_is_attended(room) != relay_room_is_attended(other)) {
        return relay_room_is_attended(other);
    }
    return room->origin->rooms != other->origin->rooms ? room->origin->rooms > other->origin->rooms
                                                       : room->played_at < other->played_at;
}

// For a full server: removes a room of an address that would still have more than the one that
// asks. False if there is none to spare.
static bool make_way(Relay *relay, const Origin *asker) {
    int worst = -1;
    for (int i = 0; i < relay->room_count; i++) {
        const RelayRoom *room = relay->rooms[i];
        const int held = room->origin->rooms;
        if (held > asker->rooms + 1 && (held > RELAY_SURE_ROOMS || !relay_room_is_attended(room)) &&
            (worst < 0 || goes_first(room, relay->rooms[worst]))) {
            worst = i;
        }
    }
    if (worst >= 0) {
        relay_room_remove(relay, worst);
    }
    return worst >= 0;
}

Refusal relay_room_make(Relay *relay, const Member *member, uint64_t token, uint64_t now,
                        RelayRoom **made) {
    Origin *origin = &relay->origins[member->origin];
    if (!ration_take(&origin->new_rooms, NEW_ROOMS, 1, now)) {
        return REFUSAL_TOO_OFTEN;
    }
    if (relay->room_count == RELAY_MOST_ROOMS && !make_way(relay, origin)) {
        return REFUSAL_SERVER_FULL;
    }
    RelayRoom *room = *made = relay->rooms[relay->room_count++] = NEW(RelayRoom);
    room->code = member->code;
    room->origin = origin;
    room->played_at = now;
    room->seats[ROLE_HOST] = (RelaySeat){.is_taken = true, .token = token, .heard_at = now};
    origin->rooms++;
    return REFUSAL_NONE;
}
