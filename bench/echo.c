// The peer of the server's benchmark: a bare libwebsockets server that sends each message back.
#include <libwebsockets.h>
#include <stdio.h>
#include <string.h>

enum { WAITING = 256, MESSAGE_BYTES = 32 };

typedef struct Echo {
    unsigned char messages[WAITING][LWS_PRE + MESSAGE_BYTES];
    size_t sizes[WAITING];
    unsigned first, end;
} Echo;

static int handle(struct lws *socket, enum lws_callback_reasons reason, void *user, void *in,
                  size_t size) {
    Echo *echo = user;
    if (reason == LWS_CALLBACK_RECEIVE && size <= MESSAGE_BYTES &&
        echo->end - echo->first < WAITING) {
        memcpy(echo->messages[echo->end % WAITING] + LWS_PRE, in, size);
        echo->sizes[echo->end++ % WAITING] = size;
        lws_callback_on_writable(socket);
    } else if (reason == LWS_CALLBACK_SERVER_WRITEABLE && echo->first < echo->end) {
        const unsigned slot = echo->first++ % WAITING;
        lws_write(socket, echo->messages[slot] + LWS_PRE, echo->sizes[slot], LWS_WRITE_BINARY);
        if (echo->first < echo->end) {
            lws_callback_on_writable(socket);
        }
    }
    return 0;
}

int main(void) {
    static const struct lws_protocols protocols[] = {
        {.name = "echo", .callback = handle, .per_session_data_size = sizeof(Echo)}, {0}};
    const struct lws_context_creation_info settings = {
        .iface = "127.0.0.1",
        .protocols = protocols,
        .gid = (gid_t)-1,
        .uid = (uid_t)-1,
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_DISABLE_IPV6,
        .fd_limit_per_thread = 1000};
    lws_set_log_level(0, NULL);
    struct lws_context *context = lws_create_context(&settings);
    printf("listening on http://127.0.0.1:%d\n",
           lws_get_vhost_listen_port(lws_create_vhost(context, &settings)));
    fflush(stdout);
    while (lws_service(context, 0) >= 0) {
    }
    return 0;
}
