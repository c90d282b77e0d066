// The player-made level that is in play, and one that is about to be. A zeroed Custom has neither.
#pragma once

#include "shell/custom/custom_level.h"

typedef struct Custom {
    CustomLevel level;
    Phrase shelf_name; // Its file on the shelf; "" if it has not been kept.
    Signature best;    // The best win of it here since it was opened. It has no name.
    Blob best_replay;

    CustomLevel due; // It takes the other's place once the screen in front has gone.
    Phrase due_name;
} Custom;

// Makes the level that is due the one in play.
void custom_take_due(Custom *custom);
// Makes the run's level the one in play, unless it is already. A run can come with a level of its
// own, when it is resumed or is a room's.
void custom_follow(Custom *custom, const Game *game, const Run *run);
// Notes a run of the level that has ended. A win with Peques proves nothing, and is passed over.
void custom_note_result(Custom *custom, const Match *match);
// Whether anybody has won it, without which it cannot be sent.
bool custom_is_proved(const Custom *custom);
// The level as it would be sent by somebody of that name. It owns nothing, and lasts as long as
// `room` and the level do.
CustomLevel custom_signed(const Custom *custom, const char *name, RulesTuning *room);
void custom_close(Custom *custom);
