#include "platform/house_server.h"

#include "platform/platform.h"

// Its standard input is a pipe from here, so it stops even if this program is killed.
bool house_server_start(HouseServer *server) {
    char path[PATH_SIZE];
    const char *folder = SDL_GetBasePath();
#ifdef SDL_PLATFORM_MACOS
    const char *const name = "../MacOS/recreativa-server";
    const bool is_bundled = folder && SDL_strstr(folder, ".app/Contents/Resources/");
    SDL_snprintf(path, sizeof path, "%s%s", folder ? folder : "",
                 is_bundled ? name : "recreativa-server");
#else
    SDL_snprintf(path, sizeof path, "%srecreativa-server", folder ? folder : "");
#endif
    const char *const command[] = {path, "--only-pads", "--lan", "--port", "0", NULL};
    *server = (HouseServer){.process = SDL_CreateProcess(command, true)};
    if (!server->process) {
        SDL_Log("%s could not be started: %s", path, SDL_GetError());
    }
    return server->process != NULL;
}

Phrase house_server_url(HouseServer *server, bool *has_failed) {
    static const char opening[] = "listening on ";
    char *said = server->said.text;
    const size_t length = SDL_strlen(said);
    SDL_ReadIO(SDL_GetProcessOutput(server->process), said + length,
               sizeof server->said.text - 1 - length);
    const char *end = SDL_strpbrk(said, "\r\n");
    const bool is_listening = end && SDL_strncmp(said, opening, sizeof opening - 1) == 0;
    *has_failed = !is_listening && (end || SDL_WaitProcess(server->process, false, NULL));
    said += sizeof opening - 1;
    return is_listening ? phrase("%.*s", (int)(end - said), said) : (Phrase){0};
}

void house_server_stop(HouseServer *server) {
    if (server->process) {
        SDL_KillProcess(server->process, true);
        SDL_WaitProcess(server->process, true, NULL);
        SDL_DestroyProcess(server->process);
    }
    *server = (HouseServer){0};
}
