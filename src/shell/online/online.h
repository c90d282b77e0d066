// The room that this arcade is in, if any, and the match that is being played in it.
//
// While there is a room, its dialog stands in for every menu. The host starts a match as it would
// any run, by whatever button; the others are taken to it from wherever they are.
#pragma once

#include "shell/online/address.h"
#include "shell/online/outbox.h"
#include "shell/online/rollback.h"

typedef struct Online {
    RoomSocket link;
    Peer peer;
    bool in_room;
    Presence noticed;     // Who was there when the player was last told.
    bool seat_is_kept;    // It is remembered against a reload.
    bool told_wants_more; // The player has been told that the other wants another match.
    bool plays_on; // The other has left the latest match, and this player chose to finish it.
    int matches_answered; // How many of the peer's matches have been started here, or passed over.
    bool match_is_due;    // The next run to begin is the peer's latest match.
    const Game *due_game; // The game that the arrival scene is to change to.

    bool in_match; // The current match is the rollback's.
    Rollback rollback;
    bool has_stepped; // On this tick.

    // What the host was about to play when inviting, which starts as soon as the friend comes.
    const Game *first_game;
    const char *first_mode;

    Outbox outbox;
    Blob fetched_replay; // The latest from the shared tables, for the viewer to open.
} Online;

// Its URL is "" if there is none, and then nothing here is ever offered or sent.
ServerAddress online_server(const Context *ctx);
bool online_is_offered(const Context *ctx);

// These lead to the room's dialog. `mode` is of the current game, or NULL to choose later.
Next online_invite(Context *ctx, const char *mode);
Next online_join(Context *ctx, RoomCode code);
void online_leave(Context *ctx);

// The link to send to a friend.
Phrase online_link(const Context *ctx);

// Whether this is a room's host, with a guest to play with.
bool online_can_host(const Context *ctx);

// For the app, at the start and the end of each tick. `top` is the scene in front, or NULL while
// one is giving way to the next. The first returns any change of scene that the room calls for.
Next online_begin_tick(Context *ctx, const SceneType *top);
void online_end_tick(Context *ctx);
void online_close(Context *ctx);
