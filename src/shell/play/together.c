#include "shell/play/together.h"

#include "engine/data/storage.h"
#include "platform/random.h"
#include "shell/launch.h"
#include "shell/notices.h"
#include "shell/play/challenge.h"
#include "shell/play/remote_play.h"
#include "shell/settings/lock.h"

static Online *enter_room(Context *ctx) {
    Online *online = ctx->online;
    online_leave(ctx->online);
    challenge_leave(ctx);
    online->link.server = ctx->online->server;
    online->in_room = true;
    return online;
}

Next online_invite(Context *ctx, const char *mode) {
    if (!lock_allows(ctx->lock)) {
        return STAY;
    }
    Online *online = enter_room(ctx);
    online->first_game = mode ? ctx->game : NULL;
    online->first_mode = mode;
    peer_host(&online->peer, room_socket_transport(&online->link), random_bits());
    return go_to(&room_scene, TRANSITION_FADE);
}

// Someone who is only coming back has been let past the lock before.
Next online_join(Context *ctx, RoomCode code) {
    const uint64_t token = network_kept_seat(ctx->storage->home, code.digits);
    if (!token && !lock_allows(ctx->lock)) {
        return STAY;
    }
    Online *online = enter_room(ctx);
    peer_join(&online->peer, room_socket_transport(&online->link), random_bits(), code, token);
    return go_to(&room_scene, TRANSITION_FADE);
}

static void tell_host_of_guest(Context *ctx) {
    Online *online = ctx->online;
    const Peer *peer = &online->peer;
    const bool wants_more =
        (peer->ledger.homes[ROLE_GUEST].standing.flags & STANDING_WANTS_MORE) != 0;
    if (peer->presence.guests_so_far != online->noticed.guests_so_far) {
        audio_play(ctx->audio, "shell/coin");
        if (online->noticed.guests_so_far > 0) {
            notice_say(ctx->notices, "shell.friend_came");
        }
    } else if (peer->presence.seats[ROLE_GUEST] == SEAT_EMPTY &&
               online->noticed.seats[ROLE_GUEST] != SEAT_EMPTY && !online->in_match) {
        notice_say(ctx->notices, "shell.friend_left");
    } else if (wants_more && !online->told_wants_more) {
        notice_say(ctx->notices, "shell.wants_more");
        audio_play(ctx->audio, "shell/notice");
    }
    online->told_wants_more = wants_more;
    online->noticed = peer->presence;
}

// A link's room is joined once the arcade is up. Under the lock, that waits for the hold.
static Next follow_launch(Context *ctx) {
    Launch *launch = ctx->launch;
    if (!online_is_offered(ctx->online)) {
        notice_say(ctx->notices, "shell.no_server");
        launch->room = (RoomCode){0};
        return STAY;
    }
    const RoomCode code = launch->room;
    launch->room = (RoomCode){0};
    const Next next = online_join(ctx, code);
    if (next.kind == NEXT_STAY) {
        ctx->lock->then = WITH(open_overlay(&code_scene), code);
    }
    return next;
}

static bool is_menu(const Context *ctx, const SceneType *top) {
    return top == &lobby_scene || top == ctx->game->menu ||
           (top == &map_scene && !online_can_host(ctx->online));
}

static Next follow_room(Context *ctx, const SceneType *top) {
    Online *online = ctx->online;
    const Next match = remote_play_follow(ctx, top);
    if (match.kind != NEXT_STAY || !top) {
        return match;
    }
    if (online->peer.state == PEER_OUT && !ctx->play.running && top != &room_scene) {
        notice_show(ctx->notices,
                    tr(ctx, phrase("shell.room_%s", refusal_name(online->peer.refusal)).text));
        online_leave(ctx->online);
        return STAY;
    }
    if (top == &map_scene && is_menu(ctx, top)) {
        return go_to(&room_scene, TRANSITION_FADE);
    }
    return is_menu(ctx, top) ? open_overlay(&room_scene) : STAY;
}

Next online_begin_tick(Context *ctx, const SceneType *top) {
    Online *online = ctx->online;
    if (top && is_menu(ctx, top)) {
        ctx->input.lone_player = 0;
    }
    if (ctx->launch->room.digits[0] && top && top != &preload_scene) {
        return follow_launch(ctx);
    }
    if (!online->in_room) {
        return STAY;
    }
    Peer *peer = &online->peer;
    peer_receive(peer);
    if (peer->has_been_in && !online->seat_is_kept) {
        online->seat_is_kept = true;
        network_keep_seat(ctx->storage->home, peer->code.digits, peer->token);
    }
    if (peer->role == ROLE_HOST) {
        tell_host_of_guest(ctx);
    }
    if (peer_sees_free_seat(peer) && !online->told_of_free_seat && top != &room_scene) {
        notice_say(ctx->notices, "shell.seat_is_free");
    }
    online->told_of_free_seat = peer_sees_free_seat(peer);
    online->has_stepped = false;
    return follow_room(ctx, top);
}

void online_end_tick(Context *ctx) {
    Online *online = ctx->online;
    if (online->in_match && !online->has_stepped) {
        rollback_pause(&online->rollback);
    }
    if (online->in_room) {
        peer_send(&online->peer);
    }
}
