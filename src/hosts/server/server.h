// The running server, and how libwebsockets reaches it. One thread serves every connection.
#pragma once

#include "hosts/server/routes.h"
#include "hosts/server/verifier.h"

#include <libwebsockets.h>
#include <uv.h>

typedef struct Server {
    uv_loop_t loop;
    struct lws_context *context;
    lws_sorted_usec_list_t sweeper;
    bool is_behind_proxy;
    uint64_t salt; // For hashing addresses. It is new on every start.
    int requests_in_hand[RELAY_ORIGINS];
    lws_dll2_owner_t woken; // The connections to which the relay has something new to send.
    Judge judge;
    Routes routes;
    Verifier verifier;
    Relay relay;
} Server;

// What the server keeps for one connection, which is a request or a place in a room.
typedef struct Connection {
    struct lws *socket;

    // http.c
    bool is_in_hand; // It counts as one of its origin's requests.
    uint32_t origin;
    Answer answer;
    size_t sent; // Bytes of the answer's body.
    bool is_head, has_headers_out, awaits_body, must_close;
    uint64_t body_deadline; // Milliseconds.
    Job *job;

    // rooms.c
    bool is_member, is_leaving;
    Member member;
    Blob partial_frame;
    lws_dll2_t woken;
} Connection;

// Starts listening, and returns the port; 0 on failure. `address` is NULL for every interface.
int server_listen(Server *server, const char *address, int port, Error *error);
// Serves until a signal says to stop.
void server_run(Server *server);
void server_close(Server *server);

// Makes it stop too when standard input ends, as it does however the program that started it dies.
void server_stop_with_input(void);

// A hash of the address that the connection comes from, below RELAY_ORIGINS.
uint32_t server_origin(const Server *server, struct lws *socket);

// These handle libwebsockets' callbacks, and return what it expects: not 0 closes the connection.
int http_begin(Server *server, struct lws *socket, Connection *connection, const char *path);
int http_take_body(Connection *connection, Bytes part);
int http_end_body(Server *server, struct lws *socket, Connection *connection);
int http_write(Server *server, struct lws *socket, Connection *connection);
void http_forget(Server *server, Connection *connection);
void http_answer_finished_jobs(Server *server);

bool rooms_allow(struct lws *socket);
int rooms_open(Server *server, struct lws *socket, Connection *connection);
void rooms_receive(Server *server, struct lws *socket, Connection *connection, Bytes part);
int rooms_write(struct lws *socket, Connection *connection);
void rooms_wake(void *socket);
// Sends at once to all that the relay has woken.
void rooms_flush(Server *server);
void rooms_close(Server *server, Connection *connection);
