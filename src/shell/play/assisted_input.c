#include "shell/play/assisted_input.h"

#include "shell/play/join.h"
#include "shell/players/seats.h"

enum { PAUSING_TICKS = 2 * TICKS_PER_SECOND };

typedef struct Switch {
    bool is_pressed, is_held;
} Switch;

// Someone alone has every key, button and finger for a switch.
static Switch read_switch(const Context *ctx, int32_t seats, int seat) {
    const Input *input = &ctx->input;
    Switch state = {.is_pressed = input->pressed.buttons[seat] != 0,
                    .is_held = input->held.buttons[seat] != 0};
    if (seats_count(seats) == 1) {
        state.is_pressed |=
            input->any_press || input->pressed.solo || intent_any_seat(&input->pressed);
        state.is_held = input_any_held(input);
    }
    for (int i = 0; i < MAX_POINTERS; i++) {
        if (join_pointer_seat(ctx, seats, i) == seat) {
            state.is_pressed |= input->pointers[i].pressed;
            state.is_held |= input->pointers[i].down;
        }
    }
    return state;
}

LOADED_LATER bool assisted_input_apply(Context *ctx, TickInput *local) {
    Play *play = &ctx->play;
    const int32_t seats = seats_played_here(ctx->players, play->match);
    bool is_held = false;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const int32_t assists = seats_assists(ctx->players, play->match, seat);
        if (assists & ASSIST_ONE_SWITCH) { // It also takes a continue.
            const Switch state = read_switch(ctx, seats, seat);
            local->buttons[seat] = state.is_pressed ? BUTTON_PRESS | BUTTON_START : 0;
            is_held |= state.is_held && !state.is_pressed;
        }
        local->buttons[seat] |= (uint16_t)assists;
    }
    play->switch_ticks = is_held ? play->switch_ticks + 1 : 0;
    return play->switch_ticks == PAUSING_TICKS;
}
