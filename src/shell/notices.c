#include "shell/notices.h"

#include "engine/motion.h"
#include "shell/style.h"

enum { NOTICE_TICKS = 200, SLIDE_TICKS = 14 };

void notice_show(Context *ctx, const char *text) {
    Notices *notices = &ctx->notices;
    notices->message = phrase("%s", text);
    notices->ticks_left =
        notices->ticks_left > SLIDE_TICKS ? NOTICE_TICKS - SLIDE_TICKS : NOTICE_TICKS;
}

void notices_tick(Context *ctx) {
    Notices *notices = &ctx->notices;
    Pads *pads = &ctx->input.pads;
    notices->ticks_left -= notices->ticks_left > 0;
    // Pads that were there from the start are no news.
    if ((pads->plugged && SDL_GetTicks() > 1500) || pads->unplugged) {
        notice_show(ctx, tr(ctx, pads->unplugged ? "shell.pad_unplugged" : "shell.pad_plugged"));
        audio_play(ctx->audio, "shell/notice");
    }
    pads->plugged = pads->unplugged = pads->seat_lost = false;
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
    const float ticks = (float)SDL_min(notices->ticks_left, NOTICE_TICKS - notices->ticks_left);
    const float shown = ease_out(progress(ticks, 0, SLIDE_TICKS));
    const Space space = shell_space(ctx);
    Text text = {space.w / 2, mix(-10, 40, shown), 16, .width = space.w - 64, .lines = 2};
    const float width = text_width(ctx->gfx, notices->message.text, text);
    const Rect box =
        rect_around(text.x, text.y, fminf(width, text.width) + 44, width > text.width ? 60 : 44);
    gfx_push(ctx->gfx, space);
    gfx_fade(ctx->gfx, 1 - shown);
    gfx_panel(ctx->gfx, "shell/pill", box, 0, INDIGO);
    gfx_panel(ctx->gfx, "shell/chip", box, 0, WHITE);
    text_draw(ctx->gfx, notices->message.text, text);
    gfx_pop(ctx->gfx);
}
