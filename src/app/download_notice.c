#include "app/download_notice.h"

#include "engine/assets/assets.h"
#include "platform/platform.h"
#include "shell/notices.h"

enum { PATIENCE_TICKS = TICKS_PER_SECOND / 3, REPEAT_TICKS = 2 * TICKS_PER_SECOND };

// What is awaited is another screen, or the words of a language that has just been chosen.
static bool is_awaited(const Director *director, Context *ctx) {
    return ctx->resources->is_partial &&
           (director->held.kind != NEXT_STAY ||
            !assets_language(ctx->assets, phrase("shell/%s", ctx->lang.code).text));
}

void download_notice_tick(DownloadNotice *notice, const Director *director, Context *ctx) {
    if (!is_awaited(director, ctx)) {
        if (notice->waited_ticks >= PATIENCE_TICKS) {
            ctx->notices->ticks_left = 0;
            platform_announce("");
        }
        notice->waited_ticks = 0;
    } else if (++notice->waited_ticks % REPEAT_TICKS == PATIENCE_TICKS) {
        const Download download = platform_download_state();
        notice_show(ctx->notices,
                    download.is_failing
                        ? tr(ctx, "shell.cannot_fetch")
                        : lang_count(&ctx->lang, "shell.still_fetching", download.percent).text);
    }
}
