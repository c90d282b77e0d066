#include "shell/screening.h"

#include "shell/context.h"

static const Game *verified_game(const Context *ctx, Bytes file, Error *error) {
    Replay replay;
    if (!replay_open(&replay, file, error)) {
        return NULL;
    }
    const Game *const *game = ctx->games;
    while (*game && SDL_strcasecmp((*game)->rules->id, replay.game) != 0) {
        game++;
    }
    if (!*game) {
        error_add(error_of(error, ERROR_NEWER), "there is no game '%.40s'", replay.game);
        return NULL;
    }
    Run *run = NEW(Run);
    const bool ok =
        replay_start(&replay, (*game)->rules, run, error) && replay_verify(&replay, run, error);
    free(run);
    return ok ? *game : NULL;
}

static Next refuse(Context *ctx, const Error *error) {
    const ErrorSummary cause = error_summarise(error, "");
    SDL_Log("%s", error->text);
    notice_show_error(ctx, "shell.bad_replay", &cause);
    audio_play(ctx->audio, "shell/deny");
    return STAY;
}

Next screening_open(Context *ctx, Bytes file) {
    Screening *screening = &ctx->screening;
    Error error = {0};
    const Game *game = verified_game(ctx, file, &error);
    if (!game) {
        return refuse(ctx, &error);
    }
    if (lock_only_game(ctx) && game != lock_only_game(ctx)) {
        notice_show(ctx, phrase("🔒 %s", tr(ctx, "shell.lock")).text);
        return STAY;
    }
    const bool from_its_game =
        !ctx->base->gameless && ctx->base != &viewer_scene && game == ctx->game;
    blob_free(&screening->file);
    *screening = (Screening){blob_copy(file), game, .back = from_its_game ? game->menu : NULL};
    return go_to(&viewer_scene, TRANSITION_FADE);
}

Next screening_open_path(Context *ctx, const char *path) {
    Blob file;
    Error error = {0};
    const Next next = platform_read(path, REPLAY_MAX_BYTES, &file, &error) == READ_OK
                          ? screening_open(ctx, blob_bytes(file))
                          : refuse(ctx, &error);
    blob_free(&file);
    return next;
}

static Next open_saved(Context *ctx, const char *name) {
    Blob file = {0};
    const StoragePath path = storage_path(&ctx->storage, phrase("replays/%s", name).text);
    if (!scores_is_replay_name(name) ||
        platform_read(path.text, REPLAY_MAX_BYTES, &file, &(Error){0}) != READ_OK) {
        notice_show(ctx, tr(ctx, "shell.no_replay"));
        return STAY;
    }
    const Next next = screening_open(ctx, blob_bytes(file));
    blob_free(&file);
    return next;
}

Next screening_open_entry(Context *ctx, const Score *score) {
    const Next next = open_saved(ctx, score->replay);
    ctx->screening.marked_tick = (uint32_t)score->last_tick;
    return next;
}

static bool is_saved_run_of(const Context *ctx, const char *name, const Game *game) {
    Blob file = {0};
    Replay replay;
    Error error = {0};
    const StoragePath path = storage_path(&ctx->storage, phrase("replays/%s", name).text);
    const bool is_its = platform_read(path.text, REPLAY_MAX_BYTES, &file, &error) == READ_OK &&
                        replay_open(&replay, blob_bytes(file), &error) &&
                        SDL_strcmp(replay.game, game->rules->id) == 0;
    blob_free(&file);
    return is_its;
}

// The first release kept only last.replay, so that one is looked at first.
Next screening_open_last(Context *ctx, const Game *game) {
    if (!game || is_saved_run_of(ctx, "last.replay", game)) {
        return open_saved(ctx, "last.replay");
    }
    return open_saved(ctx, phrase("last-%s.replay", game->rules->id).text);
}

void screening_export(Context *ctx, const Replay *replay, Bytes file) {
    if (!lock_allows(ctx)) {
        return;
    }
    const Phrase name = phrase("%s-%d-%04x.replay", ctx->game->rules->id, (int)replay->score,
                               (unsigned)(replay->hash & 0xffff));
    const char *downloads = ctx->launch.home[0] || platform_is_browser()
                                ? NULL
                                : SDL_GetUserFolder(SDL_FOLDER_DOWNLOADS);
    Storage folder = {0};
    SDL_strlcpy(folder.home, downloads ? downloads : storage_path(&ctx->storage, "exports").text,
                sizeof folder.home);
    if (platform_is_browser()) {
        platform_download(name.text, file);
        notice_show(ctx, phrase("⬇ %s", name.text).text);
    } else if (ctx->storage.home[0] && storage_write(&folder, name.text, file)) {
        notice_show(ctx, phrase("⬇ %s\n%s", name.text, folder.home).text);
    } else {
        notice_show(ctx, tr(ctx, "shell.cannot_export"));
    }
}
