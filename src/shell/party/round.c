// A round of the party, in any game. It turns each entrant's controller into their seat's input,
// lets a bot stand in for whoever is not there, and gives the result to the cup.
#include "engine/input/sight.h"
#include "shell/launch.h"
#include "shell/match/round_view.h"
#include "shell/online/online.h"
#include "shell/party/entrants.h"
#include "shell/players/seats.h"
#include "shell/widgets/toolbar.h"

typedef struct RoundScene {
    PlayRequest request;
    Lineup lineup;
    int index; // Of the round in its cup.
    bool is_scored, keeps_replay, needs_briefing;
    int32_t people; // A bit for each seat that someone here has.
    int pointer_seat;
    int steering_pointer; // From 1: the finger that leads a walker.
    Sight sights[MAX_PLAYERS];
    Bot bot;
    Company company[MAX_PLAYERS]; // As it was before.
} RoundScene;

static Entrant *entrant_in(const RoundScene *round, const Context *ctx, int seat) {
    const int index = round->lineup.entrants[seat];
    return index == NO_ENTRANT ? NULL : &ctx->cup->cup.entrants[index];
}

// A run that is not the cup's, such as a far host's or one that was asked for by its number.
static void adopt(Context *ctx) {
    const Run *run = &ctx->play.match->run;
    const Online *online = ctx->online;
    Cup *cup = &ctx->cup->cup;
    party_improvise(ctx, 1, run->options.seats,
                    online->in_match ? online_people_seats(online, MAX_PLAYERS)
                                     : seats_first(int_max(1, ctx->launch->players)));
    cup->rounds[cup->round].stage = run->options.stage;
    SDL_strlcpy(cup->rounds[cup->round].game, run->rules->id, PROGRESS_NAME_SIZE);
}

// The mouse is its entrant's. If it is nobody's, it is for whoever has least else to play with.
static void seat_people(RoundScene *round, Context *ctx) {
    round->pointer_seat = NO_SEAT;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const Entrant *entrant = entrant_in(round, ctx, seat);
        const bool is_person =
            entrant && entrant->kind < BY_BOT && (round->lineup.seats >> seat & 1);
        round->people |= is_person << seat;
        seats_assign(ctx->players, seat, is_person ? entrant->player : NULL,
                     (Assistance){.assists = is_person ? entrant->assists : 0});
        if (is_person && (entrant->kind == BY_POINTER ||
                          (entrant->kind == BY_ANY && !pads_seated(&ctx->input.pads, seat) &&
                           (round->pointer_seat == NO_SEAT ||
                            input_keyboard_half(&ctx->input, round->pointer_seat) != NO_SEAT)))) {
            round->pointer_seat = seat;
        }
    }
    const Entrant *alone = seats_count(round->people) == 1
                               ? entrant_in(round, ctx, seats_lowest(round->people))
                               : NULL;
    if (alone && alone->kind == BY_KEYS) {
        round->pointer_seat = seats_lowest(round->people);
    }
}

static void enter(void *self, Context *ctx) {
    RoundScene *round = self;
    if (!ctx->game->party) {
        return;
    }
    round->request.mode = "party";
    round->request.seats = round->request.seed ? round->request.seats : ALL_SEATS;
    SDL_memcpy(round->company, ctx->players->company, sizeof round->company);
    play_begin(ctx, round->request);
    Match *match = ctx->play.match;
    if (ctx->online->in_match || !party_is_playing(ctx, &match->run)) {
        adopt(ctx);
    }
    round->index = ctx->cup->cup.round;
    round->lineup = cup_lineup(&ctx->cup->cup);
    round->lineup.seats = match->run.options.seats;
    entrants_seat_devices(ctx, &round->lineup);
    seat_people(round, ctx);
    round->needs_briefing = ctx->online->in_match && ctx->online->peer.role == ROLE_GUEST &&
                            ctx->online->peer.ledger.homes[ROLE_GUEST].count <= INPUT_DELAY;
    round->bot = run_bot(&match->run, BOT_NOVICE);
    EACH_FIGURE(const Figure, figure, party_of(match)) {
        round->sights[figure->seat].at =
            (Point){fixed_to_float(figure->aim.x), fixed_to_float(figure->aim.y)};
    }
    audio_music(ctx->audio, phrase("%s/party", ctx->game->rules->id).text);
}

// A guest keeps any assists that they turned on in the pause menu.
static void leave(void *self, Context *ctx) {
    RoundScene *round = self;
    if (!round->lineup.seats) {
        return;
    }
    play_leave(self, ctx);
    if (round->keeps_replay) {
        kept_cup_put_replay(ctx->cup, ctx->storage, round->index, match_replay(ctx->play.match));
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        Entrant *entrant = entrant_in(round, ctx, seat);
        if ((round->people >> seat & 1) && !entrant->player[0]) {
            entrant->assists = seats_player(ctx->players, seat).help.assists;
        }
    }
    SDL_memcpy(ctx->players->company, round->company, sizeof round->company);
    input_return_seats(&ctx->input);
}

// A walker follows the mouse, or the first finger down, and any click or tap fires.
static unsigned read_pointers(RoundScene *round, const Context *ctx, bool is_aimed) {
    const Input *input = &ctx->input;
    const Space field = space_fit(ctx->screen.safe, PARTY_WIDTH, PARTY_HEIGHT);
    const bool is_only_control = input_keyboard_half(input, round->pointer_seat) == NO_SEAT;
    Sight *sight = &round->sights[round->pointer_seat];
    unsigned buttons = 0;
    if (round->steering_pointer &&
        !pointer_is_active(&input->pointers[round->steering_pointer - 1])) {
        round->steering_pointer = 0;
    }
    for (int i = 0; i < MAX_POINTERS; i++) {
        const Pointer *pointer = &input->pointers[i];
        const bool is_pressed = pointer->pressed && !pointer->claimed;
        if (pointer_is_active(pointer) && (!round->steering_pointer || (is_pressed && is_aimed))) {
            round->steering_pointer = i + 1;
        }
        const bool hovers = i == MOUSE_POINTER && input->mouse_inside &&
                            (is_only_control || input->device == DEVICE_MOUSE) &&
                            input->device != DEVICE_TOUCH;
        if (hovers || round->steering_pointer == i + 1 || (i >= GUN_POINTER && pointer->moved)) {
            sight->at = space_point_in(field, is_pressed ? pointer->start : pointer->at);
            buttons |= BUTTON_POINTER;
        }
        buttons |= is_pressed ? BUTTON_PRESS : 0;
    }
    return buttons;
}

static void read_person(RoundScene *round, const Context *ctx, int seat, TickInput *tick) {
    const Input *input = &ctx->input;
    const bool is_aimed = round_of(ctx->play.match)->controls == CONTROLS_AIM;
    const bool has_spare_keys =
        input_keyboard_half(input, seat) == 0 && input->layout == LAYOUT_SOLO;
    const unsigned held = input->held.buttons[seat] | (has_spare_keys ? input->held.spare : 0);
    unsigned buttons = held & (BUTTONS_FIRE | (is_aimed ? 0 : BUTTON_LEFT | BUTTON_RIGHT));
    Sight *sight = &round->sights[seat];
    if (is_aimed) {
        sight_steer(sight, input, seat, false, (Rect){0, 0, PARTY_WIDTH, PARTY_HEIGHT});
        buttons |= BUTTON_POINTER;
    }
    if (seat == round->pointer_seat) {
        buttons |= read_pointers(round, ctx, is_aimed);
    }
    tick->buttons[seat] = (uint16_t)(buttons | (unsigned)entrant_in(round, ctx, seat)->assists);
    tick->pointers[seat] =
        (TickPointer){.x = (uint16_t)clamp(roundf(sight->at.x), 0, PARTY_WIDTH),
                      .y = (uint16_t)clamp(roundf(sight->at.y), 0, PARTY_HEIGHT)};
}

static bool is_played_by_person(const RoundScene *round, const Context *ctx, int seat) {
    const Entrant *entrant = entrant_in(round, ctx, seat);
    if (!(round->people >> seat & 1)) {
        return false;
    }
    const bool has_control = seat == round->pointer_seat || pads_seated(&ctx->input.pads, seat) ||
                             input_keyboard_half(&ctx->input, seat) != NO_SEAT;
    return has_control && !entrant_is_away(ctx, entrant);
}

// Bots play through this home's input, so that a far home needs none of its own. They play down to
// a child, unless it is passed round and must be the same for all.
static TickInput read_input(RoundScene *round, Context *ctx) {
    const Cup *cup = &ctx->cup->cup;
    const Run *run = &ctx->play.match->run;
    if ((run_assists(run) & ASSIST_PEQUES) && !cup->is_passed) {
        round->bot.skill = BOT_CHILD;
    }
    TickInput tick = run_bot_input(run, &round->bot);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (is_played_by_person(round, ctx, seat)) {
            read_person(round, ctx, seat, &tick);
        } else {
            round->sights[seat].at = (Point){tick.pointers[seat].x, tick.pointers[seat].y};
        }
        if (entrant_in(round, ctx, seat) && !round->is_scored &&
            cup_helps(cup, round->lineup.entrants[seat])) {
            tick.buttons[seat] |= ASSIST_REACH | ASSIST_HEARTS;
        }
    }
    return tick;
}

// The result is kept on the tick that decides it, as the run's own is.
static void score(RoundScene *round, Context *ctx) {
    const Match *match = ctx->play.match;
    if (!round->is_scored && match_is_decided(match)) {
        round->is_scored = true;
        round->keeps_replay =
            cup_score(&ctx->cup->cup, (const void *)&match_confirmed_run(match)->state);
        if (round->keeps_replay) {
            kept_cup_put_replay(ctx->cup, ctx->storage, round->index, match_replay(match));
        }
        party_keep(ctx);
    }
}

static Next tick(void *self, Context *ctx) {
    RoundScene *round = self;
    if (!round->lineup.seats) {
        return go_to(ctx->game->menu, TRANSITION_CUT);
    }
    const Match *match = ctx->play.match;
    const bool asks_for_pause =
        ctx->input.device == DEVICE_PAD && (intent_any_seat(&ctx->input.pressed) & BUTTON_START);
    ctx->hide_cursor = round_of(match)->controls == CONTROLS_AIM || round->pointer_seat == NO_SEAT;
    entrants_seat_devices(ctx, &round->lineup);
    Next next = asks_for_pause ? open_overlay(&pause_scene) : entrants_miss_phones(ctx);
    if (round->needs_briefing && !ctx->covered) {
        round->needs_briefing = false;
        next = open_overlay(&briefing_scene);
    }
    if (next.kind == NEXT_STAY) {
        next = play_tick(ctx, read_input(round, ctx));
    }
    score(round, ctx);
    next = next_or(next, ctx->play.running
                             ? STAY
                             : go_to(cup_is_going(&ctx->cup->cup) ? &cup_scene : &podium_scene,
                                     TRANSITION_FADE));
    match_declare_hud(match, ctx);
    return next_or(
        next,
        toolbar_tick(ctx, TOOL_PAUSE | (ui_is_wide(ctx->ui) ? TOOL_UPRIGHT | TOOL_FAINT : 0), 0));
}

// Whoever a bot is standing in for has its face for the while.
static void draw(const void *self, Context *ctx) {
    const RoundScene *round = self;
    Media media = party_media(ctx, &round->lineup);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if ((round->people >> seat & 1) && !is_played_by_person(round, ctx, seat)) {
            media.faces[seat] = entrant_picture(&(Entrant){0});
        }
    }
    if (round->lineup.seats) {
        round_view_draw(ctx->play.match, &media, ctx->screen.bounds);
    }
}

const SceneType round_scene = {.name = "round",
                               SCENE_STATE(RoundScene, request),
                               .enter = enter,
                               .tick = tick,
                               .draw = draw,
                               .leave = leave};
