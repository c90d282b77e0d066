#include "shell/play/prompts.h"

#include "shell/players/seats.h"

// As near to a phone's buttons as every font comes.
static const char *const phone_labels[KEY_CONTROLS] = {
    [CONTROL_UP] = "↑",         [CONTROL_DOWN] = "↓",      [CONTROL_LEFT] = "←",
    [CONTROL_RIGHT] = "→",      [CONTROL_FIRE_LEFT] = "←", [CONTROL_FIRE] = "★",
    [CONTROL_FIRE_RIGHT] = "→", [CONTROL_START] = "▶"};

Phrase prompt_for(const Context *ctx, int seat, Control control) {
    const Input *input = &ctx->input;
    if (input->lone_player) {
        seat = 0;
    }
    const SDL_Scancode key = input_key_for(input, seat, control);
    const Pad *pad = pads_seated(&input->pads, seat);
    const bool on_pad = pad && (input->device == DEVICE_PAD || seat > 0);
    if (key != SDL_SCANCODE_UNKNOWN && !on_pad && ctx->host.first_device != DEVICE_PAD) {
        char label[7]; // As much as a player's panel has room for.
        SDL_utf8strlcpy(label, keyboard_label(key), sizeof label);
        return phrase("%s", label);
    }
    if (pad && pad->is_phone && (int)control < KEY_CONTROLS) {
        return phrase("%s", phone_labels[control]);
    }
    return phrase("%s", pad ? prompt_pad_label(ctx, pad->device, pad->profile->sources[control])
                            : prompt_pad_label(ctx, NULL, pad_stock_sources[control]));
}

bool prompts_have_keyboard(const Context *ctx) {
    return (ctx->host.first_device != DEVICE_TOUCH && ctx->host.first_device != DEVICE_PAD) ||
           ctx->input.pads.keyboard_used;
}

bool prompts_are_for_pad(const Context *ctx) {
    return ctx->host.first_device == DEVICE_PAD || ctx->input.device == DEVICE_PAD;
}

const char *prompt_pad_label(const Context *ctx, SDL_Gamepad *device, int source) {
    const bool is_swapped = ctx->host.has_retropads && source <= SDL_GAMEPAD_BUTTON_NORTH;
    return pad_source_label(device, is_swapped ? source ^ 1 : source);
}

bool prompts_are_for_switch(const Context *ctx, int seat) {
    const PlayerRecord player =
        ctx->play.running ? seats_player(ctx->players, seat) : players_current(ctx->players);
    return (player.help.assists & ASSIST_ONE_SWITCH) != 0;
}
