#include "hosts/server/routes.h"

#include "base/letters.h"
#include <string.h>

enum { LAST_PAGE = 1000, LAST_DAY = 99991231 };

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

static Answer begin_submission(Routes *routes, const HttpRequest *request, Job **job) {
    const char *name = argument(request, "name");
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
    if (player < 0) {
        return answer_error(422, "player", "player must be from 1 to 4");
    }
    if (day < 0) {
        return objection_answer(OBJECTION_DAY);
    }
    if (request->length == 0) {
        return answer_error(422, "replay", "the body must be a replay");
    }
    if (!ration_take(&routes->submissions[request->origin % RELAY_ORIGINS], SUBMISSIONS, 1,
                     request->now)) {
        return answer_error(429, "too_often", "too many scores from this address: wait a minute");
    }
    *job = NEW(Job);
    (*job)->submission = (Submission){.seat = player - 1, .day = day};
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
    return tables_page(&routes->tables, table, page);
}

Answer routes_answer(Routes *routes, const HttpRequest *request, Job **job) {
    static const char replays[] = "/api/replays/";
    static const char healthy[] = "{\"ok\":true,\"release\":\"" RECREATIVA_VERSION "\"}";
    const char *path = request->path;
    if (!ration_take(&routes->requests[request->origin % RELAY_ORIGINS], REQUESTS, 1,
                     request->now)) {
        return answer_error(429, "too_often", "too many requests from this address: wait a minute");
    }
    if (strcmp(path, "/api/scores") == 0) {
        return request->is_post ? begin_submission(routes, request, job)
                                : list_scores(routes, request);
    }
    if (request->is_post) {
        return answer_error(405, "method", "only /api/scores takes a POST");
    }
    if (strcmp(path, "/api/health") == 0) {
        return answer_json(
            200, blob_copy((Bytes){.data = (const uint8_t *)healthy, .size = sizeof healthy - 1}));
    }
    if (strncmp(path, replays, sizeof replays - 1) == 0) {
        return tables_replay(&routes->tables, number_in(path + sizeof replays - 1, INT32_MAX, -1));
    }
    if (path[0] != '/') {
        return answer_error(400, "path", "a path begins with /");
    }
    return site_answer(&routes->site, path, request->takes_gzip);
}
