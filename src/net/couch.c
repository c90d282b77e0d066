#include "net/couch.h"

#include <stdio.h>
#include <string.h>

enum {
    BEAT_TICKS = 30,
    REST_TICKS = 30,
    PATIENCE_TICKS = 4 * TICKS_PER_SECOND,
    FIRST_TRIES = 4,          // Before a server that has never answered is given up on.
    MOST_FRAMES_A_TICK = 256, // So that no server can keep a tick from ending.
    MOST_WAITING = 4,         // More presses than this are from a stall, and nobody wants them now.
    FRAME_BYTES = WIRE_MAX_SHOW + 24,
};

typedef struct Frame {
    uint8_t bytes[FRAME_BYTES];
    Writer writer;
} Frame;

static Writer *begin(Frame *frame, FrameType type) {
    frame->writer = (Writer){.data = frame->bytes, .capacity = sizeof frame->bytes};
    write_unsigned(&frame->writer, type);
    return &frame->writer;
}

static void send_frame(Couch *couch, const Writer *frame) {
    couch->transport.send(couch->transport.user, (Bytes){.data = frame->data, .size = frame->size});
    couch->ticks_unspoken = 0;
}

static void send_number(Couch *couch, FrameType type, uint32_t number) {
    Frame frame;
    write_unsigned(begin(&frame, type), number);
    send_frame(couch, &frame.writer);
}

static void enter_state(Couch *couch, PeerState state) {
    couch->state = state;
    couch->ticks_unheard = 0;
    if (state == PEER_CONNECTING) {
        couch->transport.open(couch->transport.user, couch->pass.code);
    } else if (state < PEER_CONNECTING) {
        couch->transport.close(couch->transport.user);
    }
}

void couch_open(Couch *couch, Transport transport, CouchPass pass) {
    *couch = (Couch){.transport = transport, .pass = pass};
    enter_state(couch, PEER_CONNECTING);
}

void couch_close(Couch *couch) {
    if (couch->state >= PEER_ENTERING) {
        send_number(couch, FRAME_BYE, 0);
    }
    if (couch->state != PEER_OUT) {
        enter_state(couch, PEER_OUT);
    }
    *couch = (Couch){0};
}

static void go_out(Couch *couch, Refusal refusal) {
    couch->refusal = refusal;
    enter_state(couch, PEER_OUT);
}

static void try_again(Couch *couch) {
    if (++couch->failed_tries >= FIRST_TRIES && !couch->has_been_in) {
        go_out(couch, REFUSAL_UNREACHABLE);
    } else {
        enter_state(couch, PEER_RESTING);
    }
}

// The shorter way round.
static int32_t stroke_between(uint32_t from, uint32_t to) {
    return (int32_t)((to - from + PHONE_STROKES / 2) % PHONE_STROKES) - PHONE_STROKES / 2;
}

// A new connection counts from nothing. One that was there before the screen came has its presses
// behind it.
static void take_report(Couch *couch, Phone *phone, PhoneReport report) {
    if (report.id != phone->report.id) {
        *phone = (Phone){0};
    }
    PhoneReport before = phone->report;
    if (report.visit && report.visit != before.visit) {
        before = couch->state == PEER_LIVE ? (PhoneReport){0} : report;
        before.touch.face = 0;
        phone->shown_size = 0;
    }
    for (int button = 0; button < PHONE_BUTTONS; button++) {
        const uint8_t presses = (uint8_t)(report.presses[button] - before.presses[button]);
        phone->waiting[button] = (uint8_t)int_min(phone->waiting[button] + presses, MOST_WAITING);
    }
    phone->dx += stroke_between(before.touch.x, report.touch.x);
    phone->dy += stroke_between(before.touch.y, report.touch.y);
    phone->picked = report.touch.face != before.touch.face ? report.touch.face : phone->picked;
    phone->report = report;
    phone->unheard_ticks = 0;
}

static void take_welcome(Couch *couch, Reader *frame) {
    snprintf(couch->home_url, sizeof couch->home_url, "%s", read_text(frame));
    couch->has_been_in = true;
    couch->failed_tries = 0;
    couch->was_told_shut = !couch->is_shut;
    for (int place = 0; place < MOST_PHONES; place++) {
        couch->phones[place].report.visit = 0;
        couch->phones[place].shown_size = 0;
    }
}

static void take_frame(Couch *couch, Reader frame) {
    const uint32_t type = read_unsigned(&frame);
    if (type == FRAME_WELCOME) {
        take_welcome(couch, &frame);
    } else if (type == FRAME_PHONES) {
        while (frame.rest.size > 0 && !frame.failed) {
            const uint32_t place = read_below(&frame, MOST_PHONES);
            const PhoneReport report = phone_report_read(&frame);
            if (!frame.failed) {
                take_report(couch, &couch->phones[place], report);
            }
        }
        couch->state = PEER_LIVE;
    } else if (type == FRAME_REFUSED) {
        const uint32_t refusal = read_below(&frame, REFUSAL_UNREACHABLE);
        if (refusal == REFUSAL_SILENT || refusal == REFUSAL_ROOM_CLOSED) {
            try_again(couch);
        } else {
            go_out(couch, (Refusal)refusal);
        }
    } else {
        frame.failed = true;
    }
    if (frame.failed) {
        go_out(couch, REFUSAL_VERSION);
    }
}

static void say_hello(Couch *couch) {
    Frame frame;
    write_unsigned(begin(&frame, FRAME_SCREEN_HELLO), PROTOCOL_VERSION);
    write_u64(&frame.writer, couch->pass.token);
    write_u64(&frame.writer, couch->pass.key);
    send_frame(couch, &frame.writer);
    enter_state(couch, PEER_ENTERING);
}

static void keep_link(Couch *couch) {
    const Transport *transport = &couch->transport;
    couch->ticks_unheard++;
    if (couch->state == PEER_RESTING) {
        if (couch->ticks_unheard > REST_TICKS * int_min(couch->failed_tries, FIRST_TRIES)) {
            enter_state(couch, PEER_CONNECTING);
        }
        return;
    }
    const LinkState link = transport->state(transport->user);
    if (couch->state == PEER_CONNECTING && link == LINK_OPEN) {
        say_hello(couch);
    }
    Bytes frame;
    for (int count = 0; couch->state >= PEER_CONNECTING && count < MOST_FRAMES_A_TICK &&
                        transport->receive(transport->user, &frame);
         count++) {
        couch->ticks_unheard = 0;
        take_frame(couch, (Reader){.rest = frame});
    }
    if (couch->state >= PEER_CONNECTING &&
        couch->ticks_unheard > (link == LINK_CLOSED ? 0 : PATIENCE_TICKS)) {
        try_again(couch);
    }
}

// Two presses of one button have a tick between them on which it is up, so that a game sees both.
static void play_buttons(Phone *phone) {
    const unsigned held = phone->unheard_ticks < PHONE_LET_GO_TICKS ? phone->report.touch.held : 0;
    unsigned down = 0;
    for (int button = 0; button < PHONE_BUTTONS; button++) {
        const unsigned bit = 1U << button;
        if (phone->waiting[button] == 0) {
            down |= held & bit;
        } else if (!(phone->down & bit)) {
            down |= bit;
            phone->waiting[button]--;
        }
    }
    phone->down = down;
}

void couch_tick(Couch *couch) {
    for (Phone *phone = couch->phones; phone < couch->phones + MOST_PHONES; phone++) {
        phone->dx = phone->dy = 0;
        phone->picked = 0;
        phone->unheard_ticks = int_min(phone->unheard_ticks + 1, PHONE_AWAY_TICKS);
    }
    if (couch->state != PEER_OUT) {
        keep_link(couch);
    }
    for (int place = 0; place < MOST_PHONES; place++) {
        play_buttons(&couch->phones[place]);
    }
    if (couch->state == PEER_LIVE && couch->is_shut != couch->was_told_shut) {
        couch->was_told_shut = couch->is_shut;
        send_number(couch, FRAME_DOOR, couch->is_shut);
    }
    if (couch->state == PEER_LIVE && ++couch->ticks_unspoken >= BEAT_TICKS) {
        send_number(couch, FRAME_BEAT, 0);
    }
}

void couch_show(Couch *couch, int place, Bytes show) {
    Phone *phone = &couch->phones[place];
    if (couch->state != PEER_LIVE ||
        (show.size == phone->shown_size && memcmp(show.data, phone->shown, show.size) == 0)) {
        return;
    }
    Frame frame;
    phone->shown_size = show.size;
    memcpy(phone->shown, show.data, show.size);
    write_unsigned(begin(&frame, FRAME_SHOW), (uint32_t)place);
    write_raw(&frame.writer, show.data, show.size);
    send_frame(couch, &frame.writer);
}

void couch_put_out(Couch *couch, int place) {
    if (couch->state == PEER_LIVE) {
        send_number(couch, FRAME_PUT_OUT, (uint32_t)place);
    }
    couch->phones[place] = (Phone){0};
}
