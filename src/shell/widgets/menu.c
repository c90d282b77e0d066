#include "shell/widgets/menu.h"

#include "engine/motion.h"
#include "shell/settings/settings.h"
#include "shell/widgets/style.h"

enum { WIDEST = 520, ROWS_TOP = 66, ROW_PITCH = 46, USUAL_SLOTS = 9 };

void menu_begin(Menu *menu, const char *title) {
    menu->title = phrase("%s", title);
    menu->subtitle.text[0] = menu->note.text[0] = '\0';
    menu->count = 0;
}

static int add_row(Menu *menu, const char *label, const char *value, RowKind kind, float level) {
    SDL_assert_release(menu->count < MENU_MAX_ROWS);
    MenuRow *row = &menu->rows[menu->count];
    SDL_utf8strlcpy(row->label, label, sizeof row->label);
    SDL_utf8strlcpy(row->value, value, sizeof row->value);
    if (row->kind != kind) {
        row->shown_level = level;
    }
    row->kind = kind;
    row->level = level;
    approach(&row->shown_level, level, 0.3F);
    return menu->count++ == menu->chosen ? menu->step : 0;
}

bool menu_action(Menu *menu, const char *label, const char *value) {
    return add_row(menu, label, value, ROW_ACTION, 0) != 0;
}

EntryAnswer menu_entry(Menu *menu, const char *value) {
    return (EntryAnswer)add_row(menu, "", value, ROW_ENTRY, 0);
}

void menu_empty_row(Menu *menu) {
    add_row(menu, "", "", ROW_EMPTY, 0);
}

int menu_stepper(Menu *menu, const char *label, const char *value) {
    return add_row(menu, label, value, ROW_STEPPER, 0);
}

bool menu_toggle(Menu *menu, Context *ctx, const char *key, bool on) {
    return add_row(menu, tr(ctx, key), yes_or_no(ctx, on), ROW_SWITCH, on ? 1 : 0) != 0;
}

void menu_switch(Menu *menu, Context *ctx, const char *key, bool *value) {
    if (menu_toggle(menu, ctx, key, *value)) {
        *value = !*value;
        settings_changed(ctx->settings);
    }
}

void menu_percentage(Menu *menu, Context *ctx, const char *key, int32_t *value, int lowest,
                     int highest, int step) {
    const float range = (float)(highest - lowest);
    const bool dragged = menu->dragged && menu->chosen == menu->count;
    const int way = add_row(menu, tr(ctx, key), phrase("%d%%", (int)*value).text, ROW_SLIDER,
                            (float)(*value - lowest) / range);
    int32_t wanted = int_clamp(*value + way * step, lowest, highest);
    if (dragged) {
        wanted = lowest + step * (int)lroundf(menu->dragged_to * range / (float)step);
    }
    if (wanted != *value) {
        *value = wanted;
        settings_changed(ctx->settings);
    }
}

void menu_choice(Menu *menu, Context *ctx, const char *key, const char *prefix,
                 const char *const *names, int32_t *value) {
    const int way =
        menu_stepper(menu, tr(ctx, key), tr(ctx, phrase("%s%s", prefix, names[*value]).text));
    if (way) {
        *value = (*value + way + names_count(names)) % names_count(names);
        settings_changed(ctx->settings);
    }
}

static int page_count(const Menu *menu) {
    return (menu->count + menu->page_size - 1) / menu->page_size;
}

static bool is_shaped(const Menu *menu) {
    return menu->shape.first_row.w > 0;
}

static void lay_out(Menu *menu, const Context *ctx) {
    if (is_shaped(menu)) {
        menu->space = menu->shape.space;
        menu->page_size = MENU_MAX_ROWS;
        return;
    }
    const Space shell = shell_space(ctx);
    const int frame = ROWS_TOP + MENU_MARGIN;
    const int slots = int_clamp(((int)shell.h - 10 - frame) / ROW_PITCH, 2,
                                menu->slots ? menu->slots : USUAL_SLOTS);
    menu->page_size = menu->note.text[0] ? slots - 1 : slots;
    menu->space =
        dialog_space(ctx, clamp(shell.w - 12, 360, WIDEST), (float)(frame + slots * ROW_PITCH));
    menu->focus = int_min(menu->focus, menu->count);
    const int shown =
        menu->focus < menu->count ? menu->focus : int_min(menu->first, int_max(0, menu->count - 1));
    menu->first = shown - shown % menu->page_size;
}

Rect menu_row_rect(const Menu *menu, int index) {
    const int place = index - menu->first;
    if (place < 0 || place >= menu->page_size || index >= menu->count) {
        return (Rect){0};
    }
    if (is_shaped(menu)) {
        const Rect first = menu->shape.first_row;
        return (Rect){first.x, first.y + first.h * (float)place, first.w, first.h};
    }
    return (Rect){MENU_MARGIN, (float)(ROWS_TOP + place * ROW_PITCH),
                  menu->space.w - 2 * MENU_MARGIN, CHIP_SIZE};
}

Rect menu_value_rect(Rect row) {
    const float width = floorf(row.w * 0.52F);
    return (Rect){row.x + row.w - width, row.y, width, row.h};
}

Rect menu_slider_rect(Rect row) {
    const Rect place = menu_value_rect(row);
    return rect_around(rect_centre(place).x - 2, rect_centre(place).y,
                       place.w - 2 * MENU_ARROW_WIDTH, 24);
}

Rect menu_pencil_rect(Rect row) {
    return (Rect){row.x + row.w - 1.75F * row.h, row.y, 0.9F * row.h, row.h};
}

Rect menu_way_out_rect(const Menu *menu) {
    return (Rect){menu->space.w - CHIP_SIZE - MENU_MARGIN, 16, CHIP_SIZE, CHIP_SIZE};
}

static void choose(Menu *menu, int index, int step) {
    menu->focus = menu->chosen = index;
    menu->step = step;
}

static void point_at_row(Menu *menu, Context *ctx, int index) {
    static const Skin unseen = {.exact = true};
    const RowKind kind = menu->rows[index].kind;
    const Rect row = menu_row_rect(menu, index);
    const Rect value = menu_value_rect(row);
    const Pointer *mouse = &ctx->input.pointers[MOUSE_POINTER];
    UiButton less = {.rect = {value.x - 10, row.y, value.w / 2, row.h},
                     .label = "◀",
                     .skin = &unseen,
                     .pointer_only = true};
    UiButton more = {
        .rect = row, .label = menu->rows[index].label, .skin = &unseen, .pointer_only = true};
    if (kind == ROW_ENTRY) {
        less.rect = menu_pencil_rect(row);
        less.label = "✏";
    } else if (is_shaped(menu)) {
        less.rect = (Rect){row.x, row.y, row.w / 2, row.h};
    } else if (kind == ROW_SLIDER) {
        more.rect = (Rect){value.x + value.w / 2, row.y, value.w / 2, row.h};
        if (ui_slider(ctx->ui, menu_slider_rect(row), &menu->dragged_to)) {
            choose(menu, index, 0);
            menu->dragged = true;
        }
    }
    if (kind != ROW_ACTION && ui_button(ctx->ui, less)) {
        choose(menu, index, -1);
    }
    if (ui_button(ctx->ui, more)) {
        choose(menu, index, 1);
    }
    if (mouse->moved && rect_contains(row, space_point_in(menu->space, mouse->at))) {
        menu->focus = index;
    }
}

// Returns true if the player has asked to leave the menu.
static bool read_pointers(Menu *menu, Context *ctx) {
    static const Skin page_skin = {.panel = "shell/chip", .text = {.size = 15}};
    const bool leaving =
        !is_shaped(menu) && ui_button(ctx->ui, (UiButton){.rect = menu_way_out_rect(menu),
                                                          .label = "✖",
                                                          .skin = &icon_skin,
                                                          .pointer_only = true});
    const Phrase page = phrase("%d/%d", menu->first / menu->page_size + 1, page_count(menu));
    if (page_count(menu) > 1 &&
        ui_button(ctx->ui, (UiButton){.rect = {MENU_MARGIN, 16, 62, CHIP_SIZE},
                                      .label = phrase("%s▶", page.text).text,
                                      .skin = &page_skin,
                                      .pointer_only = true})) {
        menu->focus =
            menu->first + menu->page_size < menu->count ? menu->first + menu->page_size : 0;
    }
    for (int i = menu->first; menu_row_rect(menu, i).w > 0; i++) {
        if (menu->rows[i].kind != ROW_EMPTY) {
            point_at_row(menu, ctx, i);
        }
    }
    return leaving;
}

static bool answers_sideways(RowKind kind, int way) {
    if (kind == ROW_ENTRY) {
        return way < 0;
    }
    return way != 0 && kind != ROW_ACTION;
}

// Returns true if the player has asked to leave the menu.
static bool read_keys(Menu *menu, Context *ctx) {
    const unsigned actions = ctx->input.actions;
    const int down = !!(actions & (ACTION_DOWN | ACTION_NEXT)) - !!(actions & ACTION_UP);
    const int sideways = actions_sideways(actions);
    const bool on_row = menu->focus < menu->count;
    if (actions & ACTION_CONFIRM) {
        audio_play(ctx->audio, "shell/press");
        choose(menu, menu->focus, 1);
        return !on_row;
    }
    if (down) {
        const int stops = is_shaped(menu) ? menu->count : menu->count + 1;
        do {
            menu->focus = (menu->focus + down + stops) % stops;
        } while (menu->focus < menu->count && menu->rows[menu->focus].kind == ROW_EMPTY);
    } else if (on_row && answers_sideways(menu->rows[menu->focus].kind, sideways)) {
        choose(menu, menu->focus, sideways);
    } else {
        return back_pressed(ctx);
    }
    audio_play(ctx->audio, "shell/focus");
    return false;
}

Next menu_end(Menu *menu, Context *ctx) {
    menu->step = 0;
    menu->dragged = false;
    lay_out(menu, ctx);
    ctx->ui->space = menu->space;
    if (menu->frozen) {
        return STAY;
    }
    const bool pointed_out = read_pointers(menu, ctx);
    const bool keyed_out = read_keys(menu, ctx);
    lay_out(menu, ctx);
    return pointed_out || keyed_out ? CLOSE : STAY;
}
