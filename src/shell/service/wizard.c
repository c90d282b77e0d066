// Learns an encoder that SDL has no mapping for, one control at a time, from that encoder alone.
// It opens by itself when such a device presses a button.
#include "shell/service/panel.h"
#include "shell/widgets/style.h"

enum { PATIENCE = 8 * TICKS_PER_SECOND, WIDTH = 380 };

typedef struct Wizard {
    SDL_JoystickID device;
    Control asking;
    int waited; // Ticks since it began to ask for this control.
    char elements[CONTROLS][ELEMENT_SIZE];
} Wizard;

static Space box(const Context *ctx) {
    return dialog_space(ctx, WIDTH, 280);
}

// A stick and one button are enough for every menu.
static bool is_needed(Control control) {
    return control <= CONTROL_RIGHT || control == CONTROL_FIRE;
}

static bool is_taken(const Wizard *wizard, const char *element) {
    bool taken = false;
    for (int i = 0; i < CONTROLS; i++) {
        taken |= SDL_strcmp(wizard->elements[i], element) == 0;
    }
    return taken;
}

// A control that the panel lacks is skipped by waiting, or by pressing one already learnt.
static Next tick(void *self, Context *ctx) {
    Wizard *wizard = self;
    const Encoders *encoders = &ctx->input.encoders;
    const Space space = ctx->ui->space = box(ctx);
    const bool pressed =
        encoders->pressed_on && (!wizard->device || wizard->device == encoders->pressed_on);
    const bool fresh = pressed && !is_taken(wizard, encoders->element);
    const bool timed_out = ++wizard->waited > PATIENCE;
    ctx->input.capturing = true;
    if (dialog_closed(ctx, space) || (timed_out && is_needed(wizard->asking))) {
        return CLOSE;
    }
    if (fresh) {
        wizard->device = encoders->pressed_on;
        SDL_strlcpy(wizard->elements[wizard->asking], encoders->element, ELEMENT_SIZE);
    }
    if (fresh || ((pressed || timed_out) && !is_needed(wizard->asking))) {
        audio_play(ctx->audio, fresh ? "shell/press" : "shell/back");
        wizard->asking++;
        wizard->waited = 0;
    }
    if (wizard->asking < CONTROLS) {
        return STAY;
    }
    encoders_teach(&ctx->input.pads, wizard->device, wizard->elements);
    return CLOSE;
}

static void draw(const void *self, Context *ctx) {
    const Wizard *wizard = self;
    const char *control =
        tr(ctx, phrase("shell.control_%s", control_meanings[wizard->asking].name).text);
    dialog_begin(ctx, box(ctx), phrase("🕹 %s", tr(ctx, "shell.new_controller")).text);
    panel_draw(ctx, (Point){(WIDTH - PANEL_WIDTH) / 2.0F, 74}, 1U << wizard->asking);
    text_draw(ctx->gfx, phrase_with(tr(ctx, "shell.press_control"), "{control}", control).text,
              (Text){.x = WIDTH / 2.0F, .y = 186, .size = 22, .width = WIDTH - 40, .colour = GOLD});
    text_draw(
        ctx->gfx, is_needed(wizard->asking) ? "" : tr(ctx, "shell.skip_control"),
        (Text){.x = WIDTH / 2.0F, .y = 220, .size = 15, .width = WIDTH - 40, .colour = LILAC});
    dialog_draw_bar(ctx, (Rect){110, 246, 160, 6}, 1 - (float)wizard->waited / PATIENCE);
    gfx_pop(ctx->gfx);
}

const SceneType wizard_scene = {
    .name = "wizard", .size = sizeof(Wizard), .overlay = true, .tick = tick, .draw = draw};
