// The half of play.h that works a run once it has begun. It knows nothing of who is listening.
#include "shell/play/play.h"

#include "shell/notices.h"
#include "shell/play/assisted_input.h"
#include "shell/play/ghost.h"
#include "shell/players/seats.h"

static bool is_for_one(const Match *match) {
    return run_mode(&match->run).max_players == 1;
}

unsigned play_held_buttons(const Context *ctx, int seat) {
    if (is_for_one(ctx->play.match)) {
        return seat == 0 ? ctx->input.held.solo : 0;
    }
    return ctx->input.held.buttons[seat];
}

static bool wants_pause(const Context *ctx) {
    const Match *match = ctx->play.match;
    const Input *input = &ctx->input;
    const bool interrupted = match->role == MATCH_LIVE && ctx->play.pause_due;
    // With one player, Start has no one to bring in, so it pauses.
    const bool start_pauses =
        is_for_one(match) && input->device == DEVICE_PAD && (input->pressed.solo & BUTTON_START);
    return interrupted || start_pauses || (input->actions & ACTION_PAUSE);
}

static void tell_whether_beaten(Context *ctx, const Match *match) {
    const int32_t beat = match->terms.beat;
    if (beat > 0) {
        const char *key =
            match->run.status.score > beat ? "shell.challenge_won" : "shell.challenge_lost";
        notice_show(ctx->notices, lang_count(&ctx->lang, key, beat).text);
    }
}

Next play_tick(Context *ctx, TickInput local) {
    Play *play = &ctx->play;
    Match *match = play->match;
    if (match->ghost) {
        ghost_declare_gap(ctx, match);
    }
    if (ctx->covered) {
        return STAY;
    }
    if (!play->running) {
        match_show(match, ctx);
        return STAY;
    }
    const int newcomer = match_is_round(match) ? NO_SEAT : seats_next_to_ask(ctx->players, match);
    if (newcomer != NO_SEAT) {
        const SeatRequest request = {.seat = newcomer};
        Next next = open_overlay(&who_scene);
        next.is_unasked = match->run.tick > 0;
        return WITH(next, request);
    }
    if (play->first_dialog) {
        const Next dialog = open_overlay(play->first_dialog);
        play->first_dialog = NULL;
        return dialog;
    }
    if (wants_pause(ctx) || assisted_input_apply(ctx, &local)) {
        return open_overlay(&pause_scene);
    }

    Next next = STAY;
    if (play->pace) {
        next = play->pace(ctx, &local);
    } else {
        match->recorder->speed = int_min(match->recorder->speed, seats_speed(ctx->players, match));
        const TickInput input = match_read(match, &local);
        match_step(match, &input);
    }
    match_show(match, ctx);
    if (play->pace || !match_is_over(match)) {
        return next;
    }
    tell_whether_beaten(ctx, match);
    play_leave(NULL, ctx);
    return play->last_dialog ? open_overlay(play->last_dialog) : STAY;
}

void play_leave(void *scene, Context *ctx) {
    (void)scene;
    if (ctx->play.running) {
        match_tell_ended(ctx->play.match);
    }
    ctx->play.running = ctx->input.seats_locked = false;
    ctx->play.pace = NULL;
}
