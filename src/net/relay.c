#include "net/relay.h"

#include "base/memory.h"
#include "net/relay_room.h"

#include <string.h>

enum { BATCH_BYTES = 4096, PRESENCE_EVERY = 750 };

static const Rate FRAMES = {.burst = 600, .per_minute = 150 * 60};
static const Rate ARRIVALS = {.burst = 2000, .per_minute = 1200};

static void update_presence(Relay *relay, RelayRoom *room, uint64_t now) {
    Presence presence = {.guests_so_far = room->presence.guests_so_far};
    for (int i = 0; i < PLACES; i++) {
        const Member *member = room->members[i];
        if (i >= ROLE_WATCHER) {
            presence.watchers += member != NULL;
        } else if (room->seats[i].is_taken) {
            presence.seats[i] =
                member && now < member->heard_at + RELAY_AWAY_AFTER ? SEAT_PRESENT : SEAT_AWAY;
        }
    }
    const bool changed = memcmp(&presence, &room->presence, sizeof presence) != 0;
    room->presence = presence;
    for (int i = 0; i < PLACES; i++) {
        Member *member = room->members[i];
        if (member && (changed || now >= member->told_at + PRESENCE_EVERY)) {
            member->presence_due = true;
            relay->wake(member->owner);
        }
    }
}

// Returns the place that it had, or -1.
static int put_out(Member *member) {
    int place = -1;
    for (int i = 0; member->room && i < PLACES; i++) {
        if (member->room->members[i] == member) {
            member->room->members[i] = NULL;
            place = i;
        }
    }
    member->room = NULL;
    return place;
}

// A screen hears at once that a phone has gone, and lets go of its buttons.
static void see_off(Relay *relay, Member *member) {
    RelayRoom *room = member->room;
    const int place = put_out(member);
    if (room && room->couch && place > 0) {
        relay_couch_note_gone(relay, room, place - 1);
    }
}

void relay_refuse(Relay *relay, Member *member, Refusal refusal) {
    see_off(relay, member);
    if (!member->refusal) {
        member->refusal = refusal;
    }
    relay->wake(member->owner);
}

static void append(Relay *relay, Member *member, Bytes remark, uint64_t now) {
    enum { HEADER_BYTES = 8 };
    RelayRoom *room = member->room;
    Writer *log = &room->log;
    const size_t needed = log->size + remark.size + HEADER_BYTES;
    if (needed > RELAY_LOG_LIMIT ||
        (needed > log->capacity && !relay_room_grow_log(relay, room, needed + needed / 4))) {
        relay_room_close(relay, room);
        return;
    }
    const bool is_up_to_date = member->is_live && member->cursor == log->size;
    write_unsigned(log, member->role);
    write_block(log, remark);
    if (is_up_to_date) {
        member->cursor = log->size;
    }
    room->played_at = now;
    relay_room_wake(relay, room, is_up_to_date ? member : NULL);
}

static void admit(Relay *relay, RelayRoom *room, Member *member, int place, uint64_t now) {
    room->members[place] = member;
    member->room = room;
    member->role = place < ROLE_WATCHER ? (RoomRole)place : ROLE_WATCHER;
    member->welcome_due = member->presence_due = true;
    update_presence(relay, room, now);
    relay->wake(member->owner);
}

static void take_seat(RelayRoom *room, RoomRole role, uint64_t token, uint64_t now) {
    room->seats[role] = (RelaySeat){.is_taken = true, .token = token, .heard_at = now};
}

static Refusal make_room(Relay *relay, Member *member, uint64_t token, uint64_t now) {
    RelayRoom *room = NULL;
    const Refusal refusal = relay_room_make(relay, member, token, now, &room);
    if (room) {
        admit(relay, room, member, ROLE_HOST, now);
    }
    return refusal;
}

// A window that is still talking gives the seat up only to a link that has just been opened, and
// not while there is a free seat for that: two windows on one machine may then play each other.
static Refusal come_back(Relay *relay, RelayRoom *room, Member *member, RoomRole role, bool is_new,
                         uint64_t now) {
    Member *earlier = room->members[role];
    const bool is_in_use = earlier && now < earlier->heard_at + RELAY_AWAY_AFTER;
    if (is_in_use && !(is_new && room->seats[ROLE_GUEST].is_taken)) {
        return REFUSAL_SEAT_IN_USE;
    }
    if (earlier) {
        relay_refuse(relay, earlier, is_new ? REFUSAL_SEAT_IN_USE : REFUSAL_SILENT);
    }
    room->seats[role].heard_at = now;
    admit(relay, room, member, (int)role, now);
    return REFUSAL_NONE;
}

// The first to come is the guest, and has no part in any match that was played before.
static Refusal come_in(Relay *relay, RelayRoom *room, Member *member, uint64_t token,
                       uint64_t now) {
    if (!room->seats[ROLE_GUEST].is_taken) {
        relay_room_clear_log(relay, room);
        take_seat(room, ROLE_GUEST, token, now);
        room->presence.guests_so_far++;
        room->presence.seats[ROLE_GUEST] = SEAT_EMPTY; // So that the others are sure to be told.
        admit(relay, room, member, ROLE_GUEST, now);
        return REFUSAL_NONE;
    }
    for (int place = ROLE_WATCHER; place < PLACES; place++) {
        if (!room->members[place]) {
            admit(relay, room, member, place, now);
            return REFUSAL_NONE;
        }
    }
    return REFUSAL_ROOM_FULL;
}

static Refusal why_no_room(const Relay *relay, RoomCode code) {
    for (int i = 0; i < RELAY_CLOSED_CODES; i++) {
        if (strcmp(relay->closed_codes[i].digits, code.digits) == 0) {
            return REFUSAL_ROOM_CLOSED;
        }
    }
    return REFUSAL_NO_ROOM;
}

static Refusal greet(Relay *relay, Member *member, Reader *frame, uint64_t now) {
    if (read_unsigned(frame) != PROTOCOL_VERSION) {
        return REFUSAL_VERSION;
    }
    const bool makes_room = read_unsigned(frame) != 0;
    const uint64_t token = read_u64(frame);
    const bool is_new = frame->rest.size > 0 && read_unsigned(frame) != 0;
    if (frame->failed) {
        return REFUSAL_BAD_FRAME;
    }
    RelayRoom *room = relay_room_find(relay, member->code);
    const bool is_couch = room && room->couch;
    for (RoomRole role = ROLE_HOST; room && !is_couch && role < ROLE_WATCHER; role++) {
        if (room->seats[role].is_taken && room->seats[role].token == token) {
            return come_back(relay, room, member, role, is_new, now);
        }
    }
    // Someone who has guessed too often learns nothing more, even from a right guess.
    if (!relay_may_guess(relay, member, now)) {
        return REFUSAL_TOO_OFTEN;
    }
    if (makes_room == (room != NULL) || is_couch) {
        relay_count_miss(relay, member, now);
        return makes_room ? REFUSAL_CODE_TAKEN : why_no_room(relay, member->code);
    }
    return room ? come_in(relay, room, member, token, now) : make_room(relay, member, token, now);
}

static void say_goodbye(Relay *relay, Member *member, uint64_t now) {
    RelayRoom *room = member->room;
    relay_refuse(relay, member, REFUSAL_ROOM_CLOSED);
    if (member->role == ROLE_HOST) {
        relay_room_close(relay, room);
    } else if (member->role == ROLE_GUEST) {
        room->seats[ROLE_GUEST].is_taken = false;
    }
    update_presence(relay, room, now);
}

static Refusal take_frame(Relay *relay, Member *member, Reader frame, uint64_t now) {
    const uint32_t type = read_unsigned(&frame);
    const size_t size = frame.rest.size;
    if (!frame.failed && !member->room &&
        (type == FRAME_SCREEN_HELLO || type == FRAME_PHONE_HELLO)) {
        return relay_couch_greet(relay, member, (FrameType)type, frame, now);
    }
    if (member->room && member->room->couch) {
        return relay_couch_take(relay, member,
                                (FrameType)(type <= FRAME_PHONES ? type : FRAME_HELLO), frame, now);
    }
    if (frame.failed || (type == FRAME_HELLO) != !member->room || relay->has_only_couches) {
        return REFUSAL_BAD_FRAME;
    }
    if (type == FRAME_HELLO) {
        return greet(relay, member, &frame, now);
    }
    if (member->role != ROLE_WATCHER) {
        member->room->seats[member->role].heard_at = now;
    }
    if (type == FRAME_BYE) {
        say_goodbye(relay, member, now);
    } else if (type == FRAME_NEW_MATCH && member->role == ROLE_HOST && size <= WIRE_MAX_SETUP) {
        relay_room_clear_log(relay, member->room);
        append(relay, member, frame.rest, now);
    } else if (type == FRAME_REMARK && member->role != ROLE_WATCHER && size <= WIRE_MAX_REMARK) {
        append(relay, member, frame.rest, now);
    } else if (type != FRAME_BEAT) {
        return REFUSAL_BAD_FRAME;
    }
    return REFUSAL_NONE;
}

void relay_receive(Relay *relay, Member *member, Bytes frame, uint64_t now) {
    if (member->refusal || (member->room && member->room->is_closed)) {
        return;
    }
    member->heard_at = now;
    const uint32_t cost = 1 + (uint32_t)(frame.size / 256);
    const Refusal refusal = ration_take(&member->frames, FRAMES, cost, now)
                                ? take_frame(relay, member, (Reader){.rest = frame}, now)
                                : REFUSAL_TOO_OFTEN;
    if (refusal) {
        relay_refuse(relay, member, refusal);
    }
}

void relay_arrive(Relay *relay, Member *member, void *owner, RoomCode code, uint32_t origin,
                  uint64_t now) {
    *member = (Member){.owner = owner, .code = code, .origin = origin % RELAY_ORIGINS};
    Origin *from = &relay->origins[member->origin];
    if (++from->members > RELAY_MEMBERS_AN_ORIGIN ||
        !ration_take(&from->arrivals, ARRIVALS, 1, now)) {
        relay_refuse(relay, member, REFUSAL_TOO_OFTEN);
    }
}

void relay_depart(Relay *relay, Member *member) {
    see_off(relay, member);
    relay->origins[member->origin].members--;
}

bool relay_has_more(const Member *member) {
    const RelayRoom *room = member->room;
    if (!room) {
        return member->refusal && !member->is_done;
    }
    return member->welcome_due || member->presence_due || !member->is_live || room->is_closed ||
           member->cursor < room->log.size;
}

// Whole entries, up to a few kilobytes.
static void write_entries(Member *member, Writer *frame) {
    const Writer *log = &member->room->log;
    Reader rest = {
        .rest = {.data = log->data + member->cursor, .size = log->size - member->cursor}};
    write_unsigned(frame, FRAME_LOG);
    do {
        const uint32_t seat = read_unsigned(&rest);
        const Bytes remark = read_block(&rest);
        if (!member->is_live || seat != member->role) {
            write_unsigned(frame, seat);
            write_block(frame, remark);
        }
    } while (rest.rest.size > 0 && frame->size < BATCH_BYTES - WIRE_MAX_REMARK);
    member->cursor = log->size - rest.rest.size;
}

static void write_presence(const Presence *presence, Writer *frame) {
    write_unsigned(frame, FRAME_PRESENCE);
    write_unsigned(frame, presence->seats[ROLE_HOST]);
    write_unsigned(frame, presence->seats[ROLE_GUEST]);
    write_unsigned(frame, presence->watchers);
    write_unsigned(frame, presence->guests_so_far);
}

// The log comes before the presence, so that a player's last words arrive before news that they
// have gone.
bool relay_next_frame(Member *member, Writer *frame, uint64_t now) {
    if (!relay_has_more(member)) {
        return false;
    }
    const RelayRoom *room = member->room;
    member->told_at = now;
    if (room && room->couch && !room->is_closed) {
        relay_couch_write(member, frame);
    } else if (room && !room->couch && member->welcome_due) {
        member->welcome_due = false;
        write_unsigned(frame, FRAME_WELCOME);
        write_unsigned(frame, member->role);
    } else if (room && member->cursor < room->log.size) {
        write_entries(member, frame);
    } else if (room && !room->couch && member->presence_due) {
        member->presence_due = false;
        write_presence(&room->presence, frame);
    } else if (room && !member->is_live) {
        member->is_live = true;
        write_unsigned(frame, FRAME_CAUGHT_UP);
    } else {
        if (room) {
            member->refusal = REFUSAL_ROOM_CLOSED;
        }
        put_out(member);
        member->is_done = true;
        write_unsigned(frame, FRAME_REFUSED);
        write_unsigned(frame, member->refusal);
    }
    return true;
}

static void sweep_room(Relay *relay, RelayRoom *room, uint64_t now) {
    for (int i = 0; i < PLACES; i++) {
        if (room->members[i] && now >= room->members[i]->heard_at + RELAY_DROP_AFTER) {
            relay_refuse(relay, room->members[i], REFUSAL_SILENT);
        }
    }
    if (now >= room->seats[ROLE_GUEST].heard_at + RELAY_GUEST_KEPT) {
        room->seats[ROLE_GUEST].is_taken = false;
    }
    if (now >= room->seats[ROLE_HOST].heard_at + RELAY_HOST_KEPT ||
        now >= room->played_at + RELAY_ROOM_KEPT) {
        relay_room_close(relay, room);
    }
    update_presence(relay, room, now);
}

void relay_sweep(Relay *relay, uint64_t now) {
    for (int i = relay->room_count - 1; i >= 0; i--) {
        sweep_room(relay, relay->rooms[i], now);
        if (relay->rooms[i]->is_closed && !relay_room_is_attended(relay->rooms[i])) {
            relay_room_remove(relay, i);
        }
    }
}

void relay_close(Relay *relay) {
    while (relay->room_count > 0) {
        relay_room_remove(relay, 0);
    }
}
