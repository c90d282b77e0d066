// Sorting stamps into batches loses none, and never changes which of two lies over the other.
#include "engine/video/batches.h"
#include "sim/rng.h"
#include "support/check.h"

enum { SIDE = 3000, STAMPS = 2500, PAGES = 3 };

static Stamp made_up_stamp(Rng *rng, const Texture textures[PAGES]) {
    const int which = rng_below(rng, PAGES + 1);
    const float size = (float)rng_between(rng, 1, 120);
    return (Stamp){.texture = which < PAGES ? &textures[which] : NULL,
                   .target = {(float)rng_between(rng, -50, SIDE),
                              (float)rng_between(rng, -50, SIDE), size, size},
                   .tint = WHITE,
                   .smooth = rng_below(rng, 2),
                   .clip = {0, 0, SIDE, SIDE}};
}

TEST(each_stamp_is_drawn_once_with_its_own_texture_and_after_all_that_lie_under_it) {
    static Stamp stamps[STAMPS];
    static Batches batches;
    static SDL_Texture pages[PAGES];
    Texture textures[PAGES];
    Rng rng = rng_seeded(1, RNG_COSMETIC);
    for (int i = 0; i < PAGES; i++) {
        textures[i] = (Texture){.page = &pages[i], .origin.x = i};
    }
    for (int i = 0; i < STAMPS; i++) {
        stamps[i] = made_up_stamp(&rng, textures);
    }
    int calls = 0;
    for (int done = 0, sorted; done < STAMPS; done += sorted) {
        const Stamp *list = stamps + done;
        int turns[MOST_BATCHED_STAMPS] = {0};
        int turn = 0;
        sorted = batches_sort(&batches, (Stamps){.list = list, .count = STAMPS - done});
        calls += batches.count;
        for (const Batch *batch = batches.list; batch < batches.list + batches.count; batch++) {
            for (int i = batch->first; i >= 0; i = batches.next[i]) {
                assert_true(turns[i] == 0 &&
                            (list[i].texture ? batch->texture == list[i].texture->page &&
                                                   batch->smooth == list[i].smooth
                                             : batch->is_page || !batch->texture));
                turns[i] = ++turn;
            }
        }
        assert_int_equal(turn, sorted);
        for (int top = 0; top < sorted; top++) {
            for (int under = 0; under < top; under++) {
                assert_true(turns[under] < turns[top] ||
                            !SDL_HasRectIntersectionFloat(&list[under].target, &list[top].target) ||
                            !SDL_HasRectIntersectionFloat(&list[under].target,
                                                          &(SDL_FRect){0, 0, SIDE, SIDE}));
            }
        }
    }
    assert_between(calls, PAGES, STAMPS / 4.0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            each_stamp_is_drawn_once_with_its_own_texture_and_after_all_that_lie_under_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
