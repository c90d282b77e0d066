// The software compositor draws only what has changed. That must never show.
#include "engine/software/paint.h"
#include "engine/software/software.h"
#include "sim/rng.h"
#include "sim/tick.h"
#include "support/check.h"

enum { WIDTH = 150, HEIGHT = 90, SIDE = 40, TEXTURES = 4, MOST_STAMPS = 80, FRAMES = 1500 };

typedef struct Stage {
    Compositor *compositor;
    Texture *textures[TEXTURES]; // None, an opaque one, a ring, and a target.
    Stamp stamps[MOST_STAMPS];
    int count;
    Rng rng;
} Stage;

static Texture *made_up_texture(Stage *stage, bool is_ring) {
    uint32_t pixels[(SIDE + 2) * (SIDE + 2)];
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int x = i % SIDE - SIDE / 2;
        const int y = i / SIDE - SIDE / 2;
        const uint32_t colour = rng_next(&stage->rng) & 0x7f7f7f;
        const bool is_inked = x * x + y * y > 100 && x * x + y * y < 300;
        pixels[i] = is_ring ? (0x80000000 | colour) * is_inked : 0xff000000 | colour;
    }
    Texture *texture = texture_create(stage->compositor, SIDE, SIDE, TEXTURE_SMOOTH);
    texture->opaque = !is_ring;
    texture_write_rows(stage->compositor, texture, 0, SIDE, pixels);
    return texture;
}

static float any(Stage *stage, int low, int high) {
    return (float)rng_between(&stage->rng, low, high);
}

static bool one_in(Stage *stage, int count) {
    return rng_below(&stage->rng, count) == 0;
}

static Stamp any_stamp(Stage *stage) {
    Stamp stamp = {.source = {0, 0, SIDE, SIDE}, .clip = {0, 0, WIDTH, HEIGHT}, .smooth = true};
    stamp.texture = stage->textures[rng_below(&stage->rng, TEXTURES)];
    stamp.target.x = any(stage, -30, WIDTH);
    stamp.target.y = any(stage, -30, HEIGHT);
    stamp.target.w = stamp.target.h = one_in(stage, 2) ? SIDE : any(stage, 1, 110);
    stamp.angle = stamp.texture && one_in(stage, 4) ? any(stage, 0, 99) / 100 : 0;
    stamp.tint = one_in(stage, 2) ? WHITE : rng_next(&stage->rng) | 1;
    stamp.additive = one_in(stage, 8);
    stamp.smooth = !one_in(stage, 3);
    stamp.flip = one_in(stage, 6);
    return stamp;
}

// Adds, removes, moves, swaps or repeats a stamp.
static void change_one(Stage *stage) {
    const int kind = stage->count < 2 ? 0 : rng_below(&stage->rng, 5);
    const int at = rng_below(&stage->rng, SDL_max(1, stage->count));
    Stamp *stamp = &stage->stamps[at];
    Stamp *other = &stage->stamps[rng_below(&stage->rng, SDL_max(1, stage->count))];
    const Stamp copy = *other;
    if (kind <= 1 && stage->count < MOST_STAMPS) {
        memmove(stamp + 1, stamp, sizeof *stamp * (size_t)(stage->count++ - at));
        *stamp = kind == 0 ? any_stamp(stage) : copy;
    } else if (kind == 2) {
        const int gone = one_in(stage, 20) ? stage->count - at : 1;
        stage->count -= gone;
        memmove(stamp, stamp + gone, sizeof *stamp * (size_t)(stage->count - at));
    } else if (kind == 3) {
        stamp->target.x += any(stage, -3, 3);
        stamp->target.y += any(stage, -3, 3);
    } else {
        *other = *stamp;
        *stamp = copy;
    }
}

TEST(a_frame_drawn_over_the_last_is_the_same_as_one_drawn_afresh) {
    Compositor *compositor = software_compositor.open(NULL);
    Stage stage = {.compositor = compositor, .rng = rng_seeded(1, RNG_COSMETIC)};
    stage.textures[1] = made_up_texture(&stage, false);
    stage.textures[2] = made_up_texture(&stage, true);
    stage.textures[3] = texture_create(compositor, SIDE, SIDE, TEXTURE_TARGET);
    Texture *kept = texture_create(compositor, WIDTH, HEIGHT, TEXTURE_TARGET);
    int changed_frames = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        const Stamp inner = {.target = {(float)(frame / 7 % SIDE), 5, 9, 20},
                             .tint = WHITE,
                             .clip = {0, 0, SIDE, SIDE}};
        for (int times = rng_between(&stage.rng, 1, 2); times > 0; times--) {
            compositor->kind->draw(compositor, stage.textures[3],
                                   (Stamps){.list = &inner, .count = 1});
        }
        for (int changes = rng_below(&stage.rng, 4); changes > 0; changes--) {
            change_one(&stage);
        }
        const Stamps stamps = {.list = stage.stamps, .count = stage.count};
        Texture *fresh = texture_create(compositor, WIDTH, HEIGHT, TEXTURE_TARGET);
        changed_frames += compositor->kind->draw(compositor, kept, stamps);
        compositor->kind->draw(compositor, fresh, stamps);
        assert_memory_equal(kept->pixels, fresh->pixels,
                            sizeof *kept->pixels * (size_t)kept->pitch * HEIGHT);
        texture_retire(compositor, fresh);
        compositor_end_frame(compositor);
    }
    assert_between(changed_frames, FRAMES * 0.5, FRAMES * 0.9);
    for (int i = 0; i < TEXTURES; i++) {
        texture_retire(compositor, stage.textures[i]);
    }
    texture_retire(compositor, kept);
    compositor_close(compositor);
}

// Draws a stamp over noise, a row of tiles at a time.
static void paint_over_noise(Texture *target, const Placement *placement, PaintBox *paint) {
    Rng noise = rng_seeded(2, RNG_COSMETIC);
    for (int i = 0; i < target->pitch * HEIGHT; i++) {
        target->pixels[i] = rng_next(&noise) | 0xff000000;
    }
    for (int y = 0; y < HEIGHT; y += TILE_HEIGHT) {
        const SDL_Rect part = box_overlap(placement->box, (SDL_Rect){0, y, WIDTH, TILE_HEIGHT});
        if (part.w > 0 && part.h > 0) {
            paint(target, placement, &part);
        }
    }
}

TEST(a_stamp_is_the_same_fitted_to_its_ink_or_not_and_with_any_width_of_vector) {
    Compositor *compositor = software_compositor.open(NULL);
    Stage stage = {.compositor = compositor, .rng = rng_seeded(3, RNG_COSMETIC)};
    stage.textures[1] = made_up_texture(&stage, false);
    stage.textures[2] = stage.textures[3] = made_up_texture(&stage, true);
    Texture *fitted = texture_create(compositor, WIDTH, HEIGHT, TEXTURE_TARGET);
    Texture *whole = texture_create(compositor, WIDTH, HEIGHT, TEXTURE_TARGET);
    Texture *ring = stage.textures[2];
    int smaller_boxes = 0;
    for (int i = 0; i < FRAMES; i++) {
        const Stamp stamp = any_stamp(&stage);
        const Placement close = placement_of(&stamp, stamp.clip);
        ring->opaque = true; // Nothing is cut from such a picture's box.
        const Placement loose = placement_of(&stamp, stamp.clip);
        ring->opaque = false;
        smaller_boxes += close.box.w < loose.box.w;
        paint_over_noise(whole, &loose, paint_box);
        paint_over_noise(fitted, &close, paint_fastest());
        assert_memory_equal(fitted->pixels, whole->pixels,
                            sizeof *whole->pixels * (size_t)whole->pitch * HEIGHT);
    }
    assert_true(smaller_boxes > FRAMES / 10);
    Texture *made[] = {stage.textures[1], ring, fitted, whole};
    for (int i = 0; i < COUNT_OF(made); i++) {
        texture_retire(compositor, made[i]);
    }
    compositor_close(compositor);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_drawn_over_the_last_is_the_same_as_one_drawn_afresh),
        cmocka_unit_test(a_stamp_is_the_same_fitted_to_its_ink_or_not_and_with_any_width_of_vector),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
