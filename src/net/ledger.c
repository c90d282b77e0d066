#include "net/ledger.h"

#include "sim/record.h"

// An input remark's first number is REMARK_INPUT plus these, for the parts that follow it. The
// other parts are as on the tick before.
enum { CHANGED_BUTTONS = 1, CHANGED_X = 2, CHANGED_Y = 4, CHANGED_ALL = 7 };

// A player may be a few ticks past the last with its input.
enum { MOST_INPUTS = REPLAY_MAX_TICKS + TICKS_PER_SECOND, MOST_LEAD = 60 };

void setup_write(Writer *remark, uint32_t number, uint32_t last_tick, const Run *run) {
    write_unsigned(remark, REMARK_SETUP);
    write_unsigned(remark, number);
    write_unsigned(remark, last_tick);
    write_text(remark, run->rules->id);
    write_unsigned(remark, run->options.rules_version);
    record_write(remark, run_options_schema, &run->options);
    record_write(remark, run->rules->tuning_schema, &run->tuning);
}

bool setup_read(Bytes remark, Setup *setup) {
    Reader reader = {.rest = remark};
    if (read_unsigned(&reader) != REMARK_SETUP) {
        return false;
    }
    *setup = (Setup){.number = read_unsigned(&reader)};
    setup->last_tick = read_unsigned(&reader);
    setup->replay.game = read_text(&reader);
    setup->replay.rules_version = read_unsigned(&reader);
    setup->replay.setup = reader.rest;
    return !reader.failed && setup->last_tick >= 1 && setup->last_tick <= REPLAY_MAX_TICKS;
}

bool setup_start(const Setup *setup, const Rules *rules, Run *run, Error *error) {
    return replay_start(&setup->replay, rules, run, error) &&
           (seats_count(run->options.seats) == MAX_PLAYERS ||
            error_add(error_of(error, ERROR_DAMAGED), "the match is not for two"));
}

void ledger_free(Ledger *ledger) {
    blob_free(&ledger->setup);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        free(ledger->seats[seat].inputs);
    }
    *ledger = (Ledger){0};
}

void ledger_begin(Ledger *ledger, Bytes setup) {
    Setup read = {0};
    setup_read(setup, &read);
    ledger_free(ledger);
    *ledger = (Ledger){.setup = blob_copy(setup), .number = read.number};
}

void ledger_add_input(LedgerSeat *seat, SeatInput input) {
    if (seat->count == seat->capacity) {
        seat->capacity = seat->capacity * 2 + 60 * TICKS_PER_SECOND;
        seat->inputs = memory_resize(seat->inputs, seat->capacity, sizeof input);
    }
    seat->inputs[seat->count++] = input;
}

static SeatInput last_logged(const LedgerSeat *seat) {
    return seat->logged > 0 ? seat->inputs[seat->logged - 1] : (SeatInput){0};
}

void ledger_write_input(Ledger *ledger, int seat, Writer *remark) {
    LedgerSeat *own = &ledger->seats[seat];
    const SeatInput before = last_logged(own);
    const SeatInput input = own->inputs[own->logged++];
    const unsigned changed = (input.buttons != before.buttons ? CHANGED_BUTTONS : 0) |
                             (input.pointer.x != before.pointer.x ? CHANGED_X : 0) |
                             (input.pointer.y != before.pointer.y ? CHANGED_Y : 0);
    write_unsigned(remark, REMARK_INPUT + changed);
    write_unsigned(remark, ledger->number);
    write_signed(remark, int_clamp(own->lead, -MOST_LEAD, MOST_LEAD));
    if (changed & CHANGED_BUTTONS) {
        write_unsigned(remark, input.buttons);
    }
    if (changed & CHANGED_X) {
        write_unsigned(remark, input.pointer.x);
    }
    if (changed & CHANGED_Y) {
        write_unsigned(remark, input.pointer.y);
    }
}

void ledger_write_standing(const Ledger *ledger, int seat, Writer *remark) {
    const Standing *standing = &ledger->seats[seat].standing;
    write_unsigned(remark, REMARK_STANDING);
    write_unsigned(remark, ledger->number);
    write_unsigned(remark, standing->flags);
    write_unsigned(remark, standing->repairs);
    write_unsigned(remark, standing->hash_tick);
    write_u64(remark, standing->hash);
}

static void read_part(Reader *reader, bool is_there, uint32_t most, uint16_t *part) {
    if (is_there) {
        const uint32_t value = read_unsigned(reader);
        reader->failed |= value > most;
        *part = (uint16_t)value;
    }
}

static void read_input(LedgerSeat *seat, unsigned changed, Reader *reader) {
    SeatInput input = last_logged(seat);
    seat->lead = int_clamp(read_signed(reader), -MOST_LEAD, MOST_LEAD);
    read_part(reader, changed & CHANGED_BUTTONS, BUTTONS_ALL, &input.buttons);
    read_part(reader, changed & CHANGED_X, FIELD_LIMIT, &input.pointer.x);
    read_part(reader, changed & CHANGED_Y, FIELD_LIMIT, &input.pointer.y);
    reader->failed |= seat->logged == MOST_INPUTS;
    if (!reader->failed && seat->logged++ == seat->count) {
        ledger_add_input(seat, input);
    }
}

static void read_standing(LedgerSeat *seat, Reader *reader) {
    Standing standing = {.flags = read_unsigned(reader)};
    standing.repairs = read_unsigned(reader);
    standing.hash_tick = read_unsigned(reader);
    standing.hash = read_u64(reader);
    if (!reader->failed) {
        seat->standing = standing;
    }
}

void ledger_read(Ledger *ledger, int seat, Bytes remark) {
    Reader reader = {.rest = remark};
    const uint32_t type = read_unsigned(&reader);
    if (read_unsigned(&reader) != ledger->number || !ledger->setup.data) {
        return;
    }
    if (type == REMARK_STANDING) {
        read_standing(&ledger->seats[seat], &reader);
    } else if (type >= REMARK_INPUT && type <= REMARK_INPUT + CHANGED_ALL && !ledger->is_cut_off) {
        read_input(&ledger->seats[seat], type - REMARK_INPUT, &reader);
    } else {
        reader.failed = true;
    }
    ledger->is_cut_off |= reader.failed;
}
