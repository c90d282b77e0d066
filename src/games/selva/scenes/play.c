// Juego: a mouse or a finger aims directly; a stick or the arrow keys steer the sight.
#include "engine/motion.h"
#include "games/selva/scenes/scenes.h"
#include "shell/widgets/style.h"
#include "shell/widgets/toolbar.h"

// The sight's speeds, in field units per tick. Keys start slowly, for fine aim, and gather speed.
static const float TOP_SPEED = 15;
static const float FIRST_SPEED = 5;

enum { RUN_UP_TICKS = 14, LINGER_TICKS = 50 };

typedef struct Gallery {
    PlayRequest request;
    Point sight; // Field units.
    int steering_ticks, over_ticks;
} Gallery;

static void enter(void *self, Context *ctx) {
    Gallery *gallery = self;
    gallery->sight = (Point){SELVA_WIDTH / 2.0F, SELVA_HEIGHT / 2.0F};
    play_begin(ctx, gallery->request);
    audio_music(ctx->audio, "selva/theme");
}

static void steer(Gallery *gallery, const Input *input) {
    const unsigned held = input->held.solo;
    const Point keys = {(float)buttons_direction(held),
                        (float)(!!(held & BUTTON_DOWN) - !!(held & BUTTON_UP))};
    const float tilt = hypotf(input->stick.x, input->stick.y);
    const float length = hypotf(keys.x, keys.y);
    gallery->steering_ticks = length > 0 ? gallery->steering_ticks + 1 : 0;
    if (tilt == 0 && length == 0) {
        return;
    }
    const Point way = tilt > 0 ? input->stick : keys;
    const float speed = tilt > 0 ? TOP_SPEED * fminf(tilt, 1 / tilt)
                                 : mix(FIRST_SPEED, TOP_SPEED,
                                       progress((float)gallery->steering_ticks, 1, RUN_UP_TICKS)) /
                                       length;
    gallery->sight = (Point){clamp(gallery->sight.x + way.x * speed, 0, SELVA_WIDTH),
                             clamp(gallery->sight.y + way.y * speed, 0, SELVA_HEIGHT)};
}

static uint16_t to_pointer(float coordinate) {
    return (uint16_t)clamp(roundf(coordinate) + SELVA_POINTER_MARGIN, 1, FIELD_LIMIT);
}

static TickInput read_input(Gallery *gallery, Context *ctx) {
    const Input *input = &ctx->input;
    const Space field = selva_field(ctx);
    const unsigned triggers = BUTTONS_FIRE | (input->device == DEVICE_KEYBOARD ? BUTTON_START : 0);
    unsigned buttons = (input->held.solo & triggers ? BUTTON_POINTER : 0) |
                       (input->pressed.solo & triggers ? BUTTON_PRESS : 0);
    steer(gallery, input);
    if (input->pointers[MOUSE_POINTER].moved) {
        gallery->sight = space_point_in(field, input->pointers[MOUSE_POINTER].at);
    }
    for (const Pointer *pointer = input->pointers; pointer < input->pointers + MAX_POINTERS;
         pointer++) {
        if (pointer_is_active(pointer)) {
            buttons |= BUTTON_POINTER;
        }
        // The shot goes where the pointer landed, not where it has moved to since.
        if (pointer->pressed && !pointer->claimed) {
            buttons |= BUTTON_PRESS;
            gallery->sight = space_point_in(field, pointer->start);
        }
    }
    TickInput tick = run_idle_input(&ctx->play.match->run);
    tick.buttons[0] = (uint16_t)buttons;
    tick.pointers[0].x = to_pointer(gallery->sight.x);
    tick.pointers[0].y = to_pointer(gallery->sight.y);
    return tick;
}

static Next tick(void *self, Context *ctx) {
    Gallery *gallery = self;
    const Space space = ctx->ui->space = selva_hud_space(ctx);
    ctx->hide_cursor = ctx->play.match->role == MATCH_LIVE;
    // This button lies where a thumb may stray, so it asks before ending the round.
    const Rect corner = {8, space.h - 52, 172, 44};
    if (ui_button(ctx->ui, (UiButton){.rect = corner,
                                      .label = tr(ctx, "selva.home"),
                                      .skin = &selva_small_skin,
                                      .pointer_only = true})) {
        return open_overlay(&leave_scene);
    }
    const Next tools = toolbar_tick(ctx, TOOL_PAUSE, (HUD_ROW - 2) * space.scale);
    const Next next = tools.kind != NEXT_STAY ? tools : play_tick(ctx, read_input(gallery, ctx));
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
