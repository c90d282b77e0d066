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

void input_return_seats(Input *input) {
    for (int i = 0; i < MAX_PADS && input->pads.are_lent; i++) {
        input->pads.list[i].seat = input->pads.list[i].own_seat;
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

int32_t input_deal_seats(Input *input, int32_t seats) {
    int lacking = seats_count(seats);
    for (int i = 0; i < MAX_PADS; i++) {
        lacking -= input->pads.list[i].id != 0;
    }
    const int halves = int_clamp(lacking, 0, KEYBOARD_SEATS);
    int32_t served = 0;
    input_lend_seats(input);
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
        served |= dealt < halves || pad ? seats & -seats : 0;
    }
    return served;
}

int input_keyboard_half(const Input *input, int seat) {
    for (int half = 0; half < KEYBOARD_SEATS; half++) {
        if (seat == (input->pads.are_lent ? input->key_seats[half] : half)) {
            return half;
        }
    }
    return NO_SEAT;
}
