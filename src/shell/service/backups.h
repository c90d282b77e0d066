// Saving a backup, and the dialog that says what one would bring before it is merged.
#pragma once

#include "shell/context.h"

// Makes one, hands it to the player, and says where it went.
void backups_export(Context *ctx);

// Leads to the dialog or, if the file cannot be used, says why and stays.
Next backups_offer(Context *ctx, Bytes file);
Next backups_offer_card(Context *ctx, Bytes text);
