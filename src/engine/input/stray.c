#include "engine/input/stray.h"

enum { ECHO_TICKS = 24, DEAF_TICKS = 10, REST_TICKS = 20, DRUM_TICKS = 60 };
enum { COSTLY_ECHO_TICKS = 30 };

static const float ECHO_REACH = 48; // Points.

static int rest_after_fire(const StrayFilter *filter) {
    return filter->rounds_cost ? DRUM_TICKS : REST_TICKS;
}

void stray_note_change(StrayFilter *filter, Input *input, ScreenChange change) {
    input_end_tick(input);
    input->direction_ticks = 0;
    filter->screen_is_new = true;
    filter->deaf_ticks = change == OPENED_DIALOG ? DEAF_TICKS : 0;
    filter->unrest_ticks = change == ENDED_ROUND ? rest_after_fire(filter) : 0;
    filter->key_echo_is_stray = change == CHANGED_SCREEN || change == CLOSED_DIALOG;
    filter->drum_is_stale |= change == ENDED_ROUND && filter->drums;
}

// Follows a run of taps in one place, and returns whether this one belongs to a round that is over.
// The other thumb's taps do not interrupt it.
static bool is_stale_drumming(StrayFilter *filter, Point at) {
    const bool same_place =
        filter->drum_ticks > 0 && hypotf(at.x - filter->drum.x, at.y - filter->drum.y) < ECHO_REACH;
    if (same_place || !filter->drums) {
        filter->drum = at;
        filter->drum_ticks = DRUM_TICKS;
        filter->drums = same_place;
    }
    return same_place && filter->drum_is_stale;
}

static bool is_echo(const StrayFilter *filter, const Input *input, Point at) {
    const bool in_play = input->seats_locked; // In play, any touch is a move.
    return filter->screen_is_new && filter->echo_ticks > 0 && !in_play &&
           hypotf(at.x - filter->last_tap.x, at.y - filter->last_tap.y) < ECHO_REACH;
}

// Ticks for which the controls must rest after this tick's presses.
static int rest_owed(const StrayFilter *filter, const Input *input) {
    const unsigned pressed = input->pressed.solo | input->pressed.buttons[1];
    const unsigned held = filter->rounds_cost ? input->held.solo | input->held.buttons[1] : 0;
    bool fires = ((pressed | held) & BUTTONS_FIRE) != 0;
    for (int i = 0; i < MAX_POINTERS; i++) {
        fires |= input->pointers[i].pressed || (filter->rounds_cost && input->pointers[i].down);
    }
    if (fires) {
        return rest_after_fire(filter);
    }
    return pressed & ~(unsigned)BUTTON_START ? REST_TICKS : 0;
}

static void filter_pointers(StrayFilter *filter, Input *input, bool deaf) {
    for (int i = 0; i < MAX_POINTERS; i++) {
        Pointer *pointer = &input->pointers[i];
        if (!pointer->pressed) {
            continue;
        }
        if (is_stale_drumming(filter, pointer->start) || deaf ||
            is_echo(filter, input, pointer->start)) {
            pointer->pressed = false;
            pointer->claimed = true;
            input->any_press = false;
        } else {
            filter->last_tap = pointer->start;
            filter->last_pointer = i;
            filter->tap_is_down = true;
            filter->screen_is_new = false;
        }
    }
    if (filter->tap_is_down) {
        filter->echo_ticks = ECHO_TICKS;
        filter->tap_is_down = input->pointers[filter->last_pointer].down;
    } else if (filter->echo_ticks > 0) {
        filter->echo_ticks--;
    }
}

// A fade between two screens is shorter than a double press.
static void filter_key_echo(StrayFilter *filter, Input *input) {
    const bool is_stray = filter->key_echo_is_stray && filter->key_echo_ticks > 0;
    filter->key_echo_ticks = SDL_max(0, filter->key_echo_ticks - 1);
    if (!(input->actions & ACTION_CONFIRM)) {
        if (input->actions & ACTION_BACK) { // What comes after this is meant.
            filter->key_echo_ticks = 0;
        }
        return;
    }
    if (!is_stray) {
        filter->key_echo_ticks = filter->rounds_cost ? COSTLY_ECHO_TICKS : ECHO_TICKS;
        filter->key_echo_is_stray = false;
        return;
    }
    input->actions &= ~(unsigned)ACTION_CONFIRM;
    if (!input->seats_locked) { // In play, the same button may be a shot.
        input->pressed = (Intent){0};
        input->any_press = false;
    }
}

void stray_filter(StrayFilter *filter, Input *input) {
    const bool restless = filter->unrest_ticks > 0;
    const bool deaf = filter->deaf_ticks > 0;
    if (restless) {
        filter->unrest_ticks = SDL_max(rest_owed(filter, input), filter->unrest_ticks - 1);
    }
    // Esc and the service button are nobody's way of playing, so they always count.
    if (restless && !(input->actions & (ACTION_PAUSE | ACTION_SERVICE))) {
        input->actions = 0;
        input->pressed = (Intent){0};
        input->any_press = false;
        input->direction_ticks = 0;
    }
    if (deaf) {
        filter->deaf_ticks--;
        input->actions &= ~(unsigned)ACTION_CONFIRM;
    }
    filter_key_echo(filter, input);
    if (filter->drum_ticks > 0 && --filter->drum_ticks == 0) {
        filter->drums = filter->drum_is_stale = false;
    }
    filter->drum_is_stale &= !input->seats_locked;
    filter_pointers(filter, input, deaf || restless);
}
