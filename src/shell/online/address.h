// A server's address, the links that lead to its rooms, and the socket by which a Peer gets there.
#pragma once

#include "base/phrase.h"
#include "net/peer.h"
#include "platform/network.h"

typedef struct ServerAddress {
    char url[160]; // Such as "https://host/folder", with no slash at its end; "" for none.
} ServerAddress;

// Takes "host:port", or a URL of the server or of its page. With no scheme it is http.
bool address_read(const char *text, ServerAddress *server, Error *error);

// Takes a room's link, or only its code, and then leaves `server` as it is.
bool address_read_link(const char *text, ServerAddress *server, RoomCode *code, Error *error);

// Writes any text so that it can be a value in a query.
Phrase address_escape(const char *text);

typedef struct RoomSocket {
    ServerAddress server;
    Socket *socket;
} RoomSocket;

// `link` must outlive the Peer that uses it.
Transport room_socket_transport(RoomSocket *link);
