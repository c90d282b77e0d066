// The pause menu.
#include "shell/keeping/entries.h"
#include "shell/online/online.h"
#include "shell/play/levels.h"
#include "shell/tables/name_dialog.h"
#include "shell/widgets/style.h"
#include "shell/widgets/toolbar.h"

typedef struct Pause {
    Next way_out; // Once the player has chosen to restart or to leave.
} Pause;

// In a room, only the host starts matches.
static bool can_restart(const Context *ctx) {
    return !ctx->online->in_room || ctx->online->peer.role == ROLE_HOST;
}

static Rect row(int index) {
    return (Rect){30, 138 + 54 * (float)index, 230, 46};
}

static Space box(const Context *ctx) {
    return dialog_space(ctx, 290, row(can_restart(ctx) ? 3 : 2).y + 16);
}

static void enter(void *self, Context *ctx) {
    (void)self;
    audio_play(ctx->audio, "shell/pause");
}

// Whoever has already made a table in this run is asked for a name on the way out.
static Next leave_run(Pause *pause, Context *ctx) {
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (ctx->entries->placings[seat].unnamed) {
            ctx->entries->placings[seat].unnamed = false;
            return name_dialog_for_seat(seat, true);
        }
    }
    const Next next = pause->way_out;
    pause->way_out = STAY; // It may be a dialog, from which the player comes back.
    if (next.kind != NEXT_OPEN) {
        audio_music(ctx->audio, NULL);
    }
    return next;
}

static Next tick(void *self, Context *ctx) {
    Pause *pause = self;
    Next next = ctx->input.actions & (ACTION_PAUSE | ACTION_BACK) ? CLOSE : STAY;
    ctx->ui->space = box(ctx);
    if (dialog_button(ctx, (Rect){30, 70, 230, 54}, tr(ctx, "shell.resume"), &main_skin)) {
        next = CLOSE;
    }
    int rows = 0;
    if (can_restart(ctx) && dialog_button(ctx, row(rows++), tr(ctx, "shell.restart"), &chip_skin)) {
        pause->way_out = play_again(ctx, TRANSITION_FADE);
    }
    if (dialog_button(ctx, row(rows++), phrase("⚙ %s", tr(ctx, "shell.service")).text,
                      &chip_skin)) {
        next = service_open(ctx);
    }
    const bool has_map = ctx->play.match && match_is_level(ctx->play.match);
    const Phrase leave = phrase_with(tr(ctx, "shell.leave"), "⌂", has_map ? "🗺" : "⌂");
    if (dialog_button(ctx, row(rows), leave.text, &chip_skin)) {
        pause->way_out =
            has_map ? levels_back_to_map(ctx) : go_to(ctx->game->menu, TRANSITION_FADE);
    }
    audio_pause_music(ctx->audio, next.kind != NEXT_CLOSE);
    next = next_or(next, toolbar_tick(ctx, TOOL_LANGUAGE | TOOL_FULLSCREEN, 0));
    return pause->way_out.kind == NEXT_STAY ? next : leave_run(pause, ctx);
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    dialog_begin(ctx, box(ctx), tr(ctx, "shell.paused"));
    gfx_pop(ctx->gfx);
}

const SceneType pause_scene = {.name = "pause",
                               .size = sizeof(Pause),
                               .overlay = true,
                               .enter = enter,
                               .tick = tick,
                               .draw = draw};
