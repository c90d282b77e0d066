#include "shell/play/match_show.h"

#include "engine/assets/assets.h"
#include "engine/ui/tree.h"
#include "shell/match/round_view.h"
#include "shell/play/join.h"
#include "shell/players/players.h"
#include "shell/scores/scores.h"
#include "shell/settings/settings.h"

Media media_of(const Context *ctx) {
    const Screen *screen = &ctx->screen;
    // A phone's pixels are too fine for uneven ones to show, and its screen too small to waste.
    const bool is_phone = screen->density >= 2 && fminf(screen->safe.w, screen->safe.h) < 500;
    return (Media){.gfx = ctx->gfx,
                   .audio = ctx->audio,
                   .lang = ctx->lang,
                   .blend = ctx->blend,
                   .safe = screen->safe,
                   .zoom = ui_shell_space(screen->safe).scale,
                   .density = screen->density,
                   .whole_pixels = ctx->settings->now.integer_scale && !is_phone,
                   .is_calm = ctx->settings->now.reduce_effects};
}

// A mouse moves between ticks, and a sight that lagged behind it would be felt.
Media match_media(const Match *match, const Context *ctx) {
    const Input *input = &ctx->input;
    const ScoreTable table = score_table_of_run(&match->run);
    const Score *best = scores_at(ctx->scores, &table, 0);
    const int32_t seats = match->run.facts.seats & match_seats_of(match, SEAT_LOCAL);
    Media media = media_of(ctx);
    media.best_score = best ? best->score : 0;
    if (match->role == MATCH_LIVE && seats && input->device == DEVICE_MOUSE &&
        input->mouse_inside && !ctx->covered) {
        media.aimed_seats = 1 << join_pointer_seat(ctx, seats, MOUSE_POINTER);
        media.aim = input->pointers[MOUSE_POINTER].at;
    }
    return media;
}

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
        if (match->ghost) {
            SDL_memcpy(&match->ghost->before, &match->ghost->run.state,
                       run_state_size(&match->run));
        }
    }
    Media media = media_of(ctx);
    media.is_by_ear = match->role == MATCH_LIVE && players_current(ctx->players).help.by_ear;
    (match_is_round(match) ? round_view_tick : match->game->view_tick)(match, &media);
    if (match->role == MATCH_LIVE && !match->muted && ctx->settings->now.rumble) {
        input_rumble(&ctx->input, match->rumbles);
    }
    SDL_zeroa(match->rumbles);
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

void match_draw(const Match *match, const Context *ctx, Rect area) {
    const Media media = match_media(match, ctx);
    (match_is_round(match) ? round_view_draw : match->game->view_draw)(match, &media, area);
}

float match_declare_hud(const Match *match, Context *ctx) {
    Hud (*const view_hud)(const Match *, const Media *) =
        match_is_round(match) ? round_view_hud : match->game->view_hud;
    if (!view_hud) {
        return 0;
    }
    const Media media = media_of(ctx);
    const Hud hud = view_hud(match, &media);
    float top = 0;
    ui_open_pinned(ctx->ui, (UiItem){0}, hud.space);
    for (const Readout *readout = hud.list; readout < hud.list + MOST_READOUTS; readout++) {
        if (!readout->key) {
            continue;
        }
        const Phrase whose =
            readout->player ? lang_count(&ctx->lang, "shell.player", readout->player) : (Phrase){0};
        const Rect place = space_rect_out(hud.space, readout->rect);
        ui_text(ctx->ui, (UiItem){.id = ui_id_of(readout->key),
                                  .number = readout->player,
                                  .label = phrase("%s%s%s", whose.text, readout->player ? ": " : "",
                                                  tr(ctx, readout->key))
                                               .text,
                                  .value = phrase("%d", (int)readout->value).text,
                                  .rect = readout->rect});
        if (rect_centre(readout->rect).x > hud.space.w / 2 && readout->rect.y < hud.space.h / 4) {
            top = fmaxf(top, place.y + place.h - media.safe.y);
        }
    }
    ui_close(ctx->ui);
    return top;
}
