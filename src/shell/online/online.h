// The room that this arcade is in, if any, and the match that is being played in it.
#pragma once

#include "shell/online/address.h"
#include "shell/online/rollback.h"

typedef struct Online {
    const char *home;     // The folder in which a seat is remembered.
    bool may_share;       // The host can reach other people.
    ServerAddress server; // Its URL is "" if there is none, and then nothing is offered or sent.

    RoomSocket link;
    Peer peer;
    bool in_room;
    Presence noticed;     // Who was there when the player was last told.
    bool seat_is_kept;    // It is remembered against a reload.
    bool told_wants_more; // The player has been told that the other wants another match.
    bool told_of_free_seat;
    bool plays_on; // The other has left the latest match, and this player chose to finish it.
    int matches_answered; // How many of the peer's matches have been started here, or passed over.
    bool match_is_due;    // The next run to begin is the peer's latest match.
    const Game *due_game; // The game that the arrival scene is to change to.

    int due_mode;  // Of the match that is due.
    bool in_match; // The current match is the rollback's.
    Rollback rollback;
    bool told_of_repair;
    bool has_stepped; // On this tick.

    // What the host was about to play when inviting, which starts as soon as the friend comes.
    const Game *first_game;
    const char *first_mode;

    Blob fetched_replay; // The latest from the shared tables, for the viewer to open.
} Online;

// The first of these that is an address counts: `asked_for`, the site's own server, and `saved`.
void online_choose_server(Online *online, const char *asked_for, const char *saved);
bool online_is_offered(const Online *online);

// The link to send to a friend.
Phrase online_link(const Online *online);
// Whether this is a room's host, with a guest to play with.
bool online_can_host(const Online *online);

// In a mode for so many, a bit for each seat that a person has, the host's coming first; and those
// of them that are the guest's.
int32_t online_people_seats(const Online *online, int most_players);
int32_t online_guest_seats(const Online *online, int most_players);

// From now on the match is an ordinary one, as of its last confirmed tick.
void online_end_match(Online *online);
// It does that as a run ends. It must be told before any listener that keeps the result.
MatchListener online_listener(Online *online);

void online_leave(Online *online);
void online_close(Online *online);
