// Joins the arcade's Play to a room's match: how one begins, is stepped, and comes apart.
#pragma once

#include "shell/context.h"

// For together.c: leads to a match that the host has begun, if there is a new one.
Next remote_play_follow(Context *ctx, const SceneType *top);

// For setup.c, as a run begins. The first starts the match that is due, and the second offers the
// guest a run that the host has started. Either way, the third follows once it is being recorded.
void remote_play_start_due(Context *ctx, Match *match);
void remote_play_offer(Context *ctx, Match *match);
// Returns whether the match is at its very beginning for someone who plays it.
bool remote_play_begin(Context *ctx, Match *match);

// This is such a match's `Play.pace`. It returns a dialog if the other has gone. Once the
// match is over or has come apart, it is no longer the room's.
Next remote_play_step(Context *ctx, const TickInput *local);

// Where a wish to play leads in a room, for someone who cannot start a match just now.
Next remote_play_ask(Context *ctx);
