// All that a game's scenes may use, and the Game that ties them to its rules and its view.
#pragma once

#include "engine/input/sight.h"
#include "engine/ui/touch_buttons.h"
#include "recreativa/view.h"
#include "shell/levels/mode_tiles.h"
#include "shell/play/attract.h"
#include "shell/play/challenge.h"
#include "shell/play/join.h"
#include "shell/play/levels.h"
#include "shell/play/prompts.h"
#include "shell/results/next_goal.h"
#include "shell/results/record_row.h"
#include "shell/results/verdict.h"
#include "shell/widgets/menu.h"
#include "shell/widgets/question.h"
#include "shell/widgets/signs.h"
#include "shell/widgets/toolbar.h"
