// Windows. Paths are UTF-8 everywhere else, and become UTF-16 here.
#include "platform/files.h"

#include <errno.h>
#include <io.h>
#include <windows.h>

typedef struct WidePath {
    wchar_t text[PATH_SIZE];
} WidePath;

static WidePath widen(const char *path) {
    WidePath wide = {.text = {0}};
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, PATH_SIZE - 1);
    return wide;
}

FILE *files_open(const char *path, bool writing) {
    return _wfopen(widen(path).text, writing ? L"wb" : L"rb");
}

bool files_sync(FILE *file) {
    return fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

void files_resolve(const char *path, char out[PATH_SIZE]) {
    WidePath target;
    HANDLE file =
        CreateFileW(widen(path).text, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    NULL, OPEN_EXISTING, 0, NULL);
    const DWORD length = GetFinalPathNameByHandleW(file, target.text, PATH_SIZE, 0);
    if (length == 0 || length >= PATH_SIZE ||
        !WideCharToMultiByte(CP_UTF8, 0, target.text, -1, out, PATH_SIZE, NULL, NULL)) {
        SDL_strlcpy(out, path, PATH_SIZE);
    }
    if (file != INVALID_HANDLE_VALUE) {
        CloseHandle(file);
    }
}

// A virus scanner or an indexer holds a file for a moment after it is written.
bool files_replace(const char *from, const char *to) {
    enum { TRIES = 10, WAIT_MILLISECONDS = 50 };
    for (int tries = 1; !MoveFileExW(widen(from).text, widen(to).text,
                                     MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         tries++) {
        const DWORD cause = GetLastError();
        if (tries == TRIES || (cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION &&
                               cause != ERROR_LOCK_VIOLATION)) {
            errno = EACCES;
            return false;
        }
        Sleep(WAIT_MILLISECONDS);
    }
    return true;
}

// A folder cannot be locked here, so a file in it is.
int platform_lock(const char *folder) {
    char path[PATH_SIZE];
    SDL_snprintf(path, sizeof path, "%s/.lock", folder);
    HANDLE lock = CreateFileW(widen(path).text, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_ALWAYS,
                              FILE_ATTRIBUTE_HIDDEN, NULL);
    if (lock != INVALID_HANDLE_VALUE) {
        LockFileEx(lock, LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &(OVERLAPPED){0});
    }
    return HandleToLong(lock); // Handles fit in 32 bits, and the invalid one is -1.
}

void platform_unlock(int lock) {
    if (lock >= 0) {
        UnlockFileEx(LongToHandle(lock), 0, 1, 0, &(OVERLAPPED){0});
        CloseHandle(LongToHandle(lock));
    }
}

int platform_raise_flag(const char *path) {
    return HandleToLong(CreateFileW(widen(path).text, GENERIC_READ,
                                    FILE_SHARE_READ | FILE_SHARE_DELETE, NULL, OPEN_ALWAYS, 0,
                                    NULL));
}

void platform_let_go_of_flag(int flag) {
    if (flag >= 0) {
        CloseHandle(LongToHandle(flag));
    }
}

// A file that is open elsewhere cannot be had unshared.
bool platform_flag_is_abandoned(const char *path) {
    const int flag =
        HandleToLong(CreateFileW(widen(path).text, GENERIC_READ, 0, NULL, OPEN_EXISTING, 0, NULL));
    platform_let_go_of_flag(flag);
    return flag >= 0;
}

bool platform_may_have_gpu(void) {
    return true;
}

// A device's path names the socket that it is in.
void platform_pad_port(const char *device, char *out, size_t size) {
    SDL_snprintf(out, size, "%08x",
                 device ? (unsigned)SDL_crc32(0, device, SDL_strlen(device)) : 0);
}

// A windowed program has somewhere to print only if it was given a pipe or borrows a console.
static bool find_console(void) {
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN) {
        return true;
    }
    return AttachConsole(ATTACH_PARENT_PROCESS) && freopen("CONOUT$", "w", stderr) &&
           freopen("CONOUT$", "w", stdout);
}

void platform_print(const char *text) {
    if (GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) != FILE_TYPE_UNKNOWN || find_console()) {
        fputs(text, stdout);
    }
}

void platform_report_failure(const char *message) {
    if (find_console()) {
        fprintf(stderr, "recreativa: %s\n", message);
    } else {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Recreativa", message, NULL);
    }
}
