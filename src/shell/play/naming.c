#include "shell/play/naming.h"

#include "shell/context.h"
#include "shell/keeping/entries.h"

// In the end it takes whatever has been spelt, so that a cabinet is never left waiting.
enum { PATIENCE_TICKS = 30 * TICKS_PER_SECOND };

static bool is_at_keyboard(const Input *input, int seat) {
    if (input->lone_player) {
        return seat == input->lone_player - 1 && input->device != DEVICE_PAD;
    }
    return !pads_seated(&input->pads, seat) &&
           input_key_for(input, seat, CONTROL_FIRE) != SDL_SCANCODE_UNKNOWN;
}

// The seat that the keyboard's text is for, or NO_SEAT.
static int choose_typist(const Context *ctx, unsigned seats_out) {
    int typist = NO_SEAT;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const SeatNaming *naming = &ctx->naming->seats[seat];
        const bool at_keyboard = is_at_keyboard(&ctx->input, seat);
        if (at_keyboard && (!(seats_out >> seat & 1) || (naming->open && naming->wheels_by_keys))) {
            return NO_SEAT;
        }
        // Whoever is typing goes on, and someone with no pad comes before someone with one.
        const bool has_better_claim =
            typist == NO_SEAT ||
            (at_keyboard && (naming->types || !is_at_keyboard(&ctx->input, typist)));
        if (naming->open && has_better_claim) {
            typist = seat;
        }
    }
    return name_entry_can_type(ctx) ? typist : NO_SEAT;
}

// The panel is a screen of its own for the rule on presses, both as it opens and as it closes.
static void open_if_due(Context *ctx, int seat, bool is_out) {
    SeatNaming *naming = &ctx->naming->seats[seat];
    const bool due = is_out && ctx->entries->placings[seat].unnamed &&
                     !(naming->is_put_off && ctx->play.running);
    if (due && !naming->open) {
        // While others play, a stray press must not be able to take a name that is on offer.
        *naming = (SeatNaming){.entry = ctx->play.running ? name_entry_start(ctx, "")
                                                          : name_entry_for_seat(ctx, seat)};
        audio_play(ctx->audio, "shell/record");
        input_interrupt(&ctx->input);
    }
    naming->open = due;
}

static void work_entry(Context *ctx, int seat, int typist) {
    SeatNaming *naming = &ctx->naming->seats[seat];
    const Input *input = &ctx->input;
    naming->types = seat == typist;
    naming->waits = typist != NO_SEAT && !naming->types && is_at_keyboard(input, seat);
    if (naming->waits) {
        return;
    }
    NameInput doing = {.types = naming->types,
                       .held = input->fresh_held.buttons[seat],
                       .pressed = input->fresh_pressed.buttons[seat]};
    if (naming->types && input->device == DEVICE_KEYBOARD) { // The arrows and Enter, in any layout.
        const bool enter =
            input->keys_pressed[SDL_SCANCODE_RETURN] || input->keys_pressed[SDL_SCANCODE_KP_ENTER];
        const bool arrow =
            input->keys_pressed[SDL_SCANCODE_UP] || input->keys_pressed[SDL_SCANCODE_DOWN];
        doing.held = 0;
        doing.pressed = (enter ? BUTTON_START : 0) | (arrow ? BUTTON_DOWN : 0);
    }

    // A press that was meant for GAME OVER must not leave the result with no name.
    if (!ctx->host.is_public && !ctx->play.running && !naming->entry.text[0]) {
        doing.pressed &= ~(unsigned)BUTTON_START;
    }
    naming->wheels_by_keys |= typist == NO_SEAT && (doing.pressed & BUTTONS_FIRE);
    naming->idle_ticks = doing.pressed || input->typed[0] ? 0 : naming->idle_ticks + 1;
    const bool is_confirmed = name_entry_tick(&naming->entry, ctx, doing);
    const Phrase spelt =
        naming->entry.offered && !is_confirmed ? (Phrase){0} : name_entry_result(&naming->entry);
    entries_draft_name(ctx->entries, seat, spelt.text);
    if (!is_confirmed && naming->idle_ticks <= PATIENCE_TICKS) {
        return;
    }
    naming->is_put_off = ctx->play.running && (!spelt.text[0] || !is_confirmed);
    if (!naming->is_put_off && (is_confirmed || ctx->host.is_public)) {
        entries_set_name(ctx->entries, seat, spelt.text);
    } else if (!naming->is_put_off) {
        // The score keeps what was spelt, but no player is made of it.
        ctx->entries->placings[seat].unnamed = false;
    }
    audio_play(ctx->audio, "shell/press");
    naming->open = false;
    input_interrupt(&ctx->input);
}

unsigned naming_tick(Context *ctx, unsigned seats_out) {
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        open_if_due(ctx, seat, seats_out >> seat & 1);
    }
    const int typist = choose_typist(ctx, seats_out);
    unsigned busy = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const SeatNaming *naming = &ctx->naming->seats[seat];
        const bool is_open = naming->open;
        if (is_open) {
            work_entry(ctx, seat, typist);
        }
        // The typist's Enter is the first seat's start button too.
        const bool shares_keys = typist != NO_SEAT && is_at_keyboard(&ctx->input, seat);
        busy |= (unsigned)(is_open || shares_keys) << seat;
    }
    return busy;
}

bool naming_is_open(const Naming *naming) {
    bool is_open = false;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        is_open |= naming->seats[seat].open;
    }
    return is_open;
}
