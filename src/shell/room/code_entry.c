// The keypad on which a room's code is entered. A keyboard can type it too.
#include "shell/play/together.h"
#include "shell/widgets/style.h"

enum { WIDTH = 320, HEIGHT = 366, KEYS = 12, KEY_COLUMNS = 3, ERASE_KEY = 9, ENTER_KEY = 11 };

typedef struct CodeEntry {
    RoomCode code; // As far as it has been entered.
} CodeEntry;

static void type(CodeEntry *entry, char character) {
    const size_t length = SDL_strlen(entry->code.digits);
    if (character == '\b' && length > 0) {
        entry->code.digits[length - 1] = '\0';
    } else if (SDL_isdigit((unsigned char)character) && length < ROOM_CODE_DIGITS) {
        entry->code.digits[length] = character;
    }
}

static bool is_whole(const CodeEntry *entry) {
    return SDL_strlen(entry->code.digits) == ROOM_CODE_DIGITS;
}

static void enter(void *self, Context *ctx) {
    ctx->ui->focus = is_whole(self) ? ENTER_KEY : 0;
}

static Next tick(void *self, Context *ctx) {
    static const char *const labels[KEYS] = {"1", "2", "3", "4", "5", "6",
                                             "7", "8", "9", "⌫", "0", "✓"};
    static const Skin skin = {
        .panel = "shell/chip", .text = {.size = 24}, .sound = "shell/type", .exact = true};
    CodeEntry *entry = self;
    const Space space = ctx->ui->space = dialog_space(ctx, WIDTH, HEIGHT);
    const bool was_whole = is_whole(entry);
    Next next = STAY;
    ctx->input.wants_text = true;
    for (const char *typed = ctx->input.typed; *typed; typed++) {
        type(entry, *typed);
    }
    for (int key = 0; key < KEYS; key++) {
        const int row = key / KEY_COLUMNS;
        const Rect rect = {24 + 92 * (float)(key % KEY_COLUMNS), 132 + 55 * (float)row, 88, 50};
        if (!dialog_button(ctx, rect, labels[key],
                           key == ENTER_KEY && was_whole ? &main_skin : &skin)) {
            continue;
        }
        if (key == ENTER_KEY && is_whole(entry) && online_is_offered(ctx->online)) {
            next = online_join(ctx, entry->code);
        }
        const char *typed = key == ERASE_KEY ? "\b" : labels[key];
        type(entry, typed[0]);
    }
    if (is_whole(entry) && !was_whole) {
        ctx->ui->focus = ENTER_KEY;
    }
    return dialog_closed(ctx, space) ? CLOSE : next;
}

static void draw(const void *self, Context *ctx) {
    const char *digits = ((const CodeEntry *)self)->code.digits;
    dialog_begin(ctx, dialog_space(ctx, WIDTH, HEIGHT), tr(ctx, "shell.code"));
    for (int i = 0; i < ROOM_CODE_DIGITS; i++) {
        const float x = 41 + 32 * (float)i + (i < ROOM_CODE_DIGITS / 2 ? 0 : 14.0F);
        gfx_fill(ctx->gfx, rect_around(x, 114, 26, 3),
                 i == (int)SDL_strlen(digits) ? NEON_PINK : LILAC);
        text_draw(ctx->gfx, phrase("%.1s", digits + i).text,
                  (Text){.x = x, .y = 92, .size = 34, .colour = GOLD});
    }
    gfx_pop(ctx->gfx);
}

const SceneType code_scene = {.name = "code",
                              SCENE_STATE(CodeEntry, code),
                              .overlay = true,
                              .enter = enter,
                              .tick = tick,
                              .draw = draw};
