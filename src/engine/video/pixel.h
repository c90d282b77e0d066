// Pixels as they are stored and blended: 0xAARRGGBB, with each colour already multiplied by alpha.
#pragma once

#include "engine/video/colour.h"

typedef uint32_t Pixel;

// Multiplies each channel by `alpha` / 255, rounded, two channels at a time.
static inline Pixel pixel_scaled(Pixel pixel, uint32_t alpha) {
    const uint32_t low = (pixel & 0xff00ff) * alpha + 0x800080;
    const uint32_t high = (pixel >> 8 & 0xff00ff) * alpha + 0x800080;
    return ((low + (low >> 8 & 0xff00ff)) >> 8 & 0xff00ff) |
           ((high + (high >> 8 & 0xff00ff)) & 0xff00ff00);
}

// Goes that share of the way from one to the other, from 0 to 256.
static inline Pixel pixel_mix(Pixel from, Pixel to, uint32_t share) {
    const uint32_t low = (from & 0xff00ff) * (256 - share) + (to & 0xff00ff) * share + 0x800080;
    const uint32_t high =
        (from >> 8 & 0xff00ff) * (256 - share) + (to >> 8 & 0xff00ff) * share + 0x800080;
    return (low >> 8 & 0xff00ff) | (high & 0xff00ff00);
}

static inline Pixel pixel_over(Pixel top, Pixel under) {
    return top + pixel_scaled(under, 255 - (top >> 24));
}

static inline Pixel pixel_of(Colour colour) {
    return colour << 24 | pixel_scaled(colour >> 8, colour & 0xff);
}

static inline Colour pixel_colour(Pixel pixel) {
    const uint32_t alpha = pixel >> 24;
    Colour colour = alpha;
    for (int shift = 0; shift < 24 && alpha > 0; shift += 8) {
        const uint32_t channel = ((pixel >> shift & 0xff) * 255 + alpha / 2) / alpha;
        colour |= (channel < 255 ? channel : 255) << (shift + 8);
    }
    return colour;
}
