// The pause menu.
#include "shell/style.h"
#include "shell/toolbar.h"

typedef struct Pause {
    const SceneType *leaving_for;
} Pause;

static Space box(const Context *ctx) {
    return dialog_space(ctx, 290, 316);
}

static void enter(void *self, Context *ctx) {
    (void)self;
    audio_play(ctx->audio, "shell/pause");
}

// Whoever has already made a table in this run is asked for a name on the way out.
static Next leave_run(const Pause *pause, Context *ctx) {
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (ctx->play.placings[seat].unnamed) {
            ctx->play.placings[seat].unnamed = false;
            ctx->play.naming_seat = seat;
            return open_overlay(&name_scene);
        }
    }
    audio_music(ctx->audio, NULL);
    return go_to(pause->leaving_for, TRANSITION_FADE);
}

static Next tick(void *self, Context *ctx) {
    Pause *pause = self;
    Next next = ctx->input.actions & (ACTION_PAUSE | ACTION_BACK) ? CLOSE : STAY;
    ctx->ui->space = box(ctx);
    if (dialog_button(ctx, (Rect){30, 70, 230, 54}, tr(ctx, "shell.resume"), &main_skin)) {
        next = CLOSE;
    }
    if (dialog_button(ctx, (Rect){30, 138, 230, 46}, tr(ctx, "shell.restart"), &chip_skin)) {
        pause->leaving_for = ctx->game->play;
    }
    if (dialog_button(ctx, (Rect){30, 192, 230, 46}, phrase("⚙ %s", tr(ctx, "shell.service")).text,
                      &chip_skin)) {
        next = lock_open_service(ctx);
    }
    if (dialog_button(ctx, (Rect){30, 246, 230, 46}, tr(ctx, "shell.leave"), &chip_skin)) {
        pause->leaving_for = ctx->game->menu;
    }
    audio_pause_music(ctx->audio, next.kind != NEXT_CLOSE);
    next = next_or(next, toolbar_tick(ctx, TOOL_LANGUAGE | TOOL_FULLSCREEN, 0));
    return pause->leaving_for ? leave_run(pause, ctx) : next;
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    dialog_begin(ctx, box(ctx), tr(ctx, "shell.paused"));
    gfx_pop(ctx->gfx);
}

const SceneType pause_scene = {"pause",        sizeof(Pause), .overlay = true,
                               .enter = enter, .tick = tick,  .draw = draw};
