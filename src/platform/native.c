// Linux, macOS and other POSIX systems.
#include "platform/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { PACK_LIMIT = 64 * 1024 * 1024 };

ReadResult platform_read(const char *path, size_t limit, Blob *out, Error *error) {
    *out = (Blob){0};
    FILE *file = fopen(path, "rb");
    int cause = errno;
    if (file) {
        uint8_t chunk[16384];
        size_t size;
        do {
            size = fread(chunk, 1, sizeof chunk, file);
            cause = ferror(file) ? errno : 0;
            blob_append(out, (Bytes){chunk, size});
        } while (size == sizeof chunk && out->size <= limit);
        fclose(file);
    }
    if (cause) {
        error_add(error, "cannot read %s: %s", path, strerror(cause));
    } else if (out->size > limit) {
        error_add(error, "%s is too large: the limit is %zu bytes", path, limit);
    } else {
        return READ_OK;
    }
    blob_free(out);
    return cause == ENOENT ? READ_MISSING : READ_FAILED;
}

static bool write_to_disk(const char *path, Bytes bytes) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    // Devices and pipes cannot be synced, and need not be.
    const bool written = fwrite(bytes.data, 1, bytes.size, file) == bytes.size &&
                         fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
    return fclose(file) == 0 && written;
}

bool platform_save(const char *path, Bytes bytes, Error *error) {
    // Write through a symbolic link, not over it.
    char *resolved = realpath(path, NULL);
    const char *target = resolved ? resolved : path;
    char temporary[PATH_SIZE + 32];
    SDL_snprintf(temporary, sizeof temporary, "%s.%d.tmp", target, (int)getpid());

    SDL_PathInfo info;
    const bool is_device = SDL_GetPathInfo(target, &info) && info.type == SDL_PATHTYPE_OTHER;
    const bool saved = is_device
                           ? write_to_disk(target, bytes)
                           : write_to_disk(temporary, bytes) && rename(temporary, target) == 0;
    if (!saved) {
        error_add(error, "cannot write %s: %s", path, strerror(errno));
        unlink(temporary);
    }
    free(resolved);
    return saved;
}

void platform_remove(const char *path) {
    SDL_RemovePath(path);
}

void platform_make_folder(const char *path) {
    SDL_CreateDirectory(path);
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

void platform_home(char *out, size_t size) {
    char *path = SDL_GetPrefPath(NULL, "recreativa");
    SDL_strlcpy(out, path ? path : "", size);
    SDL_free(path);
}

ReadResult platform_read_pack(Blob *out, char *path, size_t path_size, Error *error) {
    const char *base = SDL_GetBasePath();
    SDL_snprintf(path, path_size, "%sresources.pack", base ? base : "");
    return platform_read(path, PACK_LIMIT, out, error);
}

Insets platform_insets(SDL_Window *window) {
    SDL_Rect safe;
    int width;
    int height;
    if (!SDL_GetWindowSafeArea(window, &safe) || !SDL_GetWindowSize(window, &width, &height)) {
        return (Insets){0};
    }
    const float points = SDL_GetWindowPixelDensity(window) / SDL_GetWindowDisplayScale(window);
    return (Insets){(float)safe.x * points, (float)safe.y * points,
                    (float)(width - safe.x - safe.w) * points,
                    (float)(height - safe.y - safe.h) * points};
}

bool platform_is_browser(void) {
    return false;
}

bool platform_prefers_reduced_motion(void) {
    return false;
}

bool platform_can_fullscreen(void) {
    return true;
}

void platform_toggle_fullscreen(SDL_Window *window) {
    SDL_SetWindowFullscreen(window, !(SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN));
}

void platform_report_failure(const char *message) {
    fprintf(stderr, "recreativa: %s\n", message);
}

void platform_publish(const PageApi *api) {
    (void)api;
}
