// Coins and credits. A credit pays for one player's run, or for coming back into one. A level that
// is cleared pays for the next. On free play nothing is asked for, and only a cabinet counts plays.
#pragma once

#include "shell/cabinet/till.h"
#include "shell/match/play.h"

enum { MOST_COINS_PER_CREDIT = 9 };
// In the shell's units. The sign with the credits lies in the bottom left corner of every screen.
enum { COIN_SIGN_HEIGHT = 22 };

typedef struct Coins {
    Till till;
    int flash_ticks; // Ticks for which the sign is still lit by a coin, or by a start with none.
    // Ticks for which a Start that had no credit still waits for one.
    int asking_ticks[MAX_PLAYERS];
} Coins;

// Whether the service menu has their page. A browser has no coin slot.
bool coins_are_offered(const Context *ctx);
bool coins_are_on(const Context *ctx);
int coins_credits(const Context *ctx);
// How many more credits the request needs than there are.
int coins_lacking(const Context *ctx, PlayRequest request);

// The app calls these on every tick and frame, whatever the scene.
void coins_tick(Context *ctx);
void coins_draw(Context *ctx, bool is_in_dialog);

// For play.c. The price is in credits, and must be asked before the last run's match is reused.
int coins_price(const Context *ctx, PlayRequest request);
void coins_pay_for_run(Context *ctx, int price);
// Holds Start back until there is a credit for it, and then charges whoever it has brought in.
void coins_withhold_start(Context *ctx, TickInput *input);
void coins_charge_joins(Context *ctx, int32_t seats_before);
