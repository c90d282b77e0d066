// How a party's round looks and sounds. The shell has the HUD, the order, each player's mark and
// the result, so that they are in the same place in every game. A game supplies a PartyArt.
#pragma once

#include "engine/video/effects.h"
#include "engine/video/particles.h"
#include "shell/match/match.h"
#include "sim/party.h"

extern const Colour seat_colours[MAX_PLAYERS];

// What one of the party's events sounds and looks like. Each part is optional.
typedef struct PartyCue {
    const char *sound;
    Particle spark; // It is drawn in its player's colour if its own is PLAYERS_COLOUR.
    int count;
    float spread; // Field units per tick.
    float shake, rumble;
} PartyCue;

#define PLAYERS_COLOUR 1U

struct PartyArt {
    // Draws the field, which is the current space, and fills the rest of `area` round it.
    void (*draw)(const Match *match, const Media *media, Rect area);
    // Where a figure's mark goes, from its place.
    Point (*mark_offset)(const Party *party, const Figure *figure);
    const PartyCue *cues; // By event type.
};

typedef struct RoundView {
    Particles sparks;
    ScreenEffects effects;
    float pops[MAX_PLAYERS];     // By side: from 1, as its points change, down to 0.
    int32_t points[MAX_PLAYERS]; // By side.
    int fired_at[MAX_PLAYERS];   // By seat: Match.ticks when it last fired,
    int scored_at[MAX_PLAYERS];  // and when it last scored; 0 if it has not.
} RoundView;

static inline const Party *party_of(const Match *match) {
    return (const void *)&match->run.state;
}

static inline const PartyRound *round_of(const Match *match) {
    return run_mode(&match->run).rounds[party_of(match)->round];
}

// Places between the last two ticks. What has jumped is simply where it is now.
Point round_figure_at(const Match *match, const Media *media, const Figure *figure);
Point round_prop_at(const Match *match, const Media *media, const Prop *prop);

// Ticks since a moment that RoundView has noted; many if there has been none.
int round_ticks_since(const Match *match, int noted_at);

// The colour of a figure's seat; white for NOBODY.
Colour round_colour_of(const Party *party, int32_t figure_index);

// A seat's shape, in its colour.
void round_draw_mark(Gfx *gfx, int seat, Point at, float side);

// The marks of a side's players, in a row about that place.
void round_draw_side(Gfx *gfx, const Party *party, int32_t side, Point at);

// A figure with an outline, for what something is worth.
void round_draw_worth(Gfx *gfx, int32_t points, Point at);

// The game's string `order_NAME` or `hint_NAME`.
const char *round_words(const Game *game, const PartyRound *round, const Lang *lang,
                        const char *what);

// The shell calls these in place of the game's own view.
void round_view_tick(Match *match, const Media *media);
void round_view_draw(const Match *match, const Media *media, Rect area);
Hud round_view_hud(const Match *match, const Media *media);

// round_hud.c, in the field's space.
void round_draw_hud(const Match *match, const Media *media);
void round_draw_banner(const Match *match, const Media *media);
