// The browser. Each call goes to the page's half, `Module.host` in web/host.js.
#include "platform/platform.h"

#include <emscripten/em_js.h>
#include <emscripten/em_macros.h>
#include <emscripten/emscripten.h>

// clang-format off
EM_JS_DEPS(web, "$UTF8ToString,$stringToUTF8")

// Stages a saved file or, with no key, a part of the pack. Returns its size, -1 if missing, -2 if blocked.
EM_JS(int, host_stage, (const char *key, int part), {
    try {
        Module.staged = key ? Module['host'].files.read(UTF8ToString(key)) : Module['host'].packs[part];
        return Module.staged ? Module.staged.length : -1;
    } catch (blocked) {
        return -2;
    }
})
// Stages the names of a folder's files, with a NUL after each, and returns their size.
EM_JS(int, host_stage_names, (const char *folder), {
    const names = Module['host'].files.list(UTF8ToString(folder));
    Module.staged = new TextEncoder().encode(names.map((name) => name + '\0').join(""));
    return Module.staged.length;
})
EM_JS(int, host_has_replays, (void), { return Module['host'].files.hasReplays(); })
EM_JS(int, host_has_painter, (void), { return !!Module['host'].painter; })
EM_JS(int, host_has_webgl, (void), { return Module['host'].webGl != 'none'; })
EM_JS(int, host_is_fetching, (void), { return Module['host'].isFetching; })
EM_JS(int, host_fetch_fails, (void), { return Module['host'].progress.isFailing; })
EM_JS(int, host_fetched_percent, (void), { return 100 * Module['host'].progress.share; })
EM_JS(void, host_take_staged, (uint8_t *into), { HEAPU8.set(Module.staged, into); })
EM_JS(void, host_write, (const char *key, const uint8_t *data, size_t size), {
    Module['host'].files.write(UTF8ToString(key), HEAPU8.slice(data, data + size));
})
EM_JS(void, host_remove, (const char *key), { Module['host'].files.remove(UTF8ToString(key)); })
EM_JS(void, host_set_flag, (int up), { Module['host'].flag.set(!!up); })
EM_JS(int, host_flag_is_anothers, (void), { return Module['host'].flag.isAnothers; })
EM_JS(void, host_stay_awake, (int on), { Module['host'].wakeLock.want(!!on); })
EM_JS(float, host_inset, (int side), { return Module['host'].insets[side]; })
EM_JS(int, host_reduced_motion, (void), { return Module['host'].prefersReducedMotion(); })
EM_JS(int, host_can_fullscreen, (void), { return Module['host'].canFullscreen(); })
EM_JS(int, host_is_fullscreen, (void), { return Module['host'].isFullscreen(); })
EM_JS(void, host_set_fullscreen, (int on), { Module['host'].setFullscreen(!!on); })
EM_JS(int, host_touch_first, (void), { return Module['host'].devices.isTouchFirst(); })
EM_JS(int, host_key_label, (int key), { return Module['host'].devices.keyLabel(key); })
EM_JS(void, host_take_text, (int on), { Module['host'].typing.take(!!on); })
EM_JS(int, host_can_rumble, (void), { return Module['host'].devices.canRumble(); })
EM_JS(void, host_rumble, (int place, float strength, int duration), {
    Module['host'].devices.rumble(place, strength, duration);
})
EM_JS(void, host_set_language, (const char *code, int chosen), {
    Module['host'].setLanguage(UTF8ToString(code), !!chosen);
})
EM_JS(void, host_announce, (const char *text), { Module['host'].announce(UTF8ToString(text)); })
EM_JS(int, host_speak, (const char *text, const char *language), {
    return Module['host'].speak(UTF8ToString(text), UTF8ToString(language));
})
EM_JS(int, host_stage_paste, (const char *question), {
    const text = prompt(UTF8ToString(question));
    Module.staged = new TextEncoder().encode(text || "");
    return Module.staged.length;
})
EM_JS(void, host_languages, (char *out, size_t size), { stringToUTF8(navigator.languages.join(), out, size); })
EM_JS(int, host_forgets, (void), { return Module['host'].forgets(); })
EM_JS(void, host_mirror, (const char *lines, size_t size), { Module['host'].show(UTF8ToString(lines, size)); })
EM_JS(void, host_share, (const char *text), { Module['host'].share(UTF8ToString(text)); })
EM_JS(void, host_open_link, (const char *url), { Module['host'].openLink(UTF8ToString(url)); })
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
    const encode = (text) => new TextEncoder().encode(text + '\0');
    const lendWith = (text, bytes, use) =>
        lend(encode(text), (_, first) => lend(bytes, (_, data, size) => use(api, first, data, size)));
    Module['host'].publish({
        'state': () => UTF8ToString(_page_state(api)),
        'verify': (bytes) => UTF8ToString(lend(bytes, _page_verify)),
        'open': (name, bytes) => lendWith(name, bytes, _page_open),
        'ask': (request, bytes) => {
            const answer = lendWith(request, bytes, _page_ask) >> 2;
            return HEAPU8.slice(HEAPU32[answer], HEAPU32[answer] + HEAPU32[answer + 1]);
        },
        'tell': (news) => _page_tell(api, news),
        'type': (text) => lend(encode(text), _page_type),
        'work': (id, isPress) => lend(encode(id), (_, text) => _page_work(api, text, isPress)),
    });
})
// clang-format on

const char *page_state(const PageApi *api);
const char *page_verify(const PageApi *api, const uint8_t *data, size_t size);
void page_open(const PageApi *api, const char *name, const uint8_t *data, size_t size);
const Bytes *page_ask(PageApi *api, const char *request, const uint8_t *data, size_t size);
void page_tell(const PageApi *api, PageNews news);
void page_type(const PageApi *api, const char *text, size_t size);
void page_work(const PageApi *api, const char *id, bool is_press);

EMSCRIPTEN_KEEPALIVE void page_work(const PageApi *api, const char *id, bool is_press) {
    api->work(api->owner, id, is_press);
}

EMSCRIPTEN_KEEPALIVE void page_type(const PageApi *api, const char *text, size_t size) {
    (void)size;
    api->type(api->owner, text);
}

EMSCRIPTEN_KEEPALIVE void page_open(const PageApi *api, const char *name, const uint8_t *data,
                                    size_t size) {
    api->open(api->owner, name, (Bytes){.data = data, .size = size});
}

EMSCRIPTEN_KEEPALIVE const Bytes *page_ask(PageApi *api, const char *request, const uint8_t *data,
                                           size_t size) {
    api->answer = api->ask(api->owner, request, (Bytes){.data = data, .size = size});
    return &api->answer;
}

EMSCRIPTEN_KEEPALIVE void page_tell(const PageApi *api, PageNews news) {
    api->tell(api->owner, news);
}

EMSCRIPTEN_KEEPALIVE const char *page_state(const PageApi *api) {
    return api->state(api->owner);
}

EMSCRIPTEN_KEEPALIVE const char *page_verify(const PageApi *api, const uint8_t *data, size_t size) {
    return api->verify(api->owner, (Bytes){.data = data, .size = size});
}

static Blob take_staged(int size) {
    const Blob blob = {.data = memory_resize(NULL, (size_t)size + 1, 1), .size = (size_t)size};
    blob.data[size] = '\0';
    host_take_staged(blob.data);
    return blob;
}

ReadResult platform_read(const char *path, size_t limit, Blob *out, Error *error) {
    *out = (Blob){0};
    const int size = host_stage(path, 0);
    if (size < 0) {
        error_add(error_of(error, ERROR_UNREADABLE), "cannot read %s", path);
        return size == -1 ? READ_MISSING : READ_FAILED;
    }
    if ((size_t)size > limit) {
        error_add(error_of(error, ERROR_TOO_LARGE), "%s is too large: the limit is %lu bytes", path,
                  (unsigned long)limit);
        return READ_FAILED;
    }
    *out = take_staged(size);
    return READ_OK;
}

// The page keeps trying, and tells NEWS_SAVE_FAILED if it has to.
bool platform_save(const char *path, Bytes bytes, Error *error) {
    (void)error;
    host_write(path, bytes.data, bytes.size);
    return true;
}

void platform_remove(const char *path) {
    host_remove(path);
}

void platform_make_folder(const char *path) {
    (void)path;
}

Names platform_list(const char *folder) {
    Blob staged = take_staged(host_stage_names(folder));
    Names names = {0};
    for (size_t at = 0; at < staged.size; at += SDL_strlen((char *)staged.data + at) + 1) {
        names_add(&names, (char *)staged.data + at);
    }
    blob_free(&staged);
    return names;
}

bool platform_has_replays(void) {
    return host_has_replays();
}

// localStorage has no lock. The nearest thing is that a page reads, merges and writes in one task.
int platform_lock(const char *folder) {
    (void)folder;
    return 0;
}

void platform_unlock(int lock) {
    (void)lock;
}

int platform_raise_flag(const char *path) {
    host_write(path, NULL, 0);
    host_set_flag(true);
    return 0;
}

void platform_let_go_of_flag(int flag) {
    (void)flag;
    host_set_flag(false);
}

bool platform_flag_is_abandoned(const char *path) {
    return host_stage(path, 0) >= 0 && !host_flag_is_anothers();
}

bool platform_may_have_gpu(void) {
    return !host_has_painter();
}

void platform_stay_awake(bool on) {
    static bool is_on;
    if (on != is_on) {
        host_stay_awake(is_on = on);
    }
}

void platform_home(char *out, size_t size) {
    SDL_strlcpy(out, "recreativa", size);
}

ReadResult platform_read_pack(Blob *out, char *path, size_t path_size, Error *error) {
    SDL_strlcpy(path, "resources.pack", path_size);
    return platform_read(NULL, SIZE_MAX, out, error);
}

bool platform_read_pack_part(int part, Blob *out) {
    const int size = host_stage(NULL, part);
    *out = size < 0 ? (Blob){0} : take_staged(size);
    return size >= 0;
}

Download platform_download_state(void) {
    return (Download){.is_going = host_is_fetching(),
                      .is_failing = host_fetch_fails(),
                      .percent = host_fetched_percent()};
}

Insets platform_insets(SDL_Window *window) {
    (void)window;
    return (Insets){.left = host_inset(0),
                    .top = host_inset(1),
                    .right = host_inset(2),
                    .bottom = host_inset(3)};
}

System platform_system(void) {
    System system = {.page_owns_window = true,
                     .can_fullscreen = host_can_fullscreen(),
                     .is_touch_first = host_touch_first(),
                     .prefers_reduced_motion = host_reduced_motion(),
                     .forgets = host_forgets(),
                     .lacks_shaders = !host_has_webgl()};
    host_languages(system.languages.text, sizeof system.languages.text);
    return system;
}

bool platform_is_folder(const char *path) {
    (void)path;
    return false;
}

void platform_take_text(SDL_Window *window, bool on) {
    if (on) {
        SDL_StartTextInput(window);
    } else {
        SDL_StopTextInput(window);
    }
    host_take_text(on);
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

SDL_Keycode platform_key_label(SDL_Scancode key) {
    const SDL_Keycode label = (SDL_Keycode)host_key_label((int)key);
    return label ? label : SDL_GetKeyFromScancode(key, SDL_KMOD_NONE, true);
}

bool platform_can_rumble(void) {
    return host_can_rumble();
}

// SDL 3.2 has no rumble in a browser. The page knows a pad by its place in SDL's list.
void platform_rumble(SDL_Gamepad *pad, float strength, int milliseconds) {
    if (!pad) {
        host_rumble(-1, strength, milliseconds);
        return;
    }
    SDL_JoystickID *ids = SDL_GetJoysticks(NULL);
    for (int place = 0; ids && ids[place]; place++) {
        if (ids[place] == SDL_GetGamepadID(pad)) {
            host_rumble(place, strength, milliseconds);
        }
    }
    SDL_free(ids);
}

// Each new renderer turns vsync off, which puts Emscripten's loop on a timer of no delay.
void platform_follow_refresh(void) {
    int mode = 0;
    emscripten_get_main_loop_timing(&mode, NULL);
    if (mode != EM_TIMING_RAF) {
        emscripten_set_main_loop_timing(EM_TIMING_RAF, 1);
    }
}

void platform_set_language(const char *code, bool chosen) {
    host_set_language(code, chosen);
}

void platform_mirror(Bytes lines) {
    host_mirror((const char *)lines.data, lines.size);
}

void platform_announce(const char *text) {
    host_announce(text);
}

bool platform_speak(Speech *speech, const char *text, const char *language) {
    (void)speech;
    return host_speak(text, language);
}

void platform_hush(Speech *speech) {
    platform_speak(speech, "", "");
}

Blob platform_paste(const char *question) {
    const int size = host_stage_paste(question);
    return size > 0 ? take_staged(size) : (Blob){0};
}

Shared platform_share(const char *text) {
    host_share(text);
    return SHARED_ANSWER_LATER;
}

void platform_open_link(const char *url) {
    host_open_link(url);
}

void platform_download(const char *name, Bytes bytes) {
    host_download(name, bytes.data, bytes.size);
}

void platform_pick_file(SDL_Window *window) {
    (void)window;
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

void platform_publish(PageApi *api) {
    host_publish(api);
}
