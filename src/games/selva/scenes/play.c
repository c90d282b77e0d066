// Juego: a round of any mode.
#include "engine/motion.h"
#include "games/selva/scenes/scenes.h"
#include "games/selva/view/mission_view.h"
#include "shell/play/join.h"
#include "shell/widgets/toolbar.h"

enum { LINGER_TICKS = 50 };

typedef struct Gallery {
    PlayRequest request;
    Aim aims[HUNTERS];
    int over_ticks;
    bool second_asked_in; // The dialog that shares the keyboard was opened on the last tick.
} Gallery;

static void enter(void *self, Context *ctx) {
    Gallery *gallery = self;
    play_begin(ctx, gallery->request);
    selva_aim_begin(gallery->aims, ctx->play.match);
    audio_music(ctx->audio,
                is_mission(ctx->play.match) ? mission_music(ctx->play.match) : "selva/theme");
}

static Next tick_mission(Gallery *gallery, Context *ctx) {
    Next next;
    const bool second_joins =
        join_tick(ctx, ctx->play.match->run.facts.seats, &gallery->second_asked_in, &next);
    next = next_or(toolbar_tick(ctx, TOOL_PAUSE, (HUD_ROW - 2) * selva_hud_space(ctx).scale), next);
    if (next.kind == NEXT_STAY) {
        next = play_tick(ctx, selva_aim_read(gallery->aims, ctx, second_joins));
    }
    return next_or(next, ctx->play.running ? STAY : go_to(&selva_verdict_scene, TRANSITION_FADE));
}

static Next tick(void *self, Context *ctx) {
    Gallery *gallery = self;
    const Space space = ctx->ui->space = selva_hud_space(ctx);
    ctx->hide_cursor = ctx->play.match->role == MATCH_LIVE;
    if (is_mission(ctx->play.match)) {
        return tick_mission(gallery, ctx);
    }
    // This button lies where a thumb may stray, so it asks before ending the round.
    const Rect corner = {8, space.h - 52, 172, 44};
    if (ui_button(ctx->ui, (UiButton){.rect = corner,
                                      .label = tr(ctx, "selva.home"),
                                      .skin = &selva_small_skin,
                                      .pointer_only = true})) {
        return open_overlay(&leave_scene);
    }
    const Next tools = toolbar_tick(ctx, TOOL_PAUSE, (HUD_ROW - 2) * space.scale);
    const Next next =
        tools.kind != NEXT_STAY ? tools : play_tick(ctx, selva_aim_read(gallery->aims, ctx, false));
    // The player gets a moment to see what ended the round.
    if (!ctx->play.running) {
        gallery->over_ticks++;
    }
    return gallery->over_ticks > LINGER_TICKS ? go_to(&selva_end_scene, TRANSITION_FADE) : next;
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    selva_view_draw(ctx->play.match, ctx, ctx->screen.bounds);
}

static void draw_above(const void *self, Context *ctx) {
    (void)self;
    selva_draw_sight(ctx->play.match, ctx, selva_field(ctx));
}

const SceneType selva_play_scene = {.name = "selva-play",
                                    SCENE_STATE(Gallery, request),
                                    .enter = enter,
                                    .tick = tick,
                                    .draw = draw,
                                    .leave = play_leave,
                                    .draw_above = draw_above};
