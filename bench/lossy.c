// Usage: bench-lossy DELAY_MS LOSS_PERCENT
// A bad link for real TCP, inside a network namespace of its own. It makes the device `lossy`, and
// sends each packet back in late, or never, with its two addresses swapped. So what is sent to the
// device's neighbour arrives at this machine, from that neighbour.
#include "platform/daemon.h"
#include "sim/rng.h"

#include <fcntl.h>
#include <linux/if_tun.h>
#include <net/if.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { IN_FLIGHT = 512, SOURCE_AT = 12, DESTINATION_AT = 16, LIFE_MILLISECONDS = 10 * 60 * 1000 };

typedef struct Packet {
    uint8_t bytes[1600];
    ssize_t size;
    uint64_t due;
} Packet;

int main(int argc, char **argv) {
    static Packet packets[IN_FLIGHT];
    struct ifreq device = {.ifr_name = "lossy", .ifr_flags = IFF_TUN | IFF_NO_PI};
    const int tunnel = open("/dev/net/tun", O_RDWR);
    if (argc != 3 || tunnel < 0 || ioctl(tunnel, TUNSETIFF, &device) != 0) {
        perror("bench-lossy");
        return EXIT_FAILURE;
    }
    puts("ready");
    fflush(stdout);
    Rng rng = {0};
    unsigned first = 0;
    unsigned end = 0;
    for (const uint64_t stop = daemon_now() + LIFE_MILLISECONDS; daemon_now() < stop;) {
        if (poll(&(struct pollfd){.fd = tunnel, .events = POLLIN}, 1, 1) > 0) {
            Packet *packet = &packets[end % IN_FLIGHT];
            uint8_t source[4];
            packet->size = read(tunnel, packet->bytes, sizeof packet->bytes);
            packet->due = daemon_now() + strtoul(argv[1], NULL, 10);
            memcpy(source, packet->bytes + SOURCE_AT, sizeof source);
            memcpy(packet->bytes + SOURCE_AT, packet->bytes + DESTINATION_AT, sizeof source);
            memcpy(packet->bytes + DESTINATION_AT, source, sizeof source);
            end += packet->bytes[0] >> 4 == 4 && end - first < IN_FLIGHT - 1 &&
                   rng_below(&rng, 100) >= strtol(argv[2], NULL, 10);
        }
        for (; first < end && packets[first % IN_FLIGHT].due <= daemon_now(); first++) {
            if (write(tunnel, packets[first % IN_FLIGHT].bytes,
                      (size_t)packets[first % IN_FLIGHT].size) < 0) {
                return EXIT_FAILURE;
            }
        }
    }
    return EXIT_SUCCESS;
}
