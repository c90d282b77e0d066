// The one rule by which records are ever let go.
//
// Nothing is, until there are more than MOST_RECORDS or their replays pass MOST_REPLAY_BYTES. Then
// records go, or only their replays, until the rest fit. They go by their worth, and of equal worth
// the oldest first. Those that are WORTH_KEEPING never do.
#pragma once

#include "shell/records/record_set.h"

enum { MOST_RECORDS = 20000, MOST_REPLAY_BYTES = 32 * 1024 * 1024, BEST_KEPT = 10 };

typedef enum Worth {
    WORTH_OLD_MOD,   // It belongs to an old version of a mod.
    WORTH_SPARE,     // A run, or an entry that is neither of the next two.
    WORTH_NAME_BEST, // Among the ten best of its table under its name.
    WORTH_KEEPING,   // Among its player's ten best of its table; or a level, a medal or a stamp.
} Worth;

typedef struct Weighed {
    RecordKind kind;
    const void *record;
    Worth worth;
    Moment moment;
} Weighed;

// Every record of the set, from the first to go to the last. The caller frees the list.
Weighed *pruning_weigh(const RecordSet *set);

// Returns a new set of what is kept.
RecordSet pruning_keep(const RecordSet *set);
