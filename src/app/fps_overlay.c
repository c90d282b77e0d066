#include "app/fps_overlay.h"

#include "shell/settings/settings.h"
#include "shell/widgets/style.h"

void fps_overlay_draw(FpsOverlay *overlay, Context *ctx, uint64_t started) {
    const uint64_t now = SDL_GetTicksNS();
    overlay->frames++;
    overlay->worked += now - started;
    if (now - overlay->since > SDL_NS_PER_SECOND / 2) {
        const float frames = (float)overlay->frames;
        *overlay = (FpsOverlay){.since = now,
                                .rate = frames * 1e9F / (float)(now - overlay->since),
                                .milliseconds = (float)overlay->worked / frames / 1e6F};
    }
    if (!ctx->settings->now.show_info) {
        return;
    }
    const Space space = shell_space(ctx);
    const long tenths = lroundf(10 * overlay->milliseconds);
    const Phrase line = phrase("%ld fps · %ld.%ld ms · %s · %d×%d", lroundf(overlay->rate),
                               tenths / 10, tenths % 10, screen_renderer_name(ctx->screen.renderer),
                               ctx->screen.size.x, ctx->screen.size.y);
    const Text text = {
        .x = space.w - 8, .y = space.h - 12, .size = 14, .align = ALIGN_RIGHT, .colour = NEON_BLUE};
    const float width = text_width(ctx->gfx, line.text, text) + 16;
    gfx_push(ctx->gfx, space);
    gfx_fill(ctx->gfx, (Rect){space.w - width, space.h - 24, width, 24}, colour_alpha(BLACK, 0.7F));
    text_draw(ctx->gfx, line.text, text);
    gfx_pop(ctx->gfx);
}
