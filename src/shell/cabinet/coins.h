// Coins and credits. A credit pays for one player's run, or for coming back into one. A level that
// is cleared pays for the next. On free play nothing is asked for, and only a cabinet counts plays.
#pragma once

#include "shell/cabinet/till.h"
#include "shell/match/play.h"

enum { MOST_COINS_PER_CREDIT = 9 };
// In the shell's units. The sign with the credits lies in the bottom left corner of every screen.
// An upright screen has buttons there, so it gives the sign a strip of its own.
enum { COIN_SIGN_HEIGHT = 22 };

typedef struct Coins {
    Till till;
    Till unsaved;    // The changes to it that have not reached its file.
    int owed;        // Credits that the run will cost when its first tick is played.
    int flash_ticks; // Ticks for which the sign is still lit by a coin, or by a start with none.
    // Ticks for which a Start that had no credit still waits for one.
    int asking_ticks[MAX_PLAYERS];
    int newcomer_ticks; // The same, for coins_admit_one.
} Coins;

// Whether the service menu has their page. A browser has no coin slot, and in a cabinet the page is
// the operator's.
bool coins_are_offered(const Context *ctx);
bool coins_are_on(const Context *ctx);
int coins_credits(const Context *ctx);
// How many more credits the request needs than there are.
int coins_lacking(const Context *ctx, PlayRequest request);

// For a player who needs a dialog before they can join. It is true once, when they have asked and
// there is a credit for them. Call it on every tick, since a request waits for its coins.
bool coins_admit_one(Context *ctx, bool asks);

// The app calls these on every tick and frame, whatever the scene.
void coins_tick(Context *ctx);
void coins_draw(Context *ctx, bool is_in_dialog);

// In credits.
int coins_price(const Context *ctx, PlayRequest request);

// For play.c, which calls the first before the last run's match is reused, and the others round
// each tick. So a run that is left at its goal card costs nothing. Start is held back until there
// is a credit for it, and then whoever it has brought in is charged.
void coins_begin_run(Context *ctx, PlayRequest request);
void coins_before_step(Context *ctx, TickInput *input);
void coins_after_step(Context *ctx, int32_t seats_before);
