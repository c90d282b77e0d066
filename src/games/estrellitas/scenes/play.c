// The round: turns keys, pads, the two round buttons and a held finger into tick input.
#include "engine/motion.h"
#include "engine/ui/touch_buttons.h"
#include "games/estrellitas/rules/estrellitas.h"
#include "games/estrellitas/scenes/scenes.h"
#include "games/estrellitas/view/outing_view.h"
#include "shell/play/challenge.h"
#include "shell/play/join.h"
#include "shell/widgets/toolbar.h"

enum { SIDES = 2, PAD_SIZE = 72, PAD_MARGIN = 10, PAD_REACH = 30 };
enum { RESIZE_STEP = 10 }; // Field units per tick.

typedef struct Round {
    PlayRequest request;
    float pushed[SIDES]; // How far each touch button is down, from 0 to 1.
    Grips grips;
    const char *music;    // The tune that was asked for last.
    bool second_asked_in; // The dialog that shares the keyboard was opened on the last tick.
} Round;

static uint16_t units(float length) {
    return (uint16_t)clamp(roundf(length), 0, FIELD_LIMIT);
}

static Space window_space(const Context *ctx) {
    const Media media = media_of(ctx);
    return estrellitas_window_space(&media);
}

Space estrellitas_field_space(const Context *ctx) {
    return challenge_is_on(ctx) ? space_fit(ctx->screen.safe, (float)estrellitas_rules.field_width,
                                            (float)estrellitas_rules.field_height)
                                : window_space(ctx);
}

bool estrellitas_has_pads(const Context *ctx) {
    return units(window_space(ctx).w) < ESTRELLITAS_WIDE_FROM;
}

// Each is fainter while the bag is behind it. Its item's level is how far it is down.
static void draw_pad(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Point at = rect_centre(node->rect);
    const float fade =
        0.5F * (1 - progress(fabsf(at.x - (float)ctx->play.match->run.status.player_x), 40, 50));
    const float grow = -0.1F * node->item.level;
    gfx_sprite(ctx->gfx, "estrellitas/pad",
               (Sprite){.x = at.x,
                        .y = at.y,
                        .width = PAD_SIZE,
                        .grow = grow,
                        .fade = fade,
                        .flash = 0.3F * node->item.level});
    text_draw(
        ctx->gfx, node->item.text,
        (Text){.x = at.x, .y = at.y, .size = 32, .shadow = 0x7030a060, .grow = grow, .fade = fade});
}

// Returns those that are held.
static unsigned declare_pads(const Round *round, Context *ctx) {
    static const Skin skin = {.draw = draw_pad, .w = PAD_SIZE, .h = PAD_SIZE};
    Ui *ui = ctx->ui;
    TouchButton buttons[SIDES] = {{.button = BUTTON_LEFT, .reach = PAD_REACH},
                                  {.button = BUTTON_RIGHT, .reach = PAD_REACH}};
    ui_open_pinned(ui, (UiItem){.padding = {PAD_MARGIN, PAD_MARGIN}}, window_space(ctx));
    ui_gap(ui, 0);
    ui_open(ui, (UiItem){.flow = UI_ROW});
    buttons[0].rect = ui_pad(ui, (UiItem){NAMED(ctx, "shell.control_left"), .text = "◀",
                                          .skin = &skin, .level = round->pushed[0]});
    ui_gap(ui, 0);
    buttons[1].rect = ui_pad(ui, (UiItem){NAMED(ctx, "shell.control_right"), .text = "▶",
                                          .skin = &skin, .level = round->pushed[1]});
    ui_close(ui);
    ui_close(ui);
    return touch_buttons_read(&ctx->input, buttons, SIDES);
}

// The rules move everything in proportion as the field changes. It follows the window a little at
// a time, so that after a phone is turned nothing jumps, least of all a cloud onto the bag.
static Space follow_window(Context *ctx) {
    const Estrellitas *game = estrellitas_state(ctx->play.match);
    const Estrellitas *before = estrellitas_before(ctx->play.match);
    const Space wanted = estrellitas_field_space(ctx);
    const float width =
        clamp(wanted.w, (float)(game->width - RESIZE_STEP), (float)(game->width + RESIZE_STEP));
    const float height =
        clamp(wanted.h, (float)(game->height - RESIZE_STEP), (float)(game->height + RESIZE_STEP));
    if (width == wanted.w && height == wanted.h) {
        return wanted;
    }
    // A field may never get there: a demo's input has its own size, and the rules have limits.
    if (game->width != before->width || game->height != before->height) {
        gfx_note_resize(ctx->gfx);
    }
    return space_fit(ctx->screen.safe, width, height);
}

static TickInput read_input(Round *round, Context *ctx) {
    const unsigned touched = estrellitas_has_pads(ctx) ? declare_pads(round, ctx) : 0;
    const unsigned held = (touched | ctx->input.held.solo) & (BUTTON_LEFT | BUTTON_RIGHT);
    approach(&round->pushed[0], held & BUTTON_LEFT ? 1 : 0, 0.45F);
    approach(&round->pushed[1], held & BUTTON_RIGHT ? 1 : 0, 0.45F);
    const Space field = follow_window(ctx);
    TickInput input = {
        .buttons = {(uint16_t)held}, .field_width = units(field.w), .field_height = units(field.h)};
    for (int i = 0; i < MAX_POINTERS; i++) {
        if (pointer_is_active(&ctx->input.pointers[i])) {
            input.buttons[0] |= BUTTON_POINTER;
            input.pointers[0].x = units(space_point_in(field, ctx->input.pointers[i].at).x);
        }
    }
    return input;
}

// A boss has a tune of its own, and may come and go in the middle of a run.
static void follow_music(Round *round, Context *ctx) {
    const Match *match = ctx->play.match;
    const ModeView *view = estrellitas_mode_view(match);
    const char *music = view->music ? view->music(match) : view->tune;
    music = outing_boss_music(match) ? outing_boss_music(match) : music;
    if (music != round->music) {
        round->music = music;
        audio_music(ctx->audio, music);
    }
}

static void enter(void *self, Context *ctx) {
    PlayRequest request = ((const Round *)self)->request;
    const Space field = estrellitas_field_space(ctx);
    request.field_width = units(field.w);
    request.field_height = units(field.h);
    play_begin(ctx, request);
    follow_music(self, ctx);
    audio_play(ctx->audio, "estrellitas/start");
}

static Next tick_outing(Round *round, Context *ctx) {
    Next next;
    follow_music(round, ctx);
    const bool second_joins =
        join_tick(ctx, ctx->play.match->run.facts.seats, &round->second_asked_in, &next);
    return next.kind != NEXT_STAY
               ? next
               : play_tick(ctx, estrellitas_read_outing(&round->grips, ctx, second_joins));
}

static Next tick_original(Round *round, Context *ctx) {
    return play_tick(ctx, read_input(round, ctx));
}

static Next tick(void *self, Context *ctx) {
    static const struct {
        Next (*tick)(Round *round, Context *ctx);
        const SceneType *end;
    } modes[] = {{.tick = tick_original, .end = &estrellitas_end_scene},
                 [OUTING_JOURNEY] = {.tick = tick_outing, .end = &estrellitas_start_scene},
                 [OUTING_VERSUS] = {.tick = tick_outing, .end = &estrellitas_verdict_scene},
                 [OUTING_ENCORE] = {.tick = tick_outing, .end = &estrellitas_start_scene},
                 [OUTING_DAILY] = {.tick = tick_outing, .end = &estrellitas_start_scene},
                 [OUTING_ENDLESS] = {.tick = tick_outing, .end = &estrellitas_end_scene},
                 [OUTING_CUSTOM] = {.tick = tick_outing, .end = &estrellitas_start_scene},
                 [OUTING_PACK] = {.tick = tick_outing, .end = &estrellitas_start_scene}};
    const int mode = ctx->play.match->run.options.mode;
    Next next = modes[mode].tick(self, ctx);
    next = next_or(next, ctx->play.running ? STAY : go_to(modes[mode].end, TRANSITION_CUT));
    return next_or(next, toolbar_tick(ctx, TOOL_PAUSE, match_declare_hud(ctx->play.match, ctx)));
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    match_draw(ctx->play.match, ctx, ctx->screen.bounds);
}

const SceneType estrellitas_play_scene = {.name = "estrellitas-play",
                                          SCENE_STATE(Round, request),
                                          .enter = enter,
                                          .tick = tick,
                                          .draw = draw,
                                          .leave = play_leave};
