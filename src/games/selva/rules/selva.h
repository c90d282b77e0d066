// Guardián de la Selva: a shooting gallery. Hit dragonflies and owls, and spare the toucans.
// That is `original`. mission.h has the modes that set tasks.
#pragma once

#include "games/selva/rules/mission.h"
#include "sim/byline.h"

enum {
    SELVA_WIDTH = 800,
    SELVA_HEIGHT = 720,
    SELVA_HORIZON = 520,
    // A shot may land on the scenery round the field, so the pointer's (0, 0) is this far outside.
    SELVA_POINTER_MARGIN = 1600,
    SELVA_LEVELS = 5,
    SELVA_PEQUES = SELVA_LEVELS, // The difficulty after the five levels.
    MAX_ANIMALS = 48,
    MAX_SHOTS = 8,
    SHOT_SHRINK_TICKS = 12,
};

typedef enum AnimalKind { DRAGONFLY, RARE, OWL, TOUCAN, ANIMAL_KINDS } AnimalKind;

// data/selva/tuning.yaml explains each field of the tuning.
typedef struct AnimalTuning {
    Fixed radius; // Field units, at a size of 1.
    int32_t hit_points, hit_lives, escape_points, escape_lives;
} AnimalTuning;

typedef struct LevelTuning {
    Fixed size;            // It scales dragonflies and owls; 1 is normal.
    Fixed dragonfly_gap;   // Seconds.
    Fixed dragonfly_speed; // Field units per second.
    Fixed owl_gap;         // Seconds, on average.
    Fixed owl_tempo;       // It scales the speed of an owl's leap; 1 is normal.
    Fixed toucan_gap;      // Seconds, on average.
    Fixed toucan_size;     // It scales toucans; 1 is normal.
    Fixed toucan_speed;    // Field units per second.
} LevelTuning;

typedef struct SelvaTuning {
    Fixed duration; // Seconds.
    int32_t lives;
    int32_t goal, life_bonus, second_bonus;                  // Points.
    int32_t accuracy_base, difficulty_base, difficulty_step; // Percent.
    int32_t rounds;
    Fixed reload_time, flight_time, hit_time; // Seconds.
    int32_t rare_one_in;
    Fixed owl_gravity; // Field units per second squared.
    AnimalTuning dragonfly, rare, owl, toucan;
    LevelTuning levels[SELVA_LEVELS], peques;
    int32_t levels_count;
    MissionTuning mission;
    Byline about; // `original` does not use this.
} SelvaTuning;

typedef struct Animal {
    int32_t kind, serial;
    int32_t age;            // Ticks.
    Fixed size;             // A scale; 1 is normal.
    Fixed x, y;             // Field units.
    Fixed speed_x, speed_y; // Field units per tick.
    Fixed gravity;          // Field units per tick squared. Only an owl has any.
    Fixed lane;             // The y about which a toucan weaves, in field units.
    Fixed phase;            // Where a toucan's wave starts, in turns.
    Fixed beat;             // How fast a toucan's wave goes, in turns per tick.
} Animal;

typedef struct Shot {
    Fixed x, y;    // Where it was aimed, in field units.
    int32_t age;   // Ticks.
    int32_t spent; // 1 once it has hit or missed.
} Shot;

typedef enum Ending { ENDING_NONE, ENDING_WON, ENDING_TIME, ENDING_LIVES } Ending;

// Pools keep their live entries first. When one is full, the newcomer never appears.
typedef struct Selva {
    Rng rng;
    int32_t difficulty, ending;
    int32_t invincible; // 0 or 1.
    int32_t ticks_left, points, lives;
    int32_t rounds;    // Shots left in the gun.
    int32_t reloading; // Ticks until the gun is full again.
    int32_t fired;
    int32_t appeared[ANIMAL_KINDS], hit[ANIMAL_KINDS];
    int32_t until_dragonfly, until_owl, until_toucan; // Ticks until the next one appears.
    int32_t serials, animal_count, shot_count;
    Animal animals[MAX_ANIMALS];
    Shot shots[MAX_SHOTS];
    Aide aide;
    Mission mission;
} Selva;

enum {
    SELVA_SPAWN = EVENT_FIRST_OWN, // It has the animal's kind and place.
    SELVA_HIT,    // It has the animal's kind and place, and the points as its value.
    SELVA_ESCAPE, // It has the same fields as SELVA_HIT.
    SELVA_SHOT,
    SELVA_MISS,
    SELVA_RELOAD,
    // The next two are left out of traces.
    SELVA_LIFE, // Its value is 1 for a life won, or -1 for a life lost.
    SELVA_EMPTY,
    // Only missions have the rest. The first four have a thing's Role as their kind, and its
    // Species as their value.
    SELVA_ENTER,
    SELVA_DENT, // It has been hit, and needs more.
    SELVA_HELP,
    SELVA_MISTAKE,
    SELVA_MACHINE_HIT,
    SELVA_TRIAL,   // Its value is who won, or 0.
    SELVA_PHASE,   // Its value is the new RoundPhase. It is left out of traces.
    SELVA_GIFT,    // Its value is the MissionGift.
    SELVA_UPGRADE, // Its value is the MissionUpgrade.
    SELVA_BLOCK,   // A shield has stopped a shot.
    SELVA_PARADE,
    // The rest are left out of traces.
    SELVA_SPLASH, // Its value is its radius, in field units.
    SELVA_SWOOP,  // The owl has helped.
    SELVA_PARDON,
    SELVA_EVENTS,
};

// The final score, line by line.
typedef struct Tally {
    int32_t hits, misses;
    int32_t accuracy;                             // Percent.
    int32_t life_bonus, time_bonus;               // Points.
    int32_t accuracy_percent, difficulty_percent; // The sum is multiplied by both percentages.
    int32_t total;                                // Points.
} Tally;

extern const Rules selva_rules;
extern const Field selva_tuning_schema[], selva_custom_schema[];

void selva_give_hearts(int32_t *lives, Events *events);
Tally selva_tally(const Selva *game, const SelvaTuning *tuning);
const LevelTuning *selva_level(const Selva *game, const SelvaTuning *tuning);
const AnimalTuning *selva_animal_tuning(const SelvaTuning *tuning, int32_t kind);

// animals.c
void animals_start(Selva *game, const SelvaTuning *tuning);
void animals_step(Selva *game, const SelvaTuning *tuning, Events *events);
void animals_hit(Selva *game, const SelvaTuning *tuning, int index, Events *events);
void animal_move(Animal *animal);
Fixed animal_radius(const Animal *animal, const SelvaTuning *tuning);

// hunters.c
// The rounds in a mission's full gun, and the ticks that it takes to fill.
int32_t hunters_capacity(const Mission *mission, const SelvaTuning *tuning);
int32_t hunters_reload_ticks(const Mission *mission, const SelvaTuning *tuning);

// gun.c
void gun_step(Selva *game, const SelvaTuning *tuning, const TickInput *input, Events *events);

// bot.c
void selva_bot(Bot *bot, const void *state, const void *tuning, TickInput *input);
