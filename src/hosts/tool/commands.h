// The commands of recreativa-tool. Each takes the arguments after its name, and returns an exit
// status; unless that is 0, the error says why.
#pragma once

#include "app/flags.h"
#include "engine/data/resources.h"
#include "shell/custom/custom_level.h"

#include <stdlib.h>

typedef int ToolCommand(int count, char **arguments, Error *error);

ToolCommand tool_netplay, tool_simulate, tool_verify, tool_check, tool_games, tool_scenes,
    tool_screenshot, tool_layout, tool_pack, tool_sound, tool_extract, tool_site, tool_picture,
    tool_records, tool_backup, tool_card, tool_merge, tool_level;

// Reads what --level takes: a link, or any file of a level. `game` may be NULL.
bool tool_read_level(CustomLevel *level, const Resources *resources, const char *text,
                     const Game *game, Error *error);

// Saves the pack in a folder, as the parts that the site fetches.
bool tool_save_parts(Bytes pack, const char *folder, Error *error);
bool tool_save_png(SDL_Surface *surface, const char *path, Error *error);
// Saves a file in a folder, making any folders on the way.
bool tool_save_in(const char *folder, const char *name, Bytes contents, Error *error);
// Refuses a folder that has anything in it, so that nobody's work is written over.
bool tool_require_empty(const char *folder, Error *error);

// For a command's required operand or flag.
static inline bool tool_require(const char *value, const char *what, Error *error) {
    return (value && *value) || error_add(error, "%s is needed", what);
}
