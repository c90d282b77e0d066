// Linux, macOS and other POSIX systems.
#include "platform/files.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 16 };

FILE *files_open(const char *path, bool writing) {
    return fopen(path, writing ? "wb" : "rb");
}

// Devices and pipes cannot be synced, and need not be.
bool files_sync(FILE *file) {
    return fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
}

void files_resolve(const char *path, char out[PATH_SIZE]) {
    SDL_strlcpy(out, path, PATH_SIZE);
    for (int i = 0; i < MOST_LINKS; i++) {
        char target[PATH_SIZE] = "";
        if (readlink(out, target, sizeof target - 1) < 0) {
            return;
        }
        const char *slash = SDL_strrchr(out, '/');
        const size_t kept = target[0] != '/' && slash ? (size_t)(slash - out) + 1 : 0;
        SDL_strlcpy(out + kept, target, PATH_SIZE - kept);
    }
}

bool files_replace(const char *from, const char *to) {
    struct stat old;
    if (stat(to, &old) == 0) {
        chmod(from, old.st_mode);
    }
    return rename(from, to) == 0;
}

int platform_lock(const char *folder) {
    const int lock = open(folder, O_RDONLY | O_CLOEXEC);
    if (lock >= 0) {
        flock(lock, LOCK_EX);
    }
    return lock;
}

void platform_unlock(int lock) {
    if (lock >= 0) {
        close(lock);
    }
}

// Linux numbers devices in the order in which they wake, but also says which socket each is in.
void platform_pad_port(const char *device, char *out, size_t size) {
    const char *name = device ? SDL_strrchr(device, '/') : NULL;
    char path[PATH_SIZE];
    SDL_snprintf(path, sizeof path, "/sys/class/input%s/device/phys", name ? name : "/none");
    char *socket = SDL_LoadFile(path, NULL);
    char *rest = NULL;
    const char *line = socket ? SDL_strtok_r(socket, "\n", &rest) : NULL;
    SDL_strlcpy(out, line ? line : "", size);
    if (!line && device) {
        SDL_strlcpy(out, device, size);
    }
    SDL_free(socket);
}

void platform_print(const char *text) {
    fputs(text, stdout);
}

void platform_report_failure(const char *message) {
    fprintf(stderr, "recreativa: %s\n", message);
}
