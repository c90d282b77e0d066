// The commands of recreativa-tool. Each takes the arguments after its name, and returns an exit
// status; unless that is 0, the error says why.
#pragma once

#include "app/flags.h"
#include "engine/data/resources.h"

#include <stdlib.h>

typedef int ToolCommand(int count, char **arguments, Error *error);

ToolCommand tool_netplay, tool_simulate, tool_verify, tool_check, tool_games, tool_scenes,
    tool_screenshot, tool_pack, tool_sound;

// Logs each fault in the pack and its mods with file, line and cause. False if there is any.
bool tool_check_resources(Resources *resources, Error *error);

// For a command's required operand or flag.
static inline bool tool_require(const char *value, const char *what, Error *error) {
    return (value && *value) || error_add(error, "%s is needed", what);
}
