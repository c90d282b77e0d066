// The controls page, and the page of one device's bindings.
#include "shell/service/service.h"
#include "shell/settings/controllers.h"
#include "shell/settings/settings.h"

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
    menu_begin(menu, ctx, (MenuText){.title = tr(ctx, "shell.controls"), .slots = SERVICE_SLOTS});
    menu_choice(menu, "shell.keyboard", "shell.layout_", keyboard_layout_names, &options->keyboard);
    for (int i = 0; i < KEYBOARD_SEATS + MAX_PADS; i++) {
        const Pad *pad = i < KEYBOARD_SEATS ? NULL : &ctx->input.pads.list[i - KEYBOARD_SEATS];
        const bool unplugged = pad && (!pad->id || pad->is_phone);
        const bool has_no_keys = !pad && i > 0 && ctx->input.layout == LAYOUT_SOLO;
        if (unplugged || has_no_keys) {
            continue;
        }
        const int seat = pad ? pad->seat : i;
        const Phrase label = pad ? pad_name(pad) : phrase("⌨  %s", tr(ctx, "shell.keys"));
        if (menu_action(menu,
                        (UiItem){.id = "device",
                                 .number = i + 1,
                                 .label = label.text,
                                 .value = phrase("%s  ▶",
                                                 seat == NO_SEAT ? "" : player_name(ctx, seat).text)
                                              .text})) {
            const Binding owner = {.is_pad = pad != NULL, .index = pad ? i - KEYBOARD_SEATS : i};
            next = WITH(open_overlay(&service_bindings_scene), owner);
        }
    }
    menu_switch(menu, "shell.swap_confirm", &options->swap_confirm);
    if (platform_can_rumble()) {
        menu_switch(menu, "shell.rumble", &options->rumble);
    }
    next = next_or(menu_link(menu, (UiItem){NAMED(ctx, "shell.input_test")}, &service_test_scene),
                   next);
    return next_or(next, menu_end(menu));
}

typedef struct Bindings {
    Menu menu;
    Binding owner;
} Bindings;

static void add_seat_row(Menu *menu, Context *ctx, Pad *pad) {
    const int pinned = pad->profile->pinned ? pad->profile->seat : 0;
    const int step = menu_stepper(
        menu, (UiItem){NAMED(ctx, "shell.seat"), .value = pinned ? player_name(ctx, pinned - 1).text
                                                                 : tr(ctx, "shell.automatic")});
    if (step) {
        controllers_pin_pad(ctx->controllers, pad,
                            (pinned + step + MAX_PLAYERS + 1) % (MAX_PLAYERS + 1) - 1);
    }
}

static Next tick_bindings(void *self, Context *ctx) {
    Bindings *page = self;
    Menu *menu = &page->menu;
    Binding binding = page->owner;
    Pad *pad = binding.is_pad ? &ctx->input.pads.list[binding.index] : NULL;
    Next next = STAY;
    if (pad && !pad->id) {
        return CLOSE;
    }
    menu_begin(menu, ctx,
               (MenuText){.title = pad ? pad_name(pad).text
                                       : phrase("⌨  %s", player_name(ctx, binding.index).text).text,
                          .slots = SERVICE_SLOTS});
    if (pad) {
        add_seat_row(menu, ctx, pad);
    }
    for (binding.control = 0; binding.control < (pad ? (int)CONTROLS : (int)KEY_CONTROLS);
         binding.control++) {
        const Phrase key = phrase("shell.control_%s", control_meanings[binding.control].name);
        if (menu_action(menu,
                        (UiItem){NAMED(ctx, key.text), .value = binding_label(ctx, binding)})) {
            next = WITH(open_overlay(&service_bind_scene), binding);
        }
    }
    if (menu_action(menu, (UiItem){NAMED(ctx, "shell.restore"), .icon = "↻"})) {
        controllers_restore(ctx->controllers, binding.index, pad);
    }
    return next_or(next, menu_end(menu));
}

const SceneType service_controls_scene = {MENU_SCENE("service-controls", tick_controls)};
const SceneType service_bindings_scene = {.name = "service-bindings",
                                          SCENE_STATE(Bindings, owner),
                                          .overlay = true,
                                          .tick = tick_bindings};
