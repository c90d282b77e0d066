// Topo's view and its two scenes. A larger game gives each of these a file.
#include "engine/motion.h"
#include "games/topo/rules/topo.h"
#include "shell/context.h"
#include "shell/session.h"
#include "shell/style.h"
#include "shell/toolbar.h"

static const Rect FIELD = {0, 0, 400, 300};

typedef struct TopoView {
    float risen;
} TopoView;

static void view_tick(Session *session, Context *ctx) {
    const Topo *game = (const Topo *)&session->run.state;
    TopoView *view = session->view;
    view->risen = game->hole == TOPO_HIDING ? 0 : mix(view->risen, 1, 0.3F);
    for (int i = 0; i < session->run.events.count; i++) {
        const bool hit = session->run.events.list[i].type == TOPO_HIT;
        session_sound(session, ctx, hit ? "shell/coin" : "shell/deny", (SoundPlay){0});
    }
}

static void view_draw(const Session *session, Context *ctx, Rect area) {
    static const char *const keys[TOPO_HOLES] = {"←", "↑", "→"};
    const Topo *game = (const Topo *)&session->run.state;
    const TopoView *view = session->view;
    Gfx *gfx = ctx->gfx;
    gfx_fill(gfx, area, 0x58b848ff);
    gfx_push(gfx, space_fit(area, FIELD.w, FIELD.h));
    for (int hole = 0; hole < TOPO_HOLES; hole++) {
        const float x = 80 + 120 * (float)hole;
        gfx_panel(gfx, "shell/pill", rect_around(x, 190, 100, 36), 0, 0x3a2416ff);
        text_draw(gfx, keys[hole], (Text){x, 236, .size = 28});
        if (hole == game->hole) {
            gfx_sprite(gfx, "topo/mole",
                       (Sprite){x, 198, .grow = view->risen - 1, .pivot = {0, 40}});
        }
    }
    text_draw(gfx, phrase("⭐ %d   💖 %d", (int)game->score, (int)game->lives).text,
              (Text){200, 30, .size = 24});
    gfx_pop(gfx);
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    view_draw(ctx->play.session, ctx, ctx->screen.bounds);
}

static const SceneType play_scene;

static void enter_title(void *self, Context *ctx) {
    (void)self;
    if (!ctx->play.session || ctx->play.session->game != ctx->game) {
        play_prepare(ctx, 0, 0);
    }
    audio_music(ctx->audio, "topo/theme");
}

static Next tick_title(void *self, Context *ctx) {
    (void)self;
    ctx->ui->space = space_fit(ctx->screen.safe, FIELD.w, FIELD.h);
    const bool start = ui_button(
        ctx->ui, (UiButton){{110, 80, 180, 56}, tr(ctx, "topo.start"), .skin = &main_skin});
    const Next record = toolbar_record(ctx, (Rect){90, 254, 220, 44}, 0);
    const Next tools = next_or(record, toolbar_tick(ctx, TOOL_LOBBY | TOOL_SCORES, 0));
    return start ? go_to(&play_scene, TRANSITION_CUT) : tools;
}

static const SceneType title_scene = {"topo-title", .enter = enter_title, .tick = tick_title,
                                      .draw = draw};

static void enter_play(void *self, Context *ctx) {
    (void)self;
    play_start(ctx, 0, 0);
}

static Next tick_play(void *self, Context *ctx) {
    (void)self;
    const Next tools = toolbar_tick(ctx, TOOL_PAUSE, 0);
    const unsigned held = ctx->input.held.solo & (BUTTON_LEFT | BUTTON_UP | BUTTON_RIGHT);
    const Next next = next_or(tools, play_tick(ctx, (TickInput){.buttons = {(uint16_t)held}}));
    return ctx->play.running ? next : go_to(&title_scene, TRANSITION_CUT);
}

static const SceneType play_scene = {"topo-play", .enter = enter_play, .tick = tick_play,
                                     .draw = draw, .leave = play_leave};

const Game topo_game = {
    .rules = &topo_rules,
    .title = "Topo",
    .scenes = (const SceneType *const[]){&title_scene, &play_scene, NULL},
    .menu = &title_scene,
    .play = &play_scene,
    .view_size = sizeof(TopoView),
    .view_tick = view_tick,
    .view_draw = view_draw,
};
