#include "platform/daemon.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

uint64_t daemon_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

void daemon_own_folder(char *out, size_t size) {
    memset(out, 0, size);
#ifdef __APPLE__
    const bool is_known = _NSGetExecutablePath(out, &(uint32_t){(uint32_t)size}) == 0;
#else
    const bool is_known = readlink("/proc/self/exe", out, size - 1) > 0;
#endif
    char *slash = is_known ? strrchr(out, '/') : NULL;
    if (slash) {
        *slash = '\0';
    } else {
        snprintf(out, size, ".");
    }
}

void daemon_make_folder(const char *path) {
    mkdir(path, 0777);
}

PathKind daemon_path_kind(const char *path) {
    struct stat status;
    if (lstat(path, &status) != 0) {
        return PATH_OTHER;
    }
    if (S_ISDIR(status.st_mode)) {
        return PATH_FOLDER;
    }
    return S_ISREG(status.st_mode) ? PATH_FILE : PATH_OTHER;
}

// A home network is nearly always 192.168, and a container's or a tunnel's seldom is.
bool daemon_lan_address(char *out, size_t size) {
    struct ifaddrs *all = NULL;
    out[0] = '\0';
    if (getifaddrs(&all) != 0) {
        return false;
    }
    for (const struct ifaddrs *one = all; one; one = one->ifa_next) {
        if (one->ifa_addr && one->ifa_addr->sa_family == AF_INET &&
            (one->ifa_flags & IFF_RUNNING) && !(one->ifa_flags & IFF_LOOPBACK)) {
            char text[INET_ADDRSTRLEN];
            inet_ntop(AF_INET, &((const struct sockaddr_in *)(void *)one->ifa_addr)->sin_addr, text,
                      sizeof text);
            if (!out[0] ||
                (strncmp(text, "192.168.", 8) == 0 && strncmp(out, "192.168.", 8) != 0)) {
                snprintf(out, size, "%s", text);
            }
        }
    }
    freeifaddrs(all);
    return out[0] != '\0';
}

int daemon_allow_files(int count) {
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max < (rlim_t)count ? limit.rlim_max : (rlim_t)count;
    setrlimit(RLIMIT_NOFILE, &limit);
    getrlimit(RLIMIT_NOFILE, &limit);
    return (int)limit.rlim_cur;
}

void daemon_prepare_console(void) {
}
