// The screen's side of a couch, with no sockets. It gets in, comes back by itself after a drop, and
// turns what the phones report into buttons that are down on each tick. Its clock is the tick.
#pragma once

#include "net/couch_wire.h"
#include "net/peer.h"

// A phone beats several times a second. If it falls silent its buttons are let go, and soon after
// that it is away.
enum { PHONE_LET_GO_TICKS = 24, PHONE_AWAY_TICKS = 90 };

// All that a screen needs to come back to its couch. The phones are shown the code and the key.
typedef struct CouchPass {
    RoomCode code;
    uint64_t key, token;
} CouchPass;

typedef struct Phone {
    PhoneReport report; // The latest.
    int unheard_ticks;
    uint8_t waiting[PHONE_BUTTONS]; // Presses that have not been played yet.
    uint8_t shown[WIRE_MAX_SHOW];   // What it was last told to show.
    size_t shown_size;

    // On this tick.
    unsigned down;   // A bit for each PhoneButton.
    int32_t dx, dy;  // How far its pad has been stroked.
    uint32_t picked; // The face that it has just picked, or 0.
} Phone;

typedef struct Couch {
    Transport transport;
    CouchPass pass;
    PeerState state;
    Refusal refusal; // Why it is out.
    bool has_been_in;
    int failed_tries, ticks_unheard, ticks_unspoken;
    char home_url[80]; // The server's in its own network; "" if it has not said.
    bool is_shut, was_told_shut;
    Phone phones[MOST_PHONES];
} Couch;

void couch_open(Couch *couch, Transport transport, CouchPass pass);

// Ends the couch for its phones too.
void couch_close(Couch *couch);

// Call it at the start of each tick.
void couch_tick(Couch *couch);

// Nothing is sent unless it has changed.
void couch_show(Couch *couch, int place, Bytes show);
void couch_put_out(Couch *couch, int place);

static inline bool phone_is_present(const Phone *phone) {
    return phone->report.visit && phone->unheard_ticks < PHONE_AWAY_TICKS;
}
