// Counts calls to malloc and its kin from our code and the libraries compiled with it. The linker
// sends them here; SDL is given the real ones, so that its own are left out.
#include "support/rig.h"

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names.
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *memory, size_t size);

static int allocations;

void *__wrap_malloc(size_t size) {
    allocations++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    allocations++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size) {
    allocations++;
    return __real_realloc(memory, size);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

TEST(play_allocates_nothing) {
    SDL_SetMemoryFunctions(__real_malloc, __real_calloc, __real_realloc, free);
    for (const Game *const *game = registry_games; *game; game++) {
        allocations = 0;
        rig_open(
            phrase("--scene %s --window 400x300 --seed 1 --invincible", (*game)->play->name).text);
        assets_preload(&rig->ctx.assets, INT32_MAX);
        assert_true(allocations > 0);
        Bot bot = run_bot(&rig->ctx.play.session->run, BOT_NOVICE);
        rig->ctx.play.bot = &bot;
        app_draw_finished(rig);

        allocations = 0;
        for (int frame = 0; frame < 1200; frame++) {
            rig_ticks(1);
            app_draw(rig, 0.5F);
        }
        assert_true(rig->ctx.play.running);
        assert_int_equal(allocations, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(play_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
