#include "shell/cabinet/coins.h"

enum { ASKING_TICKS = 10 * TICKS_PER_SECOND };

bool coins_are_on(const Coins *coins) {
    return coins->settings->now.coins_per_credit > 0 && !*coins->is_waived;
}

int coins_credits(const Coins *coins) {
    return coins->till.unspent / int_max(1, coins->settings->now.coins_per_credit);
}

// Keeps a request waiting, with the sign lit, and returns true on the tick when it can be paid for.
static bool is_granted(Coins *coins, int *waiting_ticks, bool asks, int credits) {
    *waiting_ticks = asks ? ASKING_TICKS : int_max(0, *waiting_ticks - 1);
    if (*waiting_ticks > 0 && credits > 0) {
        *waiting_ticks = 0;
        return true;
    }
    if (*waiting_ticks > 0) {
        coins->flash_ticks = int_max(coins->flash_ticks, asks ? COIN_FLASH_TICKS : 2);
    }
    return false;
}

bool coins_admit_one(Coins *coins, bool asks) {
    return coins_are_on(coins)
               ? is_granted(coins, &coins->newcomer_ticks, asks, coins_credits(coins))
               : asks;
}

// `counted` is what the credits are spent on.
static void spend(Coins *coins, int credits, Till counted) {
    if (credits > 0 && (coins_are_on(coins) || coins->host->is_public)) {
        counted.unspent = -credits * coins->settings->now.coins_per_credit;
        till_add(coins, counted);
    }
}

static void pay_for_run(Coins *coins, const Match *match, int price) {
    Till counted = {0};
    counted.plays[games_index(coins->games, match->game)] = price;
    spend(coins, price, counted);
}

static void run_began(void *user, const Match *match) {
    Coins *coins = user;
    coins->owed = match->terms.price;
    coins->paid_seats = match->run.facts.seats;
    SDL_zeroa(coins->asking_ticks);
    coins->newcomer_ticks = 0;
}

static void hold_back_start(void *user, const Match *match, TickInput *local) {
    Coins *coins = user;
    pay_for_run(coins, match, coins->owed);
    coins->owed = 0;
    int credits = coins_credits(coins);
    for (int seat = 0; seat < run_mode(&match->run).max_players && coins_are_on(coins); seat++) {
        const bool presses = local->buttons[seat] & BUTTON_START;
        local->buttons[seat] &= (uint16_t)~BUTTON_START;
        if (is_granted(coins, &coins->asking_ticks[seat], presses, credits)) {
            local->buttons[seat] |= BUTTON_START;
            credits--;
        }
    }
}

static void charge_joins(void *user, const Match *match) {
    Coins *coins = user;
    const Run *run = match_confirmed_run(match);
    for (int i = 0; i < run->events.count && match->role == MATCH_LIVE; i++) {
        const Event *event = &run->events.list[i];
        if (event->type != EVENT_JOIN || match->seats[event->player].source != SEAT_LOCAL) {
            continue;
        }
        if (coins->paid_seats >> event->player & 1) {
            spend(coins, 1, (Till){.continues = 1});
        } else {
            pay_for_run(coins, match, 1);
        }
    }
    coins->paid_seats = run->facts.seats;
}

MatchListener coins_listener(Coins *coins) {
    return (MatchListener){
        .user = coins, .began = run_began, .read = hold_back_start, .confirmed = charge_joins};
}

void coins_tick(Coins *coins, const Input *input) {
    coins->flash_ticks = int_max(0, coins->flash_ticks - 1);
    // At a real keyboard, a 5 may be part of a name.
    const bool is_typing = input->wants_text && coins->host->can_type;
    if (input->coins == 0 || coins->settings->now.coins_per_credit == 0 || is_typing) {
        return;
    }
    coins->flash_ticks = COIN_FLASH_TICKS;
    audio_play(coins->audio, "shell/coin");
    till_add(coins, (Till){.coins = input->coins, .unspent = input->coins});
}
