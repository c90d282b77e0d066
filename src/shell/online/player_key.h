// What a server knows a player by: a random key, which this device keeps in keys/.
#pragma once

#include "engine/data/storage.h"

// `who` is any text that is the same each time for that player. The key is made if there is none.
// It is "" if it cannot be kept, and the server then goes by the name.
Phrase player_key(Storage *storage, const char *who);
