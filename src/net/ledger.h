// All that the two players have said about one match: how it was set up, each one's input for every
// tick, and how each one stands. The match can be played again from this alone, which is how a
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
} StandingFlag;

// A player sends this whenever it changes, and only the latest matters.
typedef struct Standing {
    uint32_t flags;
    uint32_t repairs;   // How often it has played the match again from the start.
    uint32_t hash_tick; // The confirmed tick that the hash is of; 0 for none.
    Hash hash;
} Standing;

typedef struct LedgerSeat {
    SeatInput *inputs; // The first is for tick 1.
    uint32_t count, capacity;
    uint32_t logged; // How many of them the server's log is known to have.
    int32_t lead;    // Ticks by which it was ahead of the other's input, as it sent its latest.
    Standing standing;
} LedgerSeat;

typedef struct Ledger {
    Blob setup;      // The host's remark that began the match; its data is NULL if there is none.
    uint32_t number; // Of the match, to tell its remarks from the stragglers of the one before.
    LedgerSeat seats[MAX_PLAYERS];
    bool is_cut_off; // No more input will come: the other player has gone, or talked nonsense.
} Ledger;

typedef enum RemarkType { REMARK_SETUP, REMARK_STANDING, REMARK_INPUT } RemarkType;

// What a set-up says, besides the run's options and tuning.
typedef struct Setup {
    uint32_t number;
    uint32_t last_tick; // The match stops there if the rules have not ended it.
    Replay replay;      // Only its game, rules version and set-up are filled in, for replay_start.
} Setup;

void setup_write(Writer *remark, uint32_t number, uint32_t last_tick, const Run *run);
// False if the remark is not a set-up. It points into the remark.
bool setup_read(Bytes remark, Setup *setup);
// Starts the run, after checking all that the host has asked for.
bool setup_start(const Setup *setup, const Rules *rules, Run *run, Error *error);

// Empties the ledger, and begins it with a sound set-up.
void ledger_begin(Ledger *ledger, Bytes setup);
void ledger_free(Ledger *ledger);

void ledger_add_input(LedgerSeat *seat, SeatInput input);

// Writes the seat's first input that is not in the log, and counts it as logged.
void ledger_write_input(Ledger *ledger, int seat, Writer *remark);
void ledger_write_standing(const Ledger *ledger, int seat, Writer *remark);

// Takes in an input or a standing from the log. What it knows already stays as it is.
void ledger_read(Ledger *ledger, int seat, Bytes remark);
