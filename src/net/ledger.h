// All that the two homes have said about one match: how it was set up, each seat's input for every
// tick, and how each home stands. The match can be played again from this alone, which is how a
// watcher, a reloaded page and a repair all get to the present.
#pragma once

#include "base/memory.h"
#include "net/wire.h"
#include "sim/replay.h"

// One seat's part of a TickInput.
typedef struct SeatInput {
    uint16_t buttons;
    TickPointer pointer;
} SeatInput;

typedef enum StandingFlag {
    STANDING_READY = 1 << 0,       // It is playing, and has no menu open.
    STANDING_ENDED = 1 << 1,       // The match is over for it, and the hash is the last.
    STANDING_LEFT = 1 << 2,        // It has walked out of this match.
    STANDING_CANNOT_PLAY = 1 << 3, // Its release cannot play this set-up.
    STANDING_WANTS_MORE = 1 << 4,  // The guest has asked for another match.
    STANDING_GAVE_UP = 1 << 5,     // It has left only because the other did not come back in time.
    STANDING_KNOWS_ASSISTS = 1 << 6, // Its release plays the assists in a seat's input.
} StandingFlag;

// A player sends this whenever it changes, and only the latest matters.
typedef struct Standing {
    uint32_t flags;
    uint32_t repairs;   // How often it has played the match again from the start.
    uint32_t hash_tick; // The confirmed tick that the hash is of; 0 for none.
    Hash hash;
} Standing;

typedef struct LedgerHome {
    int32_t seats;            // A bit for each seat that is played there.
    SeatInput *inputs;        // Tick after tick from 1, and in each tick seat after seat.
    uint32_t count, capacity; // In ticks.
    uint32_t logged;          // How many of them the server's log is known to have.
    int32_t lead; // Ticks by which it was ahead of the other's input, as it sent its latest.
    Standing standing;
} LedgerHome;

typedef struct Ledger {
    Blob setup;      // The host's remark that began the match; its data is NULL if there is none.
    uint32_t number; // Of the match, to tell its remarks from the stragglers of the one before.
    LedgerHome homes[HOMES];
    bool is_cut_off; // No more input will come: the other player has gone, or talked nonsense.
} Ledger;

typedef enum RemarkType {
    REMARK_SETUP, // Of a match in which the guest has the second seat alone.
    REMARK_STANDING,
    REMARK_INPUT,             // It takes eight numbers.
    REMARK_SEATED_SETUP = 10, // It begins by saying which seats are the guest's.
    REMARK_NOTE,              // It belongs to no match. See Peer.notes.
} RemarkType;

enum { USUAL_GUEST_SEATS = 1 << 1 };

// What a set-up says, besides the run's options and tuning.
typedef struct Setup {
    uint32_t number;
    int32_t guest_seats; // A bit for each. The run's other seats are the host's.
    uint32_t last_tick;  // The match stops there if the rules have not ended it.
    Replay replay;       // Only its game, rules version and set-up are filled in, for replay_start.
} Setup;

// It takes the set-up's `replay` from the run.
void setup_write(Writer *remark, const Setup *setup, const Run *run);
// False if the remark is not a set-up. It points into the remark.
bool setup_read(Bytes remark, Setup *setup);
// Starts the run, after checking all that the host has asked for.
bool setup_start(const Setup *setup, const Rules *rules, Run *run, Error *error);

// Empties the ledger, and begins it with a sound set-up.
void ledger_begin(Ledger *ledger, Bytes setup);
void ledger_free(Ledger *ledger);

// Adds a tick, with that home's seats' part of the input.
void ledger_add_input(LedgerHome *home, const TickInput *input);
// Fills in that home's seats as they were on a tick that the ledger has.
void ledger_get_input(const LedgerHome *home, uint32_t tick, TickInput *input);

// Writes the home's first input that is not in the log, and counts it as logged.
void ledger_write_input(Ledger *ledger, int home, Writer *remark);
void ledger_write_standing(const Ledger *ledger, int home, Writer *remark);

// Takes in an input or a standing from the log. What it knows already stays as it is.
void ledger_read(Ledger *ledger, int home, Bytes remark);
