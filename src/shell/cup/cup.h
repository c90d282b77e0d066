// A cup: who is in it, which rounds it has, whose turn each is, and the points. It knows no screen.
//
// Each entrant has a controller. Up to four who have different ones play at a time, those with the
// fewest turns first, and each who waits backs a player and earns what they do. If all share one
// controller it is passed round, and each plays the same seed against bots.
#pragma once

#include "net/couch.h"
#include "shell/course.h"
#include "shell/game.h"
#include "sim/party.h"

enum { MOST_ENTRANTS = 8, LONGEST_CUP = 15, CUP_STEP = 5, NO_ENTRANT = -1 };

// Cups store these: add only to the end.
typedef enum ControllerKind {
    BY_KEYS,    // `device` is the half of the keyboard.
    BY_POINTER, // The mouse, or a finger.
    BY_PAD,     // `device` is its place in Pads.list.
    BY_PHONE,   // `device` is the face that the phone has picked.
    BY_ANY,     // Whatever there is; `device` only tells one such entrant from another.
    BY_BOT,     // Likewise.
    BY_FAR_HOME,
    CONTROLLER_KINDS,
} ControllerKind;

typedef struct Entrant {
    int32_t kind, device;
    int32_t face;                // From 1 to PHONE_FACES; 0 for a bot's.
    char player[RECORD_ID_SIZE]; // "" for a guest.
    int32_t assists;             // A guest's.
    int32_t points;
} Entrant;

// Who has each seat of a round, as the index of an entrant. A seat that plays and has none is a
// bot's.
typedef struct Lineup {
    int32_t seats;
    int32_t entrants[MAX_PLAYERS];
} Lineup;

typedef struct CupRound {
    char game[PROGRESS_NAME_SIZE];
    int32_t stage;

    // Once it has been played. The sets have a bit for each entrant.
    Lineup lineup; // If it was passed round, that of the best turn.
    int32_t format;
    int32_t players, winners, loner;
    int32_t scores[MOST_ENTRANTS], earned[MOST_ENTRANTS];
    int32_t turning_tick; // Of the run, when the lead last changed hands;
    int32_t lateness;     // and how far through the round that was, in percent.
} CupRound;

typedef struct Cup {
    Entrant entrants[MOST_ENTRANTS];
    int32_t entrant_count;
    int32_t length;     // Rounds, as chosen.
    int32_t lacks_bots; // 1 if they are not to fill the empty seats.

    // From cup_begin on.
    uint32_t seed;
    int32_t is_passed;          // 0 or 1.
    int32_t round_count, round; // The second counts from 0.
    int32_t turn;               // How many have played this round, if it is passed round.
    CupRound rounds[LONGEST_CUP];
} Cup;

// False if it is full. An entrant with no face is given a free one, unless it is a bot.
bool cup_add(Cup *cup, Entrant entrant);
void cup_remove(Cup *cup, int index);

// The first entrant with that controller; NO_ENTRANT if there is none.
int cup_find(const Cup *cup, ControllerKind kind, int32_t device);

// The next face that way round from that one which nobody has; the same if all are taken.
int32_t cup_free_face(const Cup *cup, int32_t from, int way);

// How many of its entrants are not bots.
int cup_people(const Cup *cup);

// Whether it would be passed round.
bool cup_has_one_controller(const Cup *cup);

// Adds any bots, and draws its rounds from those games, whose list ends with NULL.
void cup_begin(Cup *cup, const Game *const *games, uint32_t seed);

// Goes back to before cup_begin, with the same people.
void cup_clear(Cup *cup);

static inline bool cup_is_going(const Cup *cup) {
    return cup->round < cup->round_count;
}

static inline bool cup_is_at_final(const Cup *cup) {
    return cup->round_count > 1 && cup->round == cup->round_count - 1;
}

// These three are about the round that is due.
uint32_t cup_round_seed(const Cup *cup);
Lineup cup_lineup(const Cup *cup);
// The seat that an entrant has or, if they wait, that they back; NO_SEAT if it is passed round.
int cup_seat_backed(const Cup *cup, const Lineup *lineup, int entrant);

// Whether they are last, and so are helped.
bool cup_helps(const Cup *cup, int entrant);

// Takes in the result of the round or the turn that was due. Returns whether this is the run to
// keep for that round.
bool cup_score(Cup *cup, const Party *party);

// From 0. Those with equal points share one.
int cup_place(const Cup *cup, int entrant);

// The entrants, from first to last.
void cup_order(const Cup *cup, int order[MOST_ENTRANTS]);

// The round that was decided latest; -1 if none has been played here.
int cup_best_moment(const Cup *cup);

// praise.c
typedef enum PraiseKind {
    PRAISE_MOST_WINS,
    PRAISE_FINAL,
    PRAISE_ALONE,
    PRAISE_COMEBACK,
    PRAISE_STREAK,
    PRAISE_TEAMWORK,
    PRAISE_NEVER_LAST,
    PRAISE_WIN,
    PRAISE_SCORE,
    PRAISE_STAYING,
    PRAISE_KINDS,
} PraiseKind;

typedef struct Praise {
    PraiseKind kind;
    int32_t number;
    int round; // The one that it is about, if it is about one.
} Praise;

// Something true of each entrant, and as far as can be something different.
void cup_praise(const Cup *cup, Praise praises[MOST_ENTRANTS]);
