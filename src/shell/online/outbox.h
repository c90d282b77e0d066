// Scores that the player has chosen to send to the shared tables. Each is a file in outbox/ until
// its server has taken it, so one that is sent offline goes when it can. One that is refused, or is
// for another server, holds up no other, and stays until the player sends or drops it.
#pragma once

#include "base/phrase.h"
#include "net/ranking.h"
#include "platform/network.h"
#include "shell/online/address.h"

extern const FileFormat waiting_score_format;

// Its texts and its replay point into `contents`.
typedef struct WaitingScore {
    Phrase file; // From the home folder.
    Blob contents;
    bool is_saved;
    const char *server, *name;
    const char *key;     // The player's; "" if they are known by their name.
    const char *refusal; // The server's word for why it did not take it; "" if it has not said.
    uint32_t seat;       // From 0.
    uint32_t day;        // Of the daily challenge that the run was, or 0.
    Bytes replay;
} WaitingScore;

// What has become of a score that was sent.
typedef struct Receipt {
    Hash replay;   // Of its bytes.
    bool is_taken; // The server has it.
    int place;     // Of the player in its table; 0 if the server did not say.
    char refusal[24];
} Receipt;

typedef struct Outbox {
    // What it works with. Its owner sets these once.
    const ServerAddress *server;
    struct Storage *storage;
    struct Notices *notices;

    WaitingScore *scores;
    int count;
    bool is_loaded;
    Request *request;
    Phrase sending;                // The file that the request is for.
    int next;                      // The index of the next to try in this round.
    int rest_ticks;                // Until the next round.
    Receipt receipts[MAX_PLAYERS]; // For each seat's latest.
    bool owes_word; // The player has just sent one, and is to be told if it must wait.
} Outbox;

// It takes the score's name, key, seat, day and replay.
void outbox_add(Outbox *outbox, WaitingScore score);
// NULL unless that seat's part in that run is the latest that it has sent.
const Receipt *outbox_receipt(const Outbox *outbox, Hash replay, int seat);
// Takes in what other running copies have added and sent.
void outbox_refresh(Outbox *outbox);
// Sends that one again, to this arcade's server.
void outbox_redirect(Outbox *outbox, int index);
void outbox_drop(Outbox *outbox, int index);

// Whether it is for this arcade's server, and has not been refused.
bool outbox_will_send(const Outbox *outbox, const WaitingScore *score);
// The string that says why it was refused.
const char *outbox_refusal_text(const Outbox *outbox, const char *refusal);

// Sends what is due, and tells the player how it went.
void outbox_tick(Outbox *outbox);
void outbox_close(Outbox *outbox);
