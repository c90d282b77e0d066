// The network in a browser. Each call goes to the page's half, web/network.js, which knows a socket
// or a request by a number.
#include "platform/network.h"
#include "platform/random.h"

#include <SDL3/SDL_stdinc.h>
#include <emscripten/em_js.h>
#include <emscripten/em_macros.h>

// clang-format off
EM_JS_DEPS(network, "$UTF8ToString,$stringToUTF8")

EM_JS(int, page_open_socket, (const char *url, size_t limit), {
    return Module['host'].network.openSocket(UTF8ToString(url), limit);
})
EM_JS(int, page_request, (const char *url, const uint8_t *data, size_t size, size_t limit), {
    return Module['host'].network.request(UTF8ToString(url), data ? HEAPU8.slice(data, data + size) : null, limit);
})
EM_JS(int, page_status, (int id), { return Module['host'].network.status(id); })
EM_JS(void, page_close, (int id), { Module['host'].network.close(id); })
EM_JS(void, page_send, (int id, const uint8_t *data, size_t size), {
    Module['host'].network.send(id, HEAPU8.slice(data, data + size));
})
// Stages what has arrived next, and returns its size; -1 if nothing has.
EM_JS(int, page_stage_arrival, (int id), {
    Module.arrived = Module['host'].network.take(id);
    return Module.arrived ? Module.arrived.length : -1;
})
EM_JS(void, page_take_arrival, (uint8_t *into), { HEAPU8.set(Module.arrived, into); })
EM_JS(void, page_server, (char *out, size_t size), { stringToUTF8(Module['host'].network.server, out, size); })
EM_JS(uint32_t, page_random, (void), { return crypto.getRandomValues(new Uint32Array(1))[0]; })
EM_JS(void, page_keep_seat, (const char *code, const char *token), {
    Module['host'].network.keepSeat(UTF8ToString(code), UTF8ToString(token));
})
EM_JS(void, page_kept_seat, (const char *code, char *out, size_t size), {
    stringToUTF8(Module['host'].network.keptSeat(UTF8ToString(code)), out, size);
})
// clang-format on

struct Socket {
    int id;
    Blob message;
};

struct Request {
    int id;
    Blob answer;
};

static bool take_arrival(int id, Blob *into) {
    const int size = page_stage_arrival(id);
    if (size >= 0) {
        *into =
            (Blob){.data = memory_resize(into->data, (size_t)size + 1, 1), .size = (size_t)size};
        into->data[size] = '\0';
        page_take_arrival(into->data);
    }
    return size >= 0;
}

Socket *socket_open(const char *url, size_t limit) {
    Socket *socket = NEW(Socket);
    socket->id = page_open_socket(url, limit);
    return socket;
}

void socket_close(Socket *socket) {
    if (socket) {
        page_close(socket->id);
        blob_free(&socket->message);
        free(socket);
    }
}

SocketState socket_state(Socket *socket) {
    return (SocketState)page_status(socket->id);
}

void socket_send(Socket *socket, Bytes message) {
    page_send(socket->id, message.data, message.size);
}

bool socket_receive(Socket *socket, Bytes *message) {
    const bool has_one = take_arrival(socket->id, &socket->message);
    *message = blob_bytes(socket->message);
    return has_one;
}

Request *request_start(const char *url, Bytes body, size_t limit) {
    Request *request = NEW(Request);
    request->id = page_request(url, body.data, body.size, limit);
    return request;
}

int request_status(Request *request, Bytes *answer) {
    take_arrival(request->id, &request->answer);
    *answer = blob_bytes(request->answer);
    return page_status(request->id);
}

void request_close(Request *request) {
    if (request) {
        page_close(request->id);
        blob_free(&request->answer);
        free(request);
    }
}

void network_site_server(char *out, size_t size) {
    page_server(out, size);
}

uint64_t random_bits(void) {
    const uint64_t high = page_random();
    return high << 32 | page_random();
}

void network_keep_seat(const char *home, const char *code, uint64_t token) {
    (void)home;
    char text[24];
    page_keep_seat(code ? code : "", SDL_ulltoa(token, text, 16));
}

uint64_t network_kept_seat(const char *home, const char *code) {
    (void)home;
    char text[24];
    page_kept_seat(code, text, sizeof text);
    return SDL_strtoull(text, NULL, 16);
}
