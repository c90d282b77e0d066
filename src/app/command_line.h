// The arcade's command line.
#pragma once

#include "shell/launch.h"

typedef enum Command {
    COMMAND_PLAY,
    COMMAND_HELP,
    COMMAND_VERSION,
    COMMAND_WRONG_USAGE,
    COMMAND_BAD_FILE,
} Command;

extern const char command_line_help[];

// The arguments come without the program's name. The caller frees launch->replay.
Command command_line_parse(int count, char **arguments, Launch *launch, Error *error);

// Looks a scene up for --scene and for screenshots, and sets the launch's scene and game.
bool command_line_scene(const char *name, Launch *launch, Error *error);
// Reads and verifies a replay, and sets the launch's game and, unless one is named, scene.
bool command_line_replay(const char *path, Launch *launch, Error *error);
