// How quickly a level is won, by a run and by the expert bot.
#pragma once

#include "base/memory.h"
#include "shell/terms.h"
#include "sim/replay.h"

// Call this after each tick of a run. The feat is taken once, on the tick that decides the run.
Feat feat_so_far(Feat feat, const Run *run);

// Has a bot play a run that has just started, for up to six minutes. The feat is zero unless it
// wins. `recorder` is optional.
Feat feat_of_bot(Run *run, BotSkill skill, Recorder *recorder);

// Has the expert win that run's level, with its tuning and as many players. It always plays the
// same seed, so that a level has one time to beat. The feat is zero if it cannot win. If `replay`
// is not NULL it is given the winning run, which the caller frees.
Feat feat_of_expert(const Run *level, Blob *replay);
