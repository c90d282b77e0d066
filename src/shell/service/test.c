// The input test: every control lights up while it is held. Since any button may be under test,
// the way out is to hold one.
#include "shell/service/panel.h"
#include "shell/service/service.h"
#include "shell/settings/settings.h"

enum { LEAVING_TICKS = 2 * TICKS_PER_SECOND };

typedef struct InputTest {
    int held_ticks;
    Phrase latest; // The device's own name for the last thing pressed.
} InputTest;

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

static void draw_panel(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    text_draw(ctx->gfx, phrase("%d", node->item.number).text,
              (Text){.x = node->rect.x + 14, .y = node->rect.y + 10, .size = 30, .colour = GOLD});
    panel_draw(ctx, (Point){node->rect.x + 20, node->rect.y},
               controls_held(&ctx->input, node->item.number - 1));
}

static Next tick(void *self, Context *ctx) {
    InputTest *test = self;
    Input *input = &ctx->input;
    Ui *ui = ctx->ui;
    int seats = KEYBOARD_SEATS;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        seats = pads_seated(&input->pads, seat) ? int_max(seats, seat + 1) : seats;
    }
    note_latest(test, ctx);
    test->held_ticks =
        input_any_held(input) && !input->any_press && !bursts_are_restless(&input->bursts)
            ? test->held_ticks + 1
            : 0;
    input->capturing = ui->ignores_keys = true;
    input->actions =
        input->keys_pressed[SDL_SCANCODE_ESCAPE] || input->keys_pressed[SDL_SCANCODE_AC_BACK]
            ? ACTION_BACK
            : 0;

    dialog_open(ctx, 0);
    const bool is_closed = dialog_header(ctx, tr(ctx, "shell.input_test"));
    ui_open(ui, (UiItem){.columns = seats > KEYBOARD_SEATS && ui_is_wide(ui) ? 2 : 1,
                         .gap = DIALOG_GAP});
    for (int seat = 0; seat < seats; seat++) {
        ui_picture(ui, (UiItem){.id = "panel",
                                .number = seat + 1,
                                .draw = draw_panel,
                                .w = PANEL_WIDTH + 20,
                                .h = PANEL_HEIGHT});
    }
    ui_close(ui);
    ui_text(ui, (UiItem){.id = "latest", .label = test->latest.text, .skin = &line_skin});
    ui_text(ui, (UiItem){NAMED(ctx, "shell.hold_to_leave"), .skin = &note_skin, .h = 20});
    ui_picture(ui, (UiItem){.skin = &bar_skin, .level = (float)test->held_ticks / LEAVING_TICKS});
    ui_close(ui);
    return is_closed || test->held_ticks > LEAVING_TICKS ? CLOSE : STAY;
}

const SceneType service_test_scene = {
    .name = "service-test", .size = sizeof(InputTest), .overlay = true, .tick = tick};
