// Carries frames between WebSockets and the relay.
#include "hosts/server/server.h"

#include "platform/daemon.h"

#include <string.h>

enum { HELLO_SECONDS = 5, FAREWELL_SECONDS = 5 };

static bool read_code(struct lws *socket, RoomCode *code) {
    static const char rooms[] = "/room/";
    char path[32];
    return lws_hdr_copy(socket, path, sizeof path, WSI_TOKEN_GET_URI) > 0 &&
           strncmp(path, rooms, sizeof rooms - 1) == 0 &&
           room_code_read(path + sizeof rooms - 1, code);
}

bool rooms_allow(struct lws *socket) {
    return read_code(socket, &(RoomCode){0});
}

int rooms_open(Server *server, struct lws *socket, Connection *connection) {
    RoomCode code;
    if (!read_code(socket, &code)) {
        return -1;
    }
    connection->socket = socket;
    connection->is_member = true;
    lws_set_timeout(socket, PENDING_TIMEOUT_USER_OK, HELLO_SECONDS);
    relay_arrive(&server->relay, &connection->member, socket, code, server_origin(server, socket),
                 daemon_now());
    return 0;
}

// Under a burst, libwebsockets hands a frame over in parts.
void rooms_receive(Server *server, struct lws *socket, Connection *connection, Bytes part) {
    Member *member = &connection->member;
    Blob *partial = &connection->partial_frame;
    const bool is_whole = lws_is_final_fragment(socket) && !lws_remaining_packet_payload(socket);
    const bool was_in = member->room != NULL;
    if (!lws_frame_is_binary(socket) || partial->size + part.size > WIRE_MAX_FRAME) {
        relay_refuse(&server->relay, member, REFUSAL_BAD_FRAME);
        return;
    }
    if (!is_whole || partial->data) {
        blob_append(partial, part);
        part = blob_bytes(*partial);
    }
    if (is_whole) {
        relay_receive(&server->relay, member, part, daemon_now());
        blob_free(partial);
    }
    if (!was_in && member->room) { // From now on the relay notices silence.
        lws_set_timeout(socket, NO_PENDING_TIMEOUT, 0);
    }
    rooms_flush(server);
}

int rooms_write(struct lws *socket, Connection *connection) {
    uint8_t buffer[LWS_PRE + WIRE_MAX_FRAME];
    Member *member = &connection->member;
    Writer frame = {.data = buffer + LWS_PRE, .capacity = WIRE_MAX_FRAME};
    if (member->is_done) {
        lws_close_reason(socket, LWS_CLOSE_STATUS_NORMAL, NULL, 0);
        return -1;
    }
    if (relay_next_frame(member, &frame, daemon_now()) &&
        lws_write(socket, frame.data, frame.size, LWS_WRITE_BINARY) < 0) {
        return -1;
    }
    if (member->is_done || relay_has_more(member)) {
        lws_callback_on_writable(socket);
    }
    return 0;
}

// One that is being put out may have stopped reading, and so never be writable again.
void rooms_wake(void *socket) {
    Server *server = lws_context_user(lws_get_context(socket));
    Connection *connection = lws_wsi_user(socket);
    if (connection->member.refusal && !connection->is_leaving) {
        connection->is_leaving = true;
        lws_set_timeout(socket, PENDING_TIMEOUT_USER_OK, FAREWELL_SECONDS);
        lws_callback_on_writable(socket);
    } else if (lws_dll2_is_detached(&connection->woken)) {
        lws_dll2_add_tail(&connection->woken, &server->woken);
    }
}

// Asking to be called back costs more system calls than the write itself. So only a socket that
// could not take all of its last frame is made to wait.
void rooms_flush(Server *server) {
    while (server->woken.head) {
        Connection *connection = lws_container_of(server->woken.head, Connection, woken);
        lws_dll2_remove(&connection->woken);
        if (lws_partial_buffered(connection->socket) || connection->member.is_done) {
            lws_callback_on_writable(connection->socket);
        } else if (rooms_write(connection->socket, connection) < 0) {
            lws_set_timeout(connection->socket, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
        }
    }
}

void rooms_close(Server *server, Connection *connection) {
    if (connection->is_member) {
        relay_depart(&server->relay, &connection->member);
    }
    connection->is_member = false;
    lws_dll2_remove(&connection->woken);
    blob_free(&connection->partial_frame);
}
