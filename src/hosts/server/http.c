// Carries requests and answers between sockets and the routes.
#include "hosts/server/server.h"

#include "platform/daemon.h"

#include <string.h>

enum {
    CHUNK_BYTES = 16 * 1024,
    ANSWER_SECONDS = 120, // For a whole answer to be read, or a verdict to be reached.
    BODY_SECONDS = 60,
    MOST_BYTES_ARRIVING = 64 * 1024 * 1024,
    MOST_BYTES_SKIPPED = 8 * REPLAY_MAX_BYTES,
};

static void send_answer(struct lws *socket) {
    lws_set_timeout(socket, PENDING_TIMEOUT_USER_OK, ANSWER_SECONDS);
    lws_callback_on_writable(socket);
}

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

int http_begin(Server *server, struct lws *socket, Connection *connection, const char *path) {
    char encodings[128] = "";
    lws_hdr_copy(socket, encodings, sizeof encodings, WSI_TOKEN_HTTP_ACCEPT_ENCODING);
    HttpRequest request = {.is_post = lws_hdr_total_length(socket, WSI_TOKEN_POST_URI) > 0,
                           .takes_gzip = strstr(encodings, "gzip") != NULL,
                           .path = path,
                           .length = stated_length(socket),
                           .origin = server_origin(server, socket),
                           .now = daemon_now()};
    http_forget(server, connection);
    connection->is_head = lws_hdr_total_length(socket, WSI_TOKEN_HEAD_URI) > 0;
    if (!request.is_post && !connection->is_head &&
        !lws_hdr_total_length(socket, WSI_TOKEN_GET_URI)) {
        connection->answer = answer_error(405, "method", "only GET, HEAD and POST are answered");
    } else if (!lws_hdr_total_length(socket, WSI_TOKEN_HTTP)) {
        // libwebsockets takes an escaped line break for the end of the line, before the version.
        connection->answer = answer_error(422, "name", "a name or a path may hold no line break");
    } else if (!read_arguments(socket, &request) && strncmp(path, "/api/", 5) == 0) {
        connection->answer = answer_error(422, "query", "the name or the query is too long");
    } else {
        connection->answer = routes_answer(&server->routes, &request, &connection->job);
    }
    // A body that is refused is still read, within reason, or the sender would miss the answer.
    connection->awaits_body =
        request.is_post && request.length > 0 && request.length <= MOST_BYTES_SKIPPED;
    connection->must_close =
        request.is_post || request.length > 0 || connection->answer.status == 422;
    if (connection->awaits_body) {
        connection->body_deadline = request.now + BODY_SECONDS * UINT64_C(1000);
    } else {
        send_answer(socket);
    }
    return 0;
}

static void drop_job(Server *server, Connection *connection) {
    if (connection->job_is_queued) {
        connection->job->asker = NULL;
    } else if (connection->job) {
        server->bytes_arriving -= connection->job->submission.replay.size;
        job_free(connection->job);
    }
    connection->job = NULL;
    connection->job_is_queued = false;
}

static void refuse_as_busy(Server *server, Connection *connection) {
    drop_job(server, connection);
    connection->answer =
        answer_error(429, "busy", "the server has too many scores in hand: try again");
}

int http_take_body(Server *server, Connection *connection, Bytes part) {
    if (!connection->awaits_body) {
        return 0;
    }
    if (connection->job && server->bytes_arriving + part.size > MOST_BYTES_ARRIVING) {
        refuse_as_busy(server, connection);
    }
    if (connection->job) {
        server->bytes_arriving += part.size;
        blob_append(&connection->job->submission.replay, part);
    }
    return daemon_now() > connection->body_deadline ? -1 : 0;
}

int http_end_body(Server *server, struct lws *socket, Connection *connection) {
    Job *job = connection->job;
    if (!connection->awaits_body) {
        return 0;
    }
    connection->awaits_body = false;
    if (job) {
        const size_t size = job->submission.replay.size;
        job->asker = socket;
        connection->job_is_queued = verifier_add(&server->verifier, job);
        if (connection->job_is_queued) {
            server->bytes_arriving -= size;
        } else {
            refuse_as_busy(server, connection);
        }
    }
    send_answer(socket);
    return 0;
}

void http_answer_finished_jobs(Server *server) {
    for (Job *job; server->verifier.added > 0 && (job = verifier_take(&server->verifier));) {
        if (job->asker) {
            Connection *connection = lws_wsi_user(job->asker);
            connection->answer = job->answer;
            connection->job = NULL;
            connection->job_is_queued = false;
            job->answer = (Answer){0};
            send_answer(job->asker);
        }
        job_free(job);
    }
}

// The routes hold nothing private and take no cookies, so a site on any host may call them.
static bool write_headers(struct lws *socket, const Connection *connection) {
    const Answer *answer = &connection->answer;
    char buffer[LWS_PRE + 512];
    const int size =
        snprintf(buffer + LWS_PRE, sizeof buffer - LWS_PRE,
                 "HTTP/1.1 %d \r\nContent-Type: %s\r\nContent-Length: %lu\r\nCache-Control: %s\r\n"
                 "Vary: Accept-Encoding\r\nX-Content-Type-Options: nosniff\r\n"
                 "Access-Control-Allow-Origin: *\r\n%s%s\r\n",
                 answer->status, answer->type, (unsigned long)answer->body.size, answer->caching,
                 answer->is_gzipped ? "Content-Encoding: gzip\r\n" : "",
                 connection->must_close ? "Connection: close\r\n" : "");
    return lws_write(socket, (uint8_t *)buffer + LWS_PRE, (size_t)size, LWS_WRITE_HTTP_HEADERS) >=
           0;
}

int http_write(Server *server, struct lws *socket, Connection *connection) {
    if (!connection || !connection->answer.status || connection->awaits_body) {
        return 0;
    }
    const Bytes body = connection->is_head ? (Bytes){0} : connection->answer.body;
    if (!connection->has_headers_out) {
        connection->has_headers_out = true;
        lws_callback_on_writable(socket);
        return write_headers(socket, connection) ? 0 : -1;
    }
    if (connection->sent < body.size) {
        uint8_t chunk[LWS_PRE + CHUNK_BYTES];
        const size_t left = body.size - connection->sent;
        const size_t size = left < CHUNK_BYTES ? left : CHUNK_BYTES;
        memcpy(chunk + LWS_PRE, body.data + connection->sent, size);
        connection->sent += size;
        lws_callback_on_writable(socket);
        return lws_write(socket, chunk + LWS_PRE, size, LWS_WRITE_HTTP) < 0 ? -1 : 0;
    }
    const bool must_close = connection->must_close;
    http_forget(server, connection);
    return must_close || lws_http_transaction_completed(socket) ? -1 : 0;
}

void http_forget(Server *server, Connection *connection) {
    if (connection) {
        drop_job(server, connection);
        blob_free(&connection->answer.owned);
        connection->answer = (Answer){0};
        connection->sent = 0;
        connection->has_headers_out = connection->awaits_body = false;
    }
}
