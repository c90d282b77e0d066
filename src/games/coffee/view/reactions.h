// What the answers to events have in common. reactions.c answers those of every mode, and
// room_reactions.c those that only rooms have.
#pragma once

#include "games/coffee/view/view.h"

typedef struct Reaction {
    Match *match;
    const Media *media;
    CoffeeView *view;
    const Event *event;
    Point at; // The event's place on the canvas.
} Reaction;

// `transpose` is in semitones.
void react_with_sound(const Reaction *r, const char *name, float transpose);
void react_with_music(const Reaction *r, const char *name);
void react_with_theme(const Reaction *r); // The stage's.
void react_with_banner(const Reaction *r, Banner banner);
void react_with_sparkles(Particles *particles, Point at, int count, float speed, Colour colour);

// Plays the boss's tune or, with none there, the mode's or the scenery's.
void react_with_room_music(const Reaction *r);
void react_to_room_event(const Reaction *r);
// Moves a room's own effects on by a tick.
void react_to_room_tick(Match *match);
