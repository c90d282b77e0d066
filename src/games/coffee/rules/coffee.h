// Coffee Crisis Arcade Edition: one or two baristas shoot balloons that split as they pop.
// This is its state and its events. Each part of the state has a module; modules.h lists them.
#pragma once

#include "games/coffee/rules/tuning.h"
#include "sim/rules.h"

enum {
    COFFEE_WIDTH = 320,
    SCOREBOARD_HEIGHT = 40,
    FLOOR_THICKNESS = 8,
    PLAYER_MARGIN = 16, // How near a player's middle gets to a wall.
    MAX_BALLOONS = 96,
    MAX_BULLETS = 32,
    MAX_ITEMS = 12,
    MAX_SCORE = 9999999,
    MULTIPLIER_ONE = 10, // It is kept in tenths.
    DYING_TICKS = 110,
    ENTERING_TICKS = 54,
};

typedef enum Phase {
    PHASE_FADE_IN,
    PHASE_ENTER,
    PHASE_READY,
    PHASE_PLAYING,
    PHASE_COMPLETED,
    PHASE_GAME_OVER,
} Phase;

typedef enum Life {
    LIFE_ABSENT,
    LIFE_ENTERING,
    LIFE_ALIVE,
    LIFE_DYING,
    LIFE_CONTINUE,
    LIFE_OUT, // As absent, but has played.
} Life;

// Walking, firing and life are independent of one another. Timers count ticks.
typedef struct Player {
    int32_t life, life_ticks; // Since that began; but while it may continue, until it may not.
    Fixed x;
    int32_t walk;          // -1, 0 or 1.
    int32_t aim, cooldown; // The side of the last shot, and the wait for the next.
    int32_t held, wanted;  // Last tick's buttons; a fire button pressed and not yet served.
    int32_t invulnerable, powered, coffees;
    Fixed camp;            // Where it has been standing, and
    int32_t camping;       // for how long.
    int32_t score, streak; // Pops since the last hit.
    // Over the whole run, continues included.
    int32_t pops, shots, hits, best_multiplier, best_score;
} Player;

typedef struct Balloon {
    int32_t kind, size; // Size is 1 to 4.
    Fixed x, y, fall;   // `fall` is pixels a second, down; a floater uses only its sign.
    int32_t direction;
    int32_t arriving; // Ticks until it is real. It shows only for the last `arrival_time` of them.
    int32_t age;      // Ticks for which it has flown.
} Balloon;

typedef struct Bullet {
    Fixed x, y;
    int32_t side, owner;
    int32_t powered; // 0 or 1.
} Bullet;

typedef struct Item {
    int32_t kind, ticks_left;
    Fixed x, y, drift, fall; // A tick's.
} Item;

typedef enum TabeState { TABE_AWAY, TABE_FLYING, TABE_SHAKEN, TABE_FLEEING } TabeState;

typedef struct Tabe {
    int32_t state, timer, direction;
    Fixed x, y, speed_x, speed_y, wish_x, wish_y; // Speeds are a tick's.
} Tabe;

// Pools keep their live entries first. When one is full, the newcomer never appears.
typedef struct Coffee {
    Rng rng;
    int32_t difficulty;
    int32_t invincible, finished; // 0 or 1.
    int32_t phase, phase_ticks;
    int32_t stage; // From 0.
    Fixed power;   // Gathered in this stage.
    int32_t rest, since_pop, since_powerball, last_formation;
    int32_t stopped; // Ticks left of the clock.
    Player players[MAX_PLAYERS];
    Tabe tabe;
    int32_t balloon_count, bullet_count, item_count;
    Balloon balloons[MAX_BALLOONS];
    Bullet bullets[MAX_BULLETS];
    Item items[MAX_ITEMS];
} Coffee;

enum {
    COFFEE_FORMATION = EVENT_FIRST_OWN, // value: its index
    COFFEE_POP,                         // kind: BalloonKind; value: size
    COFFEE_DROP,                        // kind: ItemKind
    COFFEE_COLLECT,                     // kind: ItemKind; value: points
    COFFEE_POWERBALL,                   // kind: Visit
    COFFEE_TABE,                        // kind: Visit
    COFFEE_HURT,
    COFFEE_DEATH,
    COFFEE_STAGE, // value: from 1
    // Left out of traces:
    COFFEE_SHOT,   // kind: 1 if powered
    COFFEE_BOUNCE, // value: size

    COFFEE_COUNTDOWN,
    COFFEE_WAKING,
    COFFEE_PHASE, // value: the new Phase
    COFFEE_EVENTS,
};

typedef enum Visit { VISIT_ARRIVE, VISIT_HIT } Visit;

extern const Rules coffee_rules;

// What the view and the bots need to work out from the state.
int32_t coffee_height(const CoffeeTuning *tuning); // Of the whole canvas.
Fixed coffee_floor(const CoffeeTuning *tuning);
Fixed coffee_progress(const Coffee *game, const CoffeeTuning *tuning); // Through the stage, 0 to 1.
Fixed coffee_tempo(const Coffee *game, const CoffeeTuning *tuning);
int32_t coffee_menace(const Coffee *game, const CoffeeTuning *tuning);
int32_t player_multiplier(const Player *player, const CoffeeTuning *tuning);
Fixed balloon_radius(const Balloon *balloon);
bool balloon_is_visible(const Balloon *balloon, const CoffeeTuning *tuning);

// How fast it leaves the floor, in pixels per second.
Fixed balloon_bounce_speed(const Balloon *balloon, const CoffeeTuning *tuning);

// Moves it through `time` ticks at normal tempo. True if it bounced on the floor.
bool balloon_move(Balloon *balloon, const CoffeeTuning *tuning, Fixed time);

// How far a bullet fired toward that side goes in a tick, and where it starts.
FixedPoint bullet_speed(int32_t side, const CoffeeTuning *tuning);
FixedPoint bullet_origin(Fixed player_x, int32_t side, const CoffeeTuning *tuning);
