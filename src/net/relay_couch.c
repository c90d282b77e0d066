// The relay's couches: a screen, and the phones that are its pads. Nothing that they say is logged.
#include "base/memory.h"
#include "net/relay_room.h"

#include <string.h>

static Member **member_at(RelayRoom *room, int place) {
    return &room->members[1 + place];
}

// -1 for the screen.
static int place_of(const Member *member) {
    int place = MOST_PHONES - 1;
    while (place >= 0 && *member_at(member->room, place) != member) {
        place--;
    }
    return place;
}

static void tell(Relay *relay, Member *member) {
    if (member) {
        member->presence_due = true;
        relay->wake(member->owner);
    }
}

static void report(Relay *relay, RelayRoom *room, int place) {
    room->couch->phones[place].is_report_due = true;
    tell(relay, room->members[0]);
}

void relay_couch_note_gone(Relay *relay, RelayRoom *room, int place) {
    PhoneReport *last = &room->couch->phones[place].report;
    last->visit = last->touch.held = 0;
    report(relay, room, place);
}

// A page that is opened again takes over from the connection that it had.
static void admit(Relay *relay, RelayRoom *room, Member **place, Member *member) {
    if (*place) {
        relay_refuse(relay, *place, REFUSAL_SEAT_IN_USE);
    }
    *place = member;
    member->room = room;
    member->is_live = true;
    tell(relay, member);
}

static Refusal greet_screen(Relay *relay, Member *member, uint64_t token, uint64_t key,
                            uint64_t now) {
    RelayRoom *room = relay_room_find(relay, member->code);
    const bool is_back = room && room->couch && room->seats[ROLE_HOST].token == token;
    if (!is_back && !relay_may_guess(relay, member, now)) {
        return REFUSAL_TOO_OFTEN;
    }
    if (room && !is_back) {
        relay_count_miss(relay, member, now);
        return REFUSAL_CODE_TAKEN;
    }
    const Refusal refusal = room ? REFUSAL_NONE : relay_room_make(relay, member, token, now, &room);
    if (!room) {
        return refusal;
    }
    if (!room->couch) {
        room->couch = NEW(RelayCouch);
        room->couch->key = key;
    }
    room->seats[ROLE_HOST].heard_at = now;
    member->welcome_due = true;
    member->home_url = relay->home_url;
    admit(relay, room, &room->members[0], member);
    for (int place = 0; place < MOST_PHONES; place++) {
        room->couch->phones[place].is_report_due = true;
    }
    return REFUSAL_NONE;
}

// A free place or, failing that, that of the phone which has been gone longest; -1 if there is
// none.
static int place_for_newcomer(RelayRoom *room, uint64_t now) {
    const RelayPhone *phones = room->couch->phones;
    int best = -1;
    for (int place = 0; place < MOST_PHONES; place++) {
        const RelaySeat *seat = &phones[place].seat;
        if (!seat->is_taken) {
            return place;
        }
        if (!*member_at(room, place) && now >= seat->heard_at + RELAY_GUEST_KEPT &&
            (best < 0 || seat->heard_at < phones[best].seat.heard_at)) {
            best = place;
        }
    }
    return best;
}

// A wrong key is answered just as a wrong code is, so a guess at one of them alone learns nothing.
static Refusal greet_phone(Relay *relay, Member *member, uint64_t token, uint64_t key,
                           uint64_t now) {
    RelayRoom *room = relay_room_find(relay, member->code);
    if (!room || !room->couch || room->couch->key != key) {
        return REFUSAL_NO_ROOM;
    }
    RelayPhone *phones = room->couch->phones;
    int place = MOST_PHONES - 1;
    while (place >= 0 && !(phones[place].seat.is_taken && phones[place].seat.token == token)) {
        place--;
    }
    if (place < 0) {
        place = place_for_newcomer(room, now);
        if (room->couch->is_shut || place < 0) {
            return room->couch->is_shut ? REFUSAL_DOOR_SHUT : REFUSAL_ROOM_FULL;
        }
        phones[place] = (RelayPhone){0};
    }
    admit(relay, room, member_at(room, place), member);
    Rng mixer = {.state = token};
    phones[place].seat = (RelaySeat){.is_taken = true, .token = token, .heard_at = now};
    phones[place].report =
        (PhoneReport){.id = rng_next(&mixer) >> 2 | 1, .visit = ++room->couch->visits};
    report(relay, room, place);
    return REFUSAL_NONE;
}

Refusal relay_couch_greet(Relay *relay, Member *member, FrameType type, Reader frame,
                          uint64_t now) {
    if (read_unsigned(&frame) != PROTOCOL_VERSION) {
        return REFUSAL_VERSION;
    }
    const uint64_t token = read_u64(&frame);
    const uint64_t key = read_u64(&frame);
    if (frame.failed || frame.rest.size > 0) {
        return REFUSAL_BAD_FRAME;
    }
    return (type == FRAME_SCREEN_HELLO ? greet_screen : greet_phone)(relay, member, token, key,
                                                                     now);
}

static bool take_touch(Relay *relay, RelayRoom *room, int place, Reader *frame, uint64_t now) {
    RelayPhone *phone = &room->couch->phones[place];
    const PhoneTouch touch = touch_read(frame);
    if (frame->failed || frame->rest.size > 0) {
        return false;
    }
    for (int button = 0; button < PHONE_BUTTONS; button++) {
        phone->report.presses[button] += (touch.held & ~phone->report.touch.held) >> button & 1;
    }
    phone->report.touch = touch;
    phone->seat.heard_at = now;
    report(relay, room, place);
    return true;
}

static bool take_show(Relay *relay, RelayRoom *room, Reader *frame) {
    const int place = (int)read_below(frame, MOST_PHONES);
    RelayPhone *phone = &room->couch->phones[place];
    if (frame->failed || frame->rest.size > WIRE_MAX_SHOW) {
        return false;
    }
    phone->show_size = frame->rest.size;
    memcpy(phone->show, frame->rest.data, phone->show_size);
    tell(relay, *member_at(room, place));
    return true;
}

static bool take_put_out(Relay *relay, RelayRoom *room, Reader *frame) {
    const int place = (int)read_below(frame, MOST_PHONES);
    if (frame->failed) {
        return false;
    }
    if (*member_at(room, place)) {
        relay_refuse(relay, *member_at(room, place), REFUSAL_PUT_OUT);
    }
    room->couch->phones[place] = (RelayPhone){0};
    report(relay, room, place);
    return true;
}

static bool take_from_screen(Relay *relay, RelayRoom *room, FrameType type, Reader *frame) {
    switch (type) {
    case FRAME_SHOW:
        return take_show(relay, room, frame);
    case FRAME_PUT_OUT:
        return take_put_out(relay, room, frame);
    case FRAME_DOOR:
        room->couch->is_shut = read_unsigned(frame) != 0;
        return !frame->failed;
    case FRAME_BYE:
        relay_room_close(relay, room);
        return true;
    default:
        return type == FRAME_BEAT;
    }
}

Refusal relay_couch_take(Relay *relay, Member *member, FrameType type, Reader frame, uint64_t now) {
    RelayRoom *room = member->room;
    const int place = place_of(member);
    if (place < 0) {
        room->seats[ROLE_HOST].heard_at = room->played_at = now;
    }
    const bool is_sound = place < 0
                              ? take_from_screen(relay, room, type, &frame)
                              : type == FRAME_TOUCH && take_touch(relay, room, place, &frame, now);
    return is_sound ? REFUSAL_NONE : REFUSAL_BAD_FRAME;
}

// A phone is shown nothing while there is no screen.
void relay_couch_write(Member *member, Writer *frame) {
    const RelayRoom *room = member->room;
    const int own_place = place_of(member);
    if (member->welcome_due) {
        member->welcome_due = false;
        write_unsigned(frame, FRAME_WELCOME);
        write_text(frame, member->home_url);
        return;
    }
    member->presence_due = false;
    if (own_place >= 0) {
        const RelayPhone *phone = &room->couch->phones[own_place];
        write_unsigned(frame, FRAME_SHOW);
        write_raw(frame, phone->show, room->members[0] ? phone->show_size : 0);
        return;
    }
    write_unsigned(frame, FRAME_PHONES);
    for (int place = 0; place < MOST_PHONES; place++) {
        RelayPhone *phone = &room->couch->phones[place];
        if (phone->is_report_due) {
            phone->is_report_due = false;
            write_unsigned(frame, (uint32_t)place);
            phone_report_write(frame, &phone->report);
        }
    }
}
