// Reads scores.yaml and progress.yaml, which releases 0.1 and 0.2 saved, as the first player's
// records. The same text always gives the same records, so reading one twice doubles nothing.
#pragma once

#include "engine/data/storage.h"
#include "shell/records/record_set.h"

// Adds what the text of either file has. False, with nothing added, if it cannot be used at all.
// Otherwise a bad value adds to the error, and costs only itself.
bool older_file_read(Bytes text, const char *name, RecordSet *set, Error *error);

// Adds what the home folder has, and returns the names of the files that it came from.
Names older_files_read(Storage *storage, RecordSet *set);
// Renames each of those files to NAME.old-N.
void older_files_put_away(Storage *storage, const Names *names);
