// For a host with no network: no socket opens, and every request fails.
#include "platform/network.h"

#include <SDL3/SDL_stdinc.h>

// NOLINTBEGIN(misc-unused-parameters)
#pragma GCC diagnostic ignored "-Wunused-parameter"

Socket *socket_open(const char *url, size_t limit) {
    return NULL;
}

void socket_close(Socket *socket) {
}

SocketState socket_state(Socket *socket) {
    return SOCKET_CLOSED;
}

void socket_send(Socket *socket, Bytes message) {
}

bool socket_receive(Socket *socket, Bytes *message) {
    return false;
}

Request *request_start(const char *url, Bytes body, size_t limit) {
    return NULL;
}

int request_status(Request *request, Bytes *answer) {
    return REQUEST_FAILED;
}

void request_close(Request *request) {
}

void network_site_server(char *out, size_t size) {
    SDL_strlcpy(out, "", size);
}

void network_keep_seat(const char *home, const char *code, uint64_t token) {
}

uint64_t network_kept_seat(const char *home, const char *code) {
    return 0;
}
// NOLINTEND(misc-unused-parameters)
