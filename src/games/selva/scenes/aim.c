// Turns the devices into tick input. A mouse or a finger aims directly; a stick, keys or a phone
// steer the sight.
#include "games/selva/scenes/scenes.h"

#include "games/selva/view/mission_view.h"
#include "shell/play/join.h"

// A bit for each seat that someone here is playing.
static int32_t local_seats(const Match *match) {
    return match->run.facts.seats & match_seats_of(match, SEAT_LOCAL);
}

// A seat that has an arena to itself is steered within that.
static Rect range_of(const Match *match, int seat) {
    if (mission_arena_count(mission_of(match)) < HUNTERS) {
        return (Rect){0, 0, SELVA_WIDTH, SELVA_HEIGHT};
    }
    const Arena *arena = &mission_of(match)->arenas[seat];
    return (Rect){(float)arena->left, 0, (float)arena->width, SELVA_HEIGHT};
}

void selva_aim_begin(Sight aims[HUNTERS], const Match *match) {
    for (int seat = 0; seat < HUNTERS; seat++) {
        aims[seat] = (Sight){.at = rect_centre(range_of(match, seat))};
    }
    if (aims[1].at.x == aims[0].at.x) {
        aims[1].at.x += 120;
    }
}

// Someone alone has every key and stick. Two have each their own.
static unsigned read_buttons(Sight *aim, const Context *ctx, int seat, bool alone) {
    const Input *input = &ctx->input;

    const unsigned triggers =
        BUTTONS_FIRE | (alone && input->device == DEVICE_KEYBOARD ? BUTTON_START : 0);
    const unsigned held = alone ? input->held.solo : input->held.buttons[seat];
    const unsigned pressed = alone ? input->pressed.solo : input->pressed.buttons[seat];
    sight_steer(aim, input, seat, alone, range_of(ctx->play.match, seat));
    return (held & triggers ? BUTTON_POINTER : 0) | (pressed & triggers ? BUTTON_PRESS : 0);
}

static uint16_t to_pointer(float coordinate) {
    return (uint16_t)clamp(roundf(coordinate) + SELVA_POINTER_MARGIN, 1, FIELD_LIMIT);
}

static bool can_join(const Context *ctx, int seat) {
    const Match *match = ctx->play.match;
    return (match_seats_of(match, SEAT_LOCAL) >> seat & 1) && !ctx->input.lone_player;
}

static void read_pointers(Sight aims[HUNTERS], const Context *ctx, TickInput *tick) {
    const Input *input = &ctx->input;
    const Media media = media_of(ctx);
    const Space field = selva_field(&media);
    const int32_t seats = local_seats(ctx->play.match);
    const bool mouse_is_playing = input->device == DEVICE_MOUSE && input->mouse_inside;
    for (int i = 0; i < MAX_POINTERS; i++) {
        const Pointer *pointer = &input->pointers[i];
        const int seat = join_pointer_seat(ctx, seats, i);
        const int gun = i - GUN_POINTER;
        if (gun >= 0 && gun != seat && can_join(ctx, gun)) {
            if (pointer->pressed && !pointer->claimed) {
                tick->buttons[gun] |= BUTTON_START;
                aims[gun].at = space_point_in(field, pointer->at);
            }
            continue;
        }
        if (!selva_can_aim_at(ctx->play.match, seat, space_point_in(field, pointer->at))) {
            continue;
        }
        // With one sight between two guns, it follows the one that fired last.
        const bool gun_aims =
            gun >= 0 && pointer->moved && (seats_count(seats) > 1 || gun == input->latest_gun);
        if (gun_aims || (i == MOUSE_POINTER && (pointer->moved || mouse_is_playing))) {
            aims[seat].at = space_point_in(field, pointer->at);
        }
        if (pointer_is_active(pointer)) {
            tick->buttons[seat] |= BUTTON_POINTER;
        }
        // The shot goes where the pointer landed, not where it has moved to since.
        if (pointer->pressed && !pointer->claimed) {
            tick->buttons[seat] |= BUTTON_PRESS;
            aims[seat].at = space_point_in(field, pointer->start);
        }
    }
}

TickInput selva_aim_read(Sight aims[HUNTERS], const Context *ctx, bool second_joins) {
    const Input *input = &ctx->input;
    const int32_t seats = local_seats(ctx->play.match);
    TickInput tick = run_idle_input(&ctx->play.match->run);
    for (int seat = 0; seat < HUNTERS; seat++) {
        if (seats >> seat & 1) {
            tick.buttons[seat] =
                (uint16_t)read_buttons(&aims[seat], ctx, seat, seats_count(seats) == 1);
        } else if (seat < run_mode(&ctx->play.match->run).max_players &&
                   (second_joins || (input->pressed.buttons[seat] & BUTTON_START))) {
            tick.buttons[seat] = BUTTON_START;
        }
    }
    read_pointers(aims, ctx, &tick);
    for (int seat = 0; seat < HUNTERS; seat++) {
        if (seats >> seat & 1) {
            tick.pointers[seat] =
                (TickPointer){.x = to_pointer(aims[seat].at.x), .y = to_pointer(aims[seat].at.y)};
        }
    }
    return tick;
}
