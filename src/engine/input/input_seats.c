// The part of input.h that lends the devices other seats than their own, for one run.
#include "engine/input/input.h"

#include "sim/rules.h"

void input_lend_seats(Input *input) {
    input_return_seats(input);
    input->pads.are_lent = true;
    for (int half = 0; half < KEYBOARD_SEATS; half++) {
        input->key_seats[half] = NO_SEAT;
    }
    for (Pad *pad = input->pads.list; pad < input->pads.list + MAX_PADS; pad++) {
        pad->own_seat = pad->seat;
        pad->seat = NO_SEAT;
    }
}

static bool is_owned(const Pads *pads, int seat) {
    bool is_owned = false;
    for (const Pad *pad = pads->list; pad < pads->list + MAX_PADS; pad++) {
        is_owned |= pad->id && pad->own_seat == seat;
    }
    return is_owned;
}

// A phone that came while they were lent keeps the seat, and so the colour, that it has had.
void input_return_seats(Input *input) {
    for (int i = 0; i < MAX_PADS && input->pads.are_lent; i++) {
        Pad *pad = &input->pads.list[i];
        const bool is_new_phone = pad->is_phone && pad->own_seat == NO_SEAT;
        pad->seat = is_new_phone && !is_owned(&input->pads, pad->seat) ? pad->seat : pad->own_seat;
    }
    input->pads.are_lent = false;
}

// Pads that have seats of their own come first, in the order of those. NULL once all are dealt.
static Pad *next_pad(Pads *pads) {
    Pad *next = NULL;
    for (Pad *pad = pads->list; pad < pads->list + MAX_PADS; pad++) {
        if (pad->id && pad->seat == NO_SEAT &&
            (!next || (unsigned)pad->own_seat < (unsigned)next->own_seat)) {
            next = pad;
        }
    }
    return next;
}

void input_deal_seats(Input *input, int32_t seats, bool has_keyboard) {
    int lacking = seats_count(seats);
    input_lend_seats(input);
    for (Pad *pad = input->pads.list; pad < input->pads.list + MAX_PADS; pad++) {
        lacking -= pad->id != 0;
        if (pad->id && pad->own_seat != NO_SEAT && (seats >> pad->own_seat & 1)) {
            pad->seat = pad->own_seat;
            seats &= ~(1 << pad->seat);
        }
    }
    const int halves = int_clamp(lacking, 0, has_keyboard ? KEYBOARD_SEATS : 0);
    if (halves == KEYBOARD_SEATS && input->layout == LAYOUT_SOLO) {
        input_lend_keyboard(input, true);
    }
    for (int dealt = 0; seats; dealt++, seats &= seats - 1) {
        Pad *pad = next_pad(&input->pads);
        if (dealt < halves) {
            input->key_seats[dealt] = seats_lowest(seats);
        } else if (pad) {
            pad->seat = seats_lowest(seats);
        }
    }
}

int input_keyboard_half(const Input *input, int seat) {
    for (int half = 0; half < KEYBOARD_SEATS; half++) {
        if (seat == (input->pads.are_lent ? input->key_seats[half] : half)) {
            return half;
        }
    }
    return NO_SEAT;
}
