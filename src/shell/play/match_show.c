// The half of match.h that reaches the rest of the arcade: the view, sound, rumble and the demos.
#include "shell/context.h"
#include "shell/settings/settings.h"

void match_start_demo(Match *match, Context *ctx, MatchRole role, int index) {
    const char *id = match->game->rules->id;
    Error error = {0};
    if (!match_start_replay(match, role, assets_demo(ctx->assets, id, index), &error)) {
        assets_warn(ctx->assets, error.text, id);
    }
}

void match_show(Match *match, Context *ctx) {
    if (!match->stepped) {
        SDL_memcpy(&match->before, &match->run.state, run_state_size(&match->run));
        match->run.events.count = 0;
    }
    match->game->view_tick(match, ctx);
    match->news.count = 0;
    match->stepped = false;
    match->ticks++;
}

void match_advance(Match *match, Context *ctx) {
    if (!match_is_over(match)) {
        const TickInput idle = run_idle_input(&match->run);
        const TickInput input = match_read(match, &idle);
        if (!match_is_over(match)) { // Reading can find that a replay's inputs have given out.
            match_step(match, &input);
        }
    }
    match_show(match, ctx);
}

void match_sound(const Match *match, Context *ctx, const char *name, SoundPlay how) {
    if (match->role != MATCH_PREVIEW && !match->muted) {
        audio_play_with(ctx->audio, name, how);
    }
}

void match_rumble(const Match *match, Context *ctx, int seat, float strength) {
    if (match->role == MATCH_LIVE && !match->muted && ctx->settings->now.rumble) {
        input_rumble(&ctx->input, seat, strength);
    }
}
