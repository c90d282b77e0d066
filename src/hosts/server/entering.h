// How a run enters a shared table, and how an entry leaves one.
#pragma once

#include "hosts/server/schema.h"

// Why the tables will not have that run, as far as can be told yet; no answer if they may.
Answer entering_refusal(Database *database, const Submission *submission, const Trial *trial);

// For a run that has been played to its credit. It is on the disk by the time this answers 201.
Answer entering_add(Database *database, const Submission *submission, const Trial *trial,
                    Bytes file);

// It takes with it the runs that it had beaten, or one of those would take its place. False if
// there is no such entry.
bool entering_remove(Database *database, int64_t id);
