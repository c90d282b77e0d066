// Scores that the player has chosen to send to the shared tables. Each is saved until the server
// has given its verdict, so one that is sent offline goes when it can.
#pragma once

#include "net/ranking.h"
#include "platform/network.h"
#include "shell/scene.h"

enum { OUTBOX_SLOTS = 8 };

typedef struct Outbox {
    Blob slots[OUTBOX_SLOTS]; // Each is a file, as docs/formats.md describes; empty if unused.
    bool is_loaded;
    Request *request;
    int sending;    // The slot that the request is for.
    int rest_ticks; // Until the next try.
    bool owes_word; // The player has just sent one, and is to be told if it must wait.
} Outbox;

// `day` is that of the daily challenge that the run was, or 0. False if the outbox is full.
bool outbox_add(Context *ctx, Bytes replay, const char *name, int seat, int32_t day);
void outbox_tick(Context *ctx);
void outbox_close(Outbox *outbox);
