// The hold that opens the lock: one finger or button, kept in place for three seconds.
#include "engine/motion.h"
#include "shell/notices.h"
#include "shell/settings/settings.h"
#include "shell/widgets/dialog.h"

enum { HOLD_TICKS = 3 * TICKS_PER_SECOND, TAP_TICKS = 30, PATIENCE_TICKS = 5 * TICKS_PER_SECOND };
static const float SLACK = 24; // Points by which a finger that is held in place may stray.

typedef struct Hold {
    int held_ticks; // Ticks in a row for which one finger or button has been held.
    int idle_ticks; // Ticks since anyone tried more than a tap.
} Hold;

// Only a finger that comes down on the bar counts, so a thumb may rest anywhere else. Any new press
// starts the count again, or drumming with two fingers or two keys would pass for a hold.
static bool goes_on(const Input *input, Rect bar) {
    int count = input->service_is_down || (input->held.actions & (ACTION_CONFIRM | ACTION_BACK));
    bool strayed = false;
    for (const Pointer *pointer = input->pointers; pointer < input->pointers + MAX_POINTERS;
         pointer++) {
        if (pointer->down && !pointer->is_stale && rect_contains(bar, pointer->flat_start)) {
            count++;
            strayed |=
                hypotf(pointer->at.x - pointer->start.x, pointer->at.y - pointer->start.y) > SLACK;
        }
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
    if (lock->then.scene == &lobby_scene) {
        settings_leave_locked_game(ctx->settings);
    }
    if (lock->then.kind == NEXT_STAY) {
        notice_say(ctx->notices, "shell.lock_open");
    }
    return lock->then;
}

static Next tick(void *self, Context *ctx) {
    static const Skin words_skin = {.text = {.size = 18, .lines = 2}};
    Hold *hold = self;
    Input *input = &ctx->input;
    const bool escapes =
        input->keys_pressed[SDL_SCANCODE_ESCAPE] || input->keys_pressed[SDL_SCANCODE_AC_BACK];
    input->capturing = ctx->ui->ignores_keys = true;
    input->actions = 0; // Confirm and back are for holding, here.
    hold->held_ticks =
        goes_on(input, ui_last_place(ctx->ui, "hold_here", 0)) ? hold->held_ticks + 1 : 0;
    hold->idle_ticks = hold->held_ticks > TAP_TICKS ? 0 : hold->idle_ticks + 1;

    dialog_open(ctx, 298);
    const bool is_closed = dialog_header(ctx, phrase("🔒 %s", tr(ctx, "shell.lock")).text);
    ui_text(ctx->ui, (UiItem){NAMED(ctx, "shell.hold"), .skin = &words_skin});
    ui_pad(ctx->ui,
           (UiItem){NAMED(ctx, "shell.hold_here"), .skin = &bar_skin, .w = 270, .h = CHIP_SIZE,
                    .level = progress((float)hold->held_ticks, 0, HOLD_TICKS)});
    ui_close(ctx->ui);
    if (hold->held_ticks >= HOLD_TICKS) {
        Next next = open_lock(ctx);
        next.after_closing = true;
        return next;
    }
    const bool is_given_up = hold->idle_ticks > PATIENCE_TICKS && hold->held_ticks == 0;
    return is_closed || escapes || is_given_up ? CLOSE : STAY;
}

const SceneType unlock_scene = {
    .name = "unlock", .size = sizeof(Hold), .overlay = true, .tick = tick};
