// The commands of recreativa-tool. Each takes the arguments after its name, and returns an exit
// status; unless that is 0, the error says why.
#pragma once

#include "app/flags.h"

#include <stdlib.h>

typedef int ToolCommand(int count, char **arguments, Error *error);

ToolCommand tool_simulate, tool_verify, tool_scenes, tool_screenshot, tool_pack, tool_sound;

// For a command's required operand or flag.
static inline bool tool_require(const char *value, const char *what, Error *error) {
    return (value && *value) || error_add(error, "%s is needed", what);
}
