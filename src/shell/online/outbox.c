#include "shell/online/outbox.h"

#include "base/letters.h"
#include "engine/data/storage.h"
#include "shell/notices.h"

#define FOLDER "outbox"
#define ENDING ".score"
enum {
    RETRY_TICKS = 30 * TICKS_PER_SECOND,
    MOST_HEADER_BYTES = 1024,
    MOST_ANSWER_BYTES = 4096,
};

const FileFormat waiting_score_format = {
    .name = "waiting score", .signature = {'R', 'C', 'W', 'S'}, .version = 3};

// Takes over the contents, unless they are faulty.
static bool open_score(Outbox *outbox, const char *file, Blob contents, Error *error) {
    WaitingScore score = {.file = phrase("%s", file), .contents = contents, .is_saved = true};
    Reader body;
    if (!read_file_start(&body, blob_bytes(contents), &waiting_score_format, error)) {
        return false;
    }
    score.server = read_text(&body);
    score.name = read_text(&body);
    score.seat = read_unsigned(&body);
    score.day = read_unsigned(&body);
    score.replay = read_block(&body);
    score.refusal = body.version >= 2 ? read_text(&body) : "";
    score.key = body.version >= 3 ? read_text(&body) : "";
    if (body.failed) {
        return error_add(error_of(error, ERROR_DAMAGED), "damaged waiting score: it is cut short");
    }
    outbox->scores = memory_make_room(outbox->scores, outbox->count, sizeof score);
    outbox->scores[outbox->count++] = score;
    return true;
}

static int find(const Outbox *outbox, const char *file) {
    for (int i = 0; i < outbox->count; i++) {
        if (SDL_strcmp(outbox->scores[i].file.text, file) == 0) {
            return i;
        }
    }
    return -1;
}

static void forget(Outbox *outbox, int index) {
    blob_free(&outbox->scores[index].contents);
    outbox->count--;
    SDL_memmove(&outbox->scores[index], &outbox->scores[index + 1],
                (size_t)(outbox->count - index) * sizeof *outbox->scores);
    outbox->next -= outbox->next > index;
}

void outbox_drop(Outbox *outbox, int index) {
    storage_remove(outbox->storage, outbox->scores[index].file.text);
    forget(outbox, index);
}

static void read_score(Outbox *outbox, const char *file) {
    Blob contents;
    Error error = {0};
    if (storage_read(outbox->storage, file, REPLAY_MAX_BYTES + MOST_HEADER_BYTES, &contents,
                     &error) != READ_OK ||
        !open_score(outbox, file, contents, &error)) {
        storage_refuse(outbox->storage, file, &error);
        blob_free(&contents);
    }
}

void outbox_refresh(Outbox *outbox) {
    Names present = storage_list(outbox->storage, FOLDER, ENDING);
    for (int i = outbox->count - 1; i >= 0; i--) {
        const char *name = outbox->scores[i].file.text + SDL_strlen(FOLDER "/");
        if (outbox->scores[i].is_saved && !names_include(&present, name)) {
            forget(outbox, i);
        }
    }
    for (int i = 0; i < present.count; i++) {
        const Phrase file = phrase(FOLDER "/%s", present.list[i]);
        if (find(outbox, file.text) < 0) {
            read_score(outbox, file.text);
        }
    }
    names_free(&present);
}

// A file is named after its contents, so the same score is never there twice. Returns its index.
static int keep(Outbox *outbox, WaitingScore score) {
    const size_t capacity = score.replay.size + MOST_HEADER_BYTES;
    Writer file = {.data = memory_new(capacity + 1, 1), .capacity = capacity};
    write_file_start(&file, &waiting_score_format);
    write_text(&file, phrase("%s", score.server).text);
    write_text(&file, phrase("%s", score.name).text);
    write_unsigned(&file, score.seat);
    write_unsigned(&file, score.day);
    write_block(&file, score.replay);
    write_text(&file, score.refusal);
    write_text(&file, phrase("%.*s", LONGEST_PLAYER_KEY, score.key).text);
    write_file_end(&file);
    const Blob contents = {.data = file.data, .size = file.size};
    const Phrase name =
        phrase(FOLDER "/%016llx" ENDING, (unsigned long long)hash_bytes(file.data, file.size));
    const bool is_saved = storage_write(outbox->storage, name.text, blob_bytes(contents));
    if (find(outbox, name.text) >= 0 || !open_score(outbox, name.text, contents, &(Error){0})) {
        free(file.data);
    }
    const int index = find(outbox, name.text);
    outbox->scores[index].is_saved = is_saved;
    return index;
}

// The old file stays if the new one cannot be saved.
static void change(Outbox *outbox, int index, const char *server, const char *refusal) {
    WaitingScore changed = outbox->scores[index];
    changed.server = server;
    changed.refusal = refusal;
    const int kept = keep(outbox, changed);
    if (kept != index && outbox->scores[kept].is_saved) {
        outbox_drop(outbox, index);
    } else if (kept != index) {
        forget(outbox, index);
    }
}

static void send_soon(Outbox *outbox) {
    outbox->rest_ticks = outbox->next = 0;
    outbox->owes_word = true;
}

LOADED_LATER void outbox_add(Outbox *outbox, WaitingScore score) {
    score.server = outbox->server->url;
    score.refusal = "";
    outbox->receipts[score.seat] =
        (Receipt){.replay = hash_bytes(score.replay.data, score.replay.size)};
    keep(outbox, score);
    send_soon(outbox);
}

const Receipt *outbox_receipt(const Outbox *outbox, Hash replay, int seat) {
    return outbox->receipts[seat].replay == replay ? &outbox->receipts[seat] : NULL;
}

LOADED_LATER void outbox_redirect(Outbox *outbox, int index) {
    change(outbox, index, outbox->server->url, "");
    send_soon(outbox);
}

bool outbox_will_send(const Outbox *outbox, const WaitingScore *score) {
    return !score->refusal[0] && SDL_strcmp(score->server, outbox->server->url) == 0;
}

const char *outbox_refusal_text(const Outbox *outbox, const char *refusal) {
    return lang_text_or(outbox->notices->lang, phrase("shell.refused_%.20s", refusal).text,
                        lang_text(outbox->notices->lang, "shell.refused_replay"));
}

static Request *post(const WaitingScore *score) {
    char url[5 * sizeof(Phrase)];
    SDL_snprintf(url, sizeof url, "%s/api/scores?name=%s&player=%u%s%s%s", score->server,
                 address_escape(score->name).text, (unsigned)score->seat + 1,
                 score->day ? phrase("&day=%u", (unsigned)score->day).text : "",
                 score->key[0] ? "&key=" : "", phrase("%s", score->key).text);
    return request_start(url, score->replay, MOST_ANSWER_BYTES);
}

static const char *member(const YamlNode *answer, const char *key) {
    const YamlNode *node = answer ? document_find(answer, key) : NULL;
    return node && node->text ? node->text : "";
}

enum { CREATED = 201, BARRED = 403, CONFLICT = 409, TOO_LARGE = 413, REFUSED = 422 };

static void tell_taken(Outbox *outbox, const YamlNode *answer, int place) {
    const Lang *lang = outbox->notices->lang;
    const Phrase nickname = letters_name(member(answer, "shown_as"), SHARED_NAME_LETTERS);
    const Phrase news = lang_count(
        lang, member(answer, "best")[0] ? "shell.score_not_best" : "shell.score_sent", place);
    notice_show(
        outbox->notices,
        nickname.text[0]
            ? phrase("%s\n%s", news.text,
                     phrase_with(lang_text(lang, "shell.shown_as"), "{name}", nickname.text).text)
                  .text
            : news.text);
    audio_play(outbox->notices->audio, "shell/record");
}

static void tell_refused(Outbox *outbox, const Receipt *receipt) {
    const Lang *lang = outbox->notices->lang;
    notice_show(outbox->notices,
                phrase("%s\n%s%s%s", lang_text(lang, "shell.score_refused"),
                       outbox_refusal_text(outbox, receipt->refusal), receipt->is_taken ? "" : "\n",
                       receipt->is_taken ? "" : lang_text(lang, "shell.score_stays"))
                    .text);
}

static void file_receipt(Outbox *outbox, int index, Receipt receipt) {
    const WaitingScore *score = &outbox->scores[index];
    receipt.replay = hash_bytes(score->replay.data, score->replay.size);
    if (score->seat < MAX_PLAYERS && outbox_receipt(outbox, receipt.replay, (int)score->seat)) {
        outbox->receipts[score->seat] = receipt;
    }
    if (receipt.is_taken) {
        outbox_drop(outbox, index);
    } else {
        change(outbox, index, score->server, receipt.refusal);
    }
}

// JSON is YAML too, so the one parser reads the answer.
LOADED_LATER static void take_verdict(Outbox *outbox, int index, int status, Bytes json) {
    YamlNode *answer = document_parse(json, "the server's answer", &(Error){0});
    const char *reason = member(answer, "reason");
    Receipt receipt = {.is_taken = status == CREATED || SDL_strcmp(reason, "duplicate") == 0,
                       .place = SDL_atoi(member(answer, "place"))};
    if (status == CREATED) {
        tell_taken(outbox, answer, receipt.place);
    } else {
        SDL_strlcpy(receipt.refusal, reason[0] ? reason : "replay", sizeof receipt.refusal);
        SDL_Log("the server refused a score: %.200s", member(answer, "error"));
        tell_refused(outbox, &receipt);
    }
    if (index >= 0) {
        file_receipt(outbox, index, receipt);
    }
    document_free(answer);
}

// A server that cannot be reached ends the round. One that fails on a score goes on to the next.
static void follow_request(Outbox *outbox) {
    Bytes answer;
    const int status = request_status(outbox->request, &answer);
    if (status == REQUEST_PENDING) {
        return;
    }
    if (status == CREATED || status == BARRED || status == CONFLICT || status == TOO_LARGE ||
        status == REFUSED) {
        take_verdict(outbox, find(outbox, outbox->sending.text), status, answer);
    } else if (outbox->owes_word) {
        notice_say(outbox->notices, "shell.score_waits");
    }
    if (status == REQUEST_FAILED) {
        outbox->next = outbox->count;
    }
    outbox->owes_word = false;
    request_close(outbox->request);
    outbox->request = NULL;
}

static void tell_of_strays(Outbox *outbox) {
    int strays = 0;
    for (int i = 0; i < outbox->count; i++) {
        strays += !outbox->scores[i].refusal[0] && !outbox_will_send(outbox, &outbox->scores[i]);
    }
    if (strays > 0 && outbox->server->url[0]) {
        notice_show(outbox->notices,
                    lang_count(outbox->notices->lang, "shell.strays", strays).text);
    }
}

void outbox_tick(Outbox *outbox) {
    if (!outbox->is_loaded) {
        outbox->is_loaded = true;
        outbox_refresh(outbox);
        tell_of_strays(outbox);
    }
    if (outbox->request) {
        follow_request(outbox);
    } else if (outbox->rest_ticks > 0) {
        outbox->rest_ticks--;
    } else if (outbox->next >= outbox->count) {
        outbox->next = 0;
        outbox->rest_ticks = RETRY_TICKS;
    } else if (outbox_will_send(outbox, &outbox->scores[outbox->next++])) {
        outbox->sending = outbox->scores[outbox->next - 1].file;
        outbox->request = post(&outbox->scores[outbox->next - 1]);
    }
}

void outbox_close(Outbox *outbox) {
    request_close(outbox->request);
    while (outbox->count > 0) {
        forget(outbox, outbox->count - 1);
    }
    free(outbox->scores);
    *outbox = (Outbox){0};
}
