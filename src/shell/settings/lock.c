#include "shell/settings/lock.h"

enum { OPEN_TICKS = 8 * TICKS_PER_SECOND };

bool lock_is_on(const Lock *lock) {
    return *lock->setting;
}

const Game *lock_only_game(const Lock *lock) {
    const Game *game = lock->opened_on ? lock->opened_on : lock->locked_in;
    return lock_is_on(lock) ? game : NULL;
}

bool lock_is_passed(const Lock *lock) {
    return lock->open_for || lock->open_ticks > 0;
}

bool lock_allows_next(Lock *lock, Next next) {
    const bool is_guarded = lock_is_on(lock) || (lock->is_by_phone && next.kind != NEXT_STAY);
    if (!is_guarded || lock_is_passed(lock)) {
        return true;
    }
    lock->hold_wanted = true;
    lock->for_settings = false;
    lock->then = next;
    return false;
}

bool lock_allows(Lock *lock) {
    return lock_allows_next(lock, STAY);
}

bool lock_tick(Lock *lock) {
    if (lock->open_ticks > 0) {
        lock->open_ticks--;
    }
    const bool wanted = lock->hold_wanted;
    lock->hold_wanted = false;
    return wanted;
}

void lock_note_opened(Lock *lock, const SceneType *scene) {
    const bool is_open = !lock_is_on(lock) || lock->open_ticks > 0;
    if (scene->guarded && is_open && !lock->open_for) {
        lock->open_for = scene;
    }
}

void lock_note_closed(Lock *lock, const SceneType *scene) {
    if (scene == lock->open_for || !scene->overlay) {
        lock->open_for = NULL;
        lock->open_ticks = 0;
    }
}

void lock_open(Lock *lock) {
    lock->open_ticks = OPEN_TICKS;
}
