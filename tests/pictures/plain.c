#include "pictures/plain.h"

#include "base/memory.h"
#include "engine/geometry.h"
#include "engine/software/software.h"

Disagreement plain_disagreement;

// Nearer than this to the edge of a stamp, or of a pixel of pixel art, either side is right.
static const double DOUBT = 0.03;

typedef struct Shade {
    float channels[4]; // Blue, green, red and alpha, from 0 to 255.
    bool is_in_doubt;
} Shade;

// Its speed matters, since it looks at every pixel of every scene.
#define UNCHECKED __attribute__((no_sanitize("address", "undefined")))

UNCHECKED static void add_texel(const Texture *texture, int x, int y, float share, float sum[4]) {
    const uint32_t pixel =
        texture->pixels[(ptrdiff_t)SDL_clamp(y, 0, texture->h - 1) * texture->pitch +
                        SDL_clamp(x, 0, texture->w - 1)];
    for (int i = 0; i < 4; i++) {
        sum[i] += share * (float)(pixel >> 8 * i & 0xff);
    }
}

// `u` and `v` are in the texture's pixels.
UNCHECKED static void sample(const Stamp *stamp, double u, double v, Shade *shade, float sum[4]) {
    if (!stamp->smooth) {
        shade->is_in_doubt |= (int)(u + 1 - DOUBT) != (int)(u + 1 + DOUBT) ||
                              (int)(v + 1 - DOUBT) != (int)(v + 1 + DOUBT);
        add_texel(stamp->texture, (int)u, (int)v, 1, sum);
        return;
    }
    const int x = (int)(u + 0.5) - 1;
    const int y = (int)(v + 0.5) - 1;
    const float across = (float)(u - 0.5 - x);
    const float down = (float)(v - 0.5 - y);
    for (int i = 0; i < 4; i++) {
        const float share = (i % 2 ? across : 1 - across) * (i / 2 ? down : 1 - down);
        if (share > 0) {
            add_texel(stamp->texture, x + i % 2, y + i / 2, share, sum);
        }
    }
}

// `x` and `y` are from the stamp's corner, before it is turned.
UNCHECKED static void draw_pixel(const Stamp *stamp, double x, double y, Shade *shade) {
    const SDL_FRect target = stamp->target;
    const double inset = SDL_min(SDL_min(x, target.w - x), SDL_min(y, target.h - y));
    shade->is_in_doubt |= inset > -DOUBT && inset < DOUBT;
    if (inset < 0) {
        return;
    }
    float top[4] = {0};
    if (stamp->texture) {
        sample(stamp,
               stamp->source.x + (stamp->flip ? target.w - x : x) / target.w * stamp->source.w,
               stamp->source.y + y / target.h * stamp->source.h, shade, top);
    } else {
        top[0] = top[1] = top[2] = top[3] = 255;
    }
    const float alpha = (float)(stamp->tint & 0xff) / 255;
    const float kept = stamp->additive ? 1 : 1 - top[3] * alpha / 255;
    for (int i = 0; i < 3; i++) {
        const float tint = (float)(stamp->tint >> 8 * (i + 1) & 0xff) / 255;
        shade->channels[i] = SDL_min(255, top[i] * tint * alpha + shade->channels[i] * kept);
    }
}

UNCHECKED static void draw_stamp(const Stamp *stamp, SDL_Rect all, Shade *shades) {
    const SDL_FRect target = stamp->target;
    const int reach =
        stamp->angle == 0
            ? 1
            : (int)(target.w + target.h + fabsf(stamp->pivot.x) + fabsf(stamp->pivot.y));
    const SDL_Rect near = {(int)target.x - reach, (int)target.y - reach, (int)target.w + 2 * reach,
                           (int)target.h + 2 * reach};
    SDL_Rect seen;
    SDL_Rect box;
    if (!SDL_GetRectIntersection(&all, &stamp->clip, &seen) ||
        !SDL_GetRectIntersection(&seen, &near, &box)) {
        return;
    }
    const double cosine = cosf(stamp->angle * TURN);
    const double sine = sinf(stamp->angle * TURN);
    for (int y = box.y; y < box.y + box.h; y++) {
        for (int x = box.x; x < box.x + box.w; x++) {
            const double across = x + 0.5 - target.x - stamp->pivot.x;
            const double down = y + 0.5 - target.y - stamp->pivot.y;
            draw_pixel(stamp, stamp->pivot.x + across * cosine + down * sine,
                       stamp->pivot.y - across * sine + down * cosine, &shades[y * all.w + x]);
        }
    }
}

// The liberties that the compositor may take with a stamp's place, worked out afresh here: a turn
// of under half a pixel is none, a loose sprite within a seventieth of its own size has that size,
// and then the corner and the size are each rounded to a pixel.
static Stamp where_it_belongs(Stamp stamp) {
    const SDL_FRect asked = stamp.target;
    if (fabsf(stamp.angle) * TURN * (asked.w + asked.h) > 0.5F) {
        return stamp;
    }
    const bool keeps_own_size = stamp.is_loose &&
                                fabsf(asked.w - stamp.source.w) < stamp.source.w / 70 &&
                                fabsf(asked.h - stamp.source.h) < stamp.source.h / 70;
    const float width = keeps_own_size ? stamp.source.w : asked.w;
    const float height = keeps_own_size ? stamp.source.h : asked.h;
    stamp.angle = 0;
    stamp.target = (SDL_FRect){floorf(asked.x + (asked.w - width) / 2 + 0.5F),
                               floorf(asked.y + (asked.h - height) / 2 + 0.5F),
                               floorf(width + 0.5F), floorf(height + 0.5F)};
    return stamp;
}

UNCHECKED static bool draw_both_ways(Compositor *compositor, Texture *target, Stamps stamps) {
    const bool is_changed = software_compositor.draw(compositor, target, stamps);
    const SDL_Rect all = {0, 0, target->w, target->h};
    Shade *shades = memory_new((size_t)all.w * (size_t)all.h, sizeof(Shade));
    for (int i = 0; i < stamps.count; i++) {
        const Stamp stamp = where_it_belongs(stamps.list[i]);
        draw_stamp(&stamp, all, shades);
    }
    for (int at = 0; at < all.w * all.h; at++) {
        const uint32_t pixel = target->pixels[at / all.w * target->pitch + at % all.w];
        for (int i = 0; i < 3 && !shades[at].is_in_doubt; i++) {
            const int error =
                abs((int)(pixel >> 8 * i & 0xff) - (int)(shades[at].channels[i] + 0.5F));
            plain_disagreement.worst = SDL_max(plain_disagreement.worst, error);
        }
        plain_disagreement.pixels += !shades[at].is_in_doubt;
    }
    free(shades);
    return is_changed;
}

void plain_watch(Compositor *compositor) {
    static CompositorKind watched;
    watched = software_compositor;
    watched.draw = draw_both_ways;
    compositor->kind = &watched;
}
