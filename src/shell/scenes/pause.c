// The pause menu.
#include "shell/style.h"
#include "shell/toolbar.h"

static Space box(const Context *ctx) {
    return dialog_space(ctx, 290, 268);
}

static void enter(void *self, Context *ctx) {
    (void)self;
    audio_pause_music(ctx->audio, true);
    audio_play(ctx->audio, "shell/pause");
}

static Next tick(void *self, Context *ctx) {
    (void)self;
    Next next = ctx->input.actions & (ACTION_PAUSE | ACTION_BACK) ? CLOSE : STAY;
    ctx->ui->space = box(ctx);
    if (dialog_button(ctx, (Rect){30, 72, 230, 54}, tr(ctx, "shell.resume"), &main_skin)) {
        next = CLOSE;
    }
    if (dialog_button(ctx, (Rect){30, 142, 230, 46}, tr(ctx, "shell.restart"), &chip_skin)) {
        audio_music(ctx->audio, NULL);
        next = go_to(ctx->game->play, TRANSITION_FADE);
    }
    if (dialog_button(ctx, (Rect){30, 198, 230, 46}, tr(ctx, "shell.leave"), &chip_skin)) {
        audio_music(ctx->audio, NULL);
        next = go_to(ctx->game->menu, TRANSITION_FADE);
    }
    if (next.kind == NEXT_CLOSE) {
        audio_pause_music(ctx->audio, false);
    }
    return next_or(next, toolbar_tick(ctx, TOOL_LANGUAGE | TOOL_FULLSCREEN, 0));
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    dialog_begin(ctx, box(ctx), tr(ctx, "shell.paused"));
    gfx_pop(ctx->gfx);
}

const SceneType pause_scene = {"pause", .overlay = true, .enter = enter, .tick = tick,
                               .draw = draw};
