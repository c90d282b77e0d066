#include "hosts/server/routes.h"

#include "base/letters.h"
#include "hosts/server/clerk.h"
#include "hosts/server/tables.h"

#include <ctype.h>
#include <string.h>

enum { LAST_PAGE = 1000, LAST_DAY = 99991231, REPLAY_BYTES_A_REQUEST = 8 * 1024 };

static const Rate REQUESTS = {.burst = 5000, .per_minute = 6000};
static const Rate SUBMISSIONS = {.burst = 300, .per_minute = 120};

// NULL if the request has none of that name.
static const char *argument(const HttpRequest *request, const char *name) {
    const size_t length = strlen(name);
    for (int i = 0; i < MOST_ARGUMENTS; i++) {
        const char *text = request->arguments[i];
        if (strncmp(text, name, length) == 0 && text[length] == '=') {
            return text + length + 1;
        }
    }
    return NULL;
}

// Returns a number from 1 to `most`, `otherwise` for NULL, and -1 for any other text.
static int32_t number_in(const char *text, int32_t most, int32_t otherwise) {
    if (!text) {
        return otherwise;
    }
    const size_t digits = strspn(text, "0123456789");
    const long number = digits <= 9 && !text[digits] ? strtol(text, NULL, 10) : 0;
    return number >= 1 && number <= most ? (int32_t)number : -1;
}

static Answer objection_answer(Objection objection) {
    return answer_error(422, objection_name(objection), objection_text(objection));
}

static bool is_key(const char *text) {
    size_t length = 0;
    while (isalnum((unsigned char)text[length])) {
        length++;
    }
    return !text[length] && length >= SHORTEST_PLAYER_KEY && length <= LONGEST_PLAYER_KEY;
}

static Job *new_job(const HttpRequest *request) {
    Job *job = NEW(Job);
    job->origin = request->origin;
    job->length = (size_t)request->length;
    return job;
}

static Answer begin_submission(Routes *routes, const HttpRequest *request, Job **job) {
    const char *name = argument(request, "name");
    const char *key = argument(request, "key");
    const int32_t player = number_in(argument(request, "player"), MAX_PLAYERS, 1);
    const int32_t day = number_in(argument(request, "day"), LAST_DAY, 0);
    if (request->length < 0) {
        return answer_error(411, "replay", "the request must state its Content-Length");
    }
    if (request->length > REPLAY_MAX_BYTES) {
        return answer_error(413, "replay",
                            phrase("a replay has at most %d bytes", REPLAY_MAX_BYTES).text);
    }
    if (!name || !ranking_allows_name(name)) {
        return objection_answer(OBJECTION_NAME);
    }
    if (key && !is_key(key)) {
        return answer_error(
            422, "key",
            phrase("a key has %d to %d letters and digits", SHORTEST_PLAYER_KEY, LONGEST_PLAYER_KEY)
                .text);
    }
    if (player < 0) {
        return answer_error(422, "player", "player must be from 1 to 4");
    }
    if (day < 0) {
        return objection_answer(OBJECTION_DAY);
    }
    if (request->length == 0) {
        return answer_error(422, "replay", "the body must be a replay");
    }
    if (!ration_take(&routes->submissions[request->origin], SUBMISSIONS, 1, request->now)) {
        return answer_error(429, "too_often", "too many scores from this address: wait a minute");
    }
    *job = new_job(request);
    (*job)->submission = (Submission){.seat = player - 1, .day = day};
    snprintf((*job)->submission.key, sizeof(*job)->submission.key, "%.*s", LONGEST_PLAYER_KEY,
             key ? key : "");
    snprintf((*job)->submission.name, SHARED_NAME_SIZE, "%.*s", SHARED_NAME_SIZE - 1,
             letters_composed(name).text);
    return (Answer){0};
}

static Answer list_scores(Routes *routes, const HttpRequest *request) {
    const char *table = argument(request, "table");
    const int32_t page = number_in(argument(request, "page"), LAST_PAGE, 1);
    if (!table || page < 0) {
        return answer_error(422, "query",
                            phrase("give table=NAME, and any page from 1 to %d", LAST_PAGE).text);
    }
    return tables_page(&routes->database, table, page);
}

static Answer list_tables(Routes *routes, const HttpRequest *request) {
    const int32_t page = number_in(argument(request, "page"), LAST_PAGE, 1);
    return page > 0
               ? tables_index(&routes->database, page)
               : answer_error(422, "query", phrase("give a page from 1 to %d", LAST_PAGE).text);
}

// A replay is held in memory until it has been read, so a large one counts as many requests.
static Answer give_replay(Routes *routes, const HttpRequest *request, const char *id) {
    const Answer answer =
        tables_replay(&routes->database, number_in(id, INT32_MAX, -1), clerk_open_days());
    ration_spend(&routes->requests[request->origin], REQUESTS,
                 (uint32_t)(answer.body.size / REPLAY_BYTES_A_REQUEST), request->now);
    return answer;
}

static Answer meet_operator(const HttpRequest *request, Job **job) {
    if (!request->is_post) {
        return operator_door(200, "");
    }
    if (request->is_from_other_site) {
        return operator_door(403, "That came from another site's page, so nothing has changed.");
    }
    if (request->length <= 0 || request->length > OPERATOR_FORM_BYTES) {
        return operator_door(403, "That was not this page's form, so nothing has changed.");
    }
    *job = new_job(request);
    (*job)->is_operators = true;
    return (Answer){0};
}

Answer routes_answer(Routes *routes, const HttpRequest *request, Job **job) {
    static const char replays[] = "/api/replays/";
    static const char healthy[] = "{\"ok\":true,\"release\":\"" RECREATIVA_VERSION "\"}";
    const char *path = request->path;
    if (!ration_take(&routes->requests[request->origin], REQUESTS, 1, request->now)) {
        return answer_error(429, "too_often", "too many requests from this address: wait a minute");
    }
    if (strcmp(path, "/pad.html") == 0 && !request->is_post) {
        return (Answer){.status = 200,
                        .type = "text/html; charset=utf-8",
                        .caching = "no-cache",
                        .body = server_pad_page};
    }
    if (routes->has_only_pad_page) {
        return answer_error(404, "not_found", "this server is only for phones that are pads");
    }
    if (strcmp(path, "/api/scores") == 0) {
        return request->is_post ? begin_submission(routes, request, job)
                                : list_scores(routes, request);
    }
    if (strcmp(path, "/operator") == 0) {
        return meet_operator(request, job);
    }
    if (request->is_post) {
        return answer_error(405, "method", "only /api/scores and /operator take a POST");
    }
    if (strcmp(path, "/api/tables") == 0) {
        return list_tables(routes, request);
    }
    if (strcmp(path, "/api/health") == 0) {
        return answer_json(
            200, blob_copy((Bytes){.data = (const uint8_t *)healthy, .size = sizeof healthy - 1}));
    }
    if (strncmp(path, replays, sizeof replays - 1) == 0) {
        return give_replay(routes, request, path + sizeof replays - 1);
    }
    if (path[0] != '/') {
        return answer_error(400, "path", "a path begins with /");
    }
    return site_answer(&routes->site, path, request->encodings);
}
