// The way through a mode with levels: the map, a goal card, the run, and its tally. The shell has
// all of it, and a game supplies only a LevelArt.
//
// The rules end a level that is won with the outcome "cleared", and give it a total called
// "rating". The game's strings MODE_name_N and MODE_hint_N name and explain level N.
#pragma once

#include "engine/video/colour.h"
#include "shell/course.h"
#include "shell/play/play.h"

// One of the three things that earn a star.
typedef struct LevelAim {
    const char *icon;
    Phrase text;
    bool met;
} LevelAim;

// Levels and worlds count from 1. Everything is drawn in the current space.
struct LevelArt {
    int world_length; // Levels. The last of each world is its boss.
    const char *map_music;
    const char *map_backdrop; // Optional: a picture that is stretched behind the worlds.
    const SceneType *ending;  // Optional: follows the campaign's last level.
    // Optional. Without it a world is the game's picture "map-N", an island twice as wide as it is
    // high that is walked rightward if N is odd. An encore's are numbered on from the campaign's.
    void (*draw_world)(Context *ctx, int world, Rect strip);
    void (*draw_boss)(Context *ctx, int world, Rect place, Colour tint);
    void (*draw_players)(Context *ctx, int32_t seats, Point feet);   // Where they are on the map.
    void (*draw_goal)(const Match *match, Context *ctx, Rect place); // What this level is about.
    void (*aims)(const Match *match, const Context *ctx, LevelAim aims[TOP_RATING]);
};

// The mode as it is played just now.
Course levels_course(const Context *ctx, const Game *game, int mode);

// For a scene to return: the dialog in which that mode, and how many play it, are chosen.
Next levels_choose_mode(const char *mode);

// The map of the mode that is being played, for the same players. The daily level and a player's
// have none, and lead to the game's menu.
Next levels_back_to_map(Context *ctx);

// The game's encore; 0 if it has none.
int levels_encore_mode(const Game *game);

// How many more stars would open that level of the encore. The campaign's count, and its own.
int levels_stars_lacking(const Context *ctx, int level);

// Whether the current player may choose that level of the current game.
bool levels_are_open(const Context *ctx, int mode, int level);

// The level that the current player would go on with. Its stage is 0 if they have not begun the
// campaign, or have cleared all that is open.
PlayRequest levels_next(const Context *ctx);

// A row of three stars, of which `lit` are earned. A fraction swells the star that is arriving.
void levels_draw_stars(Context *ctx, Point middle, float size, float lit);

// "2-3", or in an encore "👑 3". The daily level and a player's have only an icon.
Phrase levels_number(const Game *game, int mode, int level);
