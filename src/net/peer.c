#include "net/peer.h"

#include <string.h>

enum {
    BEAT_TICKS = 30,
    SILENCE_TICKS = 3 * TICKS_PER_SECOND,
    CONNECTING_TICKS = 6 * TICKS_PER_SECOND,
    REST_TICKS = 30,
    FIRST_TRIES = 4,          // Before a server that has never answered is given up on.
    MOST_FRAMES_A_TICK = 256, // So that no server can keep a tick from ending.
    MATCH_NUMBERS = 128,      // They go round, so that each takes one byte.
    SMALL_FRAME = WIRE_MAX_REMARK + 1,
};

static uint64_t new_token(Rng *rng) {
    const uint64_t high = rng_next(rng);
    return high << 32 | rng_next(rng) | 1;
}

static void open_link(Peer *peer) {
    peer->state = PEER_CONNECTING;
    peer->ticks_unheard = 0;
    peer->transport.open(peer->transport.user, peer->code);
}

void peer_host(Peer *peer, Transport transport, uint64_t seed) {
    *peer = (Peer){.transport = transport, .rng = {.state = seed}, .makes_room = true};
    peer->code = room_code_random(&peer->rng);
    peer->token = new_token(&peer->rng);
    open_link(peer);
}

void peer_join(Peer *peer, Transport transport, uint64_t seed, RoomCode code, uint64_t token) {
    *peer =
        (Peer){.transport = transport, .rng = {.state = seed}, .code = code, .role = ROLE_GUEST};
    peer->token = token ? token : new_token(&peer->rng);
    open_link(peer);
}

static Writer begin_frame(void *buffer, size_t size, FrameType type) {
    Writer frame = {.data = buffer, .capacity = size};
    write_unsigned(&frame, type);
    return frame;
}

static void send_frame(Peer *peer, const Writer *frame) {
    peer->transport.send(peer->transport.user, (Bytes){.data = frame->data, .size = frame->size});
    peer->ticks_unspoken = 0;
}

static void send_bare(Peer *peer, FrameType type) {
    uint8_t buffer[1];
    const Writer frame = begin_frame(buffer, sizeof buffer, type);
    send_frame(peer, &frame);
}

static void go_out(Peer *peer, Refusal refusal) {
    peer->transport.close(peer->transport.user);
    peer->state = PEER_OUT;
    peer->refusal = refusal;
    peer->ledger.is_cut_off = true;
}

void peer_leave(Peer *peer) {
    if (peer->state >= PEER_ENTERING) {
        peer_send(peer);
        send_bare(peer, FRAME_BYE);
    }
    if (peer->state != PEER_OUT) {
        go_out(peer, REFUSAL_NONE);
    }
    ledger_free(&peer->ledger);
}

bool peer_sees_free_seat(const Peer *peer) {
    return peer->state == PEER_LIVE && peer->role == ROLE_WATCHER &&
           peer->presence.seats[ROLE_GUEST] == SEAT_EMPTY;
}

// Whoever comes in first is given it.
void peer_ask_for_seat(Peer *peer) {
    open_link(peer);
}

static void try_again(Peer *peer) {
    peer->reconnects += peer->state == PEER_LIVE;
    peer->transport.close(peer->transport.user);
    peer->state = PEER_RESTING;
    peer->ticks_unheard = 0;
    if (++peer->failed_tries >= FIRST_TRIES && !peer->has_been_in) {
        go_out(peer, REFUSAL_UNREACHABLE);
    }
}

// A page that has reloaded, or a link that has dropped, falls silent at once. What goes on talking
// is another window, and a newcomer then asks for a seat of its own. False if the seat is lost.
static bool waits_for_seat(Peer *peer) {
    const bool is_other_window = peer->state == PEER_LIVE || ++peer->tries_at_seat == FIRST_TRIES;
    if (is_other_window && !peer->has_been_in) {
        peer->token = new_token(&peer->rng);
        peer->failed_tries = 0;
    }
    return !is_other_window || !peer->has_been_in;
}

static void take_refusal(Peer *peer, uint32_t refusal) {
    if (refusal == REFUSAL_CODE_TAKEN && peer->makes_room) {
        peer->code = room_code_random(&peer->rng);
        try_again(peer);
    } else if (refusal == REFUSAL_SILENT ||
               (refusal == REFUSAL_SEAT_IN_USE && waits_for_seat(peer))) {
        try_again(peer);
    } else if (refusal == REFUSAL_NO_ROOM && peer->has_been_in) {
        go_out(peer, REFUSAL_RESTARTED);
    } else {
        peer->has_missed_end = peer->has_been_in && peer->state != PEER_LIVE;
        go_out(peer, refusal > REFUSAL_NONE && refusal < REFUSAL_UNREACHABLE ? (Refusal)refusal
                                                                             : REFUSAL_VERSION);
    }
}

static void begin_ledger(Peer *peer, Bytes setup) {
    ledger_begin(&peer->ledger, setup);
    peer->matches++;
    peer->has_spoken = peer->has_missed_end = false;
    peer->told = (Standing){0};
    peer->is_note_logged = false;
}

static void take_welcome(Peer *peer, uint32_t role) {
    if (role > ROLE_WATCHER || (peer->makes_room && role != ROLE_HOST)) {
        go_out(peer, REFUSAL_BAD_FRAME);
        return;
    }
    if (role != peer->role) { // It was away for so long that its seat went to someone else.
        peer->ledger.is_cut_off = peer->has_missed_end = true;
    }
    peer->role = (RoomRole)role;
    peer->has_been_in = true;
    peer->makes_room = peer->log_has_match = peer->is_note_logged = false;
    peer->told = (Standing){0};
    for (int home = 0; home < HOMES; home++) {
        peer->ledger.homes[home].logged = 0;
    }
}

static void take_setup(Peer *peer, Bytes remark) {
    const Blob *own = &peer->ledger.setup;
    const bool is_known =
        own->size == remark.size && memcmp(own->data, remark.data, own->size) == 0;
    // A host that has a match of its own is ahead of the log.
    if (!is_known && (peer->role != ROLE_HOST || !own->data)) {
        begin_ledger(peer, remark);
        peer->log_has_match = true;
    } else {
        peer->log_has_match = is_known;
    }
}

// It goes under a number that no match has, so a release that knows no notes passes it over.
static void write_note(Writer *remark, const HomeNote *note) {
    write_unsigned(remark, REMARK_NOTE);
    write_unsigned(remark, MATCH_NUMBERS);
    write_signed(remark, note->company);
    write_signed(remark, note->cup_rounds);
    write_signed(remark, note->cup_round);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        write_signed(remark, note->cup_points[seat]);
    }
}

// False if the remark is not a note.
static bool read_note(Bytes remark, HomeNote *note) {
    enum { MOST_ROUNDS = 15, MOST_POINTS = 999 };
    Reader reader = {.rest = remark};
    const uint32_t kind = read_unsigned(&reader);
    if (kind != REMARK_NOTE || read_unsigned(&reader) != MATCH_NUMBERS) {
        return false;
    }
    note->company = int_clamp(read_signed(&reader), 0, MAX_PLAYERS - 1);
    note->cup_rounds = int_clamp(read_signed(&reader), 0, MOST_ROUNDS);
    note->cup_round = int_clamp(read_signed(&reader), 0, int_max(0, note->cup_rounds - 1));
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        note->cup_points[seat] = int_clamp(read_signed(&reader), 0, MOST_POINTS);
    }
    return true;
}

static void take_remark(Peer *peer, uint32_t home, Bytes remark) {
    Standing *standing = &peer->ledger.homes[home].standing;
    const Standing before = *standing;
    if (home == ROLE_HOST && setup_read(remark, &(Setup){0})) {
        take_setup(peer, remark);
    } else if (!read_note(remark, &peer->notes[home]) && peer->log_has_match) {
        ledger_read(&peer->ledger, (int)home, remark);
        if (home == peer->role && peer->has_spoken) { // What it said then is out of date.
            *standing = before;
        }
    }
}

static void take_log(Peer *peer, Reader *frame) {
    while (frame->rest.size > 0 && !frame->failed) {
        const uint32_t home = read_unsigned(frame);
        const Bytes remark = read_block(frame);
        frame->failed |= home >= HOMES;
        if (!frame->failed) {
            take_remark(peer, home, remark);
        }
    }
}

static void take_presence(Peer *peer, Reader *frame) {
    Presence presence;
    for (int home = 0; home < HOMES; home++) {
        presence.seats[home] = read_unsigned(frame);
    }
    presence.watchers = read_unsigned(frame);
    presence.guests_so_far = read_unsigned(frame);
    const bool guest_has_changed = peer->role == ROLE_HOST && peer->presence.guests_so_far > 0 &&
                                   presence.guests_so_far != peer->presence.guests_so_far;
    peer->ledger.is_cut_off |= presence.seats[ROLE_GUEST] == SEAT_EMPTY || guest_has_changed;
    if (presence.seats[ROLE_GUEST] == SEAT_EMPTY) {
        peer->notes[ROLE_GUEST] = (HomeNote){0};
    }
    peer->is_note_logged &= presence.guests_so_far == peer->presence.guests_so_far;
    peer->presence = presence;
}

// A log without the match means that it is lost, unless the host has yet to send its set-up.
static void take_caught_up(Peer *peer) {
    if (peer->role != ROLE_WATCHER &&
        peer->reconnects == 0) { // A page that is reloaded has forgotten it.
        peer->own_note = peer->notes[peer->role];
    }
    peer->state = PEER_LIVE;
    peer->failed_tries = peer->tries_at_seat = 0;
    if (!peer->log_has_match && (peer->role != ROLE_HOST || peer->ledger.homes[ROLE_GUEST].count)) {
        peer->ledger.is_cut_off = peer->has_missed_end = true;
    }
}

static void take_frame(Peer *peer, Reader frame) {
    const uint32_t type = read_unsigned(&frame);
    if (type == FRAME_REFUSED) {
        take_refusal(peer, read_unsigned(&frame));
    } else if (type == FRAME_WELCOME && peer->state == PEER_ENTERING) {
        take_welcome(peer, read_unsigned(&frame));
    } else if (type == FRAME_LOG) {
        take_log(peer, &frame);
    } else if (type == FRAME_PRESENCE) {
        take_presence(peer, &frame);
    } else if (type == FRAME_CAUGHT_UP) {
        take_caught_up(peer);
    } else {
        frame.failed = true;
    }
    if (frame.failed) {
        go_out(peer, REFUSAL_BAD_FRAME);
    }
}

static void say_hello(Peer *peer) {
    uint8_t buffer[SMALL_FRAME];
    Writer frame = begin_frame(buffer, sizeof buffer, FRAME_HELLO);
    write_unsigned(&frame, PROTOCOL_VERSION);
    write_unsigned(&frame, peer->makes_room);
    write_u64(&frame, peer->token);
    write_unsigned(&frame, !peer->has_been_in);
    send_frame(peer, &frame);
    peer->state = PEER_ENTERING;
    peer->ticks_unheard = 0;
}

LOADED_LATER void peer_receive(Peer *peer) {
    const Transport *transport = &peer->transport;
    if (peer->state == PEER_OUT) {
        return;
    }
    peer->ticks_unheard++;
    if (peer->state == PEER_RESTING) {
        if (peer->ticks_unheard > REST_TICKS * int_min(peer->failed_tries, FIRST_TRIES)) {
            open_link(peer);
        }
        return;
    }
    const LinkState link = transport->state(transport->user);
    if (peer->state == PEER_CONNECTING && link == LINK_OPEN) {
        say_hello(peer);
    }
    Bytes frame;
    for (int count = 0; peer->state >= PEER_CONNECTING && count < MOST_FRAMES_A_TICK &&
                        transport->receive(transport->user, &frame);
         count++) {
        peer->ticks_unheard = 0;
        take_frame(peer, (Reader){.rest = frame});
    }
    const int patience = peer->state == PEER_CONNECTING ? CONNECTING_TICKS : SILENCE_TICKS;
    if (peer->state >= PEER_CONNECTING &&
        peer->ticks_unheard > (link == LINK_CLOSED ? 0 : patience)) {
        try_again(peer);
    }
}

static void send_setup(Peer *peer) {
    const Blob *setup = &peer->ledger.setup;
    Writer frame = begin_frame(memory_new(setup->size + 1, 1), setup->size + 1, FRAME_NEW_MATCH);
    write_raw(&frame, setup->data, setup->size);
    send_frame(peer, &frame);
    free(frame.data);
    peer->log_has_match = true;
}

static bool standings_differ(const Standing *a, const Standing *b) {
    return a->flags != b->flags || a->repairs != b->repairs || a->hash_tick != b->hash_tick ||
           a->hash != b->hash;
}

static void send_remarks(Peer *peer) {
    const LedgerHome *own = &peer->ledger.homes[peer->role];
    uint8_t buffer[SMALL_FRAME];
    while (own->logged < own->count) {
        Writer frame = begin_frame(buffer, sizeof buffer, FRAME_REMARK);
        ledger_write_input(&peer->ledger, (int)peer->role, &frame);
        send_frame(peer, &frame);
    }
    if (standings_differ(&own->standing, &peer->told)) {
        Writer frame = begin_frame(buffer, sizeof buffer, FRAME_REMARK);
        ledger_write_standing(&peer->ledger, (int)peer->role, &frame);
        send_frame(peer, &frame);
        peer->told = own->standing;
    }
}

// The log begins anew with each match and each guest, so the note is then said again.
static void send_note(Peer *peer) {
    HomeNote *logged = &peer->notes[peer->role];
    const bool is_same = memcmp(logged, &peer->own_note, sizeof *logged) == 0;
    if (is_same && (peer->is_note_logged || memcmp(logged, &(HomeNote){0}, sizeof *logged) == 0)) {
        return;
    }
    uint8_t buffer[SMALL_FRAME];
    Writer frame = begin_frame(buffer, sizeof buffer, FRAME_REMARK);
    write_note(&frame, &peer->own_note);
    send_frame(peer, &frame);
    *logged = peer->own_note;
    peer->is_note_logged = true;
}

LOADED_LATER void peer_send(Peer *peer) {
    const Ledger *ledger = &peer->ledger;
    if (peer->state == PEER_LIVE && peer->role != ROLE_WATCHER && ledger->setup.data) {
        if (peer->role == ROLE_HOST && !peer->log_has_match && !ledger->is_cut_off) {
            send_setup(peer);
        }
        if (peer->log_has_match) {
            send_remarks(peer);
        }
    }
    if (peer->state == PEER_LIVE && peer->role != ROLE_WATCHER) {
        send_note(peer);
    }
    if (peer->state >= PEER_ENTERING && ++peer->ticks_unspoken >= BEAT_TICKS) {
        send_bare(peer, FRAME_BEAT);
    }
}

bool peer_announce(Peer *peer, const Run *run, int32_t guest_seats, uint32_t last_tick) {
    Writer remark = {.data = memory_new(WIRE_MAX_SETUP, 1), .capacity = WIRE_MAX_SETUP};
    const Setup setup = {.number = (peer->ledger.number + 1) % MATCH_NUMBERS,
                         .guest_seats = guest_seats,
                         .last_tick = last_tick};
    setup_write(&remark, &setup, run);
    if (!remark.failed) {
        begin_ledger(peer, (Bytes){.data = remark.data, .size = remark.size});
        peer->log_has_match = false;
    }
    free(remark.data);
    return !remark.failed;
}

Standing *peer_standing(Peer *peer) {
    if (peer->role == ROLE_WATCHER || !peer->ledger.setup.data) {
        return NULL;
    }
    peer->has_spoken = true;
    return &peer->ledger.homes[peer->role].standing;
}

bool peer_hears(const Peer *peer, int home) {
    return peer->state == PEER_LIVE && peer->presence.seats[home] == SEAT_PRESENT;
}
