// The pixel canvas that every screen of Coffee Crisis is drawn on, its place in the window, and its
// lettering.
#pragma once

#include "shell/match/match.h"
#include "shell/media.h"

enum { CANVAS_WIDTH = 320, MENU_HEIGHT = 240, TILE = 32 };

// From data/coffee/palette.txt.
#define INK 0x140c1fffU
#define NIGHT 0x231d47ffU
#define GREY 0xb9b9cfffU
#define CREAM 0xfff1d0ffU
#define YELLOW 0xffd93bffU
#define ORANGE 0xff8a30ffU
#define RED 0xf23c4affU
#define SKY_BLUE 0x4cc3f7ffU

#define FONT "coffee/font"
#define BIG_FONT "coffee/font-big"

// Draws what surrounds a canvas in the window. With `marquee`, the logo hangs above it if there is
// room.
void coffee_draw_surround(const Media *media, Rect window, Space canvas, bool marquee);

// One centred line of the small font, with a shadow, that must fit in `width`.
void coffee_label(Gfx *gfx, const char *text, float x, float y, float width, Colour colour);

// One centred line of the big font.
void coffee_heading(Gfx *gfx, const char *text, float x, float y);

// True for the lit part of each `period`.
static inline bool blink(int ticks, int period) {
    return ticks % period < period * 2 / 3;
}
