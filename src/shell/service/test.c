// The input test: every control lights up while it is held. Since any button may be under test,
// the way out is to hold one.
#include "shell/service/panel.h"
#include "shell/service/service.h"
#include "shell/settings/settings.h"
#include "shell/widgets/style.h"

enum { LEAVING_TICKS = 2 * TICKS_PER_SECOND, WIDTH = 400 };

typedef struct InputTest {
    int held_ticks;
    Phrase latest; // The device's own name for the last thing pressed.
} InputTest;

static Space box(const Context *ctx) {
    return dialog_space(ctx, WIDTH, 330);
}

static void note_latest(InputTest *test, Context *ctx) {
    Input *input = &ctx->input;
    for (SDL_Scancode key = 0; key < SDL_SCANCODE_COUNT; key++) {
        if (input->keys_pressed[key]) {
            test->latest = phrase("⌨ %s", SDL_GetScancodeName(key));
        }
    }
    for (const Pad *pad = input->pads.list; pad < input->pads.list + MAX_PADS; pad++) {
        for (int source = 0; pad->fresh >> source; source++) {
            test->latest = phrase("🎮 %.24s: %s", pad->profile->name, pad_source_names[source]);
        }
        if (pad->fresh && pad->seat != NO_SEAT && ctx->settings->now.rumble) {
            pads_rumble(&input->pads, pad->seat, 0.4F);
        }
    }
    if (input->encoders.pressed_on) {
        test->latest = phrase("🕹 %s", input->encoders.element);
    }
}

static Next tick(void *self, Context *ctx) {
    InputTest *test = self;
    Input *input = &ctx->input;
    const Space space = ctx->ui->space = box(ctx);
    note_latest(test, ctx);
    test->held_ticks = input_any_held(input) && !input->any_press ? test->held_ticks + 1 : 0;
    input->capturing = true;
    input->actions = input->keys_pressed[SDL_SCANCODE_ESCAPE] ? ACTION_BACK : 0;
    return dialog_closed(ctx, space) || test->held_ticks > LEAVING_TICKS ? CLOSE : STAY;
}

static unsigned controls_held(const Input *input, int seat) {
    const Pad *pad = pads_seated(&input->pads, seat);
    unsigned lit = 0;
    for (int i = KEY_CONTROLS; pad && i < CONTROLS; i++) {
        lit |= (unsigned)(pad->held >> pad->profile->sources[i] & 1) << i;
    }
    lit |= (unsigned)input->keys_down[SDL_SCANCODE_5 + seat] << CONTROL_COIN;
    for (int i = 0; i < CONTROLS; i++) {
        if (input->held.buttons[seat] & control_meanings[i].button) {
            lit |= 1U << i;
        }
    }
    return lit;
}

static void draw(const void *self, Context *ctx) {
    const InputTest *test = self;
    dialog_begin(ctx, box(ctx), tr(ctx, "shell.input_test"));
    for (int seat = 0; seat < KEYBOARD_SEATS; seat++) {
        const float top = 70 + 96 * (float)seat;
        text_draw(ctx->gfx, phrase("%d", seat + 1).text,
                  (Text){.x = 40, .y = top + PANEL_HEIGHT / 2.0F, .size = 30, .colour = GOLD});
        panel_draw(ctx, (Point){72, top}, controls_held(&ctx->input, seat));
    }
    text_draw(
        ctx->gfx, test->latest.text,
        (Text){.x = WIDTH / 2.0F, .y = 266, .size = 16, .width = WIDTH - 40, .colour = NEON_BLUE});
    text_draw(
        ctx->gfx, tr(ctx, "shell.hold_to_leave"),
        (Text){.x = WIDTH / 2.0F, .y = 290, .size = 15, .width = WIDTH - 40, .colour = LILAC});
    dialog_draw_bar(ctx, (Rect){120, 305, 160, 6}, (float)test->held_ticks / LEAVING_TICKS);
    gfx_pop(ctx->gfx);
}

const SceneType service_test_scene = {
    .name = "service-test", .size = sizeof(InputTest), .overlay = true, .tick = tick, .draw = draw};
