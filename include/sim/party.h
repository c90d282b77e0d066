// The mode `party`: short rounds for two to four, each with one idea.
//
// Every game's rounds are played with the same figures and props, on the same field, so the clock,
// the sides, the result and the bots are written once. A game supplies a list of PartyRounds, and
// round.h has what those are written with.
#pragma once

#include "sim/rules.h"
#include "sim/series.h"

enum { PARTY_WIDTH = 960, PARTY_HEIGHT = 540 }; // Field units.
enum { MOST_PARTY_ROUNDS = 16, MOST_PROPS = 64, NOBODY = -1 };
enum { PARTY_READY_TICKS = 3 * TICKS_PER_SECOND, PARTY_RESULT_TICKS = 150 };
enum { SAFE_TICKS = 60 }; // After a figure has been dazed, it cannot be again for this long.

typedef enum PartyFormat {
    FORMAT_ALL,   // Whoever has most points wins.
    FORMAT_PAIRS, // The side that has most wins.
    FORMAT_LONE,  // One against the rest. One side chases a goal, and the other wins if it fails.
    FORMAT_TOGETHER, // All chase a goal.
} PartyFormat;

enum { SIDE_LONE, SIDE_REST };

// A pointer does as well as the arrows: the figure makes for it. Phones know these by number.
typedef enum PartyControls {
    CONTROLS_ARROWS,
    CONTROLS_ARROWS_AND_FIRE,
    CONTROLS_AIM
} PartyControls;

// A game's modes/party.yaml says what each means in each round.
typedef struct RoundTuning {
    int32_t seconds;
    int32_t goal, pair_goal; // Points to chase, with four players and with two.
    Fixed pace, speed;       // Of the figures and of the props, in field units per second.
    Fixed gap;               // Seconds.
} RoundTuning;

typedef struct PartyTuning {
    RoundTuning rounds[MOST_PARTY_ROUNDS];
    int32_t rounds_count;
} PartyTuning;

// A player on the field. Speeds are field units per tick.
typedef struct Figure {
    int32_t seat, side;
    FixedPoint at, speed;
    int32_t way, facing; // Each is -1 or 1, and the first is 0 while it is not being steered.
    FixedPoint aim;      // Where its player points.
    int32_t fires;       // 1 on a tick when its player has pressed fire.
    int32_t held;        // The buttons of the tick before.
    int32_t daze_ticks;  // Left, SAFE_TICKS included.
    int32_t rest_ticks;  // Until it can fire again.
    int32_t hearts_used;
    int32_t points;
    int32_t load, timer; // The round's own.
    Help help;
} Figure;

// Anything else on the field. The round says what its kinds are, from 1, and what the rest means.
typedef struct Prop {
    int32_t kind;  // 0 in a free place.
    int32_t owner; // The index of a figure, or NOBODY.
    FixedPoint at, speed;
    int32_t value, timer;
} Prop;

// The seed deals the seats to the figures, so no seat has the better end, side or turn.
typedef struct Party {
    Rng rng;
    int32_t round; // From 0.
    int32_t format, chaser, goal;
    int32_t phase, phase_ticks; // A RoundPhase, which is never ROUND_LOST.
    int32_t ticks, full_ticks;  // Of play: so far, and before any extra time.
    int32_t leaders;            // A bit for each seat that would win if it ended now.
    int32_t turning_ticks;      // When the lead last changed hands.
    int32_t figure_count;
    Figure figures[MAX_PLAYERS];
    Prop props[MOST_PROPS];
} Party;

// The events of a party. Each game has its own sound and sparks for each.
enum {
    PARTY_SCORE = EVENT_FIRST_OWN, // value: the points, which may be below 0
    PARTY_DAZE,
    PARTY_FIRE,
    PARTY_JUMP,
    PARTY_HIT,
    PARTY_BUMP,
    PARTY_GRAB,
    PARTY_WARNING,
    PARTY_BLAST,
    PARTY_GOAL,
    PARTY_PHASE, // value: the new RoundPhase
    PARTY_EVENTS,
};

// What a round's functions work on.
typedef struct Turn {
    Party *party;
    const RoundTuning *tuning;
    Events *events;
} Turn;

// Who is asking for advice: a bot, or an assist.
typedef struct Asker {
    const Party *party;
    const Figure *figure;
    int32_t lead_ticks;    // How far ahead it thinks, to make up for being slow.
    int32_t lapse_percent; // How often its memory fails.
    int32_t salt;          // It makes one bot's whims unlike another's.
} Asker;

// Where to be, or to aim, and whether to fire. A walker whose place has a height of 0 is to stop,
// wherever it has got to by then.
typedef struct Advice {
    FixedPoint at;
    bool fires;
} Advice;

struct PartyRound {
    const char *name; // The game's strings order_NAME and hint_NAME go with it.
    PartyFormat format;
    PartyControls controls;
    int32_t chaser;  // In FORMAT_LONE, the side that chases the goal.
    bool has_secret; // Whoever has watched it with that seed knows the answer.
    void (*start)(const Turn *turn);
    void (*step)(const Turn *turn);
    Advice (*advise)(const Asker *asker);
    // Optional: the arrow that leads toward a place, where that is not simply its side.
    int32_t (*way_to)(const Figure *figure, FixedPoint place);
};

extern const Field party_tuning_schema[];
extern const EventInfo party_events[PARTY_EVENTS];

// A game's start, step and bot each call one of these with its rounds.
void party_start(const PartyRound *const *rounds, Party *party, const PartyTuning *tuning,
                 const RunOptions *options);
void party_step(const PartyRound *const *rounds, Party *party, const PartyTuning *tuning,
                const TickInput *input, Events *events);
void party_bot(const PartyRound *const *rounds, Bot *bot, const Party *party, TickInput *input);
RulesHash party_hash;
RulesStatus party_status;

// All of a Mode but its start, step and bot.
#define PARTY_MODE(list)                                                                           \
    .name = "party", .min_players = 2, .max_players = MAX_PLAYERS, .rounds = (list),               \
    .round_count = COUNT_OF(list), .unranked = true, .ignores_presets = true,                      \
    .tuning_schema = party_tuning_schema, .events = party_events, .hash = party_hash,              \
    .status = party_status

// NULL if that seat is not playing.
const Figure *party_figure(const Party *party, int seat);

// The points of a side, as they count. Against all the others, Peques has half as many again.
int32_t party_side_points(const Party *party, int32_t side);

static inline bool party_has_goal(const Party *party) {
    return party->format == FORMAT_LONE || party->format == FORMAT_TOGETHER;
}

static inline bool figure_is_dazed(const Figure *figure) {
    return figure->daze_ticks > SAFE_TICKS;
}

// For loops, whose variable is a pointer that is const if the party is.
// NOLINTBEGIN(bugprone-macro-parentheses): a type and a name cannot be put in brackets.
#define EACH_FIGURE(Type, name, party)                                                             \
    for (Type *name = (party)->figures; name < (party)->figures + (party)->figure_count; name++)
#define EACH_PROP(Type, name, party, wanted)                                                       \
    for (Type *name = (party)->props; name < (party)->props + MOST_PROPS; name++)                  \
        if (name->kind == (wanted))
// NOLINTEND(bugprone-macro-parentheses)
