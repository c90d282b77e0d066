// The lock, for parents and for cabinets in public: what it guards takes a three-second hold.
#pragma once

#include "engine/phrase.h"
#include "shell/scene.h"

// What the hold will lead to.
typedef struct Lock {
    Next then;
    Phrase link;
    // The service menu was opened with F12, which no player's control is.
    bool by_operator;
} Lock;

// Each returns what a scene should do next: the thing itself, or the hold that comes before it.
Next lock_guard(Context *ctx, Next then);
Next lock_open_link(Context *ctx, const char *url);
Next lock_open_service(Context *ctx);
