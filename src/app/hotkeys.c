#include "app/hotkeys.h"

#include "shell/notices.h"
#include "shell/video/video.h"
#include "shell/widgets/style.h"

static void announce(Context *ctx, const char *key, const char *value) {
    notice_show(ctx->notices, phrase("%s: %s", tr(ctx, key), value).text);
}

static void toggle(Context *ctx, const char *key, bool *option) {
    *option = !*option;
    settings_changed(ctx->settings);
    announce(ctx, key, yes_or_no(ctx, *option));
}

static void toggle_fullscreen(Context *ctx) {
    const bool was = video_is_fullscreen(ctx);
    video_toggle_fullscreen(ctx);
    announce(ctx, "shell.fullscreen", yes_or_no(ctx, !was && ctx->host.can_fullscreen));
}

static void step_shader(Context *ctx, bool preset) {
    if (preset) {
        video_step_preset(ctx, 1);
    } else if (!video_step_shader(ctx, 1)) {
        return;
    }
    const bool on = video_shader(ctx) != SHADER_NONE;
    const Phrase look =
        phrase("%s%s%s", video_shader_name(ctx), on ? " · " : "", on ? video_preset_name(ctx) : "");
    announce(ctx, "shell.shader",
             ctx->base->gameless ? phrase("%s (%s)", look.text, ctx->game->title).text : look.text);
}

bool hotkeys_handle(Context *ctx, const SDL_KeyboardEvent *key, Next *next) {
    Options *options = &ctx->settings->now;
    const bool alt_enter =
        key->scancode == SDL_SCANCODE_RETURN && (key->mod & SDL_KMOD_ALT) && !lock_is_on(ctx->lock);
    const SDL_Scancode code = alt_enter ? SDL_SCANCODE_F3 : key->scancode;
    if (key->repeat || code < SDL_SCANCODE_F1 || code > SDL_SCANCODE_F11) {
        return false;
    }
    // A key that is pressed in play must not put the hold on screen, so it only gets a notice.
    if (lock_is_on(ctx->lock) && !ctx->lock->open_for && code != SDL_SCANCODE_F7 &&
        code != SDL_SCANCODE_F9) {
        notice_show(ctx->notices, phrase("🔒 %s", tr(ctx, "shell.lock")).text);
        return true;
    }
    if (!ctx->host.sizes_window &&
        (code == SDL_SCANCODE_F1 || code == SDL_SCANCODE_F2 || code == SDL_SCANCODE_F6)) {
        notice_say(ctx->notices, "shell.browser_decides");
        return true;
    }
    switch (code) {
    case SDL_SCANCODE_F1:
    case SDL_SCANCODE_F2:
        video_step_window(ctx, code == SDL_SCANCODE_F1 ? -1 : 1);
        announce(ctx, "shell.window",
                 phrase("%d × %d", (int)options->window_width, (int)options->window_height).text);
        break;
    case SDL_SCANCODE_F3:
        toggle_fullscreen(ctx);
        break;
    case SDL_SCANCODE_F4:
        step_shader(ctx, (key->mod & SDL_KMOD_SHIFT) != 0);
        break;
    case SDL_SCANCODE_F5:
        toggle(ctx, "shell.integer_scale", &options->integer_scale);
        break;
    case SDL_SCANCODE_F6:
        toggle(ctx, "shell.vsync", &options->vsync);
        break;
    case SDL_SCANCODE_F7:
        toggle(ctx, "shell.sound", &options->sound);
        break;
    case SDL_SCANCODE_F8:
        toggle(ctx, "shell.autofire", &options->autofire);
        break;
    case SDL_SCANCODE_F9:
        if (settings_step_language(ctx->settings, 1)) {
            notice_show(ctx->notices, phrase("🌐 %s", tr(ctx, "shell.language")).text);
        }
        break;
    case SDL_SCANCODE_F10:
        next->kind = NEXT_RESET;
        break;
    default: // F11
        toggle(ctx, "shell.show_info", &options->show_info);
    }
    return true;
}
