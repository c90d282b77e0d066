#include "shell/play/replay_request.h"

#include "engine/assets/assets.h"
#include "shell/context.h"
#include "shell/launch.h"
#include "shell/notices.h"
#include "shell/settings/lock.h"

static const Game *verified_game(const Context *ctx, Bytes file, Error *error) {
    Replay replay;
    if (!replay_open(&replay, file, error)) {
        return NULL;
    }
    const Game *game = games_find(ctx->games, replay.game);
    if (!game) {
        error_add(error_of(error, ERROR_NEWER), "there is no game '%.40s'", replay.game);
        return NULL;
    }
    Run *run = NEW(Run);
    const bool ok =
        replay_start(&replay, game->rules, run, error) && replay_verify(&replay, run, error);
    free(run);
    return ok ? game : NULL;
}

// Checks `file`, which is what the request names, and fills in the rest of the request.
static Next go_to_viewer(Context *ctx, ReplayRequest request, Bytes file) {
    Error error = {0};
    request.game = verified_game(ctx, file, &error);
    if (!request.game) {
        notice_refuse(ctx->notices, "shell.bad_replay", &error);
        return STAY;
    }
    if (lock_only_game(ctx->lock) && request.game != lock_only_game(ctx->lock)) {
        notice_show(ctx->notices, phrase("🔒 %s", tr(ctx, "shell.lock")).text);
        return STAY;
    }
    if (!ctx->base->gameless && ctx->base != &viewer_scene && request.game == ctx->game) {
        request.back = request.game->menu;
    }
    Next visit = go_to(&viewer_scene, TRANSITION_FADE);
    visit.is_visit = true;
    return WITH(visit, request);
}

Next replay_request_bytes(Context *ctx, Bytes file) {
    return go_to_viewer(ctx, (ReplayRequest){.file = file}, file);
}

static Next request_saved(Context *ctx, const char *name, uint32_t marked_tick) {
    Blob file = records_read_replay(ctx->records, name);
    if (!file.data) {
        notice_show(ctx->notices,
                    tr(ctx, platform_has_replays() ? "shell.no_replay" : "shell.still_reading"));
        return STAY;
    }
    ReplayRequest request = {.marked_tick = marked_tick};
    SDL_strlcpy(request.saved_name, name, sizeof request.saved_name);
    const Next next = go_to_viewer(ctx, request, blob_bytes(file));
    blob_free(&file);
    return next;
}

Next replay_request_entry(Context *ctx, const Score *score) {
    return request_saved(ctx, score->file.replay, (uint32_t)score->last_tick);
}

static bool is_saved_run_of(const Context *ctx, const char *name, const Game *game) {
    Blob file = records_read_replay(ctx->records, name);
    Replay replay;
    const bool is_its = replay_open(&replay, blob_bytes(file), &(Error){0}) &&
                        SDL_strcmp(replay.game, game->rules->id) == 0;
    blob_free(&file);
    return is_its;
}

// The first release kept only last.replay, so that one is looked at first.
Next replay_request_last(Context *ctx, const Game *game) {
    if (!game || is_saved_run_of(ctx, "last.replay", game)) {
        return request_saved(ctx, "last.replay", 0);
    }
    return request_saved(ctx, phrase("last-%s.replay", game->rules->id).text, 0);
}

Blob replay_request_load(Context *ctx, const ReplayRequest *request) {
    if (request->saved_name[0]) {
        return records_read_replay(ctx->records, request->saved_name);
    }
    if (request->file.data) {
        return blob_copy(request->file);
    }
    if (ctx->launch->replay.data && ctx->launch->game == ctx->game) {
        return blob_copy(blob_bytes(ctx->launch->replay));
    }
    return blob_copy(assets_demo(ctx->assets, ctx->game->rules->id, 0));
}

bool export_file(Context *ctx, const char *name, Bytes file) {
    const char *downloads = ctx->launch->home[0] || ctx->host.can_download
                                ? NULL
                                : SDL_GetUserFolder(SDL_FOLDER_DOWNLOADS);
    Storage folder = {0};
    SDL_strlcpy(folder.home, downloads ? downloads : storage_path(ctx->storage, "exports").text,
                sizeof folder.home);
    if (ctx->host.can_download) {
        platform_download(name, file);
        notice_show(ctx->notices, phrase("⬇ %s", name).text);
        return true;
    }
    const bool saved = ctx->storage->home[0] && storage_write(&folder, name, file);
    if (saved) {
        notice_show(ctx->notices, phrase("⬇ %s\n%s", name, folder.home).text);
    }
    return saved;
}

void replay_export(Context *ctx, const Replay *replay, Bytes file) {
    const Phrase name = phrase("%s-%d-%04x.replay", ctx->game->rules->id, (int)replay->score,
                               (unsigned)(replay->hash & 0xffff));
    if (lock_allows(ctx->lock) && !export_file(ctx, name.text, file)) {
        notice_say(ctx->notices, "shell.cannot_export");
    }
}
