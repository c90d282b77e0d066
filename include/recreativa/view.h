// All that a game's view may use: its match, pictures, text and sound.
#pragma once

#include "engine/motion.h"
#include "engine/video/effects.h"
#include "engine/video/particles.h"
#include "shell/match/match.h"
