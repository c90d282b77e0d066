#include "support/rig.h"

#include "app/command_line.h"
#include "support/saved.h"

#include <unistd.h>

App *rig;
Phrase rig_languages;
char rig_home[PATH_SIZE];

static char log_text[16384];
static Blob last_read;
static uint64_t seed; // The latest arcade's. Each that a test opens has the next.

static void SDLCALL keep_log(void *user, int category, SDL_LogPriority priority, const char *line) {
    SDL_strlcat(log_text, line, sizeof log_text);
    SDL_strlcat(log_text, "\n", sizeof log_text);
}

const char *rig_log(void) {
    return log_text;
}

int rig_setup(void **state) {
    SDL_snprintf(rig_home, sizeof rig_home, "%shome ñ-XXXXXX", SDL_GetBasePath());
    log_text[0] = '\0';
    seed = SDL_getenv("SEED") ? SDL_strtoull(SDL_getenv("SEED"), NULL, 10) : 0;
    print_message("SEED=%llu\n", (unsigned long long)seed);
    SDL_SetLogOutputFunction(keep_log, NULL);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return mkdtemp(rig_home) && SDL_Init(SDL_INIT_GAMEPAD) ? 0 : -1;
}

static SDL_EnumerationResult SDLCALL remove_tree(void *user, const char *folder, const char *name) {
    char path[PATH_SIZE];
    SDL_snprintf(path, sizeof path, "%s%s", folder, name);
    if (!SDL_RemovePath(path)) {
        SDL_EnumerateDirectory(path, remove_tree, NULL);
        SDL_RemovePath(path);
    }
    return SDL_ENUM_CONTINUE;
}

void rig_remove(const char *name) {
    remove_tree(NULL, rig_home, phrase("/%s", name).text);
}

int rig_teardown(void **state) {
    rig_close();
    saved_close();
    remove_tree(NULL, rig_home, "");
    blob_free(&last_read);
    SDL_Quit();
    return 0;
}

void rig_close(void) {
    if (rig) {
        app_close(rig);
        free(rig);
        rig = NULL;
    }
}

static void open_app(const char *arguments, bool offscreen) {
    char text[512];
    char *words[32] = {"--home", rig_home};
    Phrase paths[COUNT_OF(words)];
    int count = 2;
    char *rest = NULL;
    SDL_strlcpy(text, arguments, sizeof text);
    while ((words[count] = SDL_strtok_r(rest ? NULL : text, " ", &rest))) {
        if (SDL_strncmp(words[count], "HOME/", 5) == 0) {
            paths[count] = phrase("%s%s", rig_home, words[count] + 4);
            words[count] = paths[count].text;
        }
        count++;
    }
    Launch launch;
    Error error = {0};
    rig_close();
    if (command_line_parse(count, words, &launch, &error) != COMMAND_PLAY) {
        fail_msg("%s: %s", arguments, error.text);
    }
    Host host = host_of_this_system(&launch);
    host.languages = rig_languages;
    host.has_window = !offscreen;
    host.seed = ++seed;
    rig = NEW(App);
    assert_int_equal(app_open(rig, &host, &launch, &error), EXIT_SUCCESS);
}

void rig_open(const char *arguments) {
    open_app(arguments, true);
}

void rig_open_window(const char *arguments) {
    open_app(arguments, false);
}

void rig_ticks(int count) {
    for (int i = 0; i < count; i++) {
        SDL_Event event;
        while (SDL_PollEvent(&event)) {
            app_handle(rig, &event);
        }
        // How much art a draw finishes depends on the machine's speed, so no curtain waits for it.
        rig->art_unfinished = false;
        app_tick(rig);
        rig->ctx.frame++;
    }
}

const char *rig_scene(void) {
    return director_scene(&rig->director)->name;
}

void rig_wait_for(const char *scene, int most_ticks) {
    for (int i = 0; i < most_ticks && strcmp(rig_scene(), scene) != 0; i++) {
        rig_ticks(1);
    }
    assert_string_equal(rig_scene(), scene);
    while (rig->director.curtain == 1) {
        rig_ticks(1);
    }
}

void rig_key(SDL_Scancode key, bool down) {
    app_handle(rig, &(SDL_Event){.key = {.type = down ? SDL_EVENT_KEY_DOWN : SDL_EVENT_KEY_UP,
                                         .scancode = key,
                                         .key = SDL_GetKeyFromScancode(key, 0, true),
                                         .down = down}});
    const SDL_Keycode printed = SDL_GetKeyFromScancode(key, 0, true);
    if (down && printed >= ' ' && printed <= '~') { // SDL follows such a key with its text.
        rig_text((const char[]){(char)printed, '\0'});
    }
}

void rig_text(const char *text) {
    app_handle(rig, &(SDL_Event){.text = {.type = SDL_EVENT_TEXT_INPUT, .text = text}});
}

void rig_seat_bots(BotSkill skill) {
    match_seat_bots(rig->ctx.play.match, ALL_SEATS, skill);
}

void rig_tap_key(SDL_Scancode key) {
    rig_key(key, true);
    rig_key(key, false);
    rig_ticks(1);
}

void rig_finger(SDL_EventType type, int finger, Point at) {
    const SDL_Point window = rig->ctx.screen.window_size;
    app_handle(rig, &(SDL_Event){.tfinger = {.type = type,
                                             .fingerID = (SDL_FingerID)finger,
                                             .x = at.x / (float)window.x,
                                             .y = at.y / (float)window.y}});
}

void rig_mouse(bool down, Point at) {
    const SDL_EventType type = down ? SDL_EVENT_MOUSE_BUTTON_DOWN : SDL_EVENT_MOUSE_BUTTON_UP;
    app_handle(
        rig, &(SDL_Event){
                 .button = {
                     .type = type, .button = SDL_BUTTON_LEFT, .down = down, .x = at.x, .y = at.y}});
}

const Ui *rig_ui(void) {
    return director_ui(&rig->director);
}

const UiNode *rig_find(const char *words) {
    const Ui *ui = rig_ui();
    const UiNode *found = NULL;
    for (const UiNode *node = ui->nodes; node < ui->nodes + ui->count; node++) {
        if (node->role >= UI_PAD &&
            (strcmp(node->item.text, words) == 0 || strcmp(ui_whole_id(node).text, words) == 0)) {
            return node;
        }
        if (!found && node->role >= UI_PAD &&
            (strstr(node->item.label, words) || strstr(node->item.text, words))) {
            found = node;
        }
    }
    return found;
}

Rect rig_place(const char *words) {
    const UiNode *node = rig_find(words);
    if (!node) {
        fail_msg("%s has no control '%s'", rig_scene(), words);
        return (Rect){0};
    }
    return ui_place(node);
}

Point rig_button(const char *words) {
    return rect_centre(rig_place(words));
}

const char *rig_words(const char *id) {
    const UiNode *node = ui_find(rig_ui(), id, 0);
    return node ? node->item.label : "";
}

void rig_tap(Point at) {
    rig_finger(SDL_EVENT_FINGER_DOWN, 99, at);
    rig_finger(SDL_EVENT_FINGER_UP, 99, at);
    rig_ticks(1);
}

void rig_settle(void) {
    enum { LONGEST_REST = 100 };
    rig_ticks(BURST_REST_TICKS + 1);
    for (int i = 0; i < LONGEST_REST && bursts_are_restless(&rig->ctx.input.bursts) &&
                    !input_any_held(&rig->ctx.input);
         i++) {
        rig_ticks(1);
    }
}

void rig_press(const char *label) {
    rig_settle();
    rig_tap(rig_button(label));
}

void rig_resize(int width, int height) {
    Screen *screen = &rig->ctx.screen;
    SDL_Surface *old = screen->surface;
    screen->surface = SDL_CreateSurface(width, height, old->format);
    app_handle(rig, &(SDL_Event){.type = SDL_EVENT_RENDER_DEVICE_RESET});
    SDL_DestroySurface(old);
}

SDL_Joystick *rig_plug_pad(void) {
    return rig_plug((SDL_VirtualJoystickDesc){.type = SDL_JOYSTICK_TYPE_GAMEPAD,
                                              .naxes = SDL_GAMEPAD_AXIS_COUNT,
                                              .nbuttons = SDL_GAMEPAD_BUTTON_DPAD_RIGHT + 1});
}

SDL_Joystick *rig_plug(SDL_VirtualJoystickDesc description) {
    description.version = sizeof description;
    SDL_Joystick *pad = SDL_OpenJoystick(SDL_AttachVirtualJoystick(&description));
    assert_non_null(pad);
    rig_ticks(2);
    return pad;
}

void rig_unplug_pad(SDL_Joystick *pad) {
    const SDL_JoystickID id = SDL_GetJoystickID(pad);
    SDL_CloseJoystick(pad);
    SDL_DetachVirtualJoystick(id);
    rig_ticks(2);
}

void rig_tap_pad(SDL_Joystick *pad, SDL_GamepadButton button) {
    SDL_SetJoystickVirtualButton(pad, button, true);
    rig_ticks(2);
    SDL_SetJoystickVirtualButton(pad, button, false);
    rig_ticks(2);
}

void rig_write(const char *name, const char *text) {
    rig_write_bytes(name, text_bytes(text));
}

void rig_write_bytes(const char *name, Bytes bytes) {
    Storage storage = {0};
    SDL_strlcpy(storage.home, rig_home, sizeof storage.home);
    assert_true(storage_write(&storage, name, bytes));
}

Bytes rig_read_bytes(const char *name) {
    char path[2 * PATH_SIZE];
    SDL_snprintf(path, sizeof path, "%s/%s", rig_home, name);
    blob_free(&last_read);
    platform_read(path, REPLAY_MAX_BYTES, &last_read, &(Error){0});
    return blob_bytes(last_read);
}

const char *rig_read(const char *name) {
    return (const char *)rig_read_bytes(name).data;
}

const char *rig_notice(void) {
    return rig->ctx.notices->ticks_left > 0 ? rig->ctx.notices->message.text : "";
}

uint32_t rig_pixel(int x, int y) {
    Uint8 rgb[3];
    app_draw_finished(rig);
    assert_true(
        SDL_ReadSurfacePixel(rig->ctx.screen.surface, x, y, &rgb[0], &rgb[1], &rgb[2], NULL));
    return (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
}
