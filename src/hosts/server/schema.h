// What is in the server's database, and how an earlier release's becomes that.
#pragma once

#include "hosts/server/database.h"
#include "hosts/server/judge.h"

// The numbers of names.approval and runs.standing. Statements spell them out.
typedef enum Approval { NAME_WAITING, NAME_APPROVED, NAME_HIDDEN } Approval;
typedef enum RunStanding { RUN_BEATEN, RUN_LISTED, RUN_OF_BARRED_PLAYER } RunStanding;

// Opens the database in that folder, and brings it to this release's format.
bool schema_open(Database *database, const char *folder, const Judge *judge, bool may_create,
                 Error *error);

// Works out again which of its tunings are the server's own, since its release or mod may be new.
bool schema_follow_tuning(Database *database, const Judge *judge, Error *error);

// These give the id of a row, which they add if it is missing. A board is of the present season.
int64_t schema_tuning(Database *database, const Specimen *specimen, const Replay *replay);
int64_t schema_board(Database *database, const char *name, int64_t tuning, int32_t day);
int64_t schema_player(Database *database, const char *known_by);

// What a player is known by: their key or, with none, their name.
Phrase schema_known_by(const char *key, const char *name);

// The same for every copy of a run's replay, whatever is added to its end.
int64_t schema_inputs_hash(const Replay *replay, uint32_t seed);
