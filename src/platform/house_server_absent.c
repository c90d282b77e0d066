// A page can start no program.
#include "platform/house_server.h"

bool house_server_start(HouseServer *server) {
    (void)server;
    return false;
}

Phrase house_server_url(HouseServer *server, bool *has_failed) {
    (void)server;
    *has_failed = true;
    return (Phrase){0};
}

void house_server_stop(HouseServer *server) {
    (void)server;
}
