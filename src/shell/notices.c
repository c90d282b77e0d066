#include "shell/notices.h"

#include "engine/motion.h"
#include "shell/style.h"

enum { SHORTEST_TICKS = 170, TICKS_A_LETTER = 4, SLIDE_TICKS = 14 };

void notice_show(Context *ctx, const char *text) {
    Notices *notices = &ctx->notices;
    notices->message = phrase("%s", text);
    notices->age = notices->ticks_left > SLIDE_TICKS ? SLIDE_TICKS : 0;
    notices->ticks_left = int_max(SHORTEST_TICKS, TICKS_A_LETTER * (int)SDL_strlen(text));
}

// The cause is in English, as the log has it.
static void tell_of_fault(Context *ctx, const char *key, char *cause) {
    if (cause[0]) {
        notice_show(ctx, phrase("%s\n%s", tr(ctx, key), cause).text);
        cause[0] = '\0';
    }
}

void notices_tick(Context *ctx) {
    Notices *notices = &ctx->notices;
    Pads *pads = &ctx->input.pads;
    notices->age += notices->ticks_left > 0;
    notices->ticks_left -= notices->ticks_left > 0;
    // Pads that were there from the start are no news.
    if ((pads->plugged && SDL_GetTicks() > 1500) || pads->unplugged) {
        notice_show(ctx, tr(ctx, pads->unplugged ? "shell.pad_unplugged" : "shell.pad_plugged"));
        audio_play(ctx->audio, "shell/notice");
    }
    pads->plugged = pads->unplugged = pads->seat_lost = false;
    tell_of_fault(ctx, "shell.bad_mod", ctx->assets.fault);
    tell_of_fault(ctx, "shell.bad_value", ctx->storage.fault);
    if (ctx->storage.set_aside) {
        ctx->storage.set_aside = false;
        notice_show(ctx, tr(ctx, "shell.set_aside"));
    } else if (ctx->storage.write_failed && !notices->told_write_failure) {
        notices->told_write_failure = true;
        notice_show(ctx, tr(ctx, "shell.cannot_save"));
    }
}

void notices_draw(Context *ctx) {
    const Notices *notices = &ctx->notices;
    if (notices->ticks_left == 0) {
        return;
    }
    const float ticks = (float)SDL_min(notices->ticks_left, notices->age);
    const float shown = ease_out(progress(ticks, 0, SLIDE_TICKS));
    const Space space = shell_space(ctx);
    Text text = {space.w / 2, .size = 16, .width = fminf(space.w - 56, 640), .lines = 6,
                 .unchecked = true};
    const Point size = text_size(ctx->gfx, notices->message.text, text);
    text.y = mix(-10, 28, shown) + size.y / 2;
    if (ctx->base == &viewer_scene) { // Its controls are at the top.
        text.y = space.h - text.y;
    }
    const Rect box = rect_around(text.x, text.y, size.x + 44, size.y + 24);
    gfx_push(ctx->gfx, space);
    gfx_fade(ctx->gfx, 1 - shown);
    gfx_panel(ctx->gfx, "shell/panel", box, 0, WHITE);
    text_draw(ctx->gfx, notices->message.text, text);
    gfx_pop(ctx->gfx);
}
