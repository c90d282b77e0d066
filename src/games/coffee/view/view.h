// How Coffee Crisis looks and sounds. All of it is drawn on a small pixel canvas.
#pragma once

#include "engine/video/effects.h"
#include "engine/video/particles.h"
#include "games/coffee/rules/coffee.h"
#include "games/coffee/view/canvas.h"

typedef struct PlayerView {
    int since_shot; // Chooses the pose, which never delays a shot.
    int hurt;       // Ticks left of wincing.
    int facing;
    int32_t shown_score;

} PlayerView;

typedef enum Banner {
    BANNER_NONE,
    BANNER_READY,
    BANNER_STAGE,
    BANNER_WAVE,
    BANNER_HURRY,
    BANNER_COMPLETED,
    BANNER_GAME_OVER
} Banner;

typedef struct CoffeeView {
    PlayerView players[HEROES];
    Particles props, sparks; // Behind everything that matters, and in front of it.
    ScreenEffects effects;
    Banner banner;
    int banner_ticks;
    float day;                  // 0 is day, 1 dusk, 2 night and 3 dawn.
    float dim, power, parallax; // Eased.
    int scenery;
    float curtain; // Over the scenery, while it changes.
    // In a room:
    int sagging[TILE_COLUMNS]; // Ticks left for which an awning in each column is bent.
    int boss_hurt;             // Ticks left of its wince.
    float sunk;                // How far the factory has fallen, in pixels.
    uint32_t shown_tick;       // The run's tick when it was last shown.
} CoffeeView;

static inline const Coffee *coffee_state(const Match *match) {
    return (const void *)&match->run.state;
}

static inline const CoffeeTuning *coffee_tuning(const Match *match) {
    return (const void *)&match->run.tuning;
}

// easing.c
void coffee_ease(Match *match);

// reactions.c
void coffee_view_tick(Match *match, const Media *media);

// view.c. The first draws the whole window; the second, inside a canvas that is already open.
void coffee_view_draw(const Match *match, const Media *media, Rect area);
// The panels of the `borrowed` seats are left empty, for the scene to fill.
void coffee_draw_game(const Match *match, const Media *media, int32_t borrowed);
Hud coffee_view_hud(const Match *match, const Media *media);

// mode_views.c
struct Reaction;

// How one mode differs from the others in looks and sound.
typedef struct ModeView {
    int (*scenery)(const Match *match);
    void (*ease)(Match *match, bool at_once); // Its time of day, and whatever else it shows.
    void (*find_music)(const struct Reaction *r);
    void (*draw_middle)(const Match *match, const Media *media, float top); // Of the scoreboard.
    // Its banner once it is won or lost, and any line under that.
    Phrase (*last_words)(const Match *match, const Media *media, Phrase *caption);
    const char *room_music; // Optional: in place of each scenery's.
    const char *won_music, *lost_music;
    float won_flash;
    int levels_before; // Those that its own are numbered after.
    bool announces_waves;
    bool has_factory; // It falls with the Baron.
} ModeView;

const ModeView *coffee_mode_view(const Match *match);

// The layers, back to front.
typedef struct Scenery {
    int place; // 1 to SCENERIES.
    float day, parallax, time, floor;
    Colour light;
    float sunk; // Pixels by which the skyline has fallen.
    // Optional, and given together: what a room is built of.
    const Decor *decor;
    const Terrain *terrain;
} Scenery;

// That colour, as it looks in that light.
Colour coffee_lit(Colour colour, Colour light);
void coffee_draw_decor(Gfx *gfx, const Scenery *scenery, Colour light);
void coffee_draw_scenery(Gfx *gfx, Scenery scenery);
void coffee_draw_items(const Match *match, const Media *media);
void coffee_draw_balloons(const Match *match, const Media *media);
void coffee_draw_tabe(const Match *match, const Media *media);
void coffee_draw_players(const Match *match, const Media *media);
void coffee_draw_bullets(const Match *match, const Media *media);
void coffee_draw_terrain(const Match *match, const Media *media);
void coffee_draw_machines(const Match *match, const Media *media);
void coffee_draw_darkness(const Match *match, const Media *media);
void coffee_draw_weather(const Match *match, const Media *media);
void coffee_draw_warnings(const Match *match, const Media *media);
void coffee_draw_boss(const Match *match, const Media *media);
void coffee_draw_threats(const Match *match, const Media *media);
void coffee_draw_wires(const Match *match, const Media *media);
void coffee_draw_offer(const Match *match, const Media *media);
// Gives a balloon of one of the rooms' own kinds its picture, and sets the sprite's frame.
Phrase coffee_dress_balloon(const Match *match, const Balloon *balloon, Sprite *sprite);
void coffee_draw_saucer(Gfx *gfx, const Balloon *balloon, Sprite sprite);

// scoreboard.c
void coffee_draw_scoreboard(const Match *match, const Media *media, int32_t borrowed);
void coffee_draw_stage(const Match *match, const Media *media, float top);
void coffee_draw_level(const Match *match, const Media *media, float top);
void coffee_draw_daily(const Match *match, const Media *media, float top);
void coffee_draw_custom(const Match *match, const Media *media, float top);
void coffee_draw_wave(const Match *match, const Media *media, float top);
int coffee_panel_count(const Match *match);

// A seat's panel, and the part of it that is beside the face.
Rect coffee_panel(const Match *match, int seat);
Rect coffee_panel_words(const Match *match, int seat);
// Whether the panel's words are left to the scene just now, to call the player in.
bool coffee_panel_calls(const Match *match, int seat);
// The ticks left to continue in, if nobody is playing; otherwise 0.
int32_t coffee_last_chance(const Match *match);

extern const char *const coffee_item_pictures[ALL_ITEM_KINDS];
extern const char *const coffee_hero_names[HEROES];

// The time of day, as in Scenery, that each scenery has in a room.
float coffee_room_day(int scenery);

// "1:05"
Phrase coffee_clock(int32_t seconds);

// The picture "coffee/heroN" followed by `part`.
Phrase coffee_hero(int seat, const char *part);

// A hero jumping for joy, with his feet at (x, floor).
void coffee_draw_victory(Gfx *gfx, int seat, float x, float floor, int ticks);

// party_view.c
extern const PartyArt coffee_party_art;
