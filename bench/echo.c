// The peer of the server's benchmark: a bare libwebsockets server that sends each message back. It
// has the server's event loop, and writes at once, as the server does.
#include <libwebsockets.h>
#include <stdio.h>
#include <string.h>
#include <uv.h>

#include "platform/daemon.h"

enum { MESSAGE_BYTES = 32, MOST_FILES = 4000 };

static int handle(struct lws *socket, enum lws_callback_reasons reason, void *user, void *in,
                  size_t size) {
    (void)user;
    unsigned char message[LWS_PRE + MESSAGE_BYTES];
    if (reason != LWS_CALLBACK_RECEIVE || size > MESSAGE_BYTES) {
        return 0;
    }
    memcpy(message + LWS_PRE, in, size);
    return lws_write(socket, message + LWS_PRE, size, LWS_WRITE_BINARY) < 0;
}

int main(void) {
    static const struct lws_protocols protocols[] = {{.name = "echo", .callback = handle}, {0}};
    void *loops[] = {uv_default_loop()};
    const struct lws_context_creation_info settings = {
        .iface = "127.0.0.1",
        .protocols = protocols,
        .foreign_loops = loops,
        .gid = (gid_t)-1,
        .uid = (uid_t)-1,
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
                   LWS_SERVER_OPTION_DISABLE_IPV6,
        .fd_limit_per_thread = (unsigned)daemon_allow_files(MOST_FILES)};
    lws_set_log_level(0, NULL);
    struct lws_context *context = lws_create_context(&settings);
    printf("listening on http://127.0.0.1:%d\n",
           lws_get_vhost_listen_port(lws_create_vhost(context, &settings)));
    fflush(stdout);
    return uv_run(uv_default_loop(), UV_RUN_DEFAULT);
}
