// Caza de Estrellitas: thirty seconds to catch stars in a bag, and dodge the clouds.
// The field is the player's window, so its size is input, and may change on any tick.
// That is `original`. outing.h has the outings, which share only the events with it.
#pragma once

#include "games/estrellitas/rules/endless.h"
#include "sim/byline.h"

// Below this width the field is "narrow": it has touch buttons, and a table of its own.
enum { ESTRELLITAS_WIDE_FROM = 700 };

// data/estrellitas/tuning.yaml explains each field.
typedef struct EstrellitasTuning {
    Fixed duration; // Seconds.
    int32_t lives, star_points;
    Fixed star_share;                 // From 0 to 1.
    Fixed first_gap, last_gap;        // Seconds.
    Fixed slowest_fall, fastest_fall; // Pixels per second.
    Fixed fall_boost;                 // The share by which they fall faster at the round's end.
    Fixed bag_height, bag_margin;     // Pixels.
    Fixed bag_speed;                  // Pixels per second.
    Fixed bag_widths;                 // Field widths per second.
    Fixed reach_y, star_reach_x, cloud_reach_x; // Pixels.
                                                // `original` uses none of the rest.
    OutingTuning outing;
    Plan plan;
    Plan twists[MAX_TWISTS]; // What daily levels and endless waves are made from.
    int32_t twists_count;
    OutingEndlessTuning endless;
    // Only a level that a player has made has these.
    Byline about;
    char word[49]; // What is spelt, where that is the goal.
} EstrellitasTuning;

typedef enum FallerKind { FALLER_STAR, FALLER_CLOUD } FallerKind;

enum { STAR_COLOURS = 4, MAX_FALLERS = 64 };

typedef struct Faller {
    int32_t kind, colour;
    Fixed x, y;  // Pixels.
    Fixed speed; // Pixels per tick, downward.
} Faller;

typedef struct Estrellitas {
    Rng rng;
    int32_t width, height; // The field's size, in pixels.
    int32_t ticks_left, score, lives, stars;
    Fixed bag_x;                    // Pixels.
    Fixed until_spawn;              // Ticks until the next faller, with the fraction carried over.
    int32_t was_narrow, invincible; // 0 or 1.
    int32_t count;
    Faller fallers[MAX_FALLERS]; // While the array is full, nothing new falls.
    Help help;
    Outing outing;
    OutingEndless endless;
} Estrellitas;

// The numbers by which an outing is being played: those of its wave, if it has waves.
static inline const Plan *estrellitas_plan(const Estrellitas *game,
                                           const EstrellitasTuning *tuning) {
    return game->endless.wave > 0 ? &game->endless.plan : &tuning->plan;
}

static inline const OutingTuning *estrellitas_outing_tuning(const Estrellitas *game,
                                                            const EstrellitasTuning *tuning) {
    return game->endless.wave > 0 ? &game->endless.tuning : &tuning->outing;
}

enum {
    // Each of these three has the faller's kind and place, and its colour or a drop's value.
    ESTRELLITAS_SPAWN = EVENT_FIRST_OWN,
    ESTRELLITAS_CATCH,
    ESTRELLITAS_MISS,
    // Only outings have the rest.
    ESTRELLITAS_HURT,
    ESTRELLITAS_PROGRESS, // value: how much of the goal is done
    ESTRELLITAS_WRONG,    // A token was caught out of turn.
    ESTRELLITAS_THUNDER,  // kind: 0 as it warns, and 1 as it strikes
    ESTRELLITAS_BUMP,
    ESTRELLITAS_ROUND, // value: who won it, or 0
    // These two are left out of traces.
    ESTRELLITAS_GUST,
    ESTRELLITAS_PHASE,   // value: the new RoundPhase
    ESTRELLITAS_CHAIN,   // value: what a catch is now worth
    ESTRELLITAS_BOSS,    // kind: a OutingBossDeed; value: the OutingBossKind
    ESTRELLITAS_BAND,    // Something has been changed by the band.
    ESTRELLITAS_HOP,     // A lamb has bounced.
    ESTRELLITAS_WAVE,    // value: its number
    ESTRELLITAS_UPGRADE, // kind: the BagUpgrade
    ESTRELLITAS_EVENTS,
};

extern const Rules estrellitas_rules;
extern const Field estrellitas_tuning_schema[], estrellitas_custom_schema[];

Fixed estrellitas_bag_y(const Estrellitas *game, const EstrellitasTuning *tuning);
Fixed estrellitas_bag_step(const Estrellitas *game, const EstrellitasTuning *tuning);
Fixed estrellitas_reach_x(const Estrellitas *game, const Faller *faller,
                          const EstrellitasTuning *tuning);

void estrellitas_bot(Bot *bot, const void *state, const void *tuning, TickInput *input);
