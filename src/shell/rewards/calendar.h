// The calendar in which each daily challenge that is played to its end leaves a stamp. There are no
// streaks, so a day that is missed costs nothing.
#pragma once

#include "shell/context.h"

// Stamps the day of the run that has ended, if it was a daily challenge. Returns whether that stamp
// is new.
bool calendar_stamp(Context *ctx);
