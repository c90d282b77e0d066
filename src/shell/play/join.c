#include "shell/play/join.h"

#include "shell/cabinet/coins.h"
#include "shell/online/online.h"

bool join_lacks_controls(const Context *ctx) {
    return !ctx->online->in_room && !ctx->input.lone_player && ctx->input.layout == LAYOUT_SOLO &&
           !pads_any(&ctx->input.pads) && !(ctx->game->is_aimed && ctx->input.gun_seen[1]);
}

SDL_Scancode join_shared_key(const Context *ctx, int seat, Control control) {
    return ctx->input.bindings[input_shared_layout(&ctx->input)].keys[seat][control];
}

bool join_is_asked_for(const Context *ctx) {
    const Input *input = &ctx->input;
    return join_lacks_controls(ctx) &&
           input->keys_pressed[join_shared_key(ctx, 1, CONTROL_START)] &&
           !input->pressed.buttons[0] && !input->wants_text;
}

bool join_is_asked_for_in_run(Context *ctx) {
    return ctx->play.running && coins_admit_one(ctx->coins, join_is_asked_for(ctx)) &&
           join_lacks_controls(ctx);
}

int32_t join_pointer_seats(const Context *ctx, int32_t seats, int index) {
    const int32_t guns_seat = index >= GUN_POINTER ? seats & 1 << (index - GUN_POINTER) : 0;
    int32_t padless = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if ((seats >> seat & 1) && !pads_seated(&ctx->input.pads, seat)) {
            padless = (index == MOUSE_POINTER ? 0 : padless) | 1 << seat;
        }
    }
    if (guns_seat) {
        return guns_seat;
    }
    return padless ? padless : 1 << int_max(0, seats_lowest(seats));
}

int join_pointer_seat(const Context *ctx, int32_t seats, int index) {
    const Rect safe = ctx->screen.safe;
    int32_t sharers = join_pointer_seats(ctx, seats, index);
    const int count = seats_count(sharers);
    const int lane = (int)((ctx->input.pointers[index].start.x - safe.x) / safe.w * (float)count);
    for (int passed = 0; passed < int_min(lane, count - 1); passed++) {
        sharers &= sharers - 1;
    }
    return seats_lowest(sharers);
}

int32_t join_seats_pressing_start(const Context *ctx) {
    const Input *input = &ctx->input;
    int32_t seats = 0;
    for (int seat = 0; seat < MAX_PLAYERS && !input->keys_pressed[SDL_SCANCODE_RETURN]; seat++) {
        if (input->pressed.buttons[seat] & BUTTON_START) {
            seats |= 1 << seat;
        }
    }
    return seats;
}

Next join_during_run(unsigned buttons) {
    const JoinRequest request = {.buttons = buttons};
    Next next = open_overlay(&join_scene);
    next.is_unasked = true; // Player 1 is still firing, and fire also confirms.
    return WITH(next, request);
}

bool join_tick(Context *ctx, int32_t seats, bool *asked, Next *next) {
    const bool agreed = *asked && !join_lacks_controls(ctx);
    *asked = !(seats & 2) && join_is_asked_for_in_run(ctx);
    *next = *asked ? join_during_run(ctx->game->buttons) : STAY;
    // On a pad, Start brings a player in; for one who is already in, it pauses.
    for (int seat = 0; seat < MAX_PLAYERS && ctx->input.device == DEVICE_PAD; seat++) {
        if ((seats >> seat & 1) && (ctx->input.pressed.buttons[seat] & BUTTON_START)) {
            *next = open_overlay(&pause_scene);
        }
    }
    return agreed;
}

Next join_and_play(Context *ctx, PlayRequest request, unsigned buttons) {
    const Mode mode = rules_mode(ctx->game->rules, play_chosen_mode(ctx, request.mode));
    const bool for_two = (mode.min_players > 1 || request.seats > 1) && !request.against_bot;
    if (!for_two || seats_count(request.seats) > KEYBOARD_SEATS || !join_lacks_controls(ctx) ||
        ctx->input.device == DEVICE_TOUCH) {
        return play_go(ctx, request, TRANSITION_FADE);
    }
    const JoinRequest join = {.buttons = buttons, .then_plays = true, .play = request};
    return WITH(open_overlay(&join_scene), join);
}
