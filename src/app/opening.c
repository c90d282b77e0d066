// Files that the player drops on the window, or picks from a menu.
#include "app/app.h"
#include "app/file_kind.h"
#include "app/flags.h"
#include "shell/play/custom_play.h"
#include "shell/play/replay_request.h"
#include "shell/service/backups.h"
#include "shell/service/service.h"

typedef struct Wish {
    const SceneType *scene; // Its menu asks for that kind of file. NULL for any other.
    FileKind kind;
    const char *refusal_key;
} Wish;

static const Wish *wish_of(const App *app) {
    static const Wish wishes[] = {
        {.scene = &service_system_scene, .kind = FILE_BACKUP, .refusal_key = "shell.bad_backup"},
        {.scene = &mods_scene, .kind = FILE_ZIP, .refusal_key = "shell.not_a_mod"},
        {.scene = &challenges_scene, .kind = FILE_REPLAY, .refusal_key = "shell.bad_replay"},
        {.scene = &ghosts_scene, .kind = FILE_REPLAY, .refusal_key = "shell.bad_ghost"},
        {.scene = &custom_shelf_scene, .kind = FILE_LEVEL, .refusal_key = "shell.bad_level"},
        {.refusal_key = "shell.bad_drop"},
    };
    const Wish *wish = wishes;
    while (wish->scene && wish->scene != director_scene(&app->director)) {
        wish++;
    }
    return wish;
}

static Next open_replay(App *app, Bytes file) {
    if (director_scene(&app->director) == &ghosts_scene) {
        return ghost_race(&app->ctx, file, tr(&app->ctx, "shell.ghost"));
    }
    Blob copy = blob_copy(file);
    const Next next = replay_request_bytes(&app->ctx, blob_bytes(copy));
    if (next.kind == NEXT_STAY) {
        blob_free(&copy);
    } else {
        blob_free(&app->handed_replay);
        app->handed_replay = copy;
    }
    return next;
}

static void refuse_kind(Context *ctx, const Wish *wish, FileKind kind) {
    SDL_Log("that file cannot be opened here: it is %s", file_kind_in_english(kind));
    notice_show(ctx->notices, phrase("%s\n%s", tr(ctx, wish->refusal_key),
                                     tr(ctx, phrase("shell.file_%s", file_kind_name(kind)).text))
                                  .text);
    audio_play(ctx->audio, "shell/deny");
}

// Someone who was asked for one kind of file, and has picked another, did not mean to open it.
LOADED_LATER void app_open_file(App *app, const char *name, Bytes file) {
    Context *ctx = &app->ctx;
    const Wish *wish = wish_of(app);
    const LevelSource level = flags_level_source(file, name, NULL);
    const FileKind kind = custom_level_may_be_in(ctx->games, level) ? FILE_LEVEL : file_kind(file);
    app->still_frames = 0;
    switch (wish->scene && wish->kind != kind && kind != FILE_CARD && file_kind(file) != FILE_LEVEL
                ? FILE_UNKNOWN
                : kind) {
    case FILE_REPLAY:
        director_follow(&app->director, ctx, open_replay(app, file));
        break;
    case FILE_LEVEL:
        director_close_from(&app->director, ctx, &bad_level_scene);
        app->after_curtain = custom_open(ctx, level, "");
        break;
    case FILE_ZIP:
        director_follow(&app->director, ctx, mod_choice_keep_zip(ctx->mod_choice, name, file));
        break;
    case FILE_BACKUP:
        director_close_from(&app->director, ctx, &merge_scene);
        app->after_curtain = backups_offer(ctx, file);
        break;
    case FILE_CARD:
        director_close_from(&app->director, ctx, &merge_scene);
        app->after_curtain = backups_offer_card(ctx, file);
        break;
    default:
        refuse_kind(ctx, wish, file_kind(file));
    }
}

LOADED_LATER void app_open_path(App *app, const char *path) {
    Blob file = {0};
    Error error = {0};
    if (!path) { // The desktop has no dialog to pick one with.
        notice_show(app->ctx.notices, tr(&app->ctx, "shell.drop_file"));
    } else if (platform_is_folder(path)) {
        director_follow(&app->director, &app->ctx,
                        mod_choice_use_folder(app->ctx.mod_choice, path));
    } else if (platform_read(path, BACKUP_MAX_BYTES, &file, &error) == READ_OK) {
        app_open_file(app, path, blob_bytes(file));
    } else {
        notice_refuse(app->ctx.notices, wish_of(app)->refusal_key, &error);
    }
    blob_free(&file);
}
