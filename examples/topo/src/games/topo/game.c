// Topo's three scenes. A larger game gives each a file in scenes/.
#include "games/topo/view/view.h"
#include "recreativa/scenes.h"

enum { USED_BUTTONS = BUTTON_LEFT | BUTTON_UP | BUTTON_RIGHT };

static void draw(const void *self, Context *ctx) {
    (void)self;
    match_draw(ctx->play.match, ctx, ctx->screen.bounds);
}

// How to play, which is a dialog over the title

static Next tick_help(void *self, Context *ctx) {
    (void)self;
    dialog_open(ctx, 320);
    const bool is_closed = dialog_header(ctx, tr(ctx, "topo.help"));
    ui_text(ctx->ui, (UiItem){NAMED(ctx, "topo.how"), .skin = &note_skin});
    ui_close(ctx->ui);
    return is_closed ? CLOSE : STAY;
}

static const SceneType help_scene = {.name = "topo-help", .overlay = true, .tick = tick_help};

// The title, which is also the end card

static void enter_title(void *self, Context *ctx) {
    (void)self;
    if (!play_finished_match(ctx)) {
        play_set_up(ctx, (PlayRequest){0});
    }
    audio_music(ctx->audio, "topo/theme");
}

static Next tick_title(void *self, Context *ctx) {
    (void)self;
    Ui *ui = ctx->ui;
    Next next = STAY;
    dialog_open(ctx, 280);
    dialog_title(ctx, ctx->game->title);
    if (ui_button(ui, (UiItem){NAMED(ctx, "topo.start"), .skin = &main_skin})) {
        next = join_and_play(ctx, (PlayRequest){0}, USED_BUTTONS);
    }
    ui_open(ui, (UiItem){.flow = UI_ROW, .gap = 8});
    if (ui_button(ui, (UiItem){NAMED(ctx, "topo.duel"), .skin = &chip_skin})) {
        next = join_and_play(ctx, (PlayRequest){.mode = "duel"}, USED_BUTTONS);
    }
    if (ui_button(ui, (UiItem){NAMED(ctx, "topo.help"), .skin = &chip_skin})) {
        next = open_overlay(&help_scene);
    }
    ui_close(ui);
    next = next_or(record_row(ctx, (Point){280, 46}), next);
    ui_close(ui);
    return next_or(
        next, toolbar_tick(ctx, TOOL_LOBBY | TOOL_SCORES, match_declare_hud(ctx->play.match, ctx)));
}

static const SceneType title_scene = {
    .name = "topo-title", .enter = enter_title, .tick = tick_title, .draw = draw};

// The round

typedef struct Round {
    PlayRequest request;
} Round;

static void enter_play(void *self, Context *ctx) {
    play_begin(ctx, ((const Round *)self)->request);
}

static unsigned touched_buttons(Context *ctx, int seat) {
    const Space field = topo_field(ctx->screen.safe);
    TouchButton buttons[TOPO_HOLES];
    for (int hole = 0; hole < TOPO_HOLES; hole++) {
        buttons[hole] = (TouchButton){.rect = space_rect_out(field, topo_touch_area(seat, hole)),
                                      .button = topo_buttons[hole]};
    }
    return touch_buttons_read(&ctx->input, buttons, TOPO_HOLES);
}

static Next tick_play(void *self, Context *ctx) {
    (void)self;
    const Next tools = toolbar_tick(ctx, TOOL_PAUSE, match_declare_hud(ctx->play.match, ctx));
    if (tools.kind != NEXT_STAY) {
        return tools;
    }
    TickInput input = run_idle_input(&ctx->play.match->run);
    for (int seat = 0; seat < TOPO_PLAYERS; seat++) {
        input.buttons[seat] =
            (uint16_t)((play_held_buttons(ctx, seat) | touched_buttons(ctx, seat)) & USED_BUTTONS);
    }
    const Next next = play_tick(ctx, input);
    return ctx->play.running ? next : go_to(&title_scene, TRANSITION_CUT);
}

static const SceneType play_scene = {.name = "topo-play",
                                     SCENE_STATE(Round, request),
                                     .enter = enter_play,
                                     .tick = tick_play,
                                     .draw = draw,
                                     .leave = play_leave};

const Game topo_game = {
    .rules = &topo_rules,
    .title = "Topo",
    .scenes = (const SceneType *const[]){&title_scene, &play_scene, &help_scene, NULL},
    .menu = &title_scene,
    .play = &play_scene,
    .view_size = sizeof(TopoView),
    .view_tick = topo_view_tick,
    .view_draw = topo_view_draw,
    .view_hud = topo_view_hud,
};
