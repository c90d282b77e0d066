// What a level that a player has made says of itself. It is part of the level's tuning, under the
// key `about`, so that it goes wherever a replay or a room's match goes. No rule reads it.
#pragma once

#include "sim/schema.h"

enum { TITLE_LETTERS = 24, SIGNER_LETTERS = 12 };

// Somebody's win of the level.
typedef struct Signature {
    char name[4 * SIGNER_LETTERS + 1];
    int32_t ticks; // 0 if nobody has signed.
    int32_t score;
    bool is_helped; // It was made with assists, at a lower speed, or by two.
} Signature;

typedef struct Byline {
    char title[4 * TITLE_LETTERS + 1];
    int32_t seed; // Everybody plays the level on this one.
    Signature maker, answer;
} Byline;

extern const Field byline_schema[];

// The first field of such a level's schema. Links store fields by their places, so in that schema
// and all that it holds, add only to the end.
#define BYLINE_FIELD(Type) RECORD_FIELD(Type, about, byline_schema)

// `schema` is the tuning's. As with strchr, constness is the caller's.
static inline Byline *byline_in(const Field *schema, const void *tuning) {
    return field_address(schema, tuning, 0);
}
