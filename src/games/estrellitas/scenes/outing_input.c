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

// A finger that comes down takes the nearest bag that it may play and that no other finger holds.
// It keeps that bag wherever it slides.
static void follow_grips(Grips *grips, const Context *ctx, int32_t seats, Space field) {
    const Pointer *pointers = ctx->input.pointers;
    const Bag *bags = outing_of(ctx->play.match)->bags;
    int32_t held = 0;
    for (int i = 0; i < MAX_POINTERS; i++) {
        grips->players[i] =
            pointer_is_active(&pointers[i]) && !pointers[i].pressed ? grips->players[i] : 0;
        held |= 1 << grips->players[i] >> 1;
    }
    for (int i = 0; i < MAX_POINTERS; i++) {
        if (!pointer_is_active(&pointers[i]) || grips->players[i]) {
            continue;
        }
        const int32_t allowed = join_pointer_seats(ctx, seats, i);
        const int32_t free_seats = seats_count(allowed) > 1 ? allowed & ~held : allowed;
        float least = INFINITY;
        for (int seat = 0; seat < BAGS; seat++) {
            const float apart =
                fabsf(space_point_in(field, pointers[i].at).x - fixed_to_float(bags[seat].x));
            if ((free_seats >> seat & 1) && apart < least) {
                least = apart;
                grips->players[i] = seat + 1;
            }
        }
        held |= 1 << grips->players[i] >> 1;
    }
}

TickInput estrellitas_read_outing(Grips *grips, const Context *ctx, bool second_joins) {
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
    follow_grips(grips, ctx, seats, field);
    for (int i = 0; i < MAX_POINTERS; i++) {
        if (grips->players[i]) {
            const int seat = grips->players[i] - 1;
            input.buttons[seat] |= BUTTON_POINTER;
            input.pointers[seat].x = (uint16_t)clamp(
                roundf(space_point_in(field, devices->pointers[i].at).x), 0, OUTING_WIDTH);
        }
    }
    return input;
}
