#include "shell/online/outbox.h"

#include "shell/context.h"

enum {
    RETRY_TICKS = 30 * TICKS_PER_SECOND,
    MOST_FILE_BYTES = REPLAY_MAX_BYTES + 1024,
    MOST_ANSWER_BYTES = 4096
};

static const FileFormat format = {
    .name = "waiting score", .signature = {'R', 'C', 'W', 'S'}, .version = 1};

static Phrase file_name(int slot) {
    return phrase("outbox/%d.score", slot + 1);
}

// Another running copy may have filled a slot.
static void load(Context *ctx) {
    Outbox *outbox = &ctx->online.outbox;
    outbox->is_loaded = true;
    for (int slot = 0; slot < OUTBOX_SLOTS && ctx->storage.home[0]; slot++) {
        if (!outbox->slots[slot].data) {
            platform_read(storage_path(&ctx->storage, file_name(slot).text).text, MOST_FILE_BYTES,
                          &outbox->slots[slot], &(Error){0});
        }
    }
}

bool outbox_add(Context *ctx, Bytes replay, const char *name, int seat, int32_t day) {
    Outbox *outbox = &ctx->online.outbox;
    int slot = 0;
    load(ctx);
    while (slot < OUTBOX_SLOTS && outbox->slots[slot].data) {
        slot++;
    }
    if (slot == OUTBOX_SLOTS) {
        return false;
    }
    const size_t size = replay.size + MOST_FILE_BYTES - REPLAY_MAX_BYTES;
    Writer file = {.data = memory_new(size, 1), .capacity = size};
    write_file_start(&file, &format);
    write_text(&file, online_server(ctx).url);
    write_text(&file, name);
    write_unsigned(&file, (uint32_t)seat);
    write_unsigned(&file, (uint32_t)day);
    write_block(&file, replay);
    write_file_end(&file);
    outbox->slots[slot] = (Blob){.data = file.data, .size = file.size};
    storage_write(&ctx->storage, file_name(slot).text, blob_bytes(outbox->slots[slot]));
    outbox->rest_ticks = 0;
    outbox->owes_word = true;
    return true;
}

// NULL for a slot that is empty or damaged, or is for another server.
static Request *post(Blob file, const char *server) {
    Reader body;
    if (!file.data || !read_file_start(&body, blob_bytes(file), &format, &(Error){0}) ||
        SDL_strcmp(read_text(&body), server) != 0) {
        return NULL;
    }
    const Phrase name = address_escape(read_text(&body));
    const unsigned seat = read_unsigned(&body);
    const unsigned day = read_unsigned(&body);
    char url[2 * sizeof(Phrase)];
    SDL_snprintf(url, sizeof url, "%s/api/scores?name=%s&player=%u%s", server, name.text, seat + 1,
                 day ? phrase("&day=%u", day).text : "");
    return request_start(url, read_block(&body), MOST_ANSWER_BYTES);
}

static const char *member(const YamlNode *answer, const char *key) {
    const YamlNode *node = answer ? document_find(answer, key) : NULL;
    return node && node->text ? node->text : "";
}

// JSON is YAML too, so the one parser reads the answer.
static void tell_verdict(Context *ctx, int status, Bytes json) {
    enum { CREATED = 201 };
    YamlNode *answer = document_parse(json, "the server's answer", &(Error){0});
    if (status == CREATED) {
        notice_show(
            ctx,
            lang_count(&ctx->lang, "shell.score_sent", SDL_atoi(member(answer, "place"))).text);
        audio_play(ctx->audio, "shell/record");
    } else {
        const char *reason =
            lang_text_or(&ctx->lang, phrase("shell.refused_%.20s", member(answer, "reason")).text,
                         tr(ctx, "shell.refused_replay"));
        SDL_Log("the server refused a score: %.200s", member(answer, "error"));
        notice_show(ctx, phrase("%s\n%s", tr(ctx, "shell.score_refused"), reason).text);
    }
    document_free(answer);
}

static bool is_verdict(int status) {
    return status == 201 || status == 409 || status == 413 || status == 422;
}

static void follow_request(Context *ctx) {
    Outbox *outbox = &ctx->online.outbox;
    Bytes answer;
    const int status = request_status(outbox->request, &answer);
    if (status == REQUEST_PENDING) {
        return;
    }
    if (is_verdict(status)) {
        tell_verdict(ctx, status, answer);
        blob_free(&outbox->slots[outbox->sending]);
        storage_remove(&ctx->storage, file_name(outbox->sending).text);
    } else {
        outbox->rest_ticks = RETRY_TICKS;
        if (outbox->owes_word) {
            notice_show(ctx, tr(ctx, "shell.score_waits"));
        }
    }
    outbox->owes_word = false;
    request_close(outbox->request);
    outbox->request = NULL;
}

// It does nothing during a run, where a notice would be in the way.
void outbox_tick(Context *ctx) {
    Outbox *outbox = &ctx->online.outbox;
    if (ctx->play.running || ctx->base == &preload_scene) {
        return;
    }
    if (outbox->request) {
        follow_request(ctx);
        return;
    }
    if (outbox->rest_ticks-- > 0) {
        return;
    }
    const ServerAddress server = online_server(ctx);
    if (server.url[0] && !outbox->is_loaded) {
        load(ctx);
    }
    for (int slot = 0; slot < OUTBOX_SLOTS && server.url[0] && !outbox->request; slot++) {
        outbox->sending = slot;
        outbox->request = post(outbox->slots[slot], server.url);
    }
    outbox->rest_ticks = outbox->request ? 0 : RETRY_TICKS;
}

void outbox_close(Outbox *outbox) {
    request_close(outbox->request);
    for (int slot = 0; slot < OUTBOX_SLOTS; slot++) {
        blob_free(&outbox->slots[slot]);
    }
    *outbox = (Outbox){0};
}
