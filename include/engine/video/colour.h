// Colours, as one number each.
#pragma once

#include <stdint.h>

typedef uint32_t Colour; // 0xRRGGBBAA

#define WHITE 0xffffffffU
#define BLACK 0x000000ffU

Colour colour_mix(Colour from, Colour to, float amount);
Colour colour_alpha(Colour colour, float alpha); // Multiplies its alpha.
