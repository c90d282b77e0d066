// The keypad on which a room's code is entered. A keyboard can type it too.
#include "shell/play/together.h"
#include "shell/widgets/dialog.h"

enum { KEYS = 12, KEY_COLUMNS = 3, ERASE_KEY = 9, ENTER_KEY = 11 };

typedef struct CodeEntry {
    RoomCode code; // As far as it has been entered.
} CodeEntry;

static void type(CodeEntry *entry, char character) {
    const size_t length = SDL_strlen(entry->code.digits);
    if (character == '\f') {
        entry->code = (RoomCode){0};
    } else if (character == '\b' && length > 0) {
        entry->code.digits[length - 1] = '\0';
    } else if (SDL_isdigit((unsigned char)character) && length < ROOM_CODE_DIGITS) {
        entry->code.digits[length] = character;
    }
}

static bool is_whole(const CodeEntry *entry) {
    return SDL_strlen(entry->code.digits) == ROOM_CODE_DIGITS;
}

static void draw_code(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const char *digits = node->item.value;
    const int length = (int)SDL_strlen(digits);
    for (int i = 0; i < ROOM_CODE_DIGITS; i++) {
        const float x = rect_centre(node->rect).x + 32 * ((float)i - 3.5F) +
                        (i < ROOM_CODE_DIGITS / 2 ? -7.0F : 7.0F);
        gfx_fill(ctx->gfx, rect_around(x, node->rect.y + 42, 26, 3),
                 i == length ? NEON_PINK : LILAC);
        text_draw(ctx->gfx, phrase("%.1s", digits + int_min(i, length)).text,
                  (Text){.x = x, .y = node->rect.y + 20, .size = 34, .colour = GOLD});
    }
}

// Returns what the key types: a digit, '\b', '\n', or '\0' if it has not been pressed.
static char declare_key(const CodeEntry *entry, Context *ctx, int key) {
    static const char types[KEYS + 1] = "123456789\b0\n";
    static const Skin skin = {.panel = "shell/chip", .text = {.size = 24}, .sound = "shell/type"};
    const char digit[] = {types[key], '\0'};
    UiItem item = {.id = "key", .number = key + 1, .label = digit, .skin = &skin};
    if (key == ERASE_KEY) {
        item = (UiItem){NAMED(ctx, "shell.erase"), .text = "⌫", .skin = &skin};
    } else if (key == ENTER_KEY) {
        item = (UiItem){NAMED(ctx, "shell.done"), .text = "✓",
                        .skin = is_whole(entry) ? &main_skin : &skin, .is_first = is_whole(entry)};
    }
    item.h = 48;
    return (char)(ui_button(ctx->ui, item) ? types[key] : '\0');
}

static Next tick(void *self, Context *ctx) {
    CodeEntry *entry = self;
    Ui *ui = ctx->ui;
    const bool was_whole = is_whole(entry);
    Next next = STAY;
    ctx->input.wants_text = true;
    for (const char *typed = ctx->input.typed; *typed; typed++) {
        type(entry, *typed);
    }
    dialog_open(ctx, 280);
    const bool is_closed = dialog_header(ctx, tr(ctx, "shell.code"));
    ui_field(ui, (UiItem){NAMED(ctx, "shell.code"), .value = entry->code.digits, .draw = draw_code,
                          .h = 50});
    ui_open(ui, (UiItem){.columns = KEY_COLUMNS, .gap = 4});
    for (int key = 0; key < KEYS; key++) {
        const char typed = declare_key(entry, ctx, key);
        if (typed == '\n' && is_whole(entry) && online_is_offered(ctx->online)) {
            next = online_join(ctx, entry->code);
        }
        type(entry, typed);
    }
    ui_close(ui);
    ui_close(ui);
    if (is_whole(entry) && !was_whole) {
        ui_focus(ui, "done", 0);
    }
    return is_closed ? CLOSE : next;
}

const SceneType code_scene = {
    .name = "code", SCENE_STATE(CodeEntry, code), .overlay = true, .tick = tick};
