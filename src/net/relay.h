// The server's rooms, with no sockets. Its owner tells it what each connection has sent, and asks
// it what to send. Times are milliseconds.
//
// A room has one log, and each member only a place in it. So nothing queues up for a slow watcher,
// and whoever comes late or comes back is simply sent the log from its start.
#pragma once

#include "net/ration.h"
#include "net/wire.h"

enum {
    RELAY_MOST_ROOMS = 1000,
    RELAY_SURE_ROOMS = 100, // An address with no more than this never loses one that is in use.
    RELAY_CLOSED_CODES = 1024,
    RELAY_ORIGINS = 4096, // Addresses are hashed into this many slots, and are not kept.
    RELAY_MEMBERS_AN_ORIGIN = 600,
    RELAY_LOG_LIMIT = 12 * 1024 * 1024,   // Bytes, for one room: more than two hours of play.
    RELAY_LOGS_LIMIT = 256 * 1024 * 1024, // Bytes, for all of them.
    RELAY_AWAY_AFTER = 1500,
    RELAY_DROP_AFTER = 10 * 1000,
    RELAY_GUEST_KEPT = 70 * 1000,
    RELAY_HOST_KEPT = 10 * 60 * 1000, // Long enough to go and send the link.
    RELAY_ROOM_KEPT = 60 * 60 * 1000, // With nothing played in it.
};

// One connection. Its owner gives it a place that does not move, and reads only `owner`.
typedef struct Member {
    void *owner;
    struct RelayRoom *room; // NULL before its hello, and once it has been put out.
    RoomCode code;
    uint32_t origin;
    RoomRole role;
    size_t cursor; // How much of the log it has been sent.
    uint64_t heard_at, told_at;
    Ration frames;
    bool welcome_due, is_live;
    bool presence_due;    // On a couch, it is the reports or the show that is due.
    const char *home_url; // The relay's, for a screen.
    Refusal refusal;      // To be sent, after which the connection closes.
    bool is_done;
} Member;

typedef struct Origin {
    int members, rooms;
    size_t log_bytes; // Of the rooms that it has made.
    Ration arrivals, new_rooms, misses;
} Origin;

typedef struct Relay {
    void (*wake)(void *owner); // That member has something to be sent.
    bool has_only_couches;     // It refuses rooms for two homes.
    // Optional: the server's URL in its own network, for a screen that reaches it as localhost.
    char home_url[80];
    struct RelayRoom *rooms[RELAY_MOST_ROOMS];
    int room_count;
    size_t log_bytes;
    Origin origins[RELAY_ORIGINS];
    // The codes of the latest rooms to have closed, in a ring. Someone who comes back to a room
    // that is neither open nor here knows that the server has been restarted.
    RoomCode closed_codes[RELAY_CLOSED_CODES];
    unsigned closings;
} Relay;

// `origin` is any hash of the address that it comes from.
void relay_arrive(Relay *relay, Member *member, void *owner, RoomCode code, uint32_t origin,
                  uint64_t now);
void relay_receive(Relay *relay, Member *member, Bytes frame, uint64_t now);
void relay_refuse(Relay *relay, Member *member, Refusal refusal);
// Call it when the connection has closed, for whatever reason.
void relay_depart(Relay *relay, Member *member);

// Writes the next frame for it, if there is one, to a writer with room for WIRE_MAX_FRAME. Close
// the connection after the frame that sets `is_done`.
bool relay_next_frame(Member *member, Writer *frame, uint64_t now);
bool relay_has_more(const Member *member);

// Call it a few times a second. It notices silence, and ends rooms that have expired.
void relay_sweep(Relay *relay, uint64_t now);

// Frees the rooms. Every member must have departed.
void relay_close(Relay *relay);
