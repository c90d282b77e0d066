// Reads a page's URL. Links get mangled in chats, so unlike the command line this never fails: it
// uses what it can, and notes the rest in the launch's `link_faults`.
#pragma once

#include "engine/assets/assets.h"
#include "shell/launch.h"

// Each parameter is "name=value". Those of other names, such as a tracker's, are passed over.
void link_parse(int count, char **parameters, Launch *launch);

// Drops and notes a language that the arcade lacks. This is a separate step because the languages
// are known only once the assets are open.
void link_check_language(Launch *launch, const Assets *assets);
