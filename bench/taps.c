// Usage: bench-taps SERVER
// A screen with nothing but its couch, which ticks as the arcade does. It prints the link for a
// phone, shows that phone a fire button, and prints the time of each tick on which it goes down, in
// milliseconds since 1970.
#include "shell/phones/phones.h"

#include <SDL3/SDL.h>
#include <stdio.h>

int main(int argc, char **argv) {
    static const uint8_t show[] = {PHONE_WALKS_AND_FIRES, 1, 1, 1, 0, 'e', 'n'};
    static RoomSocket link;
    static Couch couch;
    if (argc != 2 || !address_read(argv[1], &link.server, &(Error){0})) {
        fputs("Usage: bench-taps SERVER\n", stderr);
        return EXIT_FAILURE;
    }
    couch_open(&couch, room_socket_transport(&link),
               (CouchPass){.code = {"12345678"}, .key = 1, .token = 1});
    const uint64_t started = SDL_GetTicksNS();
    for (uint64_t tick = 1; couch.state != PEER_OUT; tick++) {
        const bool had_link = couch.has_been_in;
        const unsigned before = couch.phones[0].down;
        SDL_Time now = 0;
        couch_tick(&couch);
        SDL_GetCurrentTime(&now);
        couch_show(&couch, 0, (Bytes){.data = show, .size = sizeof show});
        if (couch.has_been_in && !had_link) {
            printf("pad.html#%s%016d\n", couch.pass.code.digits, 1);
        }
        if (couch.phones[0].down & ~before) {
            printf("%.2f\n", (double)now / 1e6);
        }
        fflush(stdout);
        const uint64_t due = started + tick * SDL_NS_PER_SECOND / TICKS_PER_SECOND;
        SDL_DelayNS(due - SDL_min(due, SDL_GetTicksNS()));
    }
    return EXIT_FAILURE;
}
