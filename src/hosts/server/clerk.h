// Does what a POST asks, a short turn at a time. It is the server's only writer of the database.
#pragma once

#include "hosts/server/backlog.h"
#include "hosts/server/operator.h"

typedef struct Clerk {
    const Judge *judge;
    Database database;
    Secret secret;
    Ration kibibytes_kept[RELAY_ORIGINS];
} Clerk;

// True once the job has its answer. `now` is in milliseconds.
bool clerk_work(Clerk *clerk, Job *job, OpenDays days, uint64_t now);

// As the system's clock has them, in UTC.
OpenDays clerk_open_days(void);
