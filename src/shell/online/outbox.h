// Scores that the player has chosen to send to the shared tables. Each is a file in outbox/ until
// its server has taken it, so one that is sent offline goes when it can. One that is refused, or is
// for another server, holds up no other, and stays until the player sends or drops it.
#pragma once

#include "base/phrase.h"
#include "net/ranking.h"
#include "platform/network.h"
#include "shell/scene.h"

extern const FileFormat waiting_score_format;

// Its texts and its replay point into `contents`.
typedef struct WaitingScore {
    Phrase file; // From the home folder.
    Blob contents;
    bool is_saved;
    const char *server, *name;
    const char *refusal; // The server's word for why it did not take it; "" if it has not said.
    uint32_t seat;       // From 0.
    uint32_t day;        // Of the daily challenge that the run was, or 0.
    Bytes replay;
} WaitingScore;

typedef struct Outbox {
    WaitingScore *scores;
    int count;
    bool is_loaded;
    Request *request;
    Phrase sending; // The file that the request is for.
    int next;       // The index of the next to try in this round.
    int rest_ticks; // Until the next round.
    bool owes_word; // The player has just sent one, and is to be told if it must wait.
} Outbox;

void outbox_add(Context *ctx, Bytes replay, const char *name, int seat, int32_t day);
// Takes in what other running copies have added and sent.
void outbox_refresh(Context *ctx);
// Sends that one again, to this arcade's server.
void outbox_redirect(Context *ctx, int index);
void outbox_drop(Context *ctx, int index);

// Whether it is for this arcade's server, and has not been refused.
bool outbox_will_send(const Context *ctx, const WaitingScore *score);
// The string that says why it was refused.
const char *outbox_refusal_text(const Context *ctx, const char *refusal);

void outbox_tick(Context *ctx);
void outbox_close(Outbox *outbox);
