#include "shell/play/party.h"

#include "shell/launch.h"
#include "shell/online/online.h"
#include "shell/play/resume.h"
#include "shell/players/players.h"
#include "shell/settings/lock.h"

enum { PHONES_WAIT_SECONDS = 3 * 60 * 60 };

static bool may_be_drawn(const Context *ctx, const Game *game, const Game *only_game) {
    only_game = lock_only_game(ctx->lock) ? lock_only_game(ctx->lock) : only_game;
    return game->party && (!only_game || game == only_game);
}

bool party_is_offered(const Context *ctx) {
    bool is_offered = false;
    for (const Game *const *game = ctx->games; *game; game++) {
        is_offered |= may_be_drawn(ctx, *game, NULL);
    }
    const Cup *cup = &ctx->cup->cup;
    for (int i = cup->round; i < cup->round_count && !ctx->cup->is_passing; i++) {
        is_offered &= may_be_drawn(ctx, games_find(ctx->games, cup->rounds[i].game), NULL);
    }
    return is_offered;
}

// A page has them through its site's server, and a desktop through one of its own.
bool party_can_have_phones(const Context *ctx) {
    return ctx->host.serves_house || online_is_offered(ctx->online);
}

static void start_phones(Context *ctx) {
    const CupCouch *couch = &ctx->cup->couch;
    phones_start(ctx->phones, ctx->host.serves_house ? NULL : &ctx->online->server, couch->pass);
    for (int face = 1; face <= PHONE_FACES && ctx->phones->is_on; face++) {
        if (couch->phones[face - 1]) {
            phones_admit(ctx->phones, face, couch->phones[face - 1]);
        }
    }
}

void party_ask_for_phones(Context *ctx) {
    if (!ctx->phones->is_on && lock_allows(ctx->lock)) {
        start_phones(ctx);
    }
}

LOADED_LATER void party_load(Context *ctx) {
    KeptCup *kept = ctx->cup;
    kept_cup_load(kept, ctx->storage, ctx->games);
    const bool has_phones = kept->couch.pass.code.digits[0] && !ctx->host.serves_house &&
                            online_is_offered(ctx->online) &&
                            records_now(ctx->records) - kept->saved < PHONES_WAIT_SECONDS;
    if (has_phones) {
        start_phones(ctx);
    } else {
        kept->couch = (CupCouch){0};
    }
    for (int i = 0; i < kept->cup.entrant_count && !has_phones && cup_is_going(&kept->cup); i++) {
        kept->misses_phones |= kept->cup.entrants[i].kind == BY_PHONE;
    }
    if (!has_phones && kept->saved && !cup_is_going(&kept->cup)) {
        kept->cup = (Cup){.length = CUP_STEP};
        kept_cup_save(kept, ctx->storage);
    }
}

static CupCouch present_couch(const Phones *phones) {
    CupCouch couch = {0};
    for (int i = 0; i < PHONE_FACES && !phones->house.process; i++) {
        couch.phones[i] = phones->guests[i].id;
    }
    if (phones_count(phones) > 0 && !phones->house.process) {
        couch.pass = phones->pass;
    }
    return couch;
}

// The house's server has another port next time, so its phones must scan the code again anyway.
void party_keep(Context *ctx) {
    KeptCup *kept = ctx->cup;
    kept->couch = present_couch(ctx->phones);
    kept->saved = records_now(ctx->records);
    if (!ctx->host.is_public) {
        kept_cup_save(kept, ctx->storage);
    }
}

LOADED_LATER void party_hear_phones(Context *ctx, const SceneType *top) {
    phones_tick(ctx->phones, top != &unlock_scene && !lock_is_passed(ctx->lock));
    const CupCouch now = present_couch(ctx->phones);
    if (SDL_memcmp(now.phones, ctx->cup->couch.phones, sizeof now.phones) != 0) {
        party_keep(ctx);
    }
}

static PhoneLayout layout_of(const Match *match) {
    static const PhoneLayout of_rounds[] = {[CONTROLS_ARROWS] = PHONE_HAS_ARROWS,
                                            [CONTROLS_ARROWS_AND_FIRE] = PHONE_WALKS_AND_FIRES,
                                            [CONTROLS_AIM] = PHONE_AIMS};
    const Game *game = match->game;
    if (match_is_round(match)) {
        return of_rounds[run_mode(&match->run).rounds[match->run.options.stage - 1]->controls];
    }
    if (game->is_aimed) {
        return PHONE_AIMS;
    }
    if (!game->buttons || (game->buttons & (BUTTON_UP | BUTTON_DOWN))) {
        return PHONE_WORKS_MENU;
    }
    if (game->buttons & BUTTON_FIRE_LEFT) {
        return PHONE_FIRES_THREE_WAYS;
    }
    return game->buttons & BUTTON_FIRE ? PHONE_WALKS_AND_FIRES : PHONE_HAS_ARROWS;
}

// In a game for one, as online with one here, any phone is that player's.
LOADED_LATER void party_show_phones(Context *ctx, const SceneType *top) {
    const Match *match = ctx->play.match;
    const bool is_playing = ctx->play.running && top == ctx->base && match->role == MATCH_LIVE;
    PhoneLayout layout = is_playing ? layout_of(match) : PHONE_WORKS_MENU;
    int32_t seats = EVERY_PHONE;
    if (top == &unlock_scene || lock_is_passed(ctx->lock)) {
        layout = PHONE_IS_NOT_HEEDED;
    } else if (is_playing && run_mode(&match->run).max_players > 1 && !ctx->input.lone_player) {
        seats = match_seats_of(match, SEAT_LOCAL);
    }
    ctx->phones->dealt_faces = 0;
    for (int i = 0; i < ctx->cup->cup.entrant_count && !ctx->cup->is_passing; i++) {
        const Entrant *entrant = &ctx->cup->cup.entrants[i];
        ctx->phones->dealt_faces |= entrant->kind != BY_PHONE ? (1 << entrant->face) >> 1 : 0;
    }
    phones_show(ctx->phones, layout, seats, ctx->lang.code);
}

static void draw_rounds(Context *ctx) {
    const Game *games[MAX_GAMES + 1] = {0};
    int count = 0;
    for (const Game *const *game = ctx->games; *game; game++) {
        if (may_be_drawn(ctx, *game, ctx->cup->only_game)) {
            games[count++] = *game;
        }
    }
    kept_cup_free_replays(ctx->cup);
    cup_begin(&ctx->cup->cup, games,
              ctx->launch->has_seed ? ctx->launch->seed : rng_next(&ctx->rng));
}

void party_begin(Context *ctx) {
    cup_clear(&ctx->cup->cup);
    ctx->cup->is_passing = false;
    draw_rounds(ctx);
    party_keep(ctx);
}

// Those of the seats that are played in this home.
static int32_t seats_here(const Context *ctx) {
    const Online *online = ctx->online;
    if (online->in_match) {
        return rollback_local_seats(&online->rollback);
    }
    return online_can_host(online) ? ALL_SEATS & ~online_guest_seats(online, MAX_PLAYERS)
                                   : ALL_SEATS;
}

void party_improvise(Context *ctx, int32_t length, int32_t seats, int32_t people) {
    Cup *cup = &ctx->cup->cup;
    const HomeNote *note = &ctx->online->peer.notes[ROLE_HOST];
    const bool is_told = ctx->online->in_match && note->cup_rounds > 0;
    const int32_t here = seats_here(ctx);
    if (!is_told || !ctx->cup->is_passing || cup->round_count != note->cup_rounds ||
        cup->round != note->cup_round) {
        *cup = (Cup){.length = is_told ? note->cup_rounds : length};
        ctx->cup->only_game = NULL;
        draw_rounds(ctx);
        cup->round = is_told ? note->cup_round : 0;
    }
    ctx->cup->is_passing = true;
    cup->lacks_bots = seats != ALL_SEATS;
    cup->entrant_count = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const bool is_person = people >> seat & 1;
        Entrant entrant = {.kind = is_person ? BY_ANY : BY_BOT,
                           .device = seat,
                           .face = is_person * (seat + 1),
                           .points = is_told * note->cup_points[seat]};
        entrant.kind = here >> seat & 1 ? entrant.kind : BY_FAR_HOME;
        if (seat == seats_lowest(people & here)) {
            SDL_strlcpy(entrant.player, players_current(ctx->players).player, RECORD_ID_SIZE);
        }
        if (seats >> seat) {
            cup->entrants[cup->entrant_count++] = entrant;
        }
    }
}

static void tell_far_home(Context *ctx) {
    const Cup *cup = &ctx->cup->cup;
    HomeNote *note = &ctx->online->peer.own_note;
    note->cup_rounds = cup->round_count;
    note->cup_round = cup->round;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        note->cup_points[seat] = cup->entrants[seat].points;
    }
}

// In a cabinet, the first round pays for the whole cup.
Next party_play_round(Context *ctx) {
    const Cup *cup = &ctx->cup->cup;
    const CupRound *round = &cup->rounds[cup->round];
    const Lineup lineup = cup_lineup(cup);
    PlayRequest request = {
        .mode = "party", .seats = lineup.seats, .stage = round->stage, .seed = cup_round_seed(cup)};
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const int entrant = lineup.entrants[seat];
        const bool is_bot = entrant == NO_ENTRANT || cup->entrants[entrant].kind == BY_BOT;
        request.unpaid_seats |= (is_bot || cup->round > 0) << seat;
    }
    if (online_can_host(ctx->online)) {
        tell_far_home(ctx);
    }
    play_choose_game(ctx, games_find(ctx->games, round->game));
    return play_go(ctx, request, TRANSITION_FADE);
}

bool party_is_playing(const Context *ctx, const Run *run) {
    const Cup *cup = &ctx->cup->cup;
    return cup_is_going(cup) && run->options.seed == cup_round_seed(cup) &&
           run->options.seats == cup_lineup(cup).seats;
}

LOADED_LATER bool party_is_asked_for(const Context *ctx, PlayRequest request) {
    if (ctx->resume->is_ready) {
        return match_is_round(ctx->resume->match);
    }
    const int mode =
        ctx->online->match_is_due ? ctx->online->due_mode : play_chosen_mode(ctx, request.mode);
    return rules_mode(ctx->game->rules, mode).rounds != NULL;
}
