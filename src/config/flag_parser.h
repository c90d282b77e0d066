// Reads command-line flags into a struct by its schema: the field `max_ticks` is --max-ticks.
// A bool is a switch; any other takes a value, as "--seed 7" or "--seed=7".
#pragma once

#include "base/error.h"
#include "sim/schema.h"

enum { EXIT_USAGE = 2, FLAG_TEXT_SIZE = 32 };

// `operand` is set to the one argument that is not a flag, or to NULL. Pass NULL to allow none.
bool flags_parse(int count, char **arguments, const Field *schema, void *record,
                 const char **operand, Error *error);
