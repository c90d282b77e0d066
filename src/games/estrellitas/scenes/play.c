// The round: turns keys, pads, the two round buttons and a held finger into tick input.
#include "engine/motion.h"
#include "engine/ui/touch_buttons.h"
#include "games/estrellitas/rules/estrellitas.h"
#include "games/estrellitas/scenes/scenes.h"
#include "games/estrellitas/view/outing_view.h"
#include "shell/play/join.h"
#include "shell/widgets/toolbar.h"

enum { SIDES = 2, PAD_SIZE = 72, PAD_REACH = 112 };
enum { RESIZE_STEP = 10 }; // Field units per tick.

typedef struct Round {
    PlayRequest request;
    float pushed[SIDES];  // How far each touch button is down, from 0 to 1.
    bool second_asked_in; // The dialog that shares the keyboard was opened on the last tick.
} Round;

static uint16_t units(float length) {
    return (uint16_t)clamp(roundf(length), 0, FIELD_LIMIT);
}

// The corners that take touches, in the field's space. Returns how many: none on a wide field, or
// in an outing.
static int pad_corners(const Context *ctx, Rect corners[SIDES]) {
    const Space space = estrellitas_window_space(ctx);
    corners[0] = (Rect){0, space.h - PAD_REACH, PAD_REACH, PAD_REACH};
    corners[1] = (Rect){space.w - PAD_REACH, space.h - PAD_REACH, PAD_REACH, PAD_REACH};
    return units(space.w) < ESTRELLITAS_WIDE_FROM && !is_outing(ctx->play.match) ? SIDES : 0;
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
        rasters_note_resize(ctx->gfx->rasters);
    }
    return space_fit(ctx->screen.safe, width, height);
}

static TickInput read_input(Round *round, Context *ctx) {
    const Space space = estrellitas_window_space(ctx);
    Rect corners[SIDES];
    const int count = pad_corners(ctx, corners);
    const TouchButton buttons[SIDES] = {
        {.rect = space_rect_out(space, corners[0]), .button = BUTTON_LEFT},
        {.rect = space_rect_out(space, corners[1]), .button = BUTTON_RIGHT}};
    const unsigned held = (touch_buttons_read(&ctx->input, buttons, count) | ctx->input.held.solo) &
                          (BUTTON_LEFT | BUTTON_RIGHT);
    for (int i = 0; i < SIDES; i++) {
        approach(&round->pushed[i], held & buttons[i].button ? 1 : 0, 0.45F);
    }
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

static void enter(void *self, Context *ctx) {
    PlayRequest request = ((const Round *)self)->request;
    const Space field = estrellitas_field_space(ctx);
    request.field_width = units(field.w);
    request.field_height = units(field.h);
    play_begin(ctx, request);
    audio_music(ctx->audio,
                is_outing(ctx->play.match) ? outing_music(ctx->play.match) : "estrellitas/theme");
    audio_play(ctx->audio, "estrellitas/start");
}

static Next tick_outing(Round *round, Context *ctx) {
    Next next;
    const bool second_joins =
        join_tick(ctx, ctx->play.match->run.facts.seats, &round->second_asked_in, &next);
    return next.kind != NEXT_STAY ? next
                                  : play_tick(ctx, estrellitas_read_outing(ctx, second_joins));
}

static Next tick(void *self, Context *ctx) {
    const Next tools =
        toolbar_tick(ctx, TOOL_PAUSE, HUD_HEIGHT * estrellitas_window_space(ctx).scale);
    if (tools.kind != NEXT_STAY) {
        return tools;
    }
    const Next next =
        is_outing(ctx->play.match) ? tick_outing(self, ctx) : play_tick(ctx, read_input(self, ctx));
    return next_or(next, ctx->play.running ? STAY : go_to(&estrellitas_end_scene, TRANSITION_CUT));
}

static void draw(const void *self, Context *ctx) {
    const Round *round = self;
    Gfx *gfx = ctx->gfx;
    estrellitas_view_draw(ctx->play.match, ctx, ctx->screen.bounds);
    Rect corners[SIDES];
    gfx_push(gfx, estrellitas_window_space(ctx));
    for (int i = 0; i < pad_corners(ctx, corners); i++) {
        // Each button sits low in its corner, and is fainter while the bag is behind it.
        const Point at = {rect_centre(corners[i]).x + (i ? 10.0F : -10.0F),
                          rect_centre(corners[i]).y + 12};
        const float apart = fabsf(at.x - (float)ctx->play.match->run.status.player_x);
        const float fade = 0.5F * (1 - progress(apart, 40, 50));
        const float grow = -0.1F * round->pushed[i];
        gfx_sprite(gfx, "estrellitas/pad",
                   (Sprite){.x = at.x,
                            .y = at.y,
                            .width = PAD_SIZE,
                            .grow = grow,
                            .fade = fade,
                            .flash = 0.3F * round->pushed[i]});
        text_draw(gfx, i == 0 ? "◀" : "▶",
                  (Text){.x = at.x,
                         .y = at.y,
                         .size = 32,
                         .shadow = 0x7030a060,
                         .grow = grow,
                         .fade = fade});
    }
    gfx_pop(gfx);
}

const SceneType estrellitas_play_scene = {.name = "estrellitas-play",
                                          SCENE_STATE(Round, request),
                                          .enter = enter,
                                          .tick = tick,
                                          .draw = draw,
                                          .leave = play_leave};
