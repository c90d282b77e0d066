// What is shown over a room's match: the link's quality, which player this is, and any wait.
#pragma once

#include "shell/context.h"

void remote_signs_declare(Context *ctx);
