// One client's place in a room, with no sockets. It gets in, stays in, comes back by itself after a
// drop, and keeps the ledger of the latest match. Its clock is the tick.
#pragma once

#include "net/ledger.h"

typedef enum LinkState { LINK_CLOSED, LINK_OPENING, LINK_OPEN } LinkState;

// A connection that delivers frames whole and in order, or else closes.
typedef struct Transport {
    void *user;
    void (*open)(void *user, RoomCode code); // Closes any earlier one first.
    void (*close)(void *user);
    LinkState (*state)(void *user);
    void (*send)(void *user, Bytes frame);
    // The frame lasts until the next call. Those that arrived before it closed are still given.
    bool (*receive)(void *user, Bytes *frame);
} Transport;

typedef enum PeerState {
    PEER_OUT,        // It has left, or has been refused.
    PEER_RESTING,    // It will try again shortly.
    PEER_CONNECTING, // It has yet to say hello.
    PEER_ENTERING,   // It is waiting for the welcome, or reading the log.
    PEER_LIVE,
} PeerState;

// What a home says of itself, apart from any match. Only the latest matters.
typedef struct HomeNote {
    int32_t company; // How many people are there; 0 if it has not said, which means one.
    // From a host: the cup that its latest match is a round of.
    int32_t cup_rounds, cup_round;
    int32_t cup_points[MAX_PLAYERS]; // By seat, before that round.
} HomeNote;

typedef struct Peer {
    Transport transport;
    Rng rng;
    RoomCode code;
    uint64_t token; // Whoever shows it again gets the same seat.
    bool makes_room;

    PeerState state;
    Refusal refusal; // Why it is out.
    bool has_been_in;
    bool has_missed_end; // The room, or its seat in it, went while it was out of touch.
    int failed_tries, reconnects;
    int tries_at_seat;                 // How often in a row its seat has been in use.
    int ticks_unheard, ticks_unspoken; // Since the server's last frame, and since its own.

    RoomRole role;
    Presence presence;
    Ledger ledger;
    int matches;        // How many ledgers it has begun.
    bool log_has_match; // The server's log is of the ledger's match.
    bool has_spoken;    // It has taken part in that match since it began or was reloaded.
    Standing told;      // Its own standing, as the log has it.

    HomeNote own_note;     // To be changed at will.
    HomeNote notes[HOMES]; // As the log has them.
    bool is_note_logged;
} Peer;

// `seed` must be unguessable. A `token` of 0 asks for a new seat.
void peer_host(Peer *peer, Transport transport, uint64_t seed);
void peer_join(Peer *peer, Transport transport, uint64_t seed, RoomCode code, uint64_t token);
// Gives up its seat, and frees the ledger.
void peer_leave(Peer *peer);

// Whether it is watching, and the guest's seat has fallen free; and the asking for that seat.
bool peer_sees_free_seat(const Peer *peer);
void peer_ask_for_seat(Peer *peer);

// Call the first at the start of each tick, and the second at its end.
void peer_receive(Peer *peer);
void peer_send(Peer *peer);

// For the host: begins a match of that run, which has not played a tick. False if its tuning is too
// large to send.
bool peer_announce(Peer *peer, const Run *run, int32_t guest_seats, uint32_t last_tick);

// The player's own standing, to be changed at will. NULL for a watcher, or with no match.
Standing *peer_standing(Peer *peer);

// Whether that home can be heard just now.
bool peer_hears(const Peer *peer, int home);
