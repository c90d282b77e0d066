// Waits for the key or the pad's button that a control is to have.
#include "shell/notices.h"
#include "shell/play/prompts.h"
#include "shell/service/service.h"
#include "shell/settings/controllers.h"

enum { PATIENCE_TICKS = 5 * TICKS_PER_SECOND };

typedef struct Bind {
    Binding binding;
} Bind;

static const char *control_name(const Context *ctx, Control control) {
    return tr(ctx, phrase("shell.control_%s", control_meanings[control].name).text);
}

// The scancode, or the pad's source.
static int bound_to(const Input *input, Binding binding) {
    return binding.is_pad
               ? input->pads.list[binding.index].profile->sources[binding.control]
               : (int)input->bindings[input->layout].keys[binding.index][binding.control];
}

const char *binding_label(const Context *ctx, Binding binding) {
    const int bound = bound_to(&ctx->input, binding);
    return binding.is_pad ? prompt_pad_label(ctx, ctx->input.pads.list[binding.index].device, bound)
                          : keyboard_label((SDL_Scancode)bound);
}

// The one that was just pressed; -1 if none was.
static int pressed(const Input *input, Binding binding) {
    for (int i = 0; i < (binding.is_pad ? (int)PAD_SOURCES : (int)SDL_SCANCODE_COUNT); i++) {
        if (binding.is_pad ? input->pads.list[binding.index].fresh >> i & 1
                           : input->keys_pressed[i] && keyboard_can_bind((SDL_Scancode)i)) {
            return i;
        }
    }
    return -1;
}

// The control that has that key or button now, which may be another seat's; `binding` if none has.
static Binding holder_of(const Input *input, Binding binding, int wanted) {
    const int controls = binding.is_pad ? CONTROLS : KEY_CONTROLS;
    for (int i = 0; i < controls * (binding.is_pad ? 1 : KEYBOARD_SEATS); i++) {
        const Binding other = {.is_pad = binding.is_pad,
                               .index = binding.is_pad ? binding.index : i / controls,
                               .control = (Control)(i % controls)};
        if (bound_to(input, other) == wanted) {
            return other;
        }
    }
    return binding;
}

// A control whose key is taken gets the one that has been given up, and the player is told.
static void bind_to(Context *ctx, Binding binding, int wanted) {
    const Binding holder = holder_of(&ctx->input, binding, wanted);
    if (binding.is_pad) {
        controllers_bind_pad(ctx->controllers, &ctx->input.pads.list[binding.index],
                             binding.control, wanted);
    } else {
        controllers_bind_key(ctx->controllers, binding.index, binding.control,
                             (SDL_Scancode)wanted);
    }
    audio_play(ctx->audio, "shell/press");
    if (bound_to(&ctx->input, holder) != wanted && bound_to(&ctx->input, binding) == wanted) {
        const Phrase whose =
            holder.index == binding.index
                ? (Phrase){0}
                : phrase("%s: ", lang_count(&ctx->lang, "shell.player", holder.index + 1).text);
        Phrase words =
            phrase_with(tr(ctx, "shell.swapped"), "{control}",
                        phrase("%s%s", whose.text, control_name(ctx, holder.control)).text);
        words = phrase_with(words.text, "{key}", binding_label(ctx, binding));
        notice_show(ctx->notices,
                    phrase_with(words.text, "{other}", binding_label(ctx, holder)).text);
    }
}

static Next tick(void *self, Context *ctx) {
    const Binding binding = ((const Bind *)self)->binding;
    Input *input = &ctx->input;
    if (binding.is_pad && !input->pads.list[binding.index].id) {
        return CLOSE;
    }
    const bool escapes =
        input->keys_pressed[SDL_SCANCODE_ESCAPE] || input->keys_pressed[SDL_SCANCODE_AC_BACK];
    const int wanted = escapes ? -1 : pressed(input, binding);
    input->capturing = ctx->ui->ignores_keys = true;
    input->actions = 0;
    dialog_open(ctx, 330);
    const bool is_closed =
        dialog_header(ctx, phrase_with(tr(ctx, "shell.press_control"), "{control}",
                                       control_name(ctx, binding.control))
                               .text);
    ui_text(ctx->ui, (UiItem){NAMED(ctx, "shell.bind_cancel"), .skin = &note_skin});
    ui_picture(ctx->ui, (UiItem){.skin = &bar_skin, .level = 1 - (float)ctx->age / PATIENCE_TICKS});
    ui_close(ctx->ui);
    if (wanted >= 0) {
        bind_to(ctx, binding, wanted);
    }
    return wanted >= 0 || is_closed || escapes || ctx->age >= PATIENCE_TICKS ? CLOSE : STAY;
}

const SceneType service_bind_scene = {
    .name = "service-bind", SCENE_STATE(Bind, binding), .overlay = true, .tick = tick};
