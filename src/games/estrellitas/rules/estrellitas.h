// Caza de Estrellitas: thirty seconds to catch stars in a bag, and dodge the clouds.
// The field is the player's window, so its size is input, and may change on any tick.
#pragma once

#include "sim/rules.h"

// Below this width the field is "narrow": it has touch buttons, and a table of its own.
enum { ESTRELLITAS_WIDE_FROM = 700 };

// Pixels and seconds; data/estrellitas/tuning.yaml explains each.
typedef struct EstrellitasTuning {
    Fixed duration;
    int32_t lives, star_points;
    Fixed star_share;
    Fixed first_gap, last_gap;
    Fixed slowest_fall, fastest_fall, fall_boost;
    Fixed bag_height, bag_margin, bag_speed, bag_widths;
    Fixed reach_y, star_reach_x, cloud_reach_x;
} EstrellitasTuning;

typedef enum FallerKind { FALLER_STAR, FALLER_CLOUD } FallerKind;

enum { STAR_COLOURS = 4, MAX_FALLERS = 64 };

typedef struct Faller {
    int32_t kind, colour;
    Fixed x, y, speed; // Speed is a tick's.
} Faller;

typedef struct Estrellitas {
    Rng rng;
    int32_t width, height;
    int32_t ticks_left, score, lives, stars;
    Fixed bag_x;
    Fixed until_spawn;              // In ticks, with the fraction carried over.
    int32_t was_narrow, invincible; // 0 or 1.
    int32_t count;
    Faller fallers[MAX_FALLERS]; // While it is full, nothing new falls.
} Estrellitas;

// Each has the faller's kind and place, and its colour as the value.
enum { ESTRELLITAS_SPAWN = EVENT_FIRST_OWN, ESTRELLITAS_CATCH, ESTRELLITAS_MISS };

extern const Rules estrellitas_rules;
extern const Field estrellitas_tuning_schema[];

Fixed estrellitas_bag_y(const Estrellitas *game, const EstrellitasTuning *tuning);
Fixed estrellitas_bag_step(const Estrellitas *game, const EstrellitasTuning *tuning);
Fixed estrellitas_reach_x(const Faller *faller, const EstrellitasTuning *tuning);

void estrellitas_bot(Bot *bot, const void *state, const void *tuning, TickInput *input);
