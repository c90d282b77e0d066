// The hold that opens the lock: one finger or button, kept in place for three seconds.
#include "engine/motion.h"
#include "shell/notices.h"
#include "shell/settings/settings.h"
#include "shell/widgets/style.h"

enum { HOLD_TICKS = 3 * TICKS_PER_SECOND, TAP_TICKS = 30 };
enum { KEY_PATIENCE_TICKS = 100, POINTER_PATIENCE_TICKS = 300 };

static const float SLACK = 24; // Points by which a finger that is held in place may stray.

typedef struct Hold {
    int held_ticks; // Ticks in a row for which one finger or button has been held.
    int idle_ticks; // Ticks since anyone tried more than a tap.
    Point anchor;   // Where the finger was when the count began, in window points.
} Hold;

static Space box(const Context *ctx) {
    return dialog_space(ctx, 330, 190);
}

// Whatever led here may simply stay down. Any new press starts the count again, or drumming with
// two fingers or two keys would pass for a hold.
static bool goes_on(Hold *hold, const Input *input) {
    int count = (input->held.actions & (ACTION_SERVICE | ACTION_CONFIRM | ACTION_BACK)) != 0;
    bool strayed = false;
    for (int i = 0; i < MAX_POINTERS; i++) {
        const Pointer *pointer = &input->pointers[i];
        if (!pointer->down) {
            continue;
        }
        count++;
        if (hold->held_ticks == 0) {
            hold->anchor = pointer->at;
        }
        strayed |= hypotf(pointer->at.x - hold->anchor.x, pointer->at.y - hold->anchor.y) > SLACK;
    }
    return count == 1 && !strayed && !input->any_press;
}

static Next open_lock(Context *ctx) {
    Lock *lock = ctx->lock;
    lock_open(lock);
    if (lock->for_settings) {
        ctx->settings->now = ctx->settings->wanted;
        settings_changed(ctx->settings);
    }
    if (lock->then.kind == NEXT_STAY) {
        notice_say(ctx->notices, "shell.lock_open");
    }
    return lock->then;
}

static Next tick(void *self, Context *ctx) {
    Hold *hold = self;
    Input *input = &ctx->input;
    const Space space = ctx->ui->space = box(ctx);
    input->capturing = true;
    if (input->keys_pressed[SDL_SCANCODE_ESCAPE]) {
        return CLOSE;
    }
    input->actions = 0; // Confirm and back are for holding, here.
    hold->held_ticks = goes_on(hold, input) ? hold->held_ticks + 1 : 0;
    hold->idle_ticks = hold->held_ticks > TAP_TICKS ? 0 : hold->idle_ticks + 1;
    if (hold->held_ticks >= HOLD_TICKS) {
        Next next = open_lock(ctx);
        next.after_closing = true;
        return next;
    }
    const int patience = input_is_pointing(input) ? POINTER_PATIENCE_TICKS : KEY_PATIENCE_TICKS;
    const bool given_up = hold->idle_ticks > patience && hold->held_ticks == 0;
    return (input_is_pointing(input) && dialog_closed(ctx, space)) || given_up ? CLOSE : STAY;
}

static void draw(const void *self, Context *ctx) {
    const Hold *hold = self;
    const Rect bar = {34, 132, 262, 24};
    dialog_begin(ctx, box(ctx), phrase("🔒 %s", tr(ctx, "shell.lock")).text);
    text_draw(ctx->gfx, tr(ctx, "shell.hold"),
              (Text){.x = 165, .y = 92, .size = 18, .width = 270, .lines = 2});
    dialog_draw_bar(ctx, bar, progress((float)hold->held_ticks, 0, HOLD_TICKS));
    gfx_pop(ctx->gfx);
}

const SceneType unlock_scene = {
    .name = "unlock", .size = sizeof(Hold), .overlay = true, .tick = tick, .draw = draw};
