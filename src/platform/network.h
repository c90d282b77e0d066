// WebSockets and HTTP requests that never block. network_curl.c implements them for a desktop, and
// network_web.c for a browser. Each makes progress when it is asked how it stands.
#pragma once

#include "base/memory.h"

typedef struct Socket Socket;
typedef enum SocketState { SOCKET_CLOSED, SOCKET_OPENING, SOCKET_OPEN } SocketState;

// `url` begins with http or https. A message of more than `limit` bytes closes the socket.
Socket *socket_open(const char *url, size_t limit);
// Whatever has been sent is still delivered, if the link allows. It takes NULL too.
void socket_close(Socket *socket);
SocketState socket_state(Socket *socket);
void socket_send(Socket *socket, Bytes message);
// The message lasts until the next call.
bool socket_receive(Socket *socket, Bytes *message);

typedef struct Request Request;
enum { REQUEST_PENDING = 0, REQUEST_FAILED = -1 };

// A POST if `body` has data, and otherwise a GET. An answer of more than `limit` bytes fails.
Request *request_start(const char *url, Bytes body, size_t limit);
// The HTTP status, once the whole answer is there. The answer lasts until the request is closed.
int request_status(Request *request, Bytes *answer);
// It takes NULL too.
void request_close(Request *request);

// The server that a site names, as a URL; "" if there is none, as outside a browser.
void network_site_server(char *out, size_t size);

// Remembers the room and the seat's token across a reload or a crash; a NULL code forgets them.
// A browser keeps them for all its tabs, and shows the room in its address.
void network_keep_seat(const char *home, const char *code, uint64_t token);
// 0 if no seat in that room is remembered.
uint64_t network_kept_seat(const char *home, const char *code);
