// The values of the flags that the arcade and its tool share.
#pragma once

#include "config/flag_parser.h"
#include "shell/custom/custom_level.h"
#include "sim/rules.h"

// These read the text of a flag, and name it in their errors.
bool flags_seed(const char *text, uint32_t *seed, Error *error);
bool flags_size(const char *flag, const char *text, int smallest, int largest, int *width,
                int *height, Error *error);

// Sets `index` to the text's place in `names`, which belong to `owner`. Empty text leaves it alone.
bool flags_choice(const char *flag, const char *text, const char *const *names, const char *owner,
                  int32_t *index, Error *error);

// Reads the text of --mode. Empty text leaves `mode` alone.
bool flags_mode(const Rules *rules, const char *text, int32_t *mode, Error *error);

// Checks that --players and --stage suit that mode. For either, 0 means that it was not given.
bool flags_suit_mode(const Rules *rules, int mode, int players, int stage, Error *error);

// Checks that the path names a folder or a file. An empty path passes.
bool flags_mod(const char *flag, const char *path, Error *error);

// Bytes for --level. It is far more than a link can have, so that one too long is told as such.
enum { LEVEL_FLAG_SIZE = 16 * 1024 };
// What --level names, which the caller frees: a link as it is, or else a file's contents. `path` is
// set to that file, or to "" for a link.
bool flags_level(const char *text, Blob *level, Phrase *path, Error *error);
// How to read those. A file's name can tell that it is YAML.
LevelSource flags_level_source(Bytes level, const char *path, const Game *game);
