// One file with everything that the player has saved, to keep or to take to another machine.
//
// Merging one in only adds: scores enter the tables where they are good enough, progress takes the
// better of each figure, and a setting is taken only if this machine has none of its own.
#pragma once

#include "shell/context.h"

enum { BACKUP_MAX_BYTES = 64 * 1024 * 1024 };

// The caller frees it. Its data is NULL if it would be past the limit.
Blob backup_make(Context *ctx);
// Makes one, hands it to the player, and says where it went.
void backup_export(Context *ctx);

// Whether the file claims to be a backup, sound or not.
bool backup_is_one(Bytes file);
// Merges it in, or refuses it and changes nothing, and tells the player which. It returns a reset
// if there are settings to be read.
Next backup_merge(Context *ctx, Bytes file);
