#include "app/hotkeys.h"

static const struct {
    SDL_Scancode key;
    size_t option;
    const char *name;
} switches[] = {
    {SDL_SCANCODE_F5, offsetof(Options, integer_scale), "shell.integer_scale"},
    {SDL_SCANCODE_F7, offsetof(Options, sound), "shell.sound"},
    {SDL_SCANCODE_F8, offsetof(Options, autofire), "shell.autofire"},
};

bool hotkeys_handle(Context *ctx, const SDL_KeyboardEvent *key) {
    if (!key->down || key->repeat) {
        return false;
    }
    if (key->scancode == SDL_SCANCODE_F3 ||
        (key->scancode == SDL_SCANCODE_RETURN && (key->mod & SDL_KMOD_ALT))) {
        platform_toggle_fullscreen(ctx->screen.window);
        return true;
    }
    if (key->scancode == SDL_SCANCODE_F9) {
        settings_next_language(ctx);
        notice_show(ctx, phrase("🌐 %s", tr(ctx, "shell.language")).text);
        return true;
    }
    for (int i = 0; i < COUNT_OF(switches); i++) {
        if (switches[i].key == key->scancode) {
            bool *option = (bool *)((char *)&ctx->settings.now + switches[i].option);
            *option = !*option;
            settings_changed(ctx);
            notice_show(ctx, phrase("%s: %s", tr(ctx, switches[i].name),
                                    tr(ctx, *option ? "shell.yes" : "shell.no"))
                                 .text);
            return true;
        }
    }
    return false;
}

// SDL cancels the browser's handling of every key that it posts, so these must not be posted.
bool SDLCALL hotkeys_filter_browser(void *ctx, SDL_Event *event) {
    if (event->type != SDL_EVENT_KEY_DOWN) {
        return true;
    }
    const Input *input = &((const Context *)ctx)->input;
    const SDL_Scancode key = event->key.scancode;
    if (key == SDL_SCANCODE_F5 || key == SDL_SCANCODE_F11 || key == SDL_SCANCODE_F12) {
        return false;
    }
    Intent meaning = {0};
    keyboard_read(input->layout, key, &meaning);
    const bool bound_in_play = input->seats_locked && (meaning.buttons[0] | meaning.buttons[1]);
    return bound_in_play || !(event->key.mod & (SDL_KMOD_CTRL | SDL_KMOD_GUI));
}
