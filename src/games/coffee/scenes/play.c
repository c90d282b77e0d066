// A game in progress.
#include "games/coffee/scenes/scenes.h"
#include "shell/match/join.h"
#include "shell/widgets/toolbar.h"

static const Rect CONTINUE_BUTTON = {100, 126, 120, 36};

typedef struct Round {
    PlayRequest request;
    int touch_seat;       // The one that the buttons on the screen work.
    unsigned touched;     // Those of them that are held.
    bool second_asked_in; // The dialog that shares the keyboard was opened on the last tick.
} Round;

static int canvas_height(const Context *ctx) {
    return coffee_height(coffee_tuning(ctx->play.match));
}

static void enter(void *self, Context *ctx) {
    Round *round = self;
    play_begin(ctx, round->request);
    round->touch_seat = ctx->play.match->run.options.seats == 2;

    audio_music(ctx->audio, NULL);
}

// With no Start button on the glass, a player who is down gets one in the picture.
static unsigned touch_start(const Round *round, Context *ctx) {
    const Coffee *game = coffee_state(ctx->play.match);
    ctx->ui->space = coffee_canvas_space(ctx, canvas_height(ctx));
    const bool offered =
        input_is_pointing(&ctx->input) && game->players[round->touch_seat].life == LIFE_CONTINUE;
    return offered && coffee_button(ctx, CONTINUE_BUTTON, tr(ctx, "shell.resume")) ? BUTTON_START
                                                                                   : 0;
}

// On a pad, Start brings a player in; for one who is already in, it pauses.
static bool start_pauses(const Context *ctx) {
    const Player *players = coffee_state(ctx->play.match)->players;
    bool pauses = false;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        pauses |=
            players[seat].life == LIFE_ALIVE && (ctx->input.pressed.buttons[seat] & BUTTON_START);
    }
    return pauses && ctx->input.device == DEVICE_PAD;
}

unsigned coffee_naming_tick(Context *ctx) {
    const Match *match = ctx->play.match;
    unsigned seats_out = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const int32_t life = coffee_state(match)->players[seat].life;
        if (life == LIFE_OUT || life == LIFE_ABSENT || match_is_over(match)) {
            seats_out |= 1U << seat;
        }
    }
    return naming_tick(ctx, seats_out);
}

static Next tick(void *self, Context *ctx) {
    Round *round = self;
    const unsigned start = touch_start(round, ctx);
    // The corner buttons may lie over the picture, so a machine with only sticks goes without.
    const bool sticks_only = ctx->host.fills_screen && !input_is_pointing(&ctx->input);
    const Next tools = sticks_only ? STAY : toolbar_tick(ctx, TOOL_PAUSE | TOOL_FAINT, 0);
    if (tools.kind != NEXT_STAY || start_pauses(ctx)) {
        return open_overlay(&pause_scene);
    }
    const bool second_joins = round->second_asked_in && !join_lacks_controls(ctx);
    round->second_asked_in = ctx->play.running && join_is_asked_for(ctx) &&
                             coffee_state(ctx->play.match)->phase <= PHASE_PLAYING;
    if (round->second_asked_in) {
        return join_during_run(BUTTON_LEFT | BUTTON_RIGHT | BUTTONS_FIRE);
    }
    round->touched = coffee_touch_read(ctx, canvas_height(ctx));
    const unsigned withheld = coffee_naming_tick(ctx);
    TickInput input = run_idle_input(&ctx->play.match->run);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        unsigned buttons = ctx->input.held.buttons[seat] & ~(unsigned)(BUTTON_UP | BUTTON_DOWN);
        buttons |= seat == 1 && second_joins ? BUTTON_START : 0;
        // Alone at the keyboard, a player may also use what the other games do: A, D and Space.
        buttons |= seat == 0 && ctx->input.layout == LAYOUT_SOLO ? ctx->input.held.spare : 0;
        buttons |= seat == round->touch_seat ? round->touched | start : 0;
        buttons |= ctx->settings.now.autofire ? BUTTON_AUTOFIRE : 0;
        input.buttons[seat] = withheld & 1U << seat ? 0 : (uint16_t)buttons;
    }
    const Next next = play_tick(ctx, input);
    return ctx->play.running ? next : go_to(&coffee_results_scene, TRANSITION_CUT);
}

static void draw(const void *self, Context *ctx) {
    const Round *round = self;
    const int height = canvas_height(ctx);
    coffee_canvas_begin(ctx, height, true);
    coffee_draw_game(ctx->play.match, ctx);
    coffee_draw_buttons(ctx);
    coffee_canvas_end(ctx, height);
    coffee_touch_draw(ctx, height, round->touched);
}

const SceneType coffee_play_scene = {.name = "coffee-play",
                                     SCENE_STATE(Round, request),
                                     .enter = enter,
                                     .tick = tick,
                                     .draw = draw,
                                     .leave = play_leave};
