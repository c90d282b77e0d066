// Topo's view and its two scenes. A larger game gives each of these a file.
#include "engine/motion.h"
#include "engine/ui/touch_buttons.h"
#include "games/topo/rules/topo.h"
#include "shell/context.h"
#include "shell/play/join.h"
#include "shell/widgets/style.h"
#include "shell/widgets/toolbar.h"

static const Rect FIELD = {0, 0, 400, 300};

enum { USED_BUTTONS = BUTTON_LEFT | BUTTON_UP | BUTTON_RIGHT };

// The view

typedef struct TopoView {
    float risen; // How far the mole is out, from 0 to 1.
} TopoView;

static void view_tick(Match *match, Context *ctx) {
    const Topo *game = (const Topo *)&match->run.state;
    TopoView *view = match->view;
    view->risen = game->hole == TOPO_HIDING ? 0 : mix(view->risen, 1, 0.3F);
    for (int i = 0; i < match->news.count; i++) {
        const Event *event = &match->news.list[i];
        if (event->type == TOPO_HIT) {
            match_sound(match, ctx, "topo/hit", (SoundPlay){.transpose = 5 * (float)event->player});
        } else if (event->type == TOPO_MISS) {
            match_sound(match, ctx, "shell/deny", (SoundPlay){0});
        }
    }
}

// What a finger presses to hit a hole: for player 1 the hole and all below it, for player 2 above.
static Rect touch_area(int seat, int hole) {
    return (Rect){20 + 120 * (float)hole, seat == 0 ? 130 : 0, 120, seat == 0 ? 170 : 130};
}

static void view_draw(const Match *match, Context *ctx, Rect area) {
    static const char *const arrows[TOPO_HOLES] = {"←", "↑", "→"};
    static const Colour colours[TOPO_PLAYERS] = {WHITE, GOLD};
    const Topo *game = (const Topo *)&match->run.state;
    const TopoView *view = match->view;
    Gfx *gfx = ctx->gfx;
    gfx_fill(gfx, area, 0x58b848ff);
    gfx_push(gfx, space_fit(area, FIELD.w, FIELD.h));
    for (int hole = 0; hole < TOPO_HOLES; hole++) {
        const float x = rect_centre(touch_area(0, hole)).x;
        gfx_panel(gfx, "shell/pill", rect_around(x, 190, 100, 36), 0, 0x3a2416ff);
        if (hole == game->hole) {
            gfx_sprite(gfx, "topo/mole",
                       (Sprite){.x = x, .y = 198, .grow = view->risen - 1, .pivot = {0, 40}});
        }
        for (int seat = 0; seat < int_min(game->player_count, TOPO_PLAYERS); seat++) {
            text_draw(
                gfx, arrows[hole],
                (Text){.x = x, .y = seat == 0 ? 236 : 84, .size = 28, .colour = colours[seat]});
        }
    }
    for (int seat = 0; seat < game->player_count; seat++) {
        const TopoPlayer *player = &game->players[seat];
        text_draw(
            gfx, phrase("⭐ %d   💖 %d", (int)player->score, (int)player->lives).text,
            (Text){.x = 200, .y = 18 + 26 * (float)seat, .size = 22, .colour = colours[seat]});
    }
    gfx_pop(gfx);
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    view_draw(ctx->play.match, ctx, ctx->screen.bounds);
}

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
    Next next = STAY;
    ctx->ui->space = space_fit(ctx->screen.safe, FIELD.w, FIELD.h);
    if (ui_button(ctx->ui, (UiButton){.rect = {110, 66, 180, 56},
                                      .label = tr(ctx, "topo.start"),
                                      .skin = &main_skin})) {
        next = join_and_play(ctx, (PlayRequest){0}, USED_BUTTONS);
    }
    if (ui_button(ctx->ui, (UiButton){.rect = {130, 126, 140, 44},
                                      .label = tr(ctx, "topo.duel"),
                                      .skin = &chip_skin})) {
        next = join_and_play(ctx, (PlayRequest){.mode = "duel"}, USED_BUTTONS);
    }
    next = next_or(toolbar_record(ctx, (Rect){90, 254, 220, 44}, 0), next);
    return next_or(toolbar_tick(ctx, TOOL_LOBBY | TOOL_SCORES, 0), next);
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
    const Space field = space_fit(ctx->screen.safe, FIELD.w, FIELD.h);
    TouchButton buttons[TOPO_HOLES];
    for (int hole = 0; hole < TOPO_HOLES; hole++) {
        buttons[hole] = (TouchButton){.rect = space_rect_out(field, touch_area(seat, hole)),
                                      .button = topo_buttons[hole]};
    }
    return touch_buttons_read(&ctx->input, buttons, TOPO_HOLES);
}

static Next tick_play(void *self, Context *ctx) {
    (void)self;
    const Next tools = toolbar_tick(ctx, TOOL_PAUSE, 0);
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
    .scenes = (const SceneType *const[]){&title_scene, &play_scene, NULL},
    .menu = &title_scene,
    .play = &play_scene,
    .view_size = sizeof(TopoView),
    .view_tick = view_tick,
    .view_draw = view_draw,
};
