// Juego: a round of any mode.
#include "engine/motion.h"
#include "games/selva/scenes/scenes.h"
#include "games/selva/view/mission_view.h"
#include "shell/play/join.h"
#include "shell/widgets/toolbar.h"

enum { LINGER_TICKS = 50 };

typedef struct Gallery {
    PlayRequest request;
    Sight aims[HUNTERS];
    const char *music; // What it last asked for.
    int over_ticks;
    bool second_asked_in; // The dialog that shares the keyboard was opened on the last tick.
} Gallery;

// The tune changes as a machine comes and goes.
static void follow_music(Gallery *gallery, Context *ctx) {
    const char *music = selva_mode_view(ctx->play.match)->music(ctx->play.match);
    if (music != gallery->music) {
        gallery->music = music;
        audio_music(ctx->audio, music);
    }
}

static void enter(void *self, Context *ctx) {
    Gallery *gallery = self;
    play_begin(ctx, gallery->request);
    selva_aim_begin(gallery->aims, ctx->play.match);
    follow_music(gallery, ctx);
}

// `card` follows the run, unless the shell has a tally for it.
static Next tick_mission_to(Gallery *gallery, Context *ctx, const SceneType *card) {
    Next next;
    follow_music(gallery, ctx);
    const bool second_joins =
        join_tick(ctx, ctx->play.match->run.facts.seats, &gallery->second_asked_in, &next);
    if (next.kind == NEXT_STAY) {
        next = play_tick(ctx, selva_aim_read(gallery->aims, ctx, second_joins));
    }
    return next_or(next, ctx->play.running ? STAY : go_to(card, TRANSITION_FADE));
}

static Next tick_mission(Gallery *gallery, Context *ctx) {
    return tick_mission_to(gallery, ctx, &selva_verdict_scene);
}

static Next tick_endless(Gallery *gallery, Context *ctx) {
    return tick_mission_to(gallery, ctx, &selva_end_scene);
}

static Next tick_original(Gallery *gallery, Context *ctx) {
    const Media media = media_of(ctx);
    Ui *ui = ctx->ui;
    ui_open_pinned(ui, (UiItem){.padding = {HUD_EDGE, HUD_EDGE}},
                   selva_view_hud(ctx->play.match, &media).space);
    ui_gap(ui, 0);
    ui_open(ui, (UiItem){.flow = UI_ROW});
    const bool leaves = ui_button(ui, (UiItem){NAMED(ctx, "selva.home"), .skin = &selva_small_skin,
                                               .w = 172, .h = PLATE_HEIGHT, .pointer_only = true});
    ui_gap(ui, 0);
    ui_close(ui);
    ui_close(ui);
    if (leaves) { // This button lies where a thumb may stray, so it asks before ending the round.
        return open_overlay(&leave_scene);
    }
    const Next next = play_tick(ctx, selva_aim_read(gallery->aims, ctx, false));
    gallery->over_ticks +=
        !ctx->play.running; // The player gets a moment to see what ended the round.
    return gallery->over_ticks > LINGER_TICKS ? go_to(&selva_end_scene, TRANSITION_FADE) : next;
}

static Next tick(void *self, Context *ctx) {
    static Next (*const modes[])(Gallery *, Context *) = {tick_original,
                                                          [MISSION_EXPEDITION] = tick_mission,
                                                          [MISSION_VERSUS] = tick_mission,
                                                          [MISSION_ENCORE] = tick_mission,
                                                          [MISSION_DAILY] = tick_mission,
                                                          [MISSION_ENDLESS] = tick_endless,
                                                          [MISSION_CUSTOM] = tick_mission,
                                                          [MISSION_PACK] = tick_mission};
    ctx->hide_cursor = ctx->play.match->role == MATCH_LIVE;
    const Next next = modes[ctx->play.match->run.options.mode](self, ctx);
    return next_or(next, toolbar_tick(ctx, TOOL_PAUSE, match_declare_hud(ctx->play.match, ctx)));
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    match_draw(ctx->play.match, ctx, ctx->screen.bounds);
}

static void draw_above(const void *self, Context *ctx) {
    (void)self;
    const Media media = match_media(ctx->play.match, ctx);
    selva_draw_sight(ctx->play.match, &media, selva_field(&media));
}

const SceneType selva_play_scene = {.name = "selva-play",
                                    SCENE_STATE(Gallery, request),
                                    .enter = enter,
                                    .tick = tick,
                                    .draw = draw,
                                    .leave = play_leave,
                                    .draw_above = draw_above};
