#include "net/ledger.h"

#include "sim/record.h"

// An input remark's first number is REMARK_INPUT plus these, for the parts that follow it. The
// other parts are as on the tick before.
enum { CHANGED_BUTTONS = 1, CHANGED_X = 2, CHANGED_Y = 4, CHANGED_ALL = 7 };

// A player may be a few ticks past the last with its input.
enum { MOST_INPUTS = REPLAY_MAX_TICKS + TICKS_PER_SECOND, MOST_LEAD = 60 };

void setup_write(Writer *remark, const Setup *setup, const Run *run) {
    const bool is_usual = setup->guest_seats == USUAL_GUEST_SEATS;
    write_unsigned(remark, is_usual ? REMARK_SETUP : REMARK_SEATED_SETUP);
    if (!is_usual) {
        write_unsigned(remark, (uint32_t)setup->guest_seats);
    }
    write_unsigned(remark, setup->number);
    write_unsigned(remark, setup->last_tick);
    write_text(remark, run->rules->id);
    write_unsigned(remark, run->options.rules_version);
    record_write(remark, run_options_schema, &run->options);
    record_write(remark, run_mode(run).tuning_schema, &run->tuning);
}

bool setup_read(Bytes remark, Setup *setup) {
    Reader reader = {.rest = remark};
    const uint32_t type = read_unsigned(&reader);
    if (type != REMARK_SETUP && type != REMARK_SEATED_SETUP) {
        return false;
    }
    const uint32_t guest_seats = type == REMARK_SETUP ? USUAL_GUEST_SEATS : read_unsigned(&reader);
    reader.failed |= guest_seats == 0 || guest_seats >= ALL_SEATS;
    *setup = (Setup){.number = read_unsigned(&reader),
                     .guest_seats = (int32_t)(guest_seats & ALL_SEATS)};
    setup->last_tick = read_unsigned(&reader);
    setup->replay.game = read_text(&reader);
    setup->replay.rules_version = read_unsigned(&reader);
    setup->replay.setup = reader.rest;
    return !reader.failed && setup->last_tick >= 1 && setup->last_tick <= REPLAY_MAX_TICKS;
}

bool setup_start(const Setup *setup, const Rules *rules, Run *run, Error *error) {
    if (!replay_start(&setup->replay, rules, run, error)) {
        return false;
    }
    const int32_t seats = run->options.seats;
    return ((seats & setup->guest_seats) == setup->guest_seats && seats != setup->guest_seats) ||
           error_add(error_of(error, ERROR_DAMAGED), "the match is not for two homes");
}

void ledger_free(Ledger *ledger) {
    blob_free(&ledger->setup);
    for (int home = 0; home < HOMES; home++) {
        free(ledger->homes[home].inputs);
    }
    *ledger = (Ledger){0};
}

// Faulty options leave the host no seat here, and setup_start refuses them.
void ledger_begin(Ledger *ledger, Bytes setup) {
    Setup read = {0};
    RunOptions options = {0};
    setup_read(setup, &read);
    const bool has_options = record_read(&(Reader){.rest = read.replay.setup}, run_options_schema,
                                         &options, &(Error){0});
    ledger_free(ledger);
    *ledger = (Ledger){.setup = blob_copy(setup), .number = read.number};
    ledger->homes[ROLE_HOST].seats = has_options ? options.seats & ~read.guest_seats : 0;
    ledger->homes[ROLE_GUEST].seats = read.guest_seats;
}

void ledger_add_input(LedgerHome *home, const TickInput *input) {
    const size_t width = (size_t)seats_count(home->seats);
    if (home->count == home->capacity) {
        home->capacity = home->capacity * 2 + 60 * TICKS_PER_SECOND;
        home->inputs = memory_resize(home->inputs, home->capacity * width + 1, sizeof(SeatInput));
    }
    SeatInput *next = home->inputs + home->count++ * width;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (home->seats >> seat & 1) {
            *next++ =
                (SeatInput){.buttons = input->buttons[seat], .pointer = input->pointers[seat]};
        }
    }
}

void ledger_get_input(const LedgerHome *home, uint32_t tick, TickInput *input) {
    const SeatInput *next = home->inputs + (tick - 1) * (size_t)seats_count(home->seats);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (home->seats >> seat & 1) {
            input->buttons[seat] = next->buttons;
            input->pointers[seat] = next++->pointer;
        }
    }
}

static TickInput last_logged(const LedgerHome *home) {
    TickInput input = {0};
    if (home->logged > 0) {
        ledger_get_input(home, home->logged, &input);
    }
    return input;
}

static unsigned changed_parts(const TickInput *before, const TickInput *after, int seat) {
    return (after->buttons[seat] != before->buttons[seat] ? CHANGED_BUTTONS : 0) |
           (after->pointers[seat].x != before->pointers[seat].x ? CHANGED_X : 0) |
           (after->pointers[seat].y != before->pointers[seat].y ? CHANGED_Y : 0);
}

static void write_part(Writer *remark, bool is_there, uint16_t part) {
    if (is_there) {
        write_unsigned(remark, part);
    }
}

// The remark's type says what has changed for the home's first seat. Each further seat says so
// itself.
void ledger_write_input(Ledger *ledger, int home, Writer *remark) {
    LedgerHome *own = &ledger->homes[home];
    const TickInput before = last_logged(own);
    own->logged++;
    const TickInput input = last_logged(own);
    const int first = int_max(0, seats_lowest(own->seats));
    write_unsigned(remark, REMARK_INPUT + changed_parts(&before, &input, first));
    write_unsigned(remark, ledger->number);
    write_signed(remark, int_clamp(own->lead, -MOST_LEAD, MOST_LEAD));
    for (int seat = first; seat < MAX_PLAYERS; seat++) {
        const unsigned changed = changed_parts(&before, &input, seat);
        write_part(remark, seat > first && (own->seats >> seat & 1), (uint16_t)changed);
        write_part(remark, changed & CHANGED_BUTTONS, input.buttons[seat]);
        write_part(remark, changed & CHANGED_X, input.pointers[seat].x);
        write_part(remark, changed & CHANGED_Y, input.pointers[seat].y);
    }
}

void ledger_write_standing(const Ledger *ledger, int home, Writer *remark) {
    const Standing *standing = &ledger->homes[home].standing;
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

static void read_input(LedgerHome *home, uint16_t changed, Reader *reader) {
    TickInput input = last_logged(home);
    home->lead = int_clamp(read_signed(reader), -MOST_LEAD, MOST_LEAD);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (home->seats >> seat & 1) {
            read_part(reader, seat > seats_lowest(home->seats), CHANGED_ALL, &changed);
            read_part(reader, changed & CHANGED_BUTTONS, UINT16_MAX, &input.buttons[seat]);
            read_part(reader, changed & CHANGED_X, FIELD_LIMIT, &input.pointers[seat].x);
            read_part(reader, changed & CHANGED_Y, FIELD_LIMIT, &input.pointers[seat].y);
        }
    }
    reader->failed |= home->logged == MOST_INPUTS;
    if (!reader->failed && home->logged++ == home->count) {
        ledger_add_input(home, &input);
    }
}

static void read_standing(LedgerHome *home, Reader *reader) {
    Standing standing = {.flags = read_unsigned(reader)};
    standing.repairs = read_unsigned(reader);
    standing.hash_tick = read_unsigned(reader);
    standing.hash = read_u64(reader);
    if (!reader->failed) {
        home->standing = standing;
    }
}

void ledger_read(Ledger *ledger, int home, Bytes remark) {
    Reader reader = {.rest = remark};
    const uint32_t type = read_unsigned(&reader);
    if (read_unsigned(&reader) != ledger->number || !ledger->setup.data) {
        return;
    }
    if (type == REMARK_STANDING) {
        read_standing(&ledger->homes[home], &reader);
    } else if (type >= REMARK_INPUT && type <= REMARK_INPUT + CHANGED_ALL && !ledger->is_cut_off) {
        read_input(&ledger->homes[home], (uint16_t)(type - REMARK_INPUT), &reader);
    } else {
        reader.failed = true;
    }
    ledger->is_cut_off |= reader.failed;
}
