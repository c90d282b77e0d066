// The pause menu.
#include "shell/online/online.h"
#include "shell/play/levels.h"
#include "shell/play/party.h"
#include "shell/tables/name_dialog.h"
#include "shell/widgets/dialog.h"
#include "shell/widgets/face.h"
#include "shell/widgets/toolbar.h"

typedef struct Pause {
    Next way_out; // Once the player has chosen to restart or to leave.
} Pause;

// In a room, only the host starts matches. A round of a cup is played once.
static bool can_restart(const Context *ctx) {
    return (!ctx->online->in_room || ctx->online->peer.role == ROLE_HOST) &&
           ctx->base != &round_scene;
}

static void enter(void *self, Context *ctx) {
    (void)self;
    audio_play(ctx->audio, "shell/pause");
}

static Next tick(void *self, Context *ctx) {
    Pause *pause = self;
    Ui *ui = ctx->ui;
    Next next = ctx->input.actions & (ACTION_PAUSE | ACTION_BACK) ? CLOSE : STAY;
    dialog_open(ctx, 290);
    ui_open(ui, (UiItem){.flow = UI_ROW, .gap = 2});
    face_seats(ctx);
    dialog_title(ctx, tr(ctx, "shell.paused"));
    ui_close(ui);
    if (ui_button(ui, (UiItem){NAMED(ctx, "shell.resume"), .skin = &main_skin})) {
        next = CLOSE;
    }
    if (can_restart(ctx) &&
        ui_button(ui, (UiItem){NAMED(ctx, "shell.restart"), .skin = &chip_skin})) {
        pause->way_out = play_again(ctx, TRANSITION_FADE);
    }
    ui_open(ui, (UiItem){.columns = 2, .gap = DIALOG_GAP});
    if (ui_button(ui,
                  (UiItem){NAMED(ctx, "shell.assists"), .icon = ASSIST_MARK, .skin = &chip_skin})) {
        next = open_overlay(&assists_scene);
    }
    if (ui_button(ui, (UiItem){NAMED(ctx, "shell.service"), .icon = "⚙", .skin = &chip_skin})) {
        next = service_open(ctx);
    }
    ui_close(ui);
    if ((ctx->phones->is_on || (ctx->base == &round_scene && party_can_have_phones(ctx))) &&
        ui_button(ui, (UiItem){NAMED(ctx, "shell.phones"), .icon = "📱", .skin = &chip_skin})) {
        next = open_overlay(&phones_scene);
    }
    const bool has_map = ctx->play.match && match_is_level(ctx->play.match);
    const Phrase leave = phrase_with(tr(ctx, "shell.leave"), "⌂",
                                     has_map && match_is_on_map(ctx->play.match) ? "🗺" : "⌂");
    if (ui_button(ui, (UiItem){.id = "leave", .label = leave.text, .skin = &chip_skin})) {
        pause->way_out = has_map ? levels_back_to_map(ctx)
                                 : go_to(ctx->base == &round_scene ? &cup_scene : ctx->game->menu,
                                         TRANSITION_FADE);
    }
    toolbar_in_dialog(ctx);
    ui_close(ui);
    audio_pause_music(ctx->audio, next.kind != NEXT_CLOSE);
    return pause->way_out.kind == NEXT_STAY ? next : name_dialog_on_way_out(ctx, &pause->way_out);
}

const SceneType pause_scene = {
    .name = "pause", .size = sizeof(Pause), .overlay = true, .enter = enter, .tick = tick};
