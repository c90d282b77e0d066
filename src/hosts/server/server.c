#include "hosts/server/server.h"

#include "platform/daemon.h"
#include "platform/random.h"

#include <signal.h>
#include <string.h>

enum {
    MOST_CONNECTIONS = 4000,
    CONNECTIONS_AN_ADDRESS = 1000,
    SPARE_FILES = 32,
    PATIENCE_SECONDS = 10,
    IDLE_SECONDS = 20,
    // Caddy keeps an idle connection for two minutes. It must be the one to close it, or it could
    // send a score down a connection that is just closing.
    PROXY_IDLE_SECONDS = 150,
    SWEEP_MICROSECONDS = 250 * 1000,
};

static volatile sig_atomic_t must_stop; // A signal handler can reach nothing but a global.

static void note_signal(int number) {
    (void)number;
    must_stop = 1;
}

// Behind a proxy, the last forwarded address is the one that the proxy itself saw.
uint32_t server_origin(const Server *server, struct lws *socket) {
    char text[512] = "";
    const char *address = text;
    if (!server->is_behind_proxy ||
        lws_hdr_copy(socket, text, sizeof text, WSI_TOKEN_X_FORWARDED_FOR) <= 0) {
        lws_get_peer_simple(socket, text, sizeof text);
    } else if (strrchr(text, ',')) {
        address = strrchr(text, ',') + 1;
        address += strspn(address, " ");
    }
    // Whoever has one IPv6 address has its whole /64.
    uint8_t bytes[16] = {0};
    const int size = lws_parse_numeric_address(address, bytes, sizeof bytes);
    const bool is_ipv6 = size == sizeof bytes && (bytes[0] || bytes[1]);
    Rng mixer = {.state = server->salt ^ hash_bytes(bytes, is_ipv6 ? 8 : sizeof bytes)};
    return rng_next(&mixer) % RELAY_ORIGINS;
}

static int handle(struct lws *socket, enum lws_callback_reasons reason, void *user, void *in,
                  size_t size) {
    Server *server = lws_context_user(lws_get_context(socket));
    const Bytes bytes = {.data = in, .size = size};
    Connection *connection = user;
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        return http_begin(server, socket, connection, in);
    case LWS_CALLBACK_HTTP_BODY:
        return http_take_body(connection, bytes);
    case LWS_CALLBACK_HTTP_BODY_COMPLETION:
        return http_end_body(server, socket, connection);
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return http_write(server, socket, connection);
    case LWS_CALLBACK_HTTP_DROP_PROTOCOL:
    case LWS_CALLBACK_CLOSED_HTTP:
        http_forget(server, connection);
        return 0;
    case LWS_CALLBACK_EVENT_WAIT_CANCELLED:
        http_answer_finished_jobs(server);
        return 0;
    case LWS_CALLBACK_FILTER_PROTOCOL_CONNECTION:
        return !rooms_allow(socket);
    case LWS_CALLBACK_ESTABLISHED:
        return rooms_open(server, socket, connection);
    case LWS_CALLBACK_RECEIVE:
        rooms_receive(server, socket, connection, bytes);
        return 0;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return rooms_write(socket, connection);
    case LWS_CALLBACK_CLOSED:
        rooms_close(server, connection);
        return 0;
    default:
        return 0;
    }
}

static void sweep(lws_sorted_usec_list_t *timer) {
    Server *server = lws_container_of(timer, Server, sweeper);
    relay_sweep(&server->relay, daemon_now());
    rooms_flush(server);
    lws_sul_schedule(server->context, 0, timer, sweep, SWEEP_MICROSECONDS);
}

static void wake_main_thread(void *context) {
    lws_cancel_service(context);
}

int server_listen(Server *server, const char *address, int port, Error *error) {
    static const struct lws_protocols protocols[] = {
        {.name = "recreativa", .callback = handle, .per_session_data_size = sizeof(Connection)},
        {0},
    };
    const bool is_ipv6 = address && strchr(address, ':');
    void *loops[] = {&server->loop};
    const struct lws_context_creation_info settings = {
        .foreign_loops = loops,
        .pcontext = &server->context,
        .keepalive_timeout = server->is_behind_proxy ? PROXY_IDLE_SECONDS : IDLE_SECONDS,
        .port = port,
        .iface = address,
        .protocols = protocols,
        .user = server,
        .gid = (gid_t)-1,
        .uid = (uid_t)-1,
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
                   LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND |
                   (is_ipv6 ? 0 : LWS_SERVER_OPTION_DISABLE_IPV6),
        .timeout_secs = PATIENCE_SECONDS,
        .timeout_secs_ah_idle = PATIENCE_SECONDS,
        .pt_serv_buf_size = 16 * 1024,
        .fd_limit_per_thread =
            (unsigned)(daemon_allow_files(MOST_CONNECTIONS + SPARE_FILES) - SPARE_FILES),
        .ip_limit_wsi = server->is_behind_proxy ? 0 : CONNECTIONS_AN_ADDRESS,
    };
    lws_set_log_level(0, NULL); // Its log would name addresses.
    server->salt = random_bits();
    server->relay.wake = rooms_wake;
    uv_loop_init(&server->loop);

    server->verifier.notify = wake_main_thread;
    server->verifier.user = server->context = lws_create_context(&settings);
    struct lws_vhost *host = server->context ? lws_create_vhost(server->context, &settings) : NULL;
    if (!host || lws_get_vhost_listen_port(host) <= 0) {
        error_add(error, "cannot listen on %s, port %d: it is in use, or not this machine's",
                  address ? address : "this network", port);
        return 0;
    }
    signal(SIGINT, note_signal);
    signal(SIGTERM, note_signal);
    return verifier_start(&server->verifier, error) ? lws_get_vhost_listen_port(host) : 0;
}

static void await_end_of_input(void *nothing) {
    (void)nothing;
    while (getchar() != EOF) {
    }
    raise(SIGTERM);
}

void server_stop_with_input(void) {
    uv_thread_t thread;
    uv_thread_create(&thread, await_end_of_input, NULL);
}

void server_run(Server *server) {
    sweep(&server->sweeper);
    while (!must_stop) {
        uv_run(&server->loop, UV_RUN_ONCE);
    }
}

// libwebsockets closes its sockets through the loop, and clears `context` once it has finished.
static void stop_listening(Server *server) {
    lws_sul_cancel(&server->sweeper);
    lws_context_destroy(server->context);
    uv_run(&server->loop, UV_RUN_DEFAULT);
    lws_context_destroy(server->context);
    uv_loop_close(&server->loop);
}

void server_close(Server *server) {
    verifier_stop(&server->verifier);
    if (server->context) {
        stop_listening(server);
    }
    http_answer_finished_jobs(server);
    relay_close(&server->relay);
    database_close(&server->verifier.clerk.database);
    database_close(&server->routes.database);
    site_close(&server->routes.site);
    judge_close(&server->judge);
}
