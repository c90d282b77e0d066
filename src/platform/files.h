// What desktop.c needs from posix.c or windows.c. Paths are UTF-8, and failures set errno.
#pragma once

#include "platform/platform.h"

#include <stdio.h>

FILE *files_open(const char *path, bool writing);
// Waits until what was written is on the disk.
bool files_sync(FILE *file);
// Follows symbolic links, even to a file that is not there yet.
void files_resolve(const char *path, char out[PATH_SIZE]);
bool files_replace(const char *from, const char *to);
