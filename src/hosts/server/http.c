// Carries requests and answers between sockets and the routes.
#include "hosts/server/server.h"

#include "platform/daemon.h"

#include <string.h>

enum {
    CHUNK_BYTES = 16 * 1024,
    ANSWER_SECONDS = 120, // For a whole answer to be read, or a verdict to be reached.
    BODY_SECONDS = 60,
    MOST_BYTES_SKIPPED = 8 * REPLAY_MAX_BYTES,
    REQUESTS_IN_HAND_AN_ADDRESS = 600,
};

static bool read_arguments(struct lws *socket, HttpRequest *request) {
    for (int i = 0; lws_hdr_fragment_length(socket, WSI_TOKEN_HTTP_URI_ARGS, i) > 0; i++) {
        if (i == MOST_ARGUMENTS ||
            lws_hdr_copy_fragment(socket, request->arguments[i], ARGUMENT_SIZE,
                                  WSI_TOKEN_HTTP_URI_ARGS, i) < 0) {
            return false;
        }
    }
    return true;
}

static int64_t stated_length(struct lws *socket) {
    char text[20];
    const int size = lws_hdr_copy(socket, text, sizeof text, WSI_TOKEN_HTTP_CONTENT_LENGTH);
    return size > 0 && strspn(text, "0123456789") == (size_t)size ? strtoll(text, NULL, 10) : -1;
}

// A browser names the site of any page that posts a form.
static bool is_from_other_site(struct lws *socket) {
    char origin[300] = "";
    char host[300] = "";
    lws_hdr_copy(socket, origin, sizeof origin, WSI_TOKEN_ORIGIN);
    lws_hdr_copy(socket, host, sizeof host, WSI_TOKEN_HOST);
    const char *scheme_end = strstr(origin, "://");
    return lws_hdr_total_length(socket, WSI_TOKEN_ORIGIN) > 0 &&
           (!scheme_end || strcmp(scheme_end + strlen("://"), host) != 0);
}

static void send_later(struct lws *socket) {
    lws_set_timeout(socket, PENDING_TIMEOUT_USER_OK, ANSWER_SECONDS);
    lws_callback_on_writable(socket);
}

static void drop_job(Server *server, Connection *connection) {
    if (connection->job) {
        verifier_drop(&server->verifier, connection->job);
    }
    connection->job = NULL;
}

// The room for it is taken from whichever address holds most.
static void admit_job(Server *server, Connection *connection) {
    connection->job->asker = connection->socket;
    for (Job *job; connection->job && (job = verifier_admit(&server->verifier, connection->job));) {
        Connection *loser = lws_wsi_user(job->asker);
        drop_job(server, loser);
        loser->answer =
            answer_error(429, "busy", "the server has too many scores in hand: try again");
        if (loser != connection && !loser->awaits_body) {
            send_later(loser->socket);
        }
    }
}

static Answer answer_for(Server *server, Connection *connection, HttpRequest *request) {
    struct lws *socket = connection->socket;
    if (!request->is_post && !connection->is_head &&
        !lws_hdr_total_length(socket, WSI_TOKEN_GET_URI)) {
        connection->must_close = true;
        return answer_error(405, "method", "only GET, HEAD and POST are answered");
    }
    if (!lws_hdr_total_length(socket, WSI_TOKEN_HTTP)) {
        // libwebsockets takes an escaped line break for the end of the line, before the version.
        connection->must_close = true;
        return answer_error(422, "name", "a name or a path may hold no line break");
    }
    if (!read_arguments(socket, request) && strncmp(request->path, "/api/", 5) == 0) {
        return answer_error(422, "query", "the name or the query is too long");
    }
    return routes_answer(&server->routes, request, &connection->job);
}

int http_begin(Server *server, struct lws *socket, Connection *connection, const char *path) {
    char encodings[128] = "";
    lws_hdr_copy(socket, encodings, sizeof encodings, WSI_TOKEN_HTTP_ACCEPT_ENCODING);
    HttpRequest request = {.is_post = lws_hdr_total_length(socket, WSI_TOKEN_POST_URI) > 0,
                           .encodings = encodings,
                           .is_from_other_site = is_from_other_site(socket),
                           .path = path,
                           .length = stated_length(socket),
                           .origin = server_origin(server, socket),
                           .now = daemon_now()};
    http_forget(server, connection);
    *connection = (Connection){.socket = socket,
                               .is_in_hand = true,
                               .origin = request.origin,
                               .is_head = lws_hdr_total_length(socket, WSI_TOKEN_HEAD_URI) > 0,
                               .body_deadline = request.now + BODY_SECONDS * UINT64_C(1000)};
    const bool has_too_many =
        ++server->requests_in_hand[request.origin] > REQUESTS_IN_HAND_AN_ADDRESS;
    connection->answer =
        has_too_many ? answer_error(429, "too_often", "too many requests at once from this address")
                     : answer_for(server, connection, &request);
    // A body that is refused is still read, within reason, or the sender would miss the answer.
    connection->awaits_body = request.is_post && request.length > 0 &&
                              request.length <= MOST_BYTES_SKIPPED && !has_too_many;
    connection->must_close |= !connection->awaits_body && (request.is_post || request.length > 0);
    if (connection->job) {
        admit_job(server, connection);
    }
    if (connection->awaits_body) {
        return 0;
    }
    lws_set_timeout(socket, PENDING_TIMEOUT_USER_OK, ANSWER_SECONDS);
    return http_write(server, socket, connection);
}

int http_take_body(Connection *connection, Bytes part) {
    if (!connection || !connection->awaits_body) {
        return 0;
    }
    if (connection->job) {
        blob_append(&connection->job->body, part);
    }
    return daemon_now() > connection->body_deadline ? -1 : 0;
}

// It is called again if more follows the body before the answer, and libwebsockets would then spin.
int http_end_body(Server *server, struct lws *socket, Connection *connection) {
    if (!connection || !connection->awaits_body) {
        return connection && connection->job ? -1 : 0;
    }
    connection->awaits_body = false;
    if (connection->job) {
        verifier_queue(&server->verifier, connection->job);
    }
    send_later(socket);
    return 0;
}

void http_answer_finished_jobs(Server *server) {
    for (Job *job; (job = verifier_take(&server->verifier));) {
        if (job->asker) {
            Connection *connection = lws_wsi_user(job->asker);
            connection->answer = job->answer;
            connection->job = NULL;
            job->answer = (Answer){0};
            send_later(job->asker);
        }
        job_free(job);
    }
}

// The routes take no cookies, and all but the operator's hold nothing private, so a site on any
// host may call them.
static size_t write_headers(const Connection *connection, uint8_t *out) {
    static const char for_anyone[] = "Access-Control-Allow-Origin: *\r\n";
    static const char for_operator[] =
        "Content-Security-Policy: default-src 'none'; style-src 'unsafe-inline';"
        " form-action 'self'; frame-ancestors 'none'\r\n";
    const Answer *answer = &connection->answer;
    return (size_t)snprintf(
        (char *)out, CHUNK_BYTES,
        "HTTP/1.1 %d \r\nContent-Type: %s\r\nContent-Length: %lu\r\nCache-Control: %s\r\n"
        "Vary: Accept-Encoding\r\nX-Content-Type-Options: nosniff\r\n%s%s%s\r\n",
        answer->status, answer->type, (unsigned long)answer->body.size, answer->caching,
        answer->is_private ? for_operator : for_anyone,
        answer->encoding_header ? answer->encoding_header : "",
        connection->must_close ? "Connection: close\r\n" : "");
}

// libwebsockets closes a connection on which a request arrives while it thinks that the one before
// is still being answered. So an answer is declared complete in the same call that sends its last
// byte.
int http_write(Server *server, struct lws *socket, Connection *connection) {
    if (!connection || !connection->answer.status || connection->awaits_body) {
        return 0;
    }
    const Bytes body = connection->is_head ? (Bytes){0} : connection->answer.body;
    uint8_t buffer[LWS_PRE + CHUNK_BYTES];
    uint8_t *chunk = buffer + LWS_PRE;
    const size_t headers = connection->has_headers_out ? 0 : write_headers(connection, chunk);
    const size_t left = body.size - connection->sent;
    const size_t size = left < CHUNK_BYTES - headers ? left : CHUNK_BYTES - headers;
    if (body.data) {
        memcpy(chunk + headers, body.data + connection->sent, size);
    }
    connection->has_headers_out = true;
    connection->sent += size;
    if (lws_write(socket, chunk, headers + size, LWS_WRITE_HTTP) < 0) {
        return -1;
    }

    if (size < left) {
        lws_callback_on_writable(socket);
        return 0;
    }
    const bool must_close = connection->must_close;
    http_forget(server, connection);
    return must_close || lws_http_transaction_completed(socket) ? -1 : 0;
}

void http_forget(Server *server, Connection *connection) {
    if (connection && connection->is_in_hand) {
        server->requests_in_hand[connection->origin]--;
        drop_job(server, connection);
        blob_free(&connection->answer.owned);
        *connection = (Connection){0};
    }
}
