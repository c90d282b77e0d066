#include "shell/cabinet/coins.h"

#include "engine/motion.h"
#include "shell/widgets/style.h"

enum { FLASH_TICKS = 2 * TICKS_PER_SECOND, ASKING_TICKS = 10 * TICKS_PER_SECOND };

bool coins_are_offered(const Context *ctx) {
    if (ctx->host.is_public) {
        return ctx->lock.by_operator;
    }
    return !ctx->host.can_download || ctx->settings.now.coins_per_credit > 0;
}

bool coins_are_on(const Context *ctx) {
    return ctx->settings.now.coins_per_credit > 0 && !ctx->online.in_room;
}

int coins_credits(const Context *ctx) {
    return ctx->coins.till.unspent / int_max(1, ctx->settings.now.coins_per_credit);
}

// The seats that have just cleared the level before the one that is asked for.
static int32_t seats_going_on(const Context *ctx, PlayRequest request) {
    const Match *last = play_finished_match(ctx);
    const bool goes_on = last && last->role == MATCH_LIVE && run_is_cleared(&last->run) &&
                         request.stage == last->run.options.stage + 1 &&
                         play_chosen_mode(ctx, request.mode) == last->run.options.mode;
    return goes_on ? last->run.facts.seats : 0;
}

int coins_price(const Context *ctx, PlayRequest request) {
    const int32_t people = request.against_bot ? 1 : play_chosen_seats(ctx, request);
    return ctx->launch.autoplay ? 0 : seats_count(people & ~seats_going_on(ctx, request));
}

int coins_lacking(const Context *ctx, PlayRequest request) {
    return coins_are_on(ctx) ? int_max(0, coins_price(ctx, request) - coins_credits(ctx)) : 0;
}

// Keeps a request waiting, with the sign lit, and returns true on the tick when it can be paid for.
static bool is_granted(Context *ctx, int *waiting_ticks, bool asks, int credits) {
    *waiting_ticks = asks ? ASKING_TICKS : int_max(0, *waiting_ticks - 1);
    if (*waiting_ticks > 0 && credits > 0) {
        *waiting_ticks = 0;
        return true;
    }
    if (*waiting_ticks > 0) {
        ctx->coins.flash_ticks = int_max(ctx->coins.flash_ticks, asks ? FLASH_TICKS : 2);
    }
    return false;
}

bool coins_admit_one(Context *ctx, bool asks) {
    return coins_are_on(ctx) ? is_granted(ctx, &ctx->coins.newcomer_ticks, asks, coins_credits(ctx))
                             : asks;
}

// `counted` is what the credits are spent on.
static void spend(Context *ctx, int credits, Till counted) {
    if (credits > 0 && (coins_are_on(ctx) || ctx->host.is_public)) {
        counted.unspent = -credits * ctx->settings.now.coins_per_credit;
        till_add(ctx, counted);
    }
}

static void pay_for_run(Context *ctx, int price) {
    Till counted = {0};
    counted.plays[context_game_index(ctx, ctx->game)] = price;
    spend(ctx, price, counted);
}

void coins_begin_run(Context *ctx, PlayRequest request) {
    ctx->coins.owed = ctx->online.in_room ? 0 : coins_price(ctx, request);
    SDL_zeroa(ctx->coins.asking_ticks);
    ctx->coins.newcomer_ticks = 0;
}

void coins_before_step(Context *ctx, TickInput *input) {
    pay_for_run(ctx, ctx->coins.owed);
    ctx->coins.owed = 0;
    int credits = coins_credits(ctx);
    for (int seat = 0; seat < MAX_PLAYERS && coins_are_on(ctx); seat++) {
        const bool presses = input->buttons[seat] & BUTTON_START;
        input->buttons[seat] &= (uint16_t)~BUTTON_START;
        if (is_granted(ctx, &ctx->coins.asking_ticks[seat], presses, credits)) {
            input->buttons[seat] |= BUTTON_START;
            credits--;
        }
    }
}

void coins_after_step(Context *ctx, int32_t seats_before) {
    const Match *match = ctx->play.match;
    for (int i = 0; i < match->run.events.count && match->role == MATCH_LIVE; i++) {
        const Event *event = &match->run.events.list[i];
        if (event->type != EVENT_JOIN || match->seats[event->player].source != SEAT_LOCAL) {
            continue;
        }
        if (seats_before >> event->player & 1) {
            spend(ctx, 1, (Till){.continues = 1});
        } else {
            pay_for_run(ctx, 1);
        }
    }
}

void coins_tick(Context *ctx) {
    Coins *coins = &ctx->coins;
    const Input *input = &ctx->input;
    coins->flash_ticks = int_max(0, coins->flash_ticks - 1);
    ctx->stray.rounds_cost = coins_are_on(ctx);
    // At a real keyboard, a 5 may be part of a name.
    const bool is_typing = input->wants_text && ctx->host.can_type;
    if (input->coins == 0 || ctx->settings.now.coins_per_credit == 0 || is_typing) {
        return;
    }
    coins->flash_ticks = FLASH_TICKS;
    audio_play(ctx->audio, "shell/coin");
    till_add(ctx, (Till){.coins = input->coins, .unspent = input->coins});
}

void coins_draw(Context *ctx, bool is_in_dialog) {
    // A game's own figures fill the edges of its screen, so during a run it shows only when lit.
    const bool is_in_play = ctx->play.running && !is_in_dialog;
    if (!coins_are_on(ctx) || (is_in_play && ctx->coins.flash_ticks == 0)) {
        return;
    }
    const int price = ctx->settings.now.coins_per_credit;
    const int odd = ctx->coins.till.unspent % price;
    Phrase words = lang_count(&ctx->lang, "shell.credits_left", coins_credits(ctx));
    if (coins_credits(ctx) == 0) {
        words = phrase("%s", tr(ctx, "shell.insert_coin"));
    }
    words = odd > 0 ? phrase("🪙 %s · %d/%d", words.text, odd, price)
                    : phrase("🪙 %s", words.text);
    const Space space = shell_space(ctx);
    const bool is_lit = ctx->coins.flash_ticks > 0;
    Text text = {.y = space.h - 12 + ctx->screen.foot / space.scale,
                 .size = 14,
                 .colour = is_lit ? INDIGO : GOLD,
                 .unchecked = true};
    const float swell =
        0.15F * progress((float)ctx->coins.flash_ticks, FLASH_TICKS - 12, FLASH_TICKS);
    const float width = text_size(ctx->gfx, words.text, text).x + 24;
    text.x = 4 + width / 2;
    gfx_push(ctx->gfx, space);
    gfx_panel(ctx->gfx, "shell/pill", rect_around(text.x, text.y, width, COIN_SIGN_HEIGHT), swell,
              is_lit ? GOLD : 0x1b1040d8);
    text_draw(ctx->gfx, words.text, text);
    gfx_pop(ctx->gfx);
}
