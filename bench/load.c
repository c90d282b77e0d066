// Usage: bench-load PORT ROOMS SECONDS FIRST_ROOM
// Fills that many rooms on a loopback port with players who each send 60 remarks a second, and
// prints how long those took to come out again. It serves for the relay and for the bare echo
// alike. Each 250 rooms come from an address of their own, from 127.0.0.1 on.
#include "base/memory.h"
#include "net/wire.h"
#include "platform/daemon.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <sys/epoll.h>
#include <time.h>
#include <unistd.h>

enum {
    MOST_PLAYERS = 2000,
    PLAYERS_AN_ADDRESS = 500,
    STAMP_BYTES = 8,
    SECOND = 1000000,
    WARM_UP = SECOND
};

typedef struct Client {
    int socket;
    uint8_t arrived[16384];
    size_t size;
    int64_t due; // Microseconds, as every time here is.
} Client;

typedef struct Delays {
    int64_t from; // What was sent before this is not counted.
    int32_t *list;
    size_t count;
} Delays;

static int64_t now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * SECOND + time.tv_nsec / 1000;
}

// The mask is all zeros.
static void send_frame(const Client *client, const uint8_t *payload, uint8_t size) {
    uint8_t frame[32] = {0x82, (uint8_t)(0x80 | size)};
    memcpy(frame + 6, payload, size);
    if (write(client->socket, frame, 6U + size) < 0) {
        exit(EXIT_FAILURE);
    }
}

static void enter(Client *client, int port, int player) {
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)port),
                                        .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    const struct sockaddr_in own = {
        .sin_family = AF_INET,
        .sin_addr.s_addr = htonl(INADDR_LOOPBACK + (uint8_t)(player / PLAYERS_AN_ADDRESS))};
    const uint8_t hello[11] = {FRAME_HELLO, PROTOCOL_VERSION, player % 2 == 0,
                               (uint8_t)(1 + player % 2)};
    client->socket = socket(AF_INET, SOCK_STREAM, 0);
    setsockopt(client->socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    if (bind(client->socket, (const struct sockaddr *)&own, sizeof own) != 0 ||
        connect(client->socket, (const struct sockaddr *)&address, sizeof address) != 0 ||
        dprintf(
            client->socket,
            "GET /room/%08d HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n",
            player / 2) < 0 ||
        read(client->socket, client->arrived, sizeof client->arrived) <= 0) {
        exit(EXIT_FAILURE);
    }
    send_frame(client, hello, sizeof hello);
    client->size = (size_t)read(client->socket, client->arrived, sizeof client->arrived);
}

static void note_stamp(Delays *delays, Bytes stamp) {
    const int64_t sent = (int64_t)read_u64(&(Reader){.rest = stamp});
    if (sent >= delays->from) {
        delays->list[delays->count++] = (int32_t)(now() - sent);
    }
}

static void take_frame(Delays *delays, Reader frame) {
    const uint32_t type = read_unsigned(&frame);
    if (type == FRAME_REMARK) {
        note_stamp(delays, frame.rest);
    }
    while (type == FRAME_LOG && frame.rest.size > 0 && !frame.failed) {
        read_unsigned(&frame);
        note_stamp(delays, read_block(&frame));
    }
}

static void receive(Client *client, Delays *delays) {
    const ssize_t size =
        read(client->socket, client->arrived + client->size, sizeof client->arrived - client->size);
    if (size <= 0) {
        exit(EXIT_FAILURE);
    }
    client->size += (size_t)size;
    const uint8_t *bytes = client->arrived;
    while (client->size >= 2) {
        const size_t header = bytes[1] == 126 ? 4 : 2;
        const size_t length = header == 4 ? (size_t)(bytes[2] << 8 | bytes[3]) : bytes[1];
        if (client->size < header + length) {
            return;
        }
        take_frame(delays, (Reader){.rest = {.data = bytes + header, .size = length}});
        client->size -= header + length;
        memmove(client->arrived, bytes + header + length, client->size);
    }
}

static int compare(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

int main(int argc, char **argv) {
    const int players = argc == 5 ? 2 * (int)strtol(argv[2], NULL, 10) : 0;
    if (players < 2 || players > MOST_PLAYERS) {
        return EXIT_FAILURE;
    }
    const int64_t length = strtol(argv[3], NULL, 10) * SECOND;
    daemon_allow_files(2 * MOST_PLAYERS);
    const int poller = epoll_create1(0);
    Client *clients = memory_new((size_t)players, sizeof(Client));
    for (int i = 0; i < players; i++) {
        enter(&clients[i], (int)strtol(argv[1], NULL, 10), 2 * (int)strtol(argv[4], NULL, 10) + i);
        epoll_ctl(poller, EPOLL_CTL_ADD, clients[i].socket,
                  &(struct epoll_event){.events = EPOLLIN, .data.ptr = &clients[i]});
    }
    Delays delays = {
        .from = now() + WARM_UP,
        .list = memory_new((size_t)(players * (length / SECOND + 1) * 60), sizeof(int32_t))};
    for (int i = 0; i < players; i++) {
        clients[i].due = delays.from - WARM_UP + (int64_t)i * SECOND / 60 / players;
    }
    for (int next = 0; now() < delays.from + length;) {
        // It reads between bursts, and stops on time, even when it has fallen behind.
        for (int sent = 0; sent < 32 && clients[next].due <= now();
             sent++, next = (next + 1) % players) {
            uint8_t remark[1 + STAMP_BYTES] = {FRAME_REMARK};
            write_u64(&(Writer){.data = remark + 1, .capacity = STAMP_BYTES}, (uint64_t)now());
            send_frame(&clients[next], remark, sizeof remark);
            clients[next].due += SECOND / 60;
        }
        struct epoll_event events[64];
        // It sleeps between remarks, which leaves the rest of its core to the server's verifier.
        const int64_t rest = clients[next].due - now();
        const struct timespec patience = {.tv_nsec = rest > 0 ? 1000 * rest : 0};
        const int count = epoll_pwait2(poller, events, 64, &patience, NULL);
        for (int i = 0; i < count; i++) {
            receive(events[i].data.ptr, &delays);
        }
    }
    qsort(delays.list, delays.count, sizeof(int32_t), compare);
    const int32_t slow = delays.list[delays.count * 99 / 100];
    printf("{\"messages\":%lu,\"p99\":%.3f}\n", (unsigned long)delays.count, slow / 1000.0);
    free(delays.list);
    free(clients);
    return EXIT_SUCCESS;
}
