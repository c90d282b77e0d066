// What differs between systems and SDL does not hide. web.c implements it for a browser, and
// desktop.c, with posix.c or windows.c, for the rest.
// In a browser, a path is a key in the browser's storage.
#pragma once

#include "base/memory.h"
#include "base/names.h"
#include "base/phrase.h"

#include <SDL3/SDL.h>

enum { PATH_SIZE = 4096 };

typedef enum ReadResult { READ_OK, READ_MISSING, READ_FAILED } ReadResult;

// Fails on a file of more than `limit` bytes. A missing file fills in the error too.
ReadResult platform_read(const char *path, size_t limit, Blob *out, Error *error);

// Replaces the file in one step: whenever the program dies, it is the old one or the new one.
bool platform_save(const char *path, Bytes bytes, Error *error);

void platform_remove(const char *path);
void platform_make_folder(const char *path);
// The names of the files in a folder, which the caller frees. A missing folder has none.
Names platform_list(const char *folder);
// A page reads the records' replays only once they are wanted, and that takes a moment. This asks
// for them, and returns whether they can be read yet.
bool platform_has_replays(void);

// Holds off other copies of the program that lock the same folder.
int platform_lock(const char *folder);
void platform_unlock(int lock);

// A flag is a file that a running copy holds up. It is abandoned if it is still there once every
// copy that raised it has let go of it, or has died.
int platform_raise_flag(const char *path);
void platform_let_go_of_flag(int flag);
bool platform_flag_is_abandoned(const char *path);

// The usual per-user folder, or "".
void platform_home(char *out, size_t size);

// Reads the resources.pack that came with the program. `path` is set to where it was looked for.
ReadResult platform_read_pack(Blob *out, char *path, size_t path_size, Error *error);
// A page fetches the pack in parts, of which that is part 0. False if this one has not come.
bool platform_read_pack_part(int part, Blob *out);

// How a page is getting on with the rest of the pack and of the program.
typedef struct Download {
    bool is_going;
    bool is_failing; // The latest try failed or has stalled. The page keeps trying.
    int percent;
} Download;

Download platform_download_state(void);

// The part of the window that notches and system bars leave clear, as insets in points.
typedef struct Insets {
    float left, top, right, bottom;
} Insets;
Insets platform_insets(SDL_Window *window);

// What this system is like. None of it changes while the program runs.
typedef struct System {
    // The window is a web page's canvas: the page sizes it, paces it, and closes it.
    bool page_owns_window;
    bool can_fullscreen;
    bool is_touch_first; // It is mainly worked by touch.
    bool prefers_reduced_motion;
    Phrase languages;   // Those that the user prefers, as "en-GB,es".
    bool forgets;       // It drops a site's storage after a week without a visit.
    bool lacks_shaders; // It is a browser with no WebGL.
} System;
System platform_system(void);

// False only where the system shows that it has no device to draw with.
bool platform_may_have_gpu(void);

bool platform_is_folder(const char *path);

// Turns SDL's text events on or off.
void platform_take_text(SDL_Window *window, bool on);

bool platform_is_fullscreen(SDL_Window *window);
void platform_set_fullscreen(SDL_Window *window, bool on);

// Where the pad with that device path is plugged in, in terms that outlast a restart; "" if
// unknown.
void platform_pad_port(const char *device, char *out, size_t size);

// The character that is printed on the key.
SDL_Keycode platform_key_label(SDL_Scancode key);
// Whether anything here can vibrate, or could once a pad is plugged in.
bool platform_can_rumble(void);
// Shakes the pad or, with NULL, the phone. `strength` is from 0 to 1.
void platform_rumble(SDL_Gamepad *pad, float strength, int milliseconds);
// Keeps a phone's screen from sleeping. On a desktop, SDL does so all the time.
void platform_stay_awake(bool on);
// Keeps a browser's frame loop in step with the display. Call it on every frame.
void platform_follow_refresh(void);
// Tells a page which language the arcade is speaking, and whether the player has just chosen it.
void platform_set_language(const char *code, bool chosen);
// Passes a notice on to screen readers.
void platform_announce(const char *text);
// What the system's voice is saying. A zeroed one is silent.
typedef struct Speech {
    SDL_Process *process;
} Speech;

// Says the text in place of whatever was being said. False if the system has no voice.
bool platform_speak(Speech *speech, const char *text, const char *language);
void platform_hush(Speech *speech);

// The clipboard's text, which the caller frees. A page has to ask for it with that question, and
// then its data is NULL if the player cancels.
Blob platform_paste(const char *question);

// Hands a screen reader the screen, as JSON lines that web/mirror.js describes.
void platform_mirror(Bytes lines);

typedef enum Shared { SHARED_COPIED, SHARED_NOT_COPIED, SHARED_ANSWER_LATER } Shared;
// Copies text to the clipboard. A page answers later, with NEWS_COPIED, or else shows the text for
// the player to copy.
Shared platform_share(const char *text);
void platform_open_link(const char *url);
// The file that the player picks arrives as if it had been dropped on the window. If a desktop has
// no dialog to ask with, that event comes with no file.
void platform_pick_file(SDL_Window *window);
// These two work only in a browser.
void platform_download(const char *name, Bytes bytes);
void platform_page_address(char *out, size_t size);

// Prints to the terminal that the program was started from.
void platform_print(const char *text);
// Tells the user why the program cannot start.
void platform_report_failure(const char *message);

// What a web page can tell the program. web/host.js numbers these alike.
typedef enum PageNews {
    NEWS_GRAPHICS_LOST,
    NEWS_GRAPHICS_RESTORED,
    NEWS_FILES_CHANGED, // Another tab has changed the saved files.
    NEWS_SAVE_FAILED,   // A save failed after platform_save had returned.
    NEWS_COPIED,
    NEWS_LEAVING, // The tab is hidden, closing or following a link. It may yet come back.
    NEWS_FETCHED, // The rest of the pack and the program has come.
    NEWS_BACK,    // The browser's Back has been used.
} PageNews;

// What a web page may ask of the program. Each answer is JSON, valid until the next call.
typedef struct PageApi {
    void *owner;
    const char *(*state)(void *owner);
    const char *(*verify)(void *owner, Bytes replay);
    void (*open)(void *owner, const char *name, Bytes file);
    void (*tell)(void *owner, PageNews news);
    void (*type)(void *owner, const char *text); // Text that SDL cannot see, as from a dead key.
    // Gives the control with that id the focus and, if asked, presses it.
    void (*work)(void *owner, const char *id, bool is_press);
    // For the workshop. The answer is bytes, and is valid until the next call.
    Bytes (*ask)(void *owner, const char *request, Bytes input);
    Bytes answer; // The latest, where the page can read it.
} PageApi;

// `api` must outlive the page. Does nothing outside a browser.
void platform_publish(PageApi *api);
