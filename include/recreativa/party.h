// All that a game needs to draw a `party`. Its rounds' rules include only sim/round.h.
#pragma once

#include "recreativa/view.h"
#include "shell/match/round_view.h"
#include "sim/round.h"
