#include "shell/settings/lock.h"

#include "shell/context.h"

enum { OPEN_TICKS = 8 * TICKS_PER_SECOND };

bool lock_is_on(const Context *ctx) {
    return ctx->settings.allowed.lock;
}

const Game *lock_only_game(const Context *ctx) {
    return lock_is_on(ctx) ? ctx->lock.opened_on : NULL;
}

bool lock_allows_next(Context *ctx, Next next) {
    Lock *lock = &ctx->lock;
    if (!lock_is_on(ctx) || lock->open_for || lock->open_ticks > 0) {
        return true;
    }
    lock->hold_wanted = true;
    lock->for_settings = false;
    lock->then = next;
    return false;
}

bool lock_allows(Context *ctx) {
    return lock_allows_next(ctx, STAY);
}

Next lock_open_service(Context *ctx) {
    ctx->lock.by_operator = ctx->input.keys_pressed[SDL_SCANCODE_F12];
    if (ctx->host.is_public && ctx->settings.now.coins_per_credit > 0 && !ctx->lock.by_operator) {
        notice_show(ctx, tr(ctx, "shell.operator_only"));
        return STAY;
    }
    return open_overlay(&service_scene);
}

Next lock_tick(Context *ctx) {
    Lock *lock = &ctx->lock;
    if (lock->open_ticks > 0) {
        lock->open_ticks--;
    }
    const bool wanted = lock->hold_wanted;
    lock->hold_wanted = false;
    return wanted ? open_overlay(&unlock_scene) : STAY;
}

void lock_note_opened(Context *ctx, const SceneType *scene) {
    Lock *lock = &ctx->lock;
    const bool is_open = !lock_is_on(ctx) || lock->open_ticks > 0;
    if (scene->guarded && is_open && !lock->open_for) {
        lock->open_for = scene;
    }
    if (scene == &lobby_scene) {
        lock->opened_on = NULL;
    }
}

void lock_note_closed(Context *ctx, const SceneType *scene) {
    Lock *lock = &ctx->lock;
    if (scene == lock->open_for || !scene->overlay) {
        lock->open_for = NULL;
        lock->open_ticks = 0;
    }
}

Next lock_open(Context *ctx) {
    Lock *lock = &ctx->lock;
    lock->open_ticks = OPEN_TICKS;
    if (lock->for_settings) {
        ctx->settings.now = ctx->settings.wanted;
        settings_changed(ctx);
    }
    if (lock->then.kind == NEXT_STAY) {
        notice_show(ctx, tr(ctx, "shell.lock_open"));
    }
    return lock->then;
}
