// What a party's rounds are written with. Lengths are field units.
#pragma once

#include "sim/party.h"

#define MIDDLE_X FIXED(PARTY_WIDTH / 2.0)
#define RIGHT_EDGE FIXED(PARTY_WIDTH)

static inline int32_t round_index_of(const Party *party, const Figure *figure) {
    return (int32_t)(figure - party->figures);
}

static inline int32_t int_sign(int32_t value) {
    return (value > 0) - (value < 0);
}

static inline bool points_within(FixedPoint a, FixedPoint b, Fixed length) {
    return fixed_within(a.x - b.x, a.y - b.y, length);
}

static inline Fixed points_apart(FixedPoint a, FixedPoint b) {
    return fixed_length(a.x - b.x, a.y - b.y);
}

// The step of at most that length from one place toward another.
FixedPoint round_step_toward(FixedPoint from, FixedPoint to, Fixed length);

// Whether one of the tuning's gaps begins on this tick, as the first does on the first.
bool round_is_due(const Turn *turn);

// The tuning's speed of props, in field units per tick.
Fixed round_speed(const Turn *turn);

// A random place in the rectangle from one corner to the other.
FixedPoint round_anywhere(const Turn *turn, FixedPoint from, FixedPoint to);

// The figure is optional.
void round_emit(const Turn *turn, int type, const Figure *figure, FixedPoint at);

// A figure's points never go below 0.
void round_score(const Turn *turn, Figure *figure, int32_t points, FixedPoint at);

// Figures.

static inline bool round_is_little(const Figure *figure) {
    return help_has(&figure->help, ASSIST_PEQUES);
}
// Spreads them evenly along a line.
void round_line_up(Party *party, Fixed left, Fixed right, Fixed y);

// A length, or a pace in field units per tick, as that figure's assists make it.
Fixed round_reach(const Figure *figure, Fixed length);
Fixed round_pace(const Turn *turn, const Figure *figure);

// Moves it sideways, as it is steered. With a `grip` below 1 it slides.
void round_walk(Figure *figure, Fixed pace, Fixed grip, Fixed least, Fixed most);

// Eases apart any two who are nearer than `width`, by at most `shove` each. With a shove below
// their pace they can still pass, and yet nobody stands hidden behind another.
void round_jostle(Party *party, Fixed width, Fixed shove);

// Moves it up or down, and returns whether it is then on the ground.
bool round_fall(Figure *figure, Fixed gravity, Fixed ground);

// Whether it fires on this tick. If so, it then rests for that long.
bool round_fires(Figure *figure, int32_t rest_ticks);

// Stops it for a while, unless it is safe or has a heart to spare. Returns whether it did.
bool round_daze(const Turn *turn, Figure *figure, int32_t ticks);

// The nearest figure of another side; NULL if there is none.
const Figure *round_nearest_rival(const Party *party, const Figure *figure);

// Props.

// It has no owner. If there is no free place, nothing is added and the answer is NULL.
Prop *round_add(Party *party, int32_t kind, FixedPoint at, FixedPoint speed);

int round_count(const Party *party, int32_t kind);

// The nearest of that kind; NULL if there is none. As with strchr, constness is the caller's.
Prop *round_nearest(const Party *party, int32_t kind, FixedPoint to);

// The nearest of that kind, if the figure's shot reaches it.
Prop *round_shot_at(Party *party, const Figure *figure, int32_t kind, Fixed radius);

void prop_move(Prop *prop, Fixed gravity);

// Turns it back at the field's sides, from which it keeps that far.
void prop_keep_in(Prop *prop, Fixed margin);

// Where it will be after so many ticks, if it keeps its speed and turns at the field's sides.
FixedPoint prop_ahead(const Prop *prop, int32_t ticks);

// For advice: whether the asker forgets, in this stretch of so many ticks, to play cleverly.
bool round_lapses(const Asker *asker, int32_t ticks);

// For advice: a number below `count` that stays the same for one asker and one occasion.
int32_t round_whim(const Asker *asker, int32_t occasion, int32_t count);
