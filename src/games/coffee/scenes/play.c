// A game in progress.
#include "games/coffee/scenes/scenes.h"
#include "shell/cabinet/coins.h"
#include "shell/play/join.h"
#include "shell/play/naming.h"
#include "shell/widgets/toolbar.h"

typedef struct Round {
    PlayRequest request;
    unsigned touched[HEROES]; // The buttons on the screen that are held.
    bool second_asked_in;     // The dialog that shares the keyboard was opened on the last tick.
} Round;

static int canvas_height(const Context *ctx) {
    return coffee_height(coffee_tuning(ctx->play.match));
}

static int mouse_seat(const Context *ctx) {
    const Match *match = ctx->play.match;
    const int lone_player = ctx->input.lone_player;
    return lone_player
               ? lone_player - 1
               : join_pointer_seat(ctx,
                                   match->run.facts.seats & ~match_seats_of(match, SEAT_REMOTE),
                                   MOUSE_POINTER);
}

static void enter(void *self, Context *ctx) {
    const Round *round = self;
    play_begin(ctx, round->request);
    if (!match_is_level(ctx->play.match)) {
        audio_music(ctx->audio, NULL);
    }
}

// With no Start button on the glass, a player who is down gets one in the picture.
static int32_t seats_continuing_by_touch(Context *ctx) {
    const Coffee *game = coffee_state(ctx->play.match);
    const int32_t pointing =
        ctx->input.device == DEVICE_MOUSE ? 1 << mouse_seat(ctx) : coffee_touch_seats(ctx);
    int32_t seats = 0;
    for (int seat = 0; seat < HEROES; seat++) {
        if (game->players[seat].life == LIFE_CONTINUE && input_is_pointing(&ctx->input)) {
            seats |= pointing & 1 << seat;
        }
    }
    return seats && ctx->play.match->role != MATCH_REPLAY &&
                   ui_button(ctx->ui,
                             (UiItem){NAMED(ctx, "shell.resume"), .skin = &coffee_main_skin,
                                      .w = 120, .nudge.y = 24, .pointer_only = true})
               ? seats
               : 0;
}

// On a pad, Start brings a player in; for one who is already in, it pauses.
static bool start_pauses(const Context *ctx) {
    const Player *players = coffee_state(ctx->play.match)->players;
    bool pauses = false;
    for (int seat = 0; seat < HEROES; seat++) {
        pauses |=
            players[seat].life == LIFE_ALIVE && (ctx->input.pressed.buttons[seat] & BUTTON_START);
    }
    return pauses && ctx->input.device == DEVICE_PAD;
}

unsigned coffee_naming_tick(Context *ctx) {
    const Match *match = ctx->play.match;
    // Once nobody is playing, only a name that has been begun goes on. The results ask for the
    // rest.
    const bool goes_on = coffee_state(match)->phase <= PHASE_PLAYING && !match_is_decided(match);
    unsigned seats_out = 0;
    // A crowd's panels are too small to spell in.
    for (int seat = 0; seat < PAIR && !coffee_is_crowded(coffee_state(match)); seat++) {
        const int32_t life = coffee_state(match)->players[seat].life;
        const bool may_name = (goes_on && !ctx->input.scans) || ctx->naming->seats[seat].open;
        if (((life == LIFE_OUT || life == LIFE_ABSENT) && may_name) || !ctx->play.running) {
            seats_out |= 1U << seat;
        }
    }
    return naming_tick(ctx, seats_out);
}

// `starting` has a bit for each seat that has asked to come in by a button or a dialog.
static TickInput read_input(const Round *round, Context *ctx, int32_t starting) {

    const unsigned withheld = coffee_naming_tick(ctx);
    TickInput input = run_idle_input(&ctx->play.match->run);
    for (int seat = 0; seat < HEROES; seat++) {
        unsigned buttons = ctx->input.held.buttons[seat] & ~(unsigned)(BUTTON_UP | BUTTON_DOWN);
        buttons |= round->touched[seat];
        if (starting >> seat & 1) {
            buttons |= BUTTON_START;
        }
        // Alone at the keyboard, a player may also use what the other games do: A, D and Space.
        const bool has_keyboard = ctx->input.lone_player
                                      ? seat == ctx->input.lone_player - 1
                                      : input_keyboard_half(&ctx->input, seat) == 0;
        if (has_keyboard && ctx->input.layout == LAYOUT_SOLO) {
            buttons |= ctx->input.held.spare;
        }
        if (seat == mouse_seat(ctx)) {
            buttons |= coffee_mouse_read(ctx, seat);
        }
        // Fire hurries the countdown, and someone who must find a coin needs all of it.
        if (coins_are_on(ctx->coins) &&
            coffee_state(ctx->play.match)->players[seat].life == LIFE_CONTINUE) {
            buttons &= ~(unsigned)BUTTONS_FIRE;
        }
        if (ctx->settings->now.autofire &&
            (seat < PAIR || (ctx->play.match->run.facts.seats >> seat & 1))) {
            buttons |= BUTTON_AUTOFIRE;
        }
        input.buttons[seat] = withheld & 1U << seat ? 0 : (uint16_t)buttons;
    }
    return input;
}

static Next tick(void *self, Context *ctx) {
    Round *round = self;
    const bool is_touched = ctx->input.device == DEVICE_TOUCH;
    // A window that the picture fills has no room for the toolbar. It lies over a corner for a
    // mouse, and keys go without.
    const bool is_tight = ui_is_wide(ctx->ui) && !coffee_has_room_beside(ctx) && !is_touched;
    const bool has_toolbar =
        input_is_pointing(&ctx->input) || !(is_tight || ctx->host.fills_screen);
    coffee_open_canvas(ctx, canvas_height(ctx), (UiItem){0}, !is_touched);
    const int32_t continuing = seats_continuing_by_touch(ctx);
    coffee_declare_scoreboard(ctx);
    ui_close(ctx->ui);
    coffee_touch_tick(ctx, canvas_height(ctx), round->touched);
    const unsigned placing = is_touched && ui_is_wide(ctx->ui) ? TOOL_UPRIGHT : 0;
    const Next tools = has_toolbar
                           ? coffee_toolbar(ctx, TOOL_PAUSE | placing | (is_tight ? TOOL_FAINT : 0))
                           : STAY;
    if (tools.kind != NEXT_STAY || start_pauses(ctx)) {
        return open_overlay(&pause_scene);
    }
    const bool second_joins = round->second_asked_in && !join_lacks_controls(ctx);
    round->second_asked_in =
        coffee_state(ctx->play.match)->phase <= PHASE_PLAYING && join_is_asked_for_in_run(ctx);
    if (round->second_asked_in) {
        return join_during_run(ctx->game->buttons);
    }
    const Next next = play_tick(ctx, read_input(round, ctx, continuing | second_joins << 1));
    return next_or(next, ctx->play.running ? STAY : go_to(&coffee_results_scene, TRANSITION_CUT));
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    coffee_canvas_begin(ctx, true);
    coffee_draw_played(ctx);
    coffee_canvas_end(ctx);
}

const SceneType coffee_play_scene = {.name = "coffee-play",
                                     SCENE_STATE(Round, request),
                                     .enter = enter,
                                     .tick = tick,
                                     .draw = draw,
                                     .leave = play_leave};
