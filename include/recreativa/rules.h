// All that a game's rules may use. They see no SDL, and no floating point.
#pragma once

#include "sim/assist.h"
#include "sim/byline.h"
#include "sim/rng.h"
#include "sim/rules.h"
#include "sim/series.h"
