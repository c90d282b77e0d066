// What a run leaves behind: its entries in the tables, and its replay.
#include "shell/context.h"

void play_save_replay(Context *ctx, bool at_end) {
    const Play *play = &ctx->play;
    Writer file = {.data = memory_new(REPLAY_MAX_BYTES, 1), .capacity = REPLAY_MAX_BYTES};
    Error error = {0};
    if (recorder_write(play->recorder, &play->session->run, OUTCOME_QUIT, &file, &error)) {
        const Bytes bytes = {file.data, file.size};
        const int lock = storage_lock(&ctx->storage);
        if (play->placings[0].placed || play->placings[1].placed) {
            storage_write(&ctx->storage, phrase("replays/%s", play->replay_name).text, bytes);
        }
        if (at_end) {
            storage_write(&ctx->storage, "replays/last.replay", bytes);
            storage_write(&ctx->storage,
                          phrase("replays/last-%s.replay", play->session->game->rules->id).text,
                          bytes);
        }
        platform_unlock(lock);
        if (at_end && ctx->launch.record[0]) {
            platform_save(ctx->launch.record, bytes, &error);
        }
    }
    if (error.text[0]) {
        SDL_Log("%s", error.text);
    }
    free(file.data);
}

void play_enter_score(Context *ctx, const Event *final_score) {
    Play *play = &ctx->play;
    const Run *run = &play->session->run;
    Score score = {
        .table = play_current_table(ctx),
        .score = final_score->value,
        .player = final_score->player + 1,
        .last_tick = (int32_t)run->tick,
        .speed = play->slowest,
    };
    SDL_Time now = 0;
    SDL_DateTime date = {0};
    SDL_GetCurrentTime(&now);
    SDL_TimeToDateTime(now, &date, true);
    SDL_snprintf(score.date, sizeof score.date, "%04d-%02d-%02d", date.year, date.month, date.day);
    SDL_strlcpy(score.name, ctx->settings.now.name, sizeof score.name);
    SDL_strlcpy(score.replay, play->replay_name, sizeof score.replay);

    const int place = scores_add(&ctx->scores, &score);
    if (place < 0) {
        return;
    }
    for (Placing *earlier = play->placings; earlier < play->placings + MAX_PLAYERS; earlier++) {
        earlier->place += earlier->placed && earlier->place >= place;
    }
    Placing *own = &play->placings[final_score->player];
    *own = (Placing){
        .placed = true, .unnamed = true, .place = own->placed ? SDL_min(place, own->place) : place};
    play_save_replay(ctx, false);
}

ScoreTable play_current_table(Context *ctx) {
    const Session *session = ctx->play.session;
    const Rules *rules = ctx->game->rules;
    const bool ours = session && session->game == ctx->game;
    const int variant = ours ? session->run.status.variant : 0;
    if (ours && ctx->play.running) {
        return score_table(rules, session->run.options.difficulty, session->run.options.preset,
                           variant);
    }
    if (play_is_challenge(ctx)) {
        return score_table(rules, ctx->play.challenge.difficulty, ctx->play.challenge.preset, 0);
    }
    const GameSettings *settings = settings_for_game(ctx);
    return score_table(rules, settings->difficulty, settings->preset, variant);
}

void play_set_name(Context *ctx, int seat, const char *name) {
    ctx->play.placings[seat].unnamed = false;
    scores_rename(&ctx->scores, ctx->play.replay_name, seat + 1, name);
    SDL_strlcpy(ctx->settings.now.name, name, sizeof ctx->settings.now.name);
    settings_changed(ctx);
}
