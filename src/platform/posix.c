// Linux, macOS and other POSIX systems.
#include "platform/files.h"
#include "platform/pad_port.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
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

int platform_raise_flag(const char *path) {
    const int flag = open(path, O_RDONLY | O_CREAT | O_CLOEXEC, 0666);
    if (flag >= 0) {
        flock(flag, LOCK_SH);
    }
    return flag;
}

void platform_let_go_of_flag(int flag) {
    platform_unlock(flag);
}

bool platform_flag_is_abandoned(const char *path) {
    const int flag = open(path, O_RDONLY | O_CLOEXEC);
    const bool is_abandoned = flag >= 0 && flock(flag, LOCK_EX | LOCK_NB) == 0;
    platform_unlock(flag);
    return is_abandoned;
}

bool platform_may_have_gpu(void) {
    // These are Mesa's, NVIDIA's, WSL's, Arm's and Vivante's.
    static const char *const devices[] = {"/dev/dri/render*", "/dev/nvidia*", "/dev/dxg",
                                          "/dev/mali*",       "/dev/galcore", NULL};
    bool has_any = false;
    for (const char *const *device = devices; *device && !has_any; device++) {
        glob_t found;
        has_any = glob(*device, 0, NULL, &found) == 0;
        globfree(&found);
    }
    return has_any;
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
