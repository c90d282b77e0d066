// Linux, macOS and other POSIX systems.
#include "platform/files.h"
#include "platform/pad_port.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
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
    if (rename(from, to) != 0) {
        return false;
    }
    // The new name outlasts a power cut only once its folder is on the disk too.
    char folder[PATH_SIZE];
    SDL_strlcpy(folder, to, sizeof folder);
    const int opened = open(dirname(folder), O_RDONLY | O_CLOEXEC);
    if (opened >= 0) {
        fsync(opened);
        close(opened);
    }
    return true;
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

void platform_pad_port(const char *device, char *out, size_t size) {
    pad_port_find("/sys/class", device, out, size);
}

void platform_print(const char *text) {
    fputs(text, stdout);
}

void platform_report_failure(const char *message) {
    fprintf(stderr, "recreativa: %s\n", message);
}
