// Reads command-line flags into a struct by its schema: the field `max_ticks` is --max-ticks.
// A bool is a switch; any other takes a value, as "--seed 7" or "--seed=7".
#pragma once

#include "base/error.h"
#include "sim/rules.h"

enum { EXIT_USAGE = 2, FLAG_TEXT_SIZE = 32 };

// `operand` is set to the one argument that is not a flag, or to NULL. Pass NULL to allow none.
bool flags_parse(int count, char **arguments, const Field *schema, void *record,
                 const char **operand, Error *error);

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

// Checks that the path names a folder. An empty path passes.
bool flags_folder(const char *flag, const char *path, Error *error);
