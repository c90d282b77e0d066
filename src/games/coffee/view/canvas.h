// The pixel canvas that every screen of Coffee Crisis is drawn on, its place in the window, and its
// lettering.
#pragma once

#include "shell/context.h"
#include "shell/play/prompts.h"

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

// Where a canvas of that height lies in the window. In a tall one it leaves room below for thumbs.
Space coffee_canvas_space(const Context *ctx, int height);

// The control deck under a canvas in a tall window that is played by touch, in the canvas's space.
// Empty where there is none.
Rect coffee_deck(const Context *ctx, int height);
// Draws what surrounds the canvas, with the logo if `marquee` and there is room, and opens it.
void coffee_canvas_begin(Context *ctx, int height, bool marquee);
void coffee_canvas_end(Context *ctx, int height);

// One centred line of the small font, with a shadow, that must fit in `width`.
void coffee_label(Gfx *gfx, const char *text, float x, float y, float width, Colour colour);

// One centred line of the big font.
void coffee_heading(Gfx *gfx, const char *text, float x, float y);

// "← →" or "Q W E" for a seat, or what serves instead.
Phrase coffee_keys(const Context *ctx, int seat, bool firing);

// What brings that player in. With no pad for player 2, the 2 key does, by sharing the keyboard.
Phrase coffee_start_key(const Context *ctx, int seat);

// True for the lit part of each `period`.
static inline bool blink(int ticks, int period) {
    return ticks % period < period * 2 / 3;
}
