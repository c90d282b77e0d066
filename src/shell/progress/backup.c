#include "shell/progress/backup.h"

#include "shell/replay/replay_request.h"

static const FileFormat format = {
    .name = "backup", .signature = {'R', 'C', 'B', 'K'}, .version = 1};

// The YAML files that it holds, by their names in the home folder. The rest are replays.
enum { SCORES, PROGRESS, FIRST_SETTINGS, DOCUMENTS = FIRST_SETTINGS + 4, DOCUMENT_VERSION = 1 };
static const char *const documents[DOCUMENTS] = {"scores.yaml",      "progress.yaml", "config.yaml",
                                                 "controllers.yaml", "postfx.yaml",   "crtpi.yaml"};

static Blob read_saved(const Context *ctx, const char *name) {
    Blob file = {0};
    if (ctx->storage.home[0]) {
        platform_read(storage_path(&ctx->storage, name).text, REPLAY_MAX_BYTES, &file, &(Error){0});
    }
    return file;
}

static void add_file(Blob *body, const char *name, Bytes contents) {
    uint8_t header[2 * SCORE_FILE_SIZE];
    Writer writer = {.data = header, .capacity = sizeof header};
    write_text(&writer, name);
    write_unsigned(&writer, (uint32_t)contents.size);
    blob_append(body, (Bytes){.data = header, .size = writer.size});
    blob_append(body, contents);
}

static void add_saved(const Context *ctx, Blob *body, const char *name) {
    Blob file = read_saved(ctx, name);
    if (file.size > 0) {
        add_file(body, name, blob_bytes(file));
    }
    blob_free(&file);
}

static Phrase last_run_name(const Game *game) {
    return phrase("replays/last-%s.replay", game->rules->id);
}

// Two players of one run share its replay.
static bool is_first_with_its_replay(const Scores *scores, int index) {
    for (int i = 0; i < index; i++) {
        if (SDL_strcmp(scores->list[i].replay, scores->list[index].replay) == 0) {
            return false;
        }
    }
    return scores_is_replay_name(scores->list[index].replay);
}

// The scores and the progress are taken from memory, where they are whole even if saving fails.
Blob backup_make(Context *ctx) {
    enum { FRAME_BYTES = 32 }; // For the signature, the version and the checksum.
    Blob body = {0};
    scores_refresh(&ctx->scores);
    progress_refresh(&ctx->progress);
    Blob texts[] = {
        [SCORES] = document_text(ctx->scores.document), [PROGRESS] = progress_text(&ctx->progress)};
    for (int i = 0; i < DOCUMENTS; i++) {
        if (i < FIRST_SETTINGS) {
            add_file(&body, documents[i], blob_bytes(texts[i]));
            blob_free(&texts[i]);
        } else {
            add_saved(ctx, &body, documents[i]);
        }
    }
    for (int i = 0; i < ctx->scores.count; i++) {
        if (is_first_with_its_replay(&ctx->scores, i)) {
            add_saved(ctx, &body, phrase("replays/%s", ctx->scores.list[i].replay).text);
        }
    }
    for (const Game *const *game = ctx->games; *game; game++) {
        add_saved(ctx, &body, last_run_name(*game).text);
    }
    Blob file = {0};
    if (body.size + FRAME_BYTES <= BACKUP_MAX_BYTES) {
        Writer writer = {.data = memory_new(body.size + FRAME_BYTES, 1),
                         .capacity = body.size + FRAME_BYTES};
        write_file_start(&writer, &format);
        write_raw(&writer, body.data, body.size);
        write_file_end(&writer);
        file = (Blob){.data = writer.data, .size = writer.size};
    }
    blob_free(&body);
    return file;
}

void backup_export(Context *ctx) {
    if (!lock_allows(ctx)) {
        return;
    }
    Blob file = backup_make(ctx);
    const Phrase name =
        phrase("recreativa-%04x.backup", (unsigned)(hash_bytes(file.data, file.size) & 0xffff));
    if (!file.data || !export_file(ctx, name.text, blob_bytes(file))) {
        notice_show(ctx, tr(ctx, "shell.cannot_back_up"));
    }
    blob_free(&file);
}

bool backup_is_one(Bytes file) {
    return file_has_signature(file, &format);
}

// The contents of the file with that name; its data is NULL if there is none.
static Bytes find_file(Reader body, const char *name) {
    while (body.rest.size > 0 && !body.failed) {
        const bool is_it = SDL_strcmp(read_text(&body), name) == 0;
        const Bytes contents = read_block(&body);
        if (is_it && !body.failed) {
            return contents;
        }
    }
    return (Bytes){0};
}

static bool check_entries(Reader body, Error *error) {
    enum { MOST_FILES = 2000 };
    for (int count = 0; body.rest.size > 0 && !body.failed; count++) {
        read_text(&body);
        read_block(&body);
        if (count == MOST_FILES) {
            return error_add(error_of(error, ERROR_TOO_LARGE), "the backup has more than %d files",
                             MOST_FILES);
        }
    }
    return !body.failed ||
           error_add(error_of(error, ERROR_DAMAGED), "damaged backup: a file in it is cut short");
}

// Parses every document, so that a fault is found before anything is changed.
static bool open_backup(Bytes file, Reader *body, YamlNode *roots[DOCUMENTS], Error *error) {
    if (file.size > BACKUP_MAX_BYTES) {
        return error_add(error_of(error, ERROR_TOO_LARGE),
                         "the backup is too large: the limit is %d bytes", BACKUP_MAX_BYTES);
    }
    if (!read_file_start(body, file, &format, error) || !check_entries(*body, error)) {
        return false;
    }
    for (int i = 0; i < DOCUMENTS; i++) {
        const Bytes text = find_file(*body, documents[i]);
        roots[i] = text.size > 0 ? document_parse(text, documents[i], error) : document_new();
        if (!roots[i]) {
            return false;
        }
        const YamlNode *version = document_find(roots[i], "version");
        if (version && version->text && SDL_atoi(version->text) > DOCUMENT_VERSION) {
            return error_add(error_of(error, ERROR_NEWER), "%s in the backup needs a newer release",
                             documents[i]);
        }
    }
    return true;
}

// A replay that is here already is never replaced.
static void restore_replay(Context *ctx, Reader body, const char *name) {
    const Bytes contents = find_file(body, name);
    Blob own = read_saved(ctx, name);
    if (!own.data && contents.data && replay_open(&(Replay){0}, contents, &(Error){0})) {
        storage_write(&ctx->storage, name, contents);
    }
    blob_free(&own);
}

// Returns whether it added anything.
static bool merge_settings(Storage *storage, const char *name, const YamlNode *theirs) {
    const int lock = storage_lock(storage);
    YamlNode *own = storage_load(storage, name);
    const bool added =
        own && document_fill_in(own, theirs) && storage_save(storage, name, own, DOCUMENT_VERSION);
    platform_unlock(lock);
    document_free(own);
    return added;
}

static Next merge(Context *ctx, Reader body, YamlNode *roots[DOCUMENTS]) {
    const int added = scores_merge(&ctx->scores, roots[SCORES]);
    progress_merge(&ctx->progress, roots[PROGRESS]);
    for (int i = 0; i < ctx->scores.count; i++) {
        if (is_first_with_its_replay(&ctx->scores, i)) {
            restore_replay(ctx, body, phrase("replays/%s", ctx->scores.list[i].replay).text);
        }
    }
    for (const Game *const *game = ctx->games; *game; game++) {
        restore_replay(ctx, body, last_run_name(*game).text);
    }
    bool has_settings = false;
    for (int i = FIRST_SETTINGS; i < DOCUMENTS; i++) {
        has_settings |= merge_settings(&ctx->storage, documents[i], roots[i]);
    }
    notice_show(ctx, lang_count(&ctx->lang, "shell.backup_merged", added).text);
    return (Next){.kind = has_settings ? NEXT_RESET : NEXT_STAY};
}

Next backup_merge(Context *ctx, Bytes file) {
    YamlNode *roots[DOCUMENTS] = {0};
    Reader body;
    Error error = {0};
    Next next = STAY;
    if (!open_backup(file, &body, roots, &error)) {
        const ErrorSummary cause = error_summarise(&error, "");
        SDL_Log("%s", error.text);
        notice_show_error(ctx, "shell.bad_backup", &cause);
        audio_play(ctx->audio, "shell/deny");
    } else if (lock_allows(ctx)) {
        next = merge(ctx, body, roots);
    }
    for (int i = 0; i < DOCUMENTS; i++) {
        document_free(roots[i]);
    }
    return next;
}
