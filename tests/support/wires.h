// The real relay behind simulated links, on a clock of its own. A link is as TCP is: frames arrive
// in order or not at all.
#pragma once

#include "net/relay.h"
#include "shell/online/rollback.h"

enum { MOST_WIRES = 12, WIRE_FRAMES = 4096 };

typedef struct Queue {
    struct {
        Blob frame;
        uint64_t due;
    } items[WIRE_FRAMES];
    uint32_t first, end;
    uint64_t last_due;
} Queue;

typedef struct Cable {
    struct Wires *all;
    int delay, jitter;      // Milliseconds, each way.
    uint64_t stalled_until; // Nothing gets through before then.
    bool is_cut;            // Nothing gets through, and neither end is told, until it is reopened.
    LinkState state;
    uint64_t opens_at;
    bool is_member;
    Member member;
    Queue up, down;
    Blob handed_out;
    size_t bytes_up, bytes_down;
} Cable;

typedef struct Wires {
    Relay relay;
    Rng rng;
    uint64_t now; // Milliseconds.
    Cable list[MOST_WIRES];
} Wires;

Wires *wires_create(uint32_t seed);
void wires_destroy(Wires *wires);
Transport wires_transport(Wires *wires, int index);
// Lets one millisecond go by.
void wires_step(Wires *wires);

// A bot at the end of a wire, which plays any match that its room has.
typedef struct WirePlayer {
    Peer peer;
    const Game *own_game; // Optional: one that the arcade does not have.
    int32_t guest_seats;  // In the matches that it announces.
    Match *match;
    Rollback rollback;
    Bot bot;
    int matches_begun;
    bool is_playing, has_menu_open, is_frozen;
    int period, owed; // Microseconds from one tick to the next, and since the last.
} WirePlayer;

// It hosts if `code` is NULL. With a `token` it comes back to that seat.
void wire_player_enter(WirePlayer *player, Wires *wires, int index, const RoomCode *code,
                       uint64_t token);
void wire_player_announce(WirePlayer *host, const Game *game, RunOptions options,
                          uint32_t last_tick);
// Call it once a millisecond.
void wire_player_step(WirePlayer *player);
// Frees it with no goodbye, as a reload does.
void wire_player_vanish(WirePlayer *player);
