#include "shell/online/online.h"

#include "platform/platform.h"

void online_choose_server(Online *online, const char *asked_for, const char *saved) {
    char site[sizeof(ServerAddress)];
    network_site_server(site, sizeof site);
    const char *const named[] = {asked_for, site, saved};
    online->server = (ServerAddress){0};
    for (int i = 0; i < COUNT_OF(named) && !online->server.url[0]; i++) {
        if (named[i][0]) {
            address_read(named[i], &online->server, &(Error){0});
        }
    }
}

bool online_is_offered(const Online *online) {
    return online->may_share && online->server.url[0];
}

void online_end_match(Online *online) {
    if (online->in_match) {
        online->in_match = false;
        rollback_end(&online->rollback);
    }
}

static void run_ended(void *online, const Match *match) {
    (void)match;
    online_end_match(online);
}

MatchListener online_listener(Online *online) {
    return (MatchListener){.user = online, .ended = run_ended};
}

void online_leave(Online *online) {
    if (online->in_room) {
        online_end_match(online);
        peer_leave(&online->peer);
        network_keep_seat(online->home, NULL, 0);
        *online = (Online){.home = online->home,
                           .may_share = online->may_share,
                           .server = online->server,
                           .fetched_replay = online->fetched_replay};
    }
}

Phrase online_link(const Online *online) {
    char page[sizeof(ServerAddress)];
    platform_page_address(page, sizeof page);
    const char *code = online->peer.code.digits;
    return page[0] ? phrase("%s?room=%s", page, code)
                   : phrase("%s/?room=%s", online->link.server.url, code);
}

bool online_can_host(const Online *online) {
    const Peer *peer = &online->peer;
    return online->in_room && peer->state != PEER_OUT && peer->role == ROLE_HOST &&
           peer->presence.seats[ROLE_GUEST] != SEAT_EMPTY;
}

static int company_of(const Online *online, RoomRole home) {
    const Peer *peer = &online->peer;
    return int_max(1, (home == peer->role ? peer->own_note : peer->notes[home]).company);
}

int32_t online_guest_seats(const Online *online, int most_players) {
    const int hosts = int_min(company_of(online, ROLE_HOST), most_players - 1);
    return seats_first(int_min(company_of(online, ROLE_GUEST), most_players - hosts)) << hosts;
}

int32_t online_people_seats(const Online *online, int most_players) {
    const int32_t guests = online->in_match ? online->peer.ledger.homes[ROLE_GUEST].seats
                                            : online_guest_seats(online, most_players);
    return guests | (guests - 1);
}

void online_close(Online *online) {
    online_leave(online);
    blob_free(&online->fetched_replay);
}
