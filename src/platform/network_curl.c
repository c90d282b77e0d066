// The network on a desktop, by libcurl. Each transfer has a multi handle of its own.
#include "platform/network.h"

#include "platform/platform.h"

#include <curl/curl.h>
#include <string.h>

enum { REQUEST_SECONDS = 60, MOST_UNSENT = 1024 * 1024, MOST_READS_AT_CLOSE = 1000 };

typedef struct Transfer {
    CURLM *multi;
    CURL *easy;
    bool is_done;
    CURLcode result;
} Transfer;

struct Socket {
    Transfer transfer;
    bool is_closed;
    bool was_redirected;
    char redirect[PATH_SIZE]; // Where the server has said to go instead; "" if it has not.
    size_t limit;
    Blob incoming; // The message that is arriving, or was last handed out.
    bool incoming_is_whole;
    Blob unsent;      // Whole messages, each after its size.
    size_t sent_part; // Bytes of the first of them that have gone.
};

struct Request {
    Transfer transfer;
    size_t limit;
    Blob answer;
};

// Mbed TLS has no store of its own, and each family of Linux keeps the system's elsewhere.
static void trust_system_roots(CURL *easy) {
    const char *const bundles[] = {
        SDL_getenv("SSL_CERT_FILE"), "/etc/ssl/certs/ca-certificates.crt",
        "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem"};
    for (size_t i = 0; i < SDL_arraysize(bundles); i++) {
        if (bundles[i] && SDL_GetPathInfo(bundles[i], NULL)) {
            curl_easy_setopt(easy, CURLOPT_CAINFO, bundles[i]);
            return;
        }
    }
}

static Transfer transfer_create(const char *url) {
    curl_global_init(CURL_GLOBAL_DEFAULT);
    const Transfer transfer = {.multi = curl_multi_init(), .easy = curl_easy_init()};
    curl_easy_setopt(transfer.easy, CURLOPT_URL, url);
    curl_easy_setopt(transfer.easy, CURLOPT_PROTOCOLS_STR, "http,https,ws,wss");
    curl_easy_setopt(transfer.easy, CURLOPT_QUICK_EXIT, 1L); // Closing waits for no name lookup.
    trust_system_roots(transfer.easy);
    curl_multi_add_handle(transfer.multi, transfer.easy);
    return transfer;
}

static bool transfer_is_done(Transfer *transfer) {
    int count = 0;
    if (!transfer->is_done) {
        curl_multi_perform(transfer->multi, &count);
        const CURLMsg *message = curl_multi_info_read(transfer->multi, &count);
        if (message && message->msg == CURLMSG_DONE) {
            transfer->is_done = true;
            transfer->result = message->data.result;
        }
    }
    return transfer->is_done;
}

static void transfer_destroy(Transfer *transfer) {
    curl_multi_remove_handle(transfer->multi, transfer->easy);
    curl_easy_cleanup(transfer->easy);
    curl_multi_cleanup(transfer->multi);
    curl_global_cleanup();
}

// libcurl does not follow a redirect for a WebSocket. Only one to TLS is taken, as for a request.
static size_t note_redirect(char *line, size_t unit, size_t size, void *user) {
    static const char start[] = "location: https://";
    Socket *socket = user;
    if (size > sizeof start && SDL_strncasecmp(line, start, sizeof start - 1) == 0) {
        SDL_snprintf(socket->redirect, sizeof socket->redirect, "https://%.*s",
                     (int)(size - (sizeof start - 1)), line + sizeof start - 1);
        socket->redirect[strcspn(socket->redirect, "\r\n")] = '\0';
    }
    return unit * size;
}

static void connect_to(Socket *socket, const char *url) {
    enum { WEBSOCKET_ONLY = 2 };
    char address[PATH_SIZE];
    SDL_snprintf(address, sizeof address, "ws%s", url + SDL_strlen("http"));
    socket->transfer = transfer_create(address);
    curl_easy_setopt(socket->transfer.easy, CURLOPT_CONNECT_ONLY, (long)WEBSOCKET_ONLY);
    curl_easy_setopt(socket->transfer.easy, CURLOPT_HEADERFUNCTION, note_redirect);
    curl_easy_setopt(socket->transfer.easy, CURLOPT_HEADERDATA, socket);
}

Socket *socket_open(const char *url, size_t limit) {
    Socket *socket = NEW(Socket);
    socket->limit = limit;
    connect_to(socket, url);
    return socket;
}

static void flush(Socket *socket) {
    Blob *unsent = &socket->unsent;
    while (unsent->size > 0 && !socket->is_closed) {
        size_t size;
        size_t sent = 0;
        SDL_memcpy(&size, unsent->data, sizeof size);
        const CURLcode result =
            curl_ws_send(socket->transfer.easy, unsent->data + sizeof size + socket->sent_part,
                         size - socket->sent_part, &sent, 0, CURLWS_BINARY);
        socket->is_closed = result != CURLE_OK && result != CURLE_AGAIN;
        socket->sent_part += sent;
        if (socket->sent_part < size) {
            return;
        }
        socket->sent_part = 0;
        unsent->size -= sizeof size + size;
        SDL_memmove(unsent->data, unsent->data + sizeof size + size, unsent->size);
    }
}

SocketState socket_state(Socket *socket) {
    if (!transfer_is_done(&socket->transfer)) {
        return SOCKET_OPENING;
    }
    if (socket->transfer.result != CURLE_OK && socket->redirect[0] && !socket->was_redirected) {
        socket->was_redirected = true;
        transfer_destroy(&socket->transfer);
        connect_to(socket, socket->redirect);
        return SOCKET_OPENING;
    }
    socket->is_closed |= socket->transfer.result != CURLE_OK;
    flush(socket);
    return socket->is_closed ? SOCKET_CLOSED : SOCKET_OPEN;
}

void socket_send(Socket *socket, Bytes message) {
    blob_append(&socket->unsent,
                (Bytes){.data = (const uint8_t *)&message.size, .size = sizeof message.size});
    blob_append(&socket->unsent, message);
    socket->is_closed |= socket->unsent.size > MOST_UNSENT;
    flush(socket);
}

// Under a burst, libcurl hands a message over in parts.
bool socket_receive(Socket *socket, Bytes *message) {
    if (socket->incoming_is_whole) {
        socket->incoming.size = 0;
        socket->incoming_is_whole = false;
    }
    while (socket->transfer.is_done && socket->transfer.result == CURLE_OK) {
        uint8_t part[4096];
        size_t size = 0;
        const struct curl_ws_frame *frame = NULL;
        const CURLcode result =
            curl_ws_recv(socket->transfer.easy, part, sizeof part, &size, &frame);
        if (result != CURLE_OK || !(frame->flags & CURLWS_BINARY) ||
            socket->incoming.size + size > socket->limit) {
            const bool is_ping = result == CURLE_OK && (frame->flags & (CURLWS_PING | CURLWS_PONG));
            socket->is_closed |= result != CURLE_AGAIN && !is_ping;
            return false;
        }
        blob_append(&socket->incoming, (Bytes){.data = part, .size = size});
        if (frame->bytesleft == 0 && !(frame->flags & CURLWS_CONT)) {
            socket->incoming_is_whole = true;
            *message = blob_bytes(socket->incoming);
            return true;
        }
    }
    return false;
}

void socket_close(Socket *socket) {
    if (!socket) {
        return;
    }
    // Closing with unread data would reset the connection, and could lose what was last sent.
    for (int i = 0; i < MOST_READS_AT_CLOSE && socket_receive(socket, &(Bytes){0}); i++) {
    }
    transfer_destroy(&socket->transfer);
    blob_free(&socket->incoming);
    blob_free(&socket->unsent);
    free(socket);
}

static size_t take_answer(const char *data, size_t size, size_t count, void *user) {
    Request *request = user;
    if (request->answer.size + size * count > request->limit) {
        return 0;
    }
    blob_append(&request->answer, (Bytes){.data = (const uint8_t *)data, .size = size * count});
    return size * count;
}

Request *request_start(const char *url, Bytes body, size_t limit) {
    Request *request = NEW(Request);
    *request = (Request){.transfer = transfer_create(url), .limit = limit};
    CURL *easy = request->transfer.easy;
    curl_easy_setopt(easy, CURLOPT_TIMEOUT, (long)REQUEST_SECONDS);
    curl_easy_setopt(easy, CURLOPT_FOLLOWLOCATION, 1L);
    curl_easy_setopt(easy, CURLOPT_MAXREDIRS, 1L);
    curl_easy_setopt(easy, CURLOPT_REDIR_PROTOCOLS_STR, "https");
    curl_easy_setopt(easy, CURLOPT_POSTREDIR, (long)CURL_REDIR_POST_ALL);
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, take_answer);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, request);
    if (body.data) {
        curl_easy_setopt(easy, CURLOPT_POSTFIELDSIZE, (long)body.size);
        curl_easy_setopt(easy, CURLOPT_COPYPOSTFIELDS, body.data);
    }
    return request;
}

int request_status(Request *request, Bytes *answer) {
    if (!transfer_is_done(&request->transfer)) {
        return REQUEST_PENDING;
    }
    long status = 0;
    curl_easy_getinfo(request->transfer.easy, CURLINFO_RESPONSE_CODE, &status);
    *answer = blob_bytes(request->answer);
    return request->transfer.result == CURLE_OK && status > 0 ? (int)status : REQUEST_FAILED;
}

void request_close(Request *request) {
    if (request) {
        transfer_destroy(&request->transfer);
        blob_free(&request->answer);
        free(request);
    }
}

void network_site_server(char *out, size_t size) {
    SDL_strlcpy(out, "", size);
}

void network_keep_seat(const char *home, const char *code, uint64_t token) {
    char path[PATH_SIZE];
    char text[64];
    SDL_snprintf(path, sizeof path, "%s/seat.txt", home);
    if (home[0] && code) {
        char hex[17];
        const int size =
            SDL_snprintf(text, sizeof text, "%s %s\n", code, SDL_ulltoa(token, hex, 16));
        platform_make_folder(home);
        platform_save(path, (Bytes){.data = (const uint8_t *)text, .size = (size_t)size},
                      &(Error){0});
    } else if (home[0]) {
        platform_remove(path);
    }
}

uint64_t network_kept_seat(const char *home, const char *code) {
    char path[PATH_SIZE];
    Blob file;
    SDL_snprintf(path, sizeof path, "%s/seat.txt", home);
    const size_t length = SDL_strlen(code);
    const bool is_that_room = platform_read(path, 64, &file, &(Error){0}) == READ_OK &&
                              SDL_strncmp((const char *)file.data, code, length) == 0;
    const uint64_t token = is_that_room ? SDL_strtoull((char *)file.data + length, NULL, 16) : 0;
    blob_free(&file);
    return token;
}
