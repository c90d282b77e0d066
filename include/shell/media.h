// All that a view is handed besides its match: the means to draw and to sound, and where to draw.
// It holds no device, setting or network, so a match looks the same live, replayed or previewed.
#pragma once

#include "engine/assets/lang.h"
#include "engine/audio/audio.h"
#include "engine/video/text.h"
#include "sim/tick.h"

// The shell's colours.
#define INDIGO 0x1b1040ffU
#define GOLD 0xffdf6bffU
#define LILAC 0xc9b8ffffU
#define NEON_PINK 0xff4fb8ffU
#define NEON_BLUE 0x52e0ffffU

typedef struct Media {
    Gfx *gfx;
    Audio *audio;
    Lang lang;
    float blend; // How far this frame is from the previous tick to the latest.

    Rect safe;         // The part of the window that is clear of notches, in points.
    float zoom;        // Points to a unit of a HUD: more on a large screen, and less on a tiny one.
    float density;     // Pixels to a point.
    bool whole_pixels; // Pixel art should be magnified a whole number of times.
    bool is_by_ear;    // The player goes by sound alone.
    bool is_calm;      // Nothing should shake or flash.

    // These are set only for drawing.
    const char *faces[MAX_PLAYERS]; // Optional, in a party: the picture of whoever has each seat.
    int32_t best_score;             // In the table that the match is played for.
    // The seats whose aim is known more freshly than the last tick, and where it is in the window.
    int32_t aimed_seats;
    Point aim;
} Media;

// One figure of a HUD.
typedef struct Readout {
    const char *key; // Of the string that names it.
    int player;      // From 1, if it is one player's of several.
    Rect rect;
    int32_t value;
} Readout;

enum { MOST_READOUTS = 10 };

// Where a view has its figures, so that nothing is put over them and a screen reader can say them.
typedef struct Hud {
    Space space;
    Readout list[MOST_READOUTS]; // Those that are not in use have no key.
} Hud;
