// The browser. Each call goes to the page's half, `Module.host` in web/host.js.
#include "platform/platform.h"

#include <emscripten/em_js.h>
#include <emscripten/em_macros.h>

// clang-format off
EM_JS_DEPS(web, "$UTF8ToString,$stringToUTF8")

// Stages a saved file or, with no key, the pack. Returns its size, -1 if missing, -2 if blocked.
EM_JS(int, host_stage, (const char *key), {
    try {
        Module.staged = key ? Module['host'].read(UTF8ToString(key)) : Module['host'].pack;
        return Module.staged ? Module.staged.length : -1;
    } catch (blocked) {
        return -2;
    }
})
EM_JS(void, host_take_staged, (uint8_t *into), { HEAPU8.set(Module.staged, into); })
EM_JS(int, host_write, (const char *key, const uint8_t *data, size_t size), {
    return Module['host'].write(UTF8ToString(key), HEAPU8.subarray(data, data + size));
})
EM_JS(void, host_remove, (const char *key), { Module['host'].remove(UTF8ToString(key)); })
EM_JS(float, host_inset, (int side), { return Module['host'].insets[side]; })
EM_JS(int, host_reduced_motion, (void), { return Module['host'].prefersReducedMotion(); })
EM_JS(int, host_can_fullscreen, (void), { return Module['host'].canFullscreen(); })
EM_JS(int, host_is_fullscreen, (void), { return Module['host'].isFullscreen(); })
EM_JS(void, host_set_fullscreen, (int on), { Module['host'].setFullscreen(!!on); })
EM_JS(void, host_copy, (const char *text), { Module['host'].copy(UTF8ToString(text)); })
EM_JS(void, host_pick_file, (void), { Module['host'].pickFile(); })
EM_JS(void, host_address, (char *out, size_t size), { stringToUTF8(Module['host'].address(), out, size); })
EM_JS(void, host_download, (const char *name, const uint8_t *data, size_t size), {
    Module['host'].download(UTF8ToString(name), HEAPU8.slice(data, data + size));
})
EM_JS(void, host_fail, (const char *message), { Module['host'].fail(UTF8ToString(message)); })
EM_JS(void, host_publish, (const PageApi *api), {
    const lend = (bytes, use) => {
        const copy = _malloc(bytes.length + 1);
        HEAPU8.set(bytes, copy);
        const answer = use(api, copy, bytes.length);
        _free(copy);
        return answer;
    };
    Module['host'].publish({
        'state': () => UTF8ToString(_page_state(api)),
        'verify': (bytes) => UTF8ToString(lend(bytes, _page_verify)),
        'open': (bytes) => lend(bytes, _page_open),
        'graphicsChanged': _page_graphics_changed,
    });
})
// clang-format on

const char *page_state(const PageApi *api);
const char *page_verify(const PageApi *api, const uint8_t *data, size_t size);
void page_open(const PageApi *api, const uint8_t *data, size_t size);
void page_graphics_changed(bool restored);

EMSCRIPTEN_KEEPALIVE void page_open(const PageApi *api, const uint8_t *data, size_t size) {
    api->open(api->owner, (Bytes){data, size});
}

// SDL 3.2 does not notice a lost WebGL context. Play pauses until there is a new one.
EMSCRIPTEN_KEEPALIVE void page_graphics_changed(bool restored) {
    SDL_PushEvent(&(SDL_Event){.type = restored ? SDL_EVENT_RENDER_DEVICE_LOST
                                                : SDL_EVENT_WINDOW_FOCUS_LOST});
}

EMSCRIPTEN_KEEPALIVE const char *page_state(const PageApi *api) {
    return api->state(api->owner);
}

EMSCRIPTEN_KEEPALIVE const char *page_verify(const PageApi *api, const uint8_t *data, size_t size) {
    return api->verify(api->owner, (Bytes){data, size});
}

ReadResult platform_read(const char *path, size_t limit, Blob *out, Error *error) {
    *out = (Blob){0};
    const int size = host_stage(path);
    if (size < 0 || (size_t)size > limit) {
        error_add(error, "cannot read %s from the browser's storage", path);
        return size == -1 ? READ_MISSING : READ_FAILED;
    }
    *out = (Blob){memory_new((size_t)size + 1, 1), (size_t)size};
    host_take_staged(out->data);
    return READ_OK;
}

bool platform_save(const char *path, Bytes bytes, Error *error) {
    return host_write(path, bytes.data, bytes.size) ||
           error_add(error, "cannot write %s: the browser's storage is full or blocked", path);
}

void platform_remove(const char *path) {
    host_remove(path);
}

void platform_make_folder(const char *path) {
    (void)path;
}

// localStorage has no lock. A page reads, merges and writes within one task, which is the nearest.
int platform_lock(const char *folder) {
    (void)folder;
    return 0;
}

void platform_unlock(int lock) {
    (void)lock;
}

void platform_home(char *out, size_t size) {
    SDL_strlcpy(out, "recreativa", size);
}

ReadResult platform_read_pack(Blob *out, char *path, size_t path_size, Error *error) {
    SDL_strlcpy(path, "resources.pack", path_size);
    return platform_read(NULL, SIZE_MAX, out, error);
}

Insets platform_insets(SDL_Window *window) {
    (void)window;
    return (Insets){host_inset(0), host_inset(1), host_inset(2), host_inset(3)};
}

bool platform_is_browser(void) {
    return true;
}

bool platform_prefers_reduced_motion(void) {
    return host_reduced_motion();
}

bool platform_can_fullscreen(void) {
    return host_can_fullscreen();
}

// The page does this, not SDL, so that the canvas goes on following its CSS size.
void platform_set_fullscreen(SDL_Window *window, bool on) {
    (void)window;
    host_set_fullscreen(on);
}

bool platform_is_fullscreen(SDL_Window *window) {
    (void)window;
    return host_is_fullscreen();
}

void platform_pad_port(const char *device, char *out, size_t size) {
    (void)device;
    SDL_strlcpy(out, "", size);
}

void platform_copy_text(const char *text) {
    host_copy(text);
}

void platform_download(const char *name, Bytes bytes) {
    host_download(name, bytes.data, bytes.size);
}

void platform_pick_file(void) {
    host_pick_file();
}

void platform_page_address(char *out, size_t size) {
    host_address(out, size);
}

void platform_print(const char *text) {
    (void)text;
}

void platform_report_failure(const char *message) {
    host_fail(message);
}

void platform_publish(const PageApi *api) {
    host_publish(api);
}
