// Coffee Crisis Arcade Edition: baristas shoot balloons that split as they pop.
// This is its state and its events. Each part of the state has a module; modules.h lists them.
#pragma once

#include "games/coffee/rules/room.h"
#include "sim/rules.h"

enum {
    COFFEE_WIDTH = 320,
    SCOREBOARD_HEIGHT = 40,
    FLOOR_THICKNESS = 8,
    PLAYER_MARGIN = 16, // How near a player's middle gets to a wall.
    MAX_BALLOONS = 96,
    MAX_BULLETS = 64,
    PAIRS_BULLETS = 32, // One or two players have no more than this.
    MAX_ITEMS = 12,
    MAX_SCORE = 9999999,
    MULTIPLIER_ONE = 10, // It is kept in tenths.
    DYING_TICKS = 110,
    ENTERING_TICKS = 54,
};

// Indexes into Rules.modes, counting `original`.
typedef enum CoffeeMode {
    MODE_ORIGINAL,
    MODE_STORY,
    MODE_ENDLESS,
    MODE_PARTY,
    MODE_ENCORE,
    MODE_DAILY,
    MODE_CUSTOM,
    MODE_PACK,
    COFFEE_MODES
} CoffeeMode;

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
    LIFE_OUT,  // As absent, but has played.
    LIFE_DOWN, // In a room: asleep on the floor, until the partner wakes them.
} Life;

// Walking, firing and life are independent of one another. Timers count ticks.
typedef struct Player {
    int32_t life;
    int32_t life_ticks; // Since that began. For LIFE_CONTINUE, it is the ticks that are left.
    Fixed x;            // Pixels.
    int32_t walk;       // -1, 0 or 1.
    int32_t aim;        // The side that the last shot went to: -1, 0 or 1.
    int32_t cooldown;   // Until the next shot.
    int32_t held;       // Last tick's buttons.
    int32_t wanted;     // A fire button that was pressed and has not been served yet.
    int32_t invulnerable, powered; // Ticks left of each.
    int32_t coffees;
    Fixed camp;      // Where the player has been standing.
    int32_t camping; // For how long they have stood there.
    int32_t score;
    int32_t streak; // Pops since the last hit.
    // These are for the whole run, continues included.
    int32_t pops, shots, hits, best_multiplier, best_score;
} Player;

typedef struct Balloon {
    int32_t kind, size; // Size is 1 to 4.
    Fixed x, y, fall;   // `fall` is pixels a second, down; a floater uses only its sign.
    int32_t direction;
    int32_t arriving; // Ticks until it is real. It shows only for the last `arrival_time` of them.
    int32_t age;      // Ticks for which it has flown.
    // Only the kinds that rooms add use the rest.
    int32_t timer;  // The hits left in a shell or a hive, or the ticks of a fuse, of rising or of a
                    // stance.
    int32_t stance; // A seeker's SeekerStance, or the seat that lit a bomb.
    Fixed lane;     // The height at which a seeker stalks.
    Fixed drift;    // A darting seeker's speed sideways, in pixels per second.
} Balloon;

typedef struct Bullet {
    Fixed x, y;
    int32_t side, owner;
    int32_t powered; // 0 or 1.
    // Only rooms use the rest.
    int32_t weapon, pierces;
    Fixed drift;       // Pixels per tick sideways, on top of what its side gives.
    int32_t returning; // 1 once a mirror has sent it back down.
} Bullet;

typedef struct Item {
    int32_t kind, ticks_left;
    Fixed x, y;
    Fixed drift, fall; // Pixels per tick.
} Item;

typedef enum TabeState { TABE_AWAY, TABE_FLYING, TABE_SHAKEN, TABE_FLEEING } TabeState;

typedef struct Tabe {
    int32_t state, timer, direction;
    Fixed x, y;
    Fixed speed_x, speed_y, wish_x,
        wish_y; // Pixels per tick: what it has, and what it steers toward.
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
    Player players[HEROES];
    Help helps[HEROES];
    Tabe tabe;
    int32_t balloon_count, bullet_count, item_count;
    Balloon balloons[MAX_BALLOONS];
    Bullet bullets[MAX_BULLETS];
    Item items[MAX_ITEMS];
    int32_t mode;
    Room room;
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
    COFFEE_WAVE,  // value: from 1
    COFFEE_BOSS,  // kind: BossNews; value: the AttackKind, or the phase that it is in
    COFFEE_BLAST, // value: its radius in pixels
    COFFEE_CRATE,
    COFFEE_DOWN,
    COFFEE_REVIVE,
    COFFEE_UPGRADE, // kind: Upgrade
    // Left out of traces:
    COFFEE_PING,   // A shot has glanced off something.
    COFFEE_ARMOUR, // A shell has fallen off.
    COFFEE_SPRING,
    COFFEE_FIZZLE,
    COFFEE_GUST,
    COFFEE_VENT, // kind: HazardState
    COFFEE_SEEKER,
    COFFEE_FUSE,
    COFFEE_SWELL,
    COFFEE_WIRE_STICKS,
    COFFEE_HURRY,
    COFFEE_SHOT,   // kind: 1 if powered, or 1 more than a Weapon
    COFFEE_BOUNCE, // value: size

    COFFEE_COUNTDOWN,
    COFFEE_WAKING,
    COFFEE_PHASE, // value: the new Phase
    COFFEE_DRAIN,
    COFFEE_HATCH, // A hive has let a floater out.
    COFFEE_DENT,  // A hive has been hit.
    COFFEE_MERGE,
    COFFEE_THUNDER, // kind: HazardState
    COFFEE_REBOUND,
    COFFEE_EMPTY, // A gun has fired its last bean.
    COFFEE_RUSH,
    COFFEE_EXTRA, // Tabe has brought more balloons.
    COFFEE_EVENTS,
};

typedef enum Visit { VISIT_ARRIVE, VISIT_HIT } Visit;

typedef enum BossNews {
    BOSS_ARRIVES,
    BOSS_WARNS,
    BOSS_STRIKES,
    BOSS_IS_HIT,
    BOSS_BREAKS,
    BOSS_DIES,
    BOSS_BURSTS, // The end of its dying.
} BossNews;

extern const Rules coffee_rules;

// What the view and the bots need to work out from the state.
int32_t coffee_height(const CoffeeTuning *tuning); // Of the whole canvas.
Fixed coffee_floor(const CoffeeTuning *tuning);
Fixed coffee_progress(const Coffee *game, const CoffeeTuning *tuning); // Through the stage, 0 to 1.
bool coffee_is_crowded(const Coffee *game); // A third or a fourth player has come in.
bool coffee_is_gentle(const Coffee *game);  // Someone is playing with Peques.
Fixed coffee_tempo(const Coffee *game, const CoffeeTuning *tuning);
int32_t coffee_menace(const Coffee *game, const CoffeeTuning *tuning);
int32_t player_multiplier(const Player *player, const CoffeeTuning *tuning);
Fixed balloon_radius(const Balloon *balloon);
bool balloon_is_visible(const Balloon *balloon, const CoffeeTuning *tuning);

// The smallest have no saucer.
static inline bool balloon_has_saucer(const Balloon *balloon) {
    return balloon->kind == BALLOON_SAUCER && balloon->size > 1;
}

// The ticks until a phantom is solid again; 0 for whatever is solid now.
static inline int32_t balloon_faded_ticks(const Balloon *balloon) {
    enum { CYCLE = 230, SOLID = 130 };
    const int32_t ticks = balloon->age % CYCLE;
    return balloon->kind == BALLOON_PHANTOM && ticks >= SOLID ? CYCLE - ticks : 0;
}

// How fast it leaves the floor, in pixels per second.
Fixed balloon_bounce_speed(const Balloon *balloon, const CoffeeTuning *tuning);

// Moves it through `time` ticks at normal tempo. True if it bounced on the floor.
bool balloon_move(Balloon *balloon, const CoffeeTuning *tuning, Fixed time);

// The same in a room, among its terrain. Returns what it bounced on.
typedef enum Landing {
    LANDED_NOWHERE,
    LANDED_ON_FLOOR,
    LANDED_ON_BLOCK,
    LANDED_ON_AWNING,
    LANDED_IN_DRAIN
} Landing;
Landing room_move_balloon(const Coffee *game, const CoffeeTuning *tuning, Balloon *balloon,
                          Fixed time);

// Each of a level's three aims earns a star, but only if the first is met.
typedef struct Aims {
    bool cleared, in_time, unhurt;
    int32_t par_ticks;
} Aims;
Aims story_aims(const Coffee *game, const CoffeeTuning *tuning);
int32_t story_limit_ticks(const Coffee *game, const CoffeeTuning *tuning);

// The pixels by which its owner's help widens a bullet.
Fixed bullet_help(const Coffee *game, const Bullet *bullet);

// How far a bullet fired toward that side goes in a tick, and where it starts.
FixedPoint bullet_speed(int32_t side, const CoffeeTuning *tuning);
FixedPoint bullet_origin(Fixed player_x, int32_t side, const CoffeeTuning *tuning);
