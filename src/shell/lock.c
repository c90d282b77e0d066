#include "shell/lock.h"

#include "engine/motion.h"
#include "shell/style.h"

enum { HOLD_TICKS = 3 * TICKS_PER_SECOND, KEY_PATIENCE = 100, POINTER_PATIENCE = 300 };

typedef struct Hold {
    int held, released; // Ticks in a row.
} Hold;

Next lock_guard(Context *ctx, Next then) {
    ctx->lock.then = then;
    ctx->lock.link.text[0] = '\0';
    return ctx->settings.now.lock ? open_overlay(&unlock_scene) : then;
}

Next lock_open_link(Context *ctx, const char *url) {
    const Next next = lock_guard(ctx, STAY);
    ctx->lock.link = phrase("%s", url);
    if (next.kind == NEXT_STAY) {
        SDL_OpenURL(url);
    }
    return next;
}

Next lock_open_service(Context *ctx) {
    ctx->lock.by_operator = ctx->input.keys_pressed[SDL_SCANCODE_F12];
    return lock_guard(ctx, open_overlay(&service_scene));
}

static Space box(const Context *ctx) {
    return dialog_space(ctx, 330, 190);
}

// Whatever led here may simply stay down. Fire does not count, so that play cannot open it.
static bool is_held(const Input *input) {
    bool held = (input->held.actions & (ACTION_SERVICE | ACTION_CONFIRM | ACTION_BACK)) != 0;
    for (int i = 0; i < MAX_POINTERS; i++) {
        held |= input->pointers[i].down;
    }
    return held;
}

static Next tick(void *self, Context *ctx) {
    Hold *hold = self;
    const bool held = is_held(&ctx->input);
    *hold = held ? (Hold){.held = hold->held + 1} : (Hold){.released = hold->released + 1};
    ctx->input.capturing = true;
    if (hold->held < HOLD_TICKS) {
        return hold->released > (input_is_pointing(&ctx->input) ? POINTER_PATIENCE : KEY_PATIENCE)
                   ? CLOSE
                   : STAY;
    }
    if (ctx->lock.link.text[0]) {
        SDL_OpenURL(ctx->lock.link.text);
    }
    Next next = ctx->lock.then;
    next.after_closing = true;
    return next;
}

static void draw(const void *self, Context *ctx) {
    const Hold *hold = self;
    const Rect bar = {34, 132, 262, 24};
    dialog_begin(ctx, box(ctx), phrase("🔒 %s", tr(ctx, "shell.lock")).text);
    text_draw(ctx->gfx, tr(ctx, "shell.hold"), (Text){165, 92, 18, .width = 270, .lines = 2});
    dialog_draw_bar(ctx, bar, progress((float)hold->held, 0, HOLD_TICKS));
    gfx_pop(ctx->gfx);
}

const SceneType unlock_scene = {"unlock", sizeof(Hold), .overlay = true, .tick = tick,
                                .draw = draw};
