// Name entry on a player's panel, while the other plays on.
#include "games/coffee/scenes/scenes.h"

// It is deaf at first, so that fire still being hammered enters nothing; and it gives up in the
// end, so that a cabinet is never left waiting.
enum { DEAF_TICKS = 45, PATIENCE = 30 * TICKS_PER_SECOND, REPEAT_DELAY = 18, REPEAT_EVERY = 5 };

static unsigned read_buttons(PlayerView *view, const Input *input, int seat) {
    const unsigned turning =
        input->held.buttons[seat] & (BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN);
    view->turning_ticks = turning ? view->turning_ticks + 1 : 0;
    const bool repeats =
        view->turning_ticks > REPEAT_DELAY && view->turning_ticks % REPEAT_EVERY == 0;
    return input->pressed.buttons[seat] | (repeats ? turning : 0);
}

static void run_entry(Context *ctx, PlayerView *view, int seat) {
    const unsigned pressed =
        ++view->naming_ticks > DEAF_TICKS ? read_buttons(view, &ctx->input, seat) : 0;
    if (pressed) {
        view->naming_ticks = DEAF_TICKS;
        audio_play(ctx->audio, pressed & BUTTONS_FIRE ? "shell/type" : "shell/focus");
    }
    if (name_entry_steer(&view->name, pressed) || view->naming_ticks > PATIENCE) {
        play_set_name(ctx, seat, name_entry_text(&view->name).text);
        audio_play(ctx->audio, "shell/press");
    }
}

int coffee_naming_tick(Context *ctx) {
    const Session *session = ctx->play.session;
    int busy = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        PlayerView *view = &((CoffeeView *)session->view)->players[seat];
        const bool out =
            coffee_state(session)->players[seat].life == LIFE_OUT || session_is_over(session);
        const bool wanted = out && ctx->play.placings[seat].unnamed;
        if (wanted && !view->naming) {
            view->name = name_entry_start(ctx->settings.now.name);
            view->naming_ticks = 0;
            audio_play(ctx->audio, "shell/record");
        }
        // The seat stays withheld until the button that ended the entry is let go.
        const bool lingering = view->naming_ticks > 0 && ctx->input.held.buttons[seat];
        view->naming = wanted;
        if (wanted) {
            run_entry(ctx, view, seat);
        } else if (!lingering) {
            view->naming_ticks = 0;
        }
        busy |= (wanted || lingering) << seat;
    }
    return busy;
}
