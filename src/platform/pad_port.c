#include "platform/pad_port.h"

#include "platform/platform.h"

// The rest of the file's first line that begins with `key`. False if there is none, or it is empty.
static bool read_value(const char *path, const char *key, char *out, size_t size) {
    char *text = SDL_LoadFile(path, NULL);
    char *rest = NULL;
    const char *line = text ? SDL_strtok_r(text, "\n", &rest) : NULL;
    while (line && SDL_strncmp(line, key, SDL_strlen(key)) != 0) {
        line = SDL_strtok_r(NULL, "\n", &rest);
    }
    SDL_strlcpy(out, line ? line + SDL_strlen(key) : "", size);
    SDL_free(text);
    return out[0] != '\0';
}

void pad_port_find(const char *classes, const char *device, char *out, size_t size) {
    const char *name = device ? SDL_strrchr(device, '/') : NULL;
    char input[PATH_SIZE];
    char hid[PATH_SIZE];
    SDL_snprintf(input, sizeof input, "%s/input%s/device/phys", classes, name ? name : "/none");
    SDL_snprintf(hid, sizeof hid, "%s/hidraw%s/device/uevent", classes, name ? name : "/none");
    // Pads on Bluetooth, which is bus 5, all share one socket, but each has an address of its own.
    const bool is_wireless = read_value(hid, "HID_ID=0005:", out, size);
    if (!read_value(input, "", out, size) &&
        !read_value(hid, is_wireless ? "HID_UNIQ=" : "HID_PHYS=", out, size)) {
        SDL_strlcpy(out, device ? device : "", size);
    }
}
