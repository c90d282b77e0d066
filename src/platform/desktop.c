// Every system with files and a window manager, or at least a screen of its own.
#include "platform/files.h"

#include <errno.h>
#include <string.h>

enum { PACK_LIMIT = 64 * 1024 * 1024 };

ReadResult platform_read(const char *path, size_t limit, Blob *out, Error *error) {
    *out = (Blob){0};
    FILE *file = files_open(path, false);
    int cause = errno;
    if (file) {
        // A pipe cannot say how long it is, so the room doubles until the file falls short of it.
        size_t room = 8192;
        do {
            room = room > limit / 2 ? limit + 1 : 2 * room;
            out->data = memory_resize(out->data, room, 1);
            out->size += fread(out->data + out->size, 1, room - out->size, file);
            cause = ferror(file) ? errno : 0;
        } while (out->size == room && out->size <= limit);
        blob_append(out, (Bytes){0}); // This gives back the spare room, and adds the NUL.
        fclose(file);
    }
    if (cause) {
        error_add(error_of(error, ERROR_UNREADABLE), "cannot read %s: %s", path, strerror(cause));
    } else if (out->size > limit) {
        error_add(error_of(error, ERROR_TOO_LARGE), "%s is too large: the limit is %lu bytes", path,
                  (unsigned long)limit);
    } else {
        return READ_OK;
    }
    blob_free(out);
    return cause == ENOENT ? READ_MISSING : READ_FAILED;
}

static bool write_to_disk(const char *path, Bytes bytes) {
    FILE *file = files_open(path, true);
    if (!file) {
        return false;
    }
    const bool written = fwrite(bytes.data, 1, bytes.size, file) == bytes.size && files_sync(file);
    return fclose(file) == 0 && written;
}

bool platform_save(const char *path, Bytes bytes, Error *error) {
    // Write through a symbolic link, not over it. What a kill leaves behind, the next save reuses.
    char target[PATH_SIZE];
    char temporary[PATH_SIZE + 8];
    files_resolve(path, target);
    SDL_snprintf(temporary, sizeof temporary, "%s.tmp", target);

    SDL_PathInfo info;
    const bool is_device = SDL_GetPathInfo(path, &info) && info.type == SDL_PATHTYPE_OTHER;
    const bool saved = is_device
                           ? write_to_disk(path, bytes)
                           : write_to_disk(temporary, bytes) && files_replace(temporary, target);
    if (!saved) {
        error_add(error, "cannot write %s: %s", path, strerror(errno));
        SDL_RemovePath(temporary);
    }
    return saved;
}

void platform_remove(const char *path) {
    SDL_RemovePath(path);
}

void platform_make_folder(const char *path) {
    SDL_CreateDirectory(path);
}

static SDL_EnumerationResult SDLCALL add_name(void *names, const char *folder, const char *name) {
    (void)folder;
    names_add(names, name);
    return SDL_ENUM_CONTINUE;
}

Names platform_list(const char *folder) {
    Names names = {0};
    SDL_EnumerateDirectory(folder, add_name, &names);
    return names;
}

bool platform_has_replays(void) {
    return true;
}

void platform_home(char *out, size_t size) {
    char *path = SDL_GetPrefPath(NULL, "recreativa");
    SDL_strlcpy(out, path ? path : "", size);
    SDL_free(path);
}

ReadResult platform_read_pack(Blob *out, char *path, size_t path_size, Error *error) {
    const char *base = SDL_GetBasePath();
    // Beside the program or, once installed, in the prefix's share folder.
    SDL_snprintf(path, path_size, "%s../share/recreativa/resources.pack", base ? base : "");
    if (!SDL_GetPathInfo(path, NULL)) {
        SDL_snprintf(path, path_size, "%sresources.pack", base ? base : "");
    }
    return platform_read(path, PACK_LIMIT, out, error);
}

bool platform_read_pack_part(int part, Blob *out) {
    (void)part;
    (void)out;
    return false;
}

Download platform_download_state(void) {
    return (Download){0};
}

Insets platform_insets(SDL_Window *window) {
    SDL_Rect safe;
    int width;
    int height;
    if (!SDL_GetWindowSafeArea(window, &safe) || !SDL_GetWindowSize(window, &width, &height)) {
        return (Insets){0};
    }
    const float points = SDL_GetWindowPixelDensity(window) / SDL_GetWindowDisplayScale(window);
    return (Insets){.left = (float)safe.x * points,
                    .top = (float)safe.y * points,
                    .right = (float)(width - safe.x - safe.w) * points,
                    .bottom = (float)(height - safe.y - safe.h) * points};
}

System platform_system(void) {
    System system = {.can_fullscreen = true};
    SDL_Locale **locales = SDL_GetPreferredLocales(NULL);
    for (int i = 0; locales && locales[i]; i++) {
        system.languages = phrase("%s%s,", system.languages.text, locales[i]->language);
    }
    SDL_free((void *)locales);
    return system;
}

bool platform_is_folder(const char *path) {
    SDL_PathInfo info;
    return SDL_GetPathInfo(path, &info) && info.type == SDL_PATHTYPE_DIRECTORY;
}

void platform_take_text(SDL_Window *window, bool on) {
    if (on) {
        SDL_StartTextInput(window);
    } else {
        SDL_StopTextInput(window);
    }
}

bool platform_is_fullscreen(SDL_Window *window) {
    return window && (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN);
}

void platform_set_fullscreen(SDL_Window *window, bool on) {
    SDL_SetWindowFullscreen(window, on);
}

// SDL gives a layout with no Latin letters the American ones, which such keyboards print too.
SDL_Keycode platform_key_label(SDL_Scancode key) {
    return SDL_GetKeyFromScancode(key, SDL_KMOD_NONE, true);
}

bool platform_can_rumble(void) {
    return true;
}

void platform_rumble(SDL_Gamepad *pad, float strength, int milliseconds) {
    const Uint16 power = (Uint16)(strength * SDL_MAX_UINT16);
    if (pad) {
        SDL_RumbleGamepad(pad, power, power, (Uint32)milliseconds);
    }
}

void platform_stay_awake(bool on) {
    (void)on;
}

void platform_follow_refresh(void) {
}

void platform_set_language(const char *code, bool chosen) {
    (void)code;
    (void)chosen;
}

void platform_mirror(Bytes lines) {
    (void)lines;
}

void platform_announce(const char *text) {
    (void)text;
}

Shared platform_share(const char *text) {
    return SDL_SetClipboardText(text) ? SHARED_COPIED : SHARED_NOT_COPIED;
}

Blob platform_paste(const char *question) {
    (void)question;
    char *text = SDL_GetClipboardText();
    const Blob copy = blob_copy((Bytes){.data = (const uint8_t *)text, .size = SDL_strlen(text)});
    SDL_free(text);
    return copy;
}

void platform_open_link(const char *url) {
    SDL_OpenURL(url);
}

void platform_download(const char *name, Bytes bytes) {
    (void)name;
    (void)bytes;
}

// This may run on a thread of SDL's. The path has to outlive the event, so the window keeps it.
static void SDLCALL take_picked(void *window, const char *const *paths, int filter) {
    (void)filter;
    static const char key[] = "recreativa.picked";
    const SDL_PropertiesID properties = SDL_GetWindowProperties(window);
    if (!paths || (paths[0] && paths[0][0])) {
        SDL_SetStringProperty(properties, key, paths ? paths[0] : NULL);
        SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_EVENT_DROP_FILE,
                                            .data = SDL_GetStringProperty(properties, key, NULL)}});
    }
}

void platform_pick_file(SDL_Window *window) {
    SDL_ShowOpenFileDialog(take_picked, window, window, NULL, 0, NULL, false);
}

void platform_page_address(char *out, size_t size) {
    SDL_strlcpy(out, "", size);
}

void platform_publish(PageApi *api) {
    (void)api;
}
