// The browser. Each call goes to the page's half, `Module.host` in web/host.js.
#include "platform/platform.h"

#include <emscripten/em_js.h>
#include <emscripten/em_macros.h>

// clang-format off
EM_JS_DEPS(web, "$UTF8ToString")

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
EM_JS(void, host_toggle_fullscreen, (void), { Module['host'].toggleFullscreen(); })
EM_JS(void, host_fail, (const char *message), { Module['host'].fail(UTF8ToString(message)); })
EM_JS(void, host_publish, (const PageApi *api), {
    Module['host'].publish({
        'state': () => UTF8ToString(_page_state(api)),
        'verify': (bytes) => {
            const copy = _malloc(bytes.length + 1);
            HEAPU8.set(bytes, copy);
            const answer = UTF8ToString(_page_verify(api, copy, bytes.length));
            _free(copy);
            return answer;
        },
    });
})
// clang-format on

const char *page_state(const PageApi *api);
const char *page_verify(const PageApi *api, const uint8_t *data, size_t size);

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
void platform_toggle_fullscreen(SDL_Window *window) {
    (void)window;
    host_toggle_fullscreen();
}

void platform_report_failure(const char *message) {
    host_fail(message);
}

void platform_publish(const PageApi *api) {
    host_publish(api);
}
