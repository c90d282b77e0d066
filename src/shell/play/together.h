// How the arcade gets into a room, and follows what happens there.
//
// While there is a room, its dialog stands in for every menu. The host starts a match as it would
// any run, by whatever button; the others are taken to it from wherever they are.
#pragma once

#include "shell/context.h"
#include "shell/online/online.h"

// These lead to the room's dialog. `mode` is of the current game, or NULL to choose later.
Next online_invite(Context *ctx, const char *mode);
Next online_join(Context *ctx, RoomCode code);

// For the app, at the start and the end of each tick. `top` is the scene in front, or NULL while
// one is giving way to the next. The first returns any change of scene that the room calls for.
Next online_begin_tick(Context *ctx, const SceneType *top);
void online_end_tick(Context *ctx);
