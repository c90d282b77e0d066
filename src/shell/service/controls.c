// The controls page, and the page of one device's bindings.
#include "shell/play/prompts.h"
#include "shell/service/service.h"
#include "shell/settings/controllers.h"
#include "shell/settings/settings.h"

enum { LISTENING_TICKS = 5 * TICKS_PER_SECOND };

// The arguments of the bindings page.
typedef struct BindingsOwner {
    bool is_pad;
    int index; // The pad's index in the list of pads or, for keys, their seat.
} BindingsOwner;

static Phrase player_name(const Context *ctx, int seat) {
    return lang_count(&ctx->lang, "shell.player", seat + 1);
}

static Phrase pad_name(const Pad *pad) {
    char name[25];
    SDL_utf8strlcpy(name, pad->profile->name, sizeof name);
    return phrase("🎮  %s", name);
}

static Next tick_controls(void *self, Context *ctx) {
    Menu *menu = self;
    Options *options = &ctx->settings->now;
    Next next = STAY;
    menu_begin(menu, tr(ctx, "shell.controls"));
    menu_choice(menu, ctx, "shell.keyboard", "shell.layout_", keyboard_layout_names,
                &options->keyboard);
    for (int i = 0; i < KEYBOARD_SEATS + MAX_PADS; i++) {
        const Pad *pad = i < KEYBOARD_SEATS ? NULL : &ctx->input.pads.list[i - KEYBOARD_SEATS];
        const bool unplugged = pad && !pad->id;
        const bool has_no_keys = !pad && i > 0 && ctx->input.layout == LAYOUT_SOLO;
        if (unplugged || has_no_keys) {
            continue;
        }
        const int seat = pad ? pad->seat : i;
        const Phrase label = pad ? pad_name(pad) : service_label(ctx, "⌨", "shell.keys");
        if (menu_action(menu, label.text,
                        phrase("%s  ▶", seat == NO_SEAT ? "" : player_name(ctx, seat).text).text)) {
            const BindingsOwner owner = {.is_pad = pad != NULL,
                                         .index = pad ? i - KEYBOARD_SEATS : i};
            next = WITH(open_overlay(&service_bindings_scene), owner);
        }
    }
    menu_switch(menu, ctx, "shell.swap_confirm", &options->swap_confirm);
    if (platform_can_rumble()) {
        menu_switch(menu, ctx, "shell.rumble", &options->rumble);
    }
    next = next_or(service_link(menu, tr(ctx, "shell.input_test"), &service_test_scene), next);
    if (ctx->host.tells_mice_apart) {
        menu_choice(menu, ctx, "shell.sights", "shell.sights_", gun_kind_names, &options->sights);
    }
    if (ctx->input.guns.kind != GUNS_NONE) {
        next = next_or(service_link(menu, tr(ctx, "shell.calibrate"), &service_calibration_scene),
                       next);
    }
    return next_or(next, menu_end(menu, ctx));
}

typedef struct Bindings {
    Menu menu;
    BindingsOwner owner;
    Control control;
    int listening; // Ticks left in which a press is bound to `control`.
} Bindings;

// True once something has been bound. Esc or a click gives up.
static bool listen(Bindings *page, Context *ctx, Pad *pad) {
    Input *input = &ctx->input;
    for (int source = 0; pad && source < PAD_SOURCES; source++) {
        if (pad->fresh >> source & 1) {
            controllers_bind_pad(ctx->controllers, pad, page->control, source);
            return true;
        }
    }
    for (SDL_Scancode key = 0; !pad && key < SDL_SCANCODE_COUNT; key++) {
        if (input->keys_pressed[key] && keyboard_can_bind(key)) {
            controllers_bind_key(ctx->controllers, page->owner.index, page->control, key);
            return true;
        }
    }
    const bool given_up =
        input->keys_pressed[SDL_SCANCODE_ESCAPE] || (input->any_press && input_is_pointing(input));
    page->listening = given_up ? 0 : page->listening - 1;
    return false;
}

static void add_seat_row(Menu *menu, Context *ctx, Pad *pad) {
    const int pinned = pad->profile->pinned ? pad->profile->seat : 0;
    const int step =
        menu_stepper(menu, tr(ctx, "shell.seat"),
                     pinned ? player_name(ctx, pinned - 1).text : tr(ctx, "shell.automatic"));
    if (step) {
        controllers_pin_pad(ctx->controllers, pad,
                            (pinned + step + MAX_PLAYERS + 1) % (MAX_PLAYERS + 1) - 1);
    }
}

static void add_control_rows(Bindings *page, Context *ctx, const Pad *pad) {
    const Input *input = &ctx->input;
    for (Control control = 0; control < (pad ? (int)CONTROLS : (int)KEY_CONTROLS); control++) {
        const char *bound =
            pad ? prompt_pad_label(ctx, pad->device, pad->profile->sources[control])
                : keyboard_label(input->bindings[input->layout].keys[page->owner.index][control]);
        const Phrase asking =
            lang_count(&ctx->lang, "shell.press_now", seconds_from_ticks(page->listening));
        const char *label =
            tr(ctx, phrase("shell.control_%s", control_meanings[control].name).text);
        if (menu_action(&page->menu, label,
                        page->listening > 0 && page->control == control ? asking.text : bound)) {
            page->control = control;
            page->listening = LISTENING_TICKS;
        }
    }
}

static Next tick_bindings(void *self, Context *ctx) {
    Bindings *page = self;
    Menu *menu = &page->menu;
    Pad *pad = page->owner.is_pad ? &ctx->input.pads.list[page->owner.index] : NULL;
    if (page->owner.is_pad && !pad->id) {
        return CLOSE;
    }
    menu->frozen = page->listening > 0;
    if (menu->frozen && listen(page, ctx, pad)) {
        page->listening = 0;
        ctx->input.direction_ticks = 0; // Otherwise a held direction would start to repeat.
        audio_play(ctx->audio, "shell/press");
    }
    menu_begin(menu, pad ? pad_name(pad).text
                         : phrase("⌨  %s", player_name(ctx, page->owner.index).text).text);
    if (pad) {
        add_seat_row(menu, ctx, pad);
    }
    add_control_rows(page, ctx, pad);
    if (menu_action(menu, service_label(ctx, "↻", "shell.restore").text, "")) {
        controllers_restore(ctx->controllers, page->owner.index, pad);
    }
    ctx->input.capturing = page->listening > 0;
    return menu_end(menu, ctx);
}

const SceneType service_controls_scene = MENU_SCENE("service-controls", tick_controls);
const SceneType service_bindings_scene = {.name = "service-bindings",
                                          SCENE_STATE(Bindings, owner),
                                          .overlay = true,
                                          .tick = tick_bindings,
                                          .draw = menu_draw};
