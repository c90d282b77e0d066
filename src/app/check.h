// Loads everything as the games would, for the tool and for the workshop.
#pragma once

#include "engine/data/resources.h"

// Logs each fault in the pack and its mod with file, line and cause. False if there is any.
// Unless `reports` is NULL, it is set to those lines.
bool check_resources(Resources *resources, Blob *reports, Error *error);
