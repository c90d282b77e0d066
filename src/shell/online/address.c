#include "shell/online/address.h"

#include <SDL3/SDL_stdinc.h>

// A name on the internet is taken to have TLS. One with a port, a number, or a name that only a
// home network has, is taken to have none.
static const char *usual_scheme(const char *address) {
    static const char *const home_endings[] = {".local",    ".lan",       ".home",     ".home.arpa",
                                               ".internal", ".localhost", ".fritz.box"};
    const char *end = SDL_strpbrk(address, "/?# ");
    Phrase host =
        phrase("%.*s", (int)(end ? (size_t)(end - address) : SDL_strlen(address)), address);
    const char *port = SDL_strrchr(SDL_strlwr(host.text), ':');
    const char *dot = SDL_strrchr(host.text, '.');
    if (port) {
        return SDL_strcmp(port, ":443") == 0 ? "https://" : "http://";
    }
    bool is_at_home = !dot || SDL_isdigit((unsigned char)dot[1]);
    for (int i = 0; i < COUNT_OF(home_endings); i++) {
        const size_t length = SDL_strlen(host.text);
        const size_t ending = SDL_strlen(home_endings[i]);
        is_at_home |=
            length > ending && SDL_strcmp(host.text + length - ending, home_endings[i]) == 0;
    }
    return is_at_home ? "http://" : "https://";
}

bool address_read(const char *text, ServerAddress *server, Error *error) {
    static const char *const schemes[][2] = {{"http://", "http://"},
                                             {"https://", "https://"},
                                             {"ws://", "http://"},
                                             {"wss://", "https://"}};
    static const char page[] = "/index.html";
    const char *rest = text;
    while (*rest == ' ') {
        rest++;
    }
    const char *scheme = usual_scheme(rest);
    for (int i = 0; i < COUNT_OF(schemes); i++) {
        if (SDL_strncasecmp(rest, schemes[i][0], SDL_strlen(schemes[i][0])) == 0) {
            rest += SDL_strlen(schemes[i][0]);
            scheme = schemes[i][1];
            break;
        }
    }
    const char *end = SDL_strpbrk(rest, "?# ");
    size_t length = end ? (size_t)(end - rest) : SDL_strlen(rest);
    if (length >= sizeof page &&
        SDL_strncmp(rest + length - (sizeof page - 1), page, sizeof page - 1) == 0) {
        length -= sizeof page - 1;
    }
    while (length > 0 && rest[length - 1] == '/') {
        length--;
    }
    ServerAddress read;
    const int size = SDL_snprintf(read.url, sizeof read.url, "%s%.*s", scheme, (int)length, rest);
    if (length == 0 || SDL_strstr(read.url + SDL_strlen(scheme), "://") ||
        size >= (int)sizeof read.url) {
        return error_add(
            error, "'%.80s' is not a server's address, such as http://192.168.1.20:8000", text);
    }
    *server = read;
    return true;
}

// A code may be written with a space or a dash in it, and a chat may put a full stop after it.
static bool read_code(const char *text, RoomCode *code) {
    char digits[ROOM_CODE_DIGITS + 2] = "";
    for (size_t count = 0; count <= ROOM_CODE_DIGITS && *text; text++) {
        if (SDL_isdigit((unsigned char)*text)) {
            digits[count++] = *text;
        } else if (*text != ' ' && *text != '-') {
            break;
        }
    }
    return room_code_read(digits, code);
}

bool address_read_link(const char *text, ServerAddress *server, RoomCode *code, Error *error) {
    const char *query = SDL_strchr(text, '?');
    const char *room = query ? SDL_strcasestr(query, "room=") : NULL;
    if (!read_code(room ? room + SDL_strlen("room=") : text, code)) {
        return error_add(error, "'%.80s' is neither a room's link nor its code of %d digits", text,
                         ROOM_CODE_DIGITS);
    }
    return !room || address_read(text, server, error);
}

Phrase address_escape(const char *text) {
    Phrase escaped = {0};
    for (; *text; text++) {
        escaped = phrase("%s%%%02X", escaped.text, (unsigned char)*text);
    }
    return escaped;
}

static void close_socket(void *user) {
    RoomSocket *link = user;
    socket_close(link->socket);
    link->socket = NULL;
}

static void open_socket(void *user, RoomCode code) {
    RoomSocket *link = user;
    close_socket(link);
    link->socket =
        socket_open(phrase("%s/room/%s", link->server.url, code.digits).text, WIRE_MAX_FRAME);
}

static LinkState state_of_socket(void *user) {
    static const LinkState states[] = {
        [SOCKET_CLOSED] = LINK_CLOSED, [SOCKET_OPENING] = LINK_OPENING, [SOCKET_OPEN] = LINK_OPEN};
    return states[socket_state(((RoomSocket *)user)->socket)];
}

static void send_frame(void *user, Bytes frame) {
    socket_send(((RoomSocket *)user)->socket, frame);
}

static bool receive_frame(void *user, Bytes *frame) {
    return socket_receive(((RoomSocket *)user)->socket, frame);
}

Transport room_socket_transport(RoomSocket *link) {
    return (Transport){.user = link,
                       .open = open_socket,
                       .close = close_socket,
                       .state = state_of_socket,
                       .send = send_frame,
                       .receive = receive_frame};
}
