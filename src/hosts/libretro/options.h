// The core's options, and the launch that they and the content stand for.
#pragma once

#include "shell/launch.h"

#include <libretro.h>

enum { CORE_WIDEST = 1920, CORE_TALLEST = 1080 };

void options_declare(retro_environment_t environment);

// `content` is the path of a replay or of a mod's zip, or NULL.
bool options_read(retro_environment_t environment, const char *content, Launch *launch,
                  Error *error);
