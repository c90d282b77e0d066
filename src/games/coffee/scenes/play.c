// A game in progress.
#include "games/coffee/scenes/scenes.h"
#include "shell/toolbar.h"

static const Rect CONTINUE_BUTTON = {100, 126, 120, 36};

typedef struct Match {
    int touch_seat;
    unsigned touched;
} Match;

static int canvas_height(const Context *ctx) {
    return coffee_height(coffee_tuning(ctx->play.session));
}

static void enter(void *self, Context *ctx) {
    Match *match = self;
    play_start(ctx, 0, 0);
    match->touch_seat = ctx->play.session->run.options.seats == 2;
    *coffee_notes(ctx) = (CoffeeNotes){.after_game = true};
    audio_music(ctx->audio, NULL);
}

// With no Start button on the glass, a player who is down gets one in the picture.
static unsigned touch_start(const Match *match, Context *ctx) {
    const Coffee *game = coffee_state(ctx->play.session);
    ctx->ui->space = coffee_canvas_space(ctx, canvas_height(ctx));
    const bool offered =
        input_is_pointing(&ctx->input) && game->players[match->touch_seat].life == LIFE_CONTINUE;
    return offered && coffee_button(ctx, CONTINUE_BUTTON, tr(ctx, "shell.resume")) ? BUTTON_START
                                                                                   : 0;
}

// On a pad, Start brings a player in; for one who is already in, it pauses.
static bool start_pauses(const Context *ctx) {
    const Player *players = coffee_state(ctx->play.session)->players;
    bool pauses = false;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        pauses |=
            players[seat].life == LIFE_ALIVE && (ctx->input.pressed.buttons[seat] & BUTTON_START);
    }
    return pauses && ctx->input.device == DEVICE_PAD;
}

static Next tick(void *self, Context *ctx) {
    Match *match = self;
    const unsigned start = touch_start(match, ctx);
    // The corner buttons may lie over the picture, so a machine with only sticks goes without.
    const bool sticks_only =
        (ctx->launch.cabinet || ctx->launch.handheld) && !input_is_pointing(&ctx->input);
    const Next tools = sticks_only ? STAY : toolbar_tick(ctx, TOOL_PAUSE | TOOL_FAINT, 0);
    if (tools.kind != NEXT_STAY || start_pauses(ctx)) {
        return open_overlay(&pause_scene);
    }
    const bool second_joins = ctx->play.running && coffee_second_asks_in(ctx);
    if (second_joins) {
        settings_lend_keyboard(ctx, true);
        notice_show(ctx, phrase("Nico: %s · %s      Vera: %s · %s", coffee_keys(ctx, 0, false).text,
                                coffee_keys(ctx, 0, true).text, coffee_keys(ctx, 1, false).text,
                                coffee_keys(ctx, 1, true).text)
                             .text);
    }
    match->touched = coffee_touch_read(ctx, canvas_height(ctx));
    const int withheld = coffee_naming_tick(ctx);
    TickInput input = run_idle_input(&ctx->play.session->run);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        unsigned buttons = ctx->input.held.buttons[seat] & ~(unsigned)(BUTTON_UP | BUTTON_DOWN);
        buttons |= seat == 1 && second_joins ? BUTTON_START : 0;
        // Alone at the keyboard, a player may also use what the other games do: A, D and Space.
        buttons |= seat == 0 && ctx->input.layout == LAYOUT_SOLO ? ctx->input.held.spare : 0;
        buttons |= seat == match->touch_seat ? match->touched | start : 0;
        buttons |= ctx->settings.now.autofire ? BUTTON_AUTOFIRE : 0;
        input.buttons[seat] = withheld & 1 << seat ? 0 : (uint16_t)buttons;
    }
    const Next next = play_tick(ctx, input);
    return ctx->play.running ? next : go_to(&coffee_results_scene, TRANSITION_CUT);
}

static void draw(const void *self, Context *ctx) {
    const Match *match = self;
    const int height = canvas_height(ctx);
    coffee_canvas_begin(ctx, height, true);
    coffee_draw_game(ctx->play.session, ctx);
    coffee_draw_buttons(ctx);
    coffee_canvas_end(ctx, height);
    coffee_touch_draw(ctx, height, match->touched);
}

const SceneType coffee_play_scene = {"coffee-play", sizeof(Match), .enter = enter,
                                     .tick = tick,  .draw = draw,  .leave = play_leave};
