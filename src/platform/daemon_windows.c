#include "platform/daemon.h"

#include <winsock2.h>

#include <stdio.h>
#include <string.h>
#include <windows.h>
#include <ws2tcpip.h>

uint64_t daemon_now(void) {
    return GetTickCount64();
}

void daemon_own_folder(char *out, size_t size) {
    char *slash = GetModuleFileNameA(NULL, out, (DWORD)size) ? strrchr(out, '\\') : NULL;
    if (slash) {
        *slash = '\0';
    } else {
        snprintf(out, size, ".");
    }
}

void daemon_make_folder(const char *path) {
    CreateDirectoryA(path, NULL);
}

PathKind daemon_path_kind(const char *path) {
    const DWORD attributes = GetFileAttributesA(path);
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT)) {
        return PATH_OTHER;
    }
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE;
}

// The empty name stands for all of this machine's own addresses, the preferred one first.
bool daemon_lan_address(char *out, size_t size) {
    struct addrinfo *all = NULL;
    if (getaddrinfo("", NULL, &(struct addrinfo){.ai_family = AF_INET}, &all) != 0) {
        return false;
    }
    const bool is_named = getnameinfo(all->ai_addr, (socklen_t)all->ai_addrlen, out, (DWORD)size,
                                      NULL, 0, NI_NUMERICHOST) == 0;
    freeaddrinfo(all);
    return is_named;
}

int daemon_allow_files(int count) {
    return count;
}

void daemon_prepare_console(void) {
    SetConsoleOutputCP(CP_UTF8);
}
