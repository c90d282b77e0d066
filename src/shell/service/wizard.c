// Learns an encoder that SDL has no mapping for, one control at a time, from that encoder alone.
// It opens by itself when such a device presses a button.
#include "shell/service/panel.h"
#include "shell/widgets/dialog.h"

enum { PATIENCE = 8 * TICKS_PER_SECOND };

typedef struct Wizard {
    SDL_JoystickID device;
    Control asking;
    int waited; // Ticks since it began to ask for this control.
    char elements[CONTROLS][ELEMENT_SIZE];
} Wizard;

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

static void draw_panel(const void *self, Context *ctx, const UiNode *node) {
    panel_draw(ctx, (Point){node->rect.x, node->rect.y}, 1U << ((const Wizard *)self)->asking);
}

// True if it is to close.
static bool declare(const Wizard *wizard, Context *ctx) {
    Ui *ui = ctx->ui;
    const char *control =
        tr(ctx, phrase("shell.control_%s", control_meanings[wizard->asking].name).text);
    dialog_open(ctx, 330);
    const bool is_closed =
        dialog_header(ctx, phrase("🕹 %s", tr(ctx, "shell.new_controller")).text);
    ui_picture(ui, (UiItem){.draw = draw_panel, .w = PANEL_WIDTH, .h = PANEL_HEIGHT});
    ui_text(ui, (UiItem){.id = "task",
                         .label =
                             phrase_with(tr(ctx, "shell.press_control"), "{control}", control).text,
                         .skin = &gold_skin,
                         .h = 36});
    ui_text(ui, (UiItem){.id = "note",
                         .label = is_needed(wizard->asking) ? "" : tr(ctx, "shell.skip_control"),
                         .skin = &note_skin});
    ui_picture(ui, (UiItem){.skin = &bar_skin, .level = 1 - (float)wizard->waited / PATIENCE});
    ui_close(ui);
    return is_closed;
}

// A control that the panel lacks is skipped by waiting, or by pressing one already learnt.
static Next tick(void *self, Context *ctx) {
    Wizard *wizard = self;
    const Encoders *encoders = &ctx->input.encoders;

    const bool pressed =
        encoders->pressed_on && (!wizard->device || wizard->device == encoders->pressed_on);
    const bool fresh = pressed && !is_taken(wizard, encoders->element);
    const bool timed_out = ++wizard->waited > PATIENCE;
    ctx->input.capturing = true;
    if (declare(wizard, ctx) || (timed_out && is_needed(wizard->asking))) {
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

const SceneType wizard_scene = {
    .name = "wizard", .size = sizeof(Wizard), .overlay = true, .tick = tick};
