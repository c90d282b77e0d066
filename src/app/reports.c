#include "app/reports.h"

#include "engine/assets/assets.h"
#include "engine/data/storage.h"
#include "shell/notices.h"

static void tell_of_fault(Context *ctx, const char *heading_key, ErrorSummary *fault) {
    if (fault->text[0]) {
        notice_show_error(ctx->notices, heading_key, fault);
        *fault = (ErrorSummary){0};
    }
}

void reports_tick(Context *ctx) {
    Notices *notices = ctx->notices;
    Pads *pads = &ctx->input.pads;
    // Pads that were there from the start are no news.
    if ((pads->plugged && SDL_GetTicks() > 1500) || pads->unplugged) {
        notice_show(ctx->notices,
                    tr(ctx, pads->unplugged ? "shell.pad_unplugged" : "shell.pad_plugged"));
        audio_play(ctx->audio, "shell/notice");
    }
    pads->plugged = pads->unplugged = pads->seat_lost = false;
    tell_of_fault(ctx, "shell.bad_mod", &ctx->assets->fault);
    tell_of_fault(ctx, "shell.bad_value", &ctx->storage->fault);
    if (ctx->storage->refusal.text[0]) {
        tell_of_fault(ctx, ctx->storage->set_aside ? "shell.set_aside" : "shell.bad_file",
                      &ctx->storage->refusal);
    } else if (ctx->storage->write_failed && !notices->told_write_failure) {
        notices->told_write_failure = true;
        notice_say(ctx->notices, "shell.cannot_save");
    }
}
