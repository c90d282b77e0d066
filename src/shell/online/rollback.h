// Plays a match some of whose seats are in a far home, across a network. It plays ahead on a guess
// at their input, and goes back when the guess was wrong. It needs no screen, and knows no socket.
//
// For a watcher every seat is remote, and it never guesses.
#pragma once

#include "net/peer.h"
#include "shell/match/match.h"

// Ticks. A player's own input acts after the delay, which hides that much of the link's.
enum { INPUT_DELAY = 2, PREDICTION_TICKS = 30, COMEBACK_TICKS = 60 * TICKS_PER_SECOND };

typedef enum RollbackState {
    ROLLBACK_PLAYING,
    ROLLBACK_CATCHING_UP, // After a reload or a repair, or for a late watcher.
    ROLLBACK_PAUSED,      // `awaited` has a menu open.
    ROLLBACK_WAITING,     // Nothing is coming from `awaited`.
    ROLLBACK_OVER,        // Both have come to the same end.
    ROLLBACK_ABANDONED,   // The other has left, or has not come back in time.
} RollbackState;

// Why a match was abandoned.
typedef enum Parting {
    PARTING_LEFT,        // The other walked out.
    PARTING_OTHER_AWAY,  // The other did not come back in time.
    PARTING_SELF_AWAY,   // This side did not.
    PARTING_UNREACHABLE, // The server could not be reached for that long.
    PARTING_PUT_OUT,     // The peer's refusal says why.
    PARTING_RELEASES,    // The two cannot play it together.
    PARTING_DIFFERED,    // The two sides came to different results, again and again.
} Parting;

typedef struct RollbackCounts {
    int rollbacks, longest_rollback, stalled_ticks, eased_ticks, repairs;
} RollbackCounts;

typedef struct Rollback {
    Peer *peer;
    Match *match;
    RoomRole home;  // This one.
    int prediction; // How far it may play past what it knows, in ticks. 0 is lockstep.
    uint32_t last_tick;

    RollbackState state;
    int awaited;         // A home.
    int waited;          // Ticks in a row.
    bool has_differed;   // The sides still differ after the last repair.
    bool needs_assists;  // This side has been played with some.
    bool was_hushed;     // Its latest step caught up in silence.
    TickInput held_over; // What was pressed on ticks that were not played.
    int32_t skew;        // How far this side is ahead, smoothed, in 256ths of a tick.
    int ticks_since_easing;
    RollbackCounts counts;
} Rollback;

// The match has been started as the peer's ledger says, and is being recorded.
void rollback_begin(Rollback *rollback, Peer *peer, Match *match);

// Call one of these two on each tick, between peer_receive and peer_send. The first plays at most
// one new tick with the local seats' part of `local`, and the second is for while a menu is open.
RollbackState rollback_step(Rollback *rollback, const TickInput *local);
void rollback_pause(Rollback *rollback);

// Tells the other that this player has walked out, unless the match is over. The match goes back to
// its last confirmed tick, and is an ordinary one from then on.
void rollback_end(Rollback *rollback);

// For a player whose match has just been abandoned.
Parting rollback_parting(const Rollback *rollback);

// A bit for each seat that is played here.
int32_t rollback_local_seats(const Rollback *rollback);

// The time that input takes to get there and back, in ticks.
int rollback_round_trip(const Rollback *rollback);
