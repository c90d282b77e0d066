// Runs of the real rules with the tuning that ships.
#pragma once

#include "engine/geometry.h"
#include "sim/run.h"
#include "support/check.h"

void stock_start(Run *run, const Rules *rules, RunOptions options);

// Ticks with player 1 holding those buttons.
void stock_hold(Run *run, unsigned buttons, int ticks);

// The first event of that type on the latest tick, or NULL; and how many there were.
const Event *stock_event(const Run *run, int type);
int stock_count(const Run *run, int type);

// Plays to the end with a bot.
void stock_play_out(Run *run, BotSkill skill);
