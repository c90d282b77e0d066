// Name entry for one player: type it, or pick letters from a keyboard on the screen.
#include "shell/name_entry.h"

#include "engine/data/binder.h"
#include "shell/style.h"

enum { KEY_PITCH = 48, KEYS_TOP = 128, MARGIN = 16 };

static int column_count(const Context *ctx) {
    return ctx->screen.safe.w > ctx->screen.safe.h ? 10 : 7;
}

// The alphabet, then erase, then done, which takes the rest of the last row.
static Rect key_rect(int index, int columns) {
    const int row = index / columns;
    return (Rect){(float)(MARGIN + index % columns * KEY_PITCH + 2),
                  (float)(KEYS_TOP + row * KEY_PITCH), CHIP_SIZE, CHIP_SIZE};
}

static Space box(const Context *ctx) {
    const int columns = column_count(ctx);
    const Rect last = key_rect(names_count(name_alphabet) + 1, columns);
    return dialog_space(ctx, (float)(columns * KEY_PITCH + 2 * MARGIN),
                        last.y + last.h + MARGIN + 4);
}

static void enter(void *self, Context *ctx) {
    *(NameEntry *)self = name_entry_start(ctx->settings.now.name);
}

static void read_keyboard(NameEntry *entry, Context *ctx) {
    Input *input = &ctx->input;
    const int letter = binder_find_name(name_alphabet, (const char[]){input->typed, '\0'});
    if (letter >= 0 && !(input->actions & ACTION_CONFIRM)) {
        name_entry_add(entry, letter);
        audio_play(ctx->audio, "shell/type");
        input->actions = 0; // Some layouts steer with letters.
        ctx->ui->focus = 0;
    } else if (input->typed == ' ' && ctx->ui->focus == 0) {
        input->actions = 0; // Someone typing two words is not finished.
    } else if (input->actions & ACTION_ERASE) {
        name_entry_erase(entry);
        audio_play(ctx->audio, "shell/back");
    }
}

static Next tick(void *self, Context *ctx) {
    static const Skin letter_skin = {"shell/chip", .text = {.size = 20}, .sound = "shell/type"};
    static const Skin done_skin = {"shell/pill", NEON_PINK, .text = {.size = 20},
                                   .sound = "shell/record"};
    NameEntry *entry = self;
    const int columns = column_count(ctx);
    const int letters = names_count(name_alphabet);
    const Space space = ctx->ui->space = box(ctx);
    read_keyboard(entry, ctx);

    Rect done = key_rect(letters + 1, columns);
    done.w = space.w - MARGIN - 2 - done.x;
    const bool finished = dialog_button(ctx, done, "✓", &done_skin);
    for (int i = 0; i < letters; i++) {
        if (dialog_button(ctx, key_rect(i, columns), name_alphabet[i], &letter_skin)) {
            name_entry_add(entry, i);
        }
    }
    if (dialog_button(ctx, key_rect(letters, columns), "⌫", &icon_skin)) {
        name_entry_erase(entry);
    }
    if (finished) {
        play_set_name(ctx, ctx->play.naming_seat, name_entry_text(entry).text);
    }
    return dialog_closed(ctx, space) || finished ? CLOSE : STAY;
}

static void draw(const void *self, Context *ctx) {
    const NameEntry *entry = self;
    const Space space = box(ctx);
    dialog_begin(ctx, space, tr(ctx, "shell.your_name"));
    for (int i = 0; i < NAME_LETTERS; i++) {
        const float x = space.w / 2 + ((float)i - (NAME_LETTERS - 1) / 2.0F) * 36;
        const bool at_cursor = i == (entry->offered ? 0 : entry->length) && ctx->age % 50 < 32;
        gfx_fill(ctx->gfx, rect_around(x, 91, 32, 42), 0x0a0620b0);
        gfx_panel(ctx->gfx, "shell/pill", rect_around(x, 112, 32, 4), 0,
                  at_cursor ? NEON_BLUE : colour_alpha(LILAC, 0.35F));
        if (i < entry->length) {
            text_draw(ctx->gfx, name_alphabet[entry->letters[i]],
                      (Text){x, 88, 32, .colour = GOLD, .shadow = NEON_PINK});
        }
    }
    gfx_pop(ctx->gfx);
}

const SceneType name_scene = {"name",         sizeof(NameEntry), .overlay = true,
                              .enter = enter, .tick = tick,      .draw = draw};
