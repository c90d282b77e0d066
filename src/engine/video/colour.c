#include "engine/video/colour.h"

#include "engine/geometry.h"

Colour colour_mix(Colour from, Colour to, float amount) {
    Colour mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const float channel =
            mix((float)(from >> shift & 0xff), (float)(to >> shift & 0xff), clamp(amount, 0, 1));
        mixed |= (Colour)lroundf(channel) << shift;
    }
    return mixed;
}

Colour colour_alpha(Colour colour, float alpha) {
    return (colour & ~0xffU) | (Colour)((float)(2 * (colour & 0xff)) * clamp(alpha, 0, 1) + 1) / 2;
}
