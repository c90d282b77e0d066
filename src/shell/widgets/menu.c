#include "shell/widgets/menu.h"

#include "shell/settings/settings.h"

enum { WIDEST = 490, ROW_GAP = 2, ROW_PITCH = CHIP_SIZE + ROW_GAP, NOTE_HEIGHT = 40 };

static int page_count(const Menu *menu) {
    return int_max(1, (menu->earlier_count + menu->page_size - 1) / menu->page_size);
}

// Going down from a page's last row, or up from its first, turns the page.
static void follow_keys(Menu *menu) {
    const unsigned actions = menu->ctx->input.actions;
    const int pages = page_count(menu);
    const int page = int_min(menu->first / menu->page_size, pages - 1);
    menu->turned =
        ((actions & ACTION_DOWN) && menu->focused == menu->last_stop) -
        ((actions & ACTION_UP) && menu->focused && menu->focused == menu->first_stop && page > 0);
    menu->first = (page + menu->turned) % pages * menu->page_size;
    menu->first_stop = menu->last_stop = menu->focused = 0;
}

static void declare_header(Menu *menu, MenuText text) {
    static const Skin page_skin = {
        .panel = "shell/chip", .text = {.size = 15}, .w = 58, .h = CHIP_SIZE};
    static const Skin subtitle_skin = {.text = {.size = 14, .colour = LILAC}, .h = 16};
    Context *ctx = menu->ctx;
    Ui *ui = ctx->ui;
    const int pages = page_count(menu);
    const int page = menu->first / menu->page_size + 1;
    ui_open(ui, (UiItem){.flow = UI_ROW, .gap = 4});
    if (pages == 1) {
        ui_gap(ui, CHIP_SIZE);
    } else if (ui_button(ui, (UiItem){NAMED(ctx, "shell.next_page"),
                                      .text = phrase("%d/%d▶", page, pages).text,
                                      .value = phrase("%d / %d", page, pages).text,
                                      .skin = &page_skin, .is_tool = true})) {
        menu->first = page % pages * menu->page_size;
    }
    ui_open(ui, (UiItem){0});
    ui_heading(ui, (UiItem){.id = "title", .label = text.title, .skin = &title_skin, .h = 28});
    if (text.subtitle) {
        ui_text(ui, (UiItem){.id = "subtitle", .label = text.subtitle, .skin = &subtitle_skin});
    }
    ui_close(ui);
    menu->is_closed = dialog_cross(ctx);
    ui_close(ui);
}

void menu_begin(Menu *menu, Context *ctx, MenuText text) {
    const Space shell = shell_space(ctx);
    const int frame =
        2 * DIALOG_MARGIN + CHIP_SIZE + 2 * DIALOG_GAP + (text.note ? NOTE_HEIGHT + DIALOG_GAP : 0);
    menu->ctx = ctx;
    menu->note = phrase("%s", text.note ? text.note : "");
    menu->earlier_count = menu->count;
    menu->count = 0;
    menu->page_size =
        int_clamp(((int)shell.h - frame) / ROW_PITCH, 2, text.slots ? text.slots : INT16_MAX);
    follow_keys(menu);
    dialog_open(ctx, clamp(shell.w - 8 - 2 * DIALOG_MARGIN, 320, WIDEST));
    declare_header(menu, text);
    const bool is_steady = text.slots > 0 || page_count(menu) > 1;
    ui_open(ctx->ui,
            (UiItem){.gap = ROW_GAP, .h = is_steady ? (float)(menu->page_size * ROW_PITCH) : 0});
}

bool menu_row(Menu *menu, const UiItem *item) {
    const int index = menu->count++;
    if (index < menu->first || index >= menu->first + menu->page_size) {
        return false;
    }
    if (!item->label) {
        return true;
    }
    if (menu->turned < 0 || (menu->turned > 0 && !menu->first_stop)) {
        ui_focus(menu->ctx->ui, item->id, item->number);
    }
    menu->first_stop = menu->first_stop ? menu->first_stop : menu->count;
    menu->last_stop = menu->count;
    if (ui_has_focus(menu->ctx->ui, item->id, item->number)) {
        menu->focused = menu->count;
    }
    return true;
}

bool menu_action(Menu *menu, UiItem item) {
    item.skin = item.skin ? item.skin : &row_skin;
    return menu_row(menu, &item) && ui_button(menu->ctx->ui, item);
}

Next menu_link(Menu *menu, UiItem item, const SceneType *overlay) {
    item.value = item.value ? item.value : "▶";
    return menu_action(menu, item) ? open_overlay(overlay) : STAY;
}

int menu_stepper(Menu *menu, UiItem item) {
    item.skin = &row_list_skin;
    return menu_row(menu, &item) ? ui_list(menu->ctx->ui, item) : 0;
}

bool menu_toggle(Menu *menu, const char *key, bool is_on) {
    const UiItem item = {NAMED(menu->ctx, key), .value = yes_or_no(menu->ctx, is_on),
                         .skin = &row_switch_skin};
    return menu_row(menu, &item) && ui_switch(menu->ctx->ui, item, is_on);
}

void menu_switch(Menu *menu, const char *key, bool *value) {
    if (menu_toggle(menu, key, *value)) {
        *value = !*value;
        settings_changed(menu->ctx->settings);
    }
}

void menu_percentage(Menu *menu, const char *key, int32_t *value, UiRange range) {
    const Phrase shown = phrase("%d%%", (int)*value);
    const UiItem item = {NAMED(menu->ctx, key), .value = shown.text, .skin = &row_slider_skin};
    const int32_t wanted =
        menu_row(menu, &item) ? ui_slider(menu->ctx->ui, item, *value, range) : *value;
    if (wanted != *value) {
        *value = wanted;
        settings_changed(menu->ctx->settings);
    }
}

void menu_choice(Menu *menu, const char *key, const char *prefix, const char *const *names,
                 int32_t *value) {
    Context *ctx = menu->ctx;
    const int way =
        menu_stepper(menu, (UiItem){NAMED(ctx, key),
                                    .value = tr(ctx, phrase("%s%s", prefix, names[*value]).text)});
    if (way) {
        *value = (*value + way + names_count(names)) % names_count(names);
        settings_changed(ctx->settings);
    }
}

Next menu_end(Menu *menu) {
    Ui *ui = menu->ctx->ui;
    ui_gap(ui, 0);
    ui_close(ui);
    if (menu->note.text[0]) {
        ui_text(
            ui,
            (UiItem){.id = "note", .label = menu->note.text, .skin = &note_skin, .h = NOTE_HEIGHT});
    }
    ui_close(ui);
    return menu->is_closed ? CLOSE : STAY;
}
