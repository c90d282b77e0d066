// The half of input.h that turns what has been latched into one tick's intents.
#include "engine/input/input.h"

enum { REPEAT_DELAY = 22, REPEAT_EVERY = 6 };

// The numbers by which the bursts know the controls.
enum {
    FIRST_KEY = 1,
    FIRST_PAD_SOURCE = FIRST_KEY + SDL_SCANCODE_COUNT,
    A_PLACE = FIRST_PAD_SOURCE + MAX_PADS * PAD_SOURCES,
    ANY_PLACE,
    FIRST_SEATS_FIRE,
    FIRST_SEATS_STEERING = FIRST_SEATS_FIRE + MAX_PLAYERS,
};

static void add_intent(Intent *sum, const Intent *part) {
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        sum->buttons[seat] |= part->buttons[seat];
    }
    sum->solo |= part->solo;
    sum->spare |= part->spare;
    sum->actions |= part->actions;
}

// Only presses keep most groups going, so a thumb that rests on the glass holds nothing up. A
// direction is held for as long as it takes to get there.
static Freshness note(Input *input, BurstSource source, int group, bool is_press) {
    const bool stirs_group = group && (is_press || group >= FIRST_SEATS_STEERING);
    source.is_in_stale_group =
        stirs_group &&
        bursts_note(&input->bursts, (BurstSource){.control = group, .is_group = true}, is_press,
                    true) != BURST_FRESH;
    return bursts_note(&input->bursts, source, is_press, input->is_playing);
}

// A seat's fire buttons are hammered by turns, and so are one burst too. So are its directions.
static int group_of(const Intent *meaning) {
    for (int seat = MAX_PLAYERS - 1; seat >= 0; seat--) {
        const unsigned buttons = meaning->buttons[seat] | (seat == 0 ? meaning->solo : 0);
        if (buttons & BUTTONS_FIRE) {
            return FIRST_SEATS_FIRE + seat;
        }
        if (buttons & (BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN)) {
            return FIRST_SEATS_STEERING + seat;
        }
    }
    return 0;
}

static Freshness note_button(Input *input, int control, const Intent *meaning, bool is_press) {
    const bool is_urgent = (meaning->actions & (ACTION_PAUSE | ACTION_SERVICE)) != 0;
    return note(input, (BurstSource){.control = control, .is_urgent = is_urgent}, group_of(meaning),
                is_press);
}

// In play, a stale control still moves and fires. It takes no continue, and opens no menu.
static void admit(Input *input, Intent meaning, Freshness freshness, bool is_press) {
    input->service_is_down |= (meaning.actions & ACTION_SERVICE) != 0;
    if (freshness == BURST_FRESH) {
        add_intent(&input->fresh_held, &meaning);
        add_intent(&input->fresh_pressed, is_press ? &meaning : &(Intent){0});
        input->any_press |= is_press;
    } else if (freshness == BURST_STALE && input->is_playing) {
        for (int seat = 0; seat < MAX_PLAYERS; seat++) {
            meaning.buttons[seat] &= ~(unsigned)BUTTON_START;
        }
        meaning.solo &= ~(unsigned)BUTTON_START;
        meaning.spare &= ~(unsigned)BUTTON_START;
        meaning.actions = 0;
    } else {
        return;
    }
    add_intent(&input->held, &meaning);
    add_intent(&input->pressed, is_press ? &meaning : &(Intent){0});
}

static void read_key(Input *input, SDL_Scancode key) {
    const bool is_press = input->keys_pressed[key];
    Intent meaning = {0};
    input_read_key(input, key, &meaning);
    if (key == SDL_SCANCODE_TAB && meaning.actions &&
        (input->keys_down[SDL_SCANCODE_LSHIFT] || input->keys_down[SDL_SCANCODE_RSHIFT] ||
         input->keys_pressed[SDL_SCANCODE_LSHIFT] || input->keys_pressed[SDL_SCANCODE_RSHIFT])) {
        meaning.actions = ACTION_PREVIOUS;
    }
    // The system's Back cannot be held or hammered, and each one is a step.
    const bool is_switch = input->scans && key == SDL_SCANCODE_SPACE;
    const bool is_text = input->wants_text && input_is_printing_key(key) && !is_switch;
    const bool is_meant = key == SDL_SCANCODE_AC_BACK || (is_text && input->is_typing);
    const Freshness freshness =
        is_meant ? BURST_FRESH : note_button(input, FIRST_KEY + (int)key, &meaning, is_press);
    input->keys_pressed[key] &= freshness == BURST_FRESH;
    if (is_text) {
        meaning = (Intent){0};
        input->is_typing |= is_press && freshness == BURST_FRESH;
    }
    if (is_press && (is_switch || (is_text && freshness != BURST_FRESH))) {
        input->typed[0] = '\0';
    }
    admit(input, meaning, freshness, is_press);
}

static void read_pad(Input *input, int index) {
    Pad *pad = &input->pads.list[index];
    const uint64_t down = pad->held | pad->pressed;
    for (int source = 0; down >> source; source++) {
        const uint64_t bit = UINT64_C(1) << source;
        if (down & bit) {
            Intent meaning = {0};
            pad_profile_read(pad->profile, bit, pad->seat, input->pads.swap_confirm, &meaning);
            const bool is_press = (pad->pressed & bit) != 0;
            const Freshness freshness = note_button(
                input, FIRST_PAD_SOURCE + index * PAD_SOURCES + source, &meaning, is_press);
            pad->fresh |= is_press && freshness == BURST_FRESH ? bit : 0;
            input->coins += is_press && (meaning.actions & ACTION_COIN);
            admit(input, meaning, freshness, is_press);
        }
    }
    input->is_from_phone |= pad->is_phone && pad->pressed;
    input->stroke = (Point){input->stroke.x + pad->stroke.x, input->stroke.y + pad->stroke.y};
    pad->pressed = 0;
    input->stick = (Point){input->stick.x + pad->stick.x, input->stick.y + pad->stick.y};
}

static void read_pointer(Input *input, Pointer *pointer) {
    const Freshness freshness =
        note(input, (BurstSource){.control = A_PLACE, .place = pointer->flat_start}, ANY_PLACE,
             pointer->pressed);
    if (!pointer->pressed) {
        // A finger that stays down means to steer, as a key that is held does.
        if (pointer->is_held_back && freshness != BURST_ECHO && input->is_playing) {
            pointer->is_held_back = pointer->claimed = false;
        }
        return;
    }
    pointer->is_stale = freshness != BURST_FRESH;
    input->any_press |= !pointer->is_stale;
    pointer->is_held_back = freshness == BURST_ECHO || (pointer->is_stale && !input->is_playing);
    if (pointer->is_held_back) {
        pointer->pressed = false;
        pointer->claimed = true;
    }
}

static void give_all_to(Intent *intent, int seat) {
    const unsigned all = intent_any_seat(intent);
    SDL_zeroa(intent->buttons);
    intent->buttons[seat] = all;
}

// Keys 5 and 6 are the coin slots of a keyboard encoder, unless a player has bound them. A coin
// counts whatever screen it was meant for.
static int count_coin_keys(const Input *input) {
    int coins = 0;
    for (SDL_Scancode key = SDL_SCANCODE_5; key <= SDL_SCANCODE_6; key++) {
        coins +=
            input->keys_pressed[key] && !keyboard_is_bound(&input->bindings[input->layout], key);
    }
    return coins;
}

static void read_devices(Input *input) {
    for (SDL_Scancode key = 0; key < SDL_SCANCODE_COUNT; key++) {
        if (input->keys_down[key] || input->keys_pressed[key]) {
            read_key(input, key);
        }
    }
    for (int i = 0; i < MAX_PADS; i++) {
        if (input->pads.list[i].id) {
            read_pad(input, i);
        }
    }
    for (Pointer *pointer = input->pointers; pointer < input->pointers + MAX_POINTERS; pointer++) {
        if (pointer->down || pointer->pressed) {
            read_pointer(input, pointer);
        }
    }
}

static void repeat_directions(Input *input) {
    const unsigned directions = input->held.actions & ACTIONS_DIRECTION;
    if (input->actions & ACTIONS_DIRECTION) {
        input->direction_ticks = 1;
    } else if (!directions) {
        input->direction_ticks = 0;
    } else if (input->direction_ticks > 0 && ++input->direction_ticks > REPEAT_DELAY) {
        input->direction_ticks -= REPEAT_EVERY;
        input->actions |= directions;
    }
}

void input_begin_tick(Input *input) {
    const bool is_stirred = input->any_press || input->pointers[MOUSE_POINTER].moved ||
                            input->encoders.pressed_on || input->request.id[0] || input->typed[0];
    Intent *const intents[] = {&input->held, &input->pressed, &input->fresh_held,
                               &input->fresh_pressed};
    for (int i = 0; i < COUNT_OF(intents); i++) {
        *intents[i] = (Intent){0};
    }
    input->idle_ticks = is_stirred ? 0 : SDL_min(input->idle_ticks + 1, INT32_MAX - 1);
    input->any_press = input->service_is_down = input->is_from_phone = false;
    input->is_typing &= input->wants_text;
    input->stick = input->stroke = (Point){0};
    input->coins = count_coin_keys(input);
    bursts_begin_tick(&input->bursts);
    read_devices(input);
    for (int i = 0; i < COUNT_OF(intents) && input->lone_player; i++) {
        give_all_to(intents[i], input->lone_player - 1);
    }
    input->actions = input->pressed.actions;
    repeat_directions(input);
}

void input_end_tick(Input *input) {
    SDL_zeroa(input->keys_pressed);
    input->pressed = input->fresh_pressed = (Intent){0};
    input->request = (ControlRequest){0};
    input->actions = 0;
    input->typed[0] = '\0';
    input->any_press = input->focus_lost = input->reshaped = false;
    input->encoders.pressed_on = 0;
    for (int i = 0; i < MAX_PADS; i++) {
        input->pads.list[i].fresh = 0;
        input->pads.list[i].stroke = (Point){0};
    }
    for (int i = 0; i < MAX_POINTERS; i++) {
        Pointer *pointer = &input->pointers[i];
        pointer->pressed = pointer->released = pointer->moved = false;
    }
}

void input_interrupt(Input *input) {
    bursts_new_screen(&input->bursts, true);
    input->fresh_held = input->fresh_pressed = (Intent){0};
    input->typed[0] = '\0';
    SDL_zeroa(input->keys_pressed);
    for (int i = 0; i < MAX_POINTERS; i++) {
        input->pointers[i].is_stale = true;
    }
}

void input_new_screen(Input *input, bool is_unasked) {
    bursts_new_screen(&input->bursts, is_unasked);
    input_end_tick(input);
    input->held = input->fresh_held = (Intent){0};
    input->direction_ticks = 0;
    for (int i = 0; i < MAX_POINTERS; i++) {
        input->pointers[i].is_stale = true;
    }
}
