// Turns keys, pads, the mouse and fingers into the tick input of an outing, for one or two.
#include "games/estrellitas/scenes/scenes.h"

#include "games/estrellitas/view/outing_view.h"
#include "shell/play/join.h"

// A bit for each seat that someone here is playing.
static int32_t local_seats(const Match *match) {
    int32_t seats = 0;
    for (int seat = 0; seat < BAGS; seat++) {
        seats |= (outing_of(match)->bags[seat].plays && match->seats[seat].source == SEAT_LOCAL)
                 << seat;
    }
    return seats;
}

TickInput estrellitas_read_outing(const Context *ctx, bool second_joins) {
    const Input *devices = &ctx->input;
    const int32_t seats = local_seats(ctx->play.match);
    const Space field = outing_space(ctx->screen.safe);
    TickInput input = run_idle_input(&ctx->play.match->run);
    for (int seat = 0; seat < BAGS; seat++) {
        const unsigned own = devices->held.buttons[seat];
        const unsigned ways =
            (seats == 1 << seat ? devices->held.solo : own) & (BUTTON_LEFT | BUTTON_RIGHT);
        input.buttons[seat] = (uint16_t)(seats >> seat & 1 ? ways : own & BUTTON_START);
    }
    if (second_joins) {
        input.buttons[1] |= BUTTON_START;
    }
    for (int i = 0; i < MAX_POINTERS; i++) {
        if (pointer_is_active(&devices->pointers[i])) {
            const int seat = join_pointer_seat(ctx, seats, i);
            input.buttons[seat] |= BUTTON_POINTER;
            input.pointers[seat].x = (uint16_t)clamp(
                roundf(space_point_in(field, devices->pointers[i].at).x), 0, OUTING_WIDTH);
        }
    }
    return input;
}
