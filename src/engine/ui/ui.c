// Declaring the tree.
#include "engine/motion.h"
#include "engine/ui/tree.h"

Hash ui_key(const char *id, int number) {
    return hash_text(id) + (Hash)number;
}

const char *ui_id_of(const char *key) {
    const char *dot = SDL_strchr(key, '.');
    return dot ? dot + 1 : key;
}

Space ui_shell_space(Rect room) {
    const float large = fminf(room.w / 1100, room.h / 720);
    const float small = fmaxf(0.75F, fminf(room.w, room.h) / 360);
    return space_zoom(room, fmaxf(large, fminf(1, small)));
}

void ui_begin(Ui *ui, Input *input, Audio *audio, const Screen *screen) {
    ui->input = input;
    ui->audio = audio;
    ui_steer(ui);
    ui->memory_count = ui->own_count;
    for (int i = 0; i < ui->own_count; i++) {
        const UiNode *node = &ui->nodes[i];
        ui->memories[i] = (UiMemory){.key = node->key,
                                     .place = ui_place(node),
                                     .glow = node->glow,
                                     .push = node->push,
                                     .pop = node->pop,
                                     .level = node->level};
    }
    if (ui->room.w != screen->safe.w || ui->room.h != screen->safe.h) {
        ui->room_made = (Rect){0};
    }
    ui->room = screen->safe;
    ui->zoom = ui_shell_space(ui->room).scale;
    ui->density = screen->density;
    ui->count = ui->depth = 0;
    ui->text_size = 0;
    ui->own_count = -1;
    ui->ignores_keys = false;
}

// A tool comes first only on a screen that has no other control.
static int claim_to_focus(const Ui *ui, const UiNode *node) {
    if (!ui_takes_focus(node)) {
        return 0;
    }
    return node->key == ui->focus ? 4 : 2 + node->item.is_first - node->item.is_tool;
}

void ui_end(Ui *ui) {
    if (ui->own_count >= 0) { // The scene has had no tick, and only the signs are declared anew.
        ui->count = ui->own_count;
        ui->text_size = ui->own_text_size;
        return;
    }
    while (ui->depth > 0) { // The scene has returned early.
        ui_close(ui);
    }
    ui->own_count = ui->count;
    ui->own_text_size = ui->text_size;
    Hash focus = 0;
    for (int i = 0, best = 0; i < ui->count; i++) {
        if (claim_to_focus(ui, &ui->nodes[i]) > best) {
            best = claim_to_focus(ui, &ui->nodes[i]);
            focus = ui->nodes[i].key;
        }
    }
    ui->focus = focus;
}

// Text that there is no room for is cut short.
static const char *keep_text(Ui *ui, const char *text) {
    char *copy = ui->text + ui->text_size;
    if (!text || !text[0] || ui->text_size + 1 >= UI_TEXT_BYTES) {
        return "";
    }
    ui->text_size += SDL_utf8strlcpy(copy, text, UI_TEXT_BYTES - ui->text_size) + 1;
    return copy;
}

// A node is nearly always where it was on the tick before, so the search begins there.
static const UiMemory *memory_of(const Ui *ui, Hash key) {
    for (int i = 0; i < ui->memory_count && key; i++) {
        const UiMemory *memory = &ui->memories[(int_max(0, ui->count - 1) + i) % ui->memory_count];
        if (memory->key == key) {
            return memory;
        }
    }
    return NULL;
}

static UiNode *add(Ui *ui, UiRole role, UiItem item) {
    static const Skin bare = {0};
    SDL_assert_release(ui->count < UI_MAX_NODES && (ui->depth > 0 || role == UI_GROUP));
    const UiNode *parent = ui->depth > 0 ? &ui->nodes[ui->open[ui->depth - 1]] : NULL;
    UiNode *node = &ui->nodes[ui->count++];
    item.id = keep_text(ui, item.id);
    item.label = keep_text(ui, item.label);
    if (item.icon) {
        item.text = keep_text(ui, phrase("%s  %s", item.icon, item.label).text);
    } else {
        item.text = item.text ? keep_text(ui, item.text) : item.label;
    }
    item.icon = "";
    item.value = keep_text(ui, item.value);
    item.skin = item.skin ? item.skin : &bare;
    item.fade = fmaxf(item.fade, parent ? parent->item.fade : 0);
    *node = (UiNode){.item = item,
                     .role = role,
                     .layer = parent ? parent->layer : UI_PINNED,
                     .key = item.id[0] ? ui_key(item.id, item.number) : 0,
                     .end = ui->count,
                     .level = item.level};
    const UiMemory *memory = memory_of(ui, node->key);
    if (memory) {
        node->glow = memory->glow;
        node->push = memory->push;
        node->pop = memory->pop;
        node->level = memory->level;
        approach(&node->level, item.level, 0.3F);
    }
    return node;
}

static UiNode *open_group(Ui *ui, UiItem item) {
    SDL_assert_release(ui->depth < UI_MAX_DEPTH);
    UiNode *node = add(ui, UI_GROUP, item);
    ui->open[ui->depth++] = ui->count - 1;
    return node;
}

void ui_open(Ui *ui, UiItem item) {
    SDL_assert_release(ui->depth > 0);
    open_group(ui, item);
}

void ui_open_sheet(Ui *ui, UiItem item, UiFit fit) {
    open_group(ui, item)->layer = fit.is_canvas ? UI_ON_CANVAS : UI_ON_SHEET;
    ui->fit = fit;
}

void ui_open_pinned(Ui *ui, UiItem item, Space space) {
    open_group(ui, item)->space = space;
}

void ui_open_sign(Ui *ui, UiItem item, UiAnchor anchor) {
    UiNode *node = open_group(ui, item);
    node->layer = UI_ON_SIGN;
    node->anchor = anchor;
}

void ui_close(Ui *ui) {
    SDL_assert_release(ui->depth > 0);
    ui->nodes[ui->open[--ui->depth]].end = ui->count;
}

void ui_gap(Ui *ui, float length) {
    const bool is_in_column = ui->nodes[ui->open[ui->depth - 1]].item.flow == UI_COLUMN;
    add(ui, UI_GROUP, is_in_column ? (UiItem){.h = length} : (UiItem){.w = length});
}

void ui_heading(Ui *ui, UiItem item) {
    add(ui, UI_HEADING, item);
}

void ui_text(Ui *ui, UiItem item) {
    add(ui, UI_TEXT, item);
}

void ui_picture(Ui *ui, UiItem item) {
    add(ui, UI_PICTURE, item);
}

void ui_field(Ui *ui, UiItem item) {
    add(ui, UI_FIELD, item);
}

static int step_of(const Ui *ui, const UiNode *node) {
    return node->key == ui->chosen ? ui->step : 0;
}

bool ui_button(Ui *ui, UiItem item) {
    return step_of(ui, add(ui, UI_BUTTON, item)) != 0;
}

bool ui_switch(Ui *ui, UiItem item, bool is_on) {
    item.level = is_on ? 1 : 0;
    return step_of(ui, add(ui, UI_SWITCH, item)) != 0;
}

int ui_list(Ui *ui, UiItem item) {
    return step_of(ui, add(ui, UI_LIST, item));
}

int32_t ui_slider(Ui *ui, UiItem item, int32_t value, UiRange range) {
    const float length = (float)int_max(1, range.highest - range.lowest);
    item.level = (float)(value - range.lowest) / length;
    const UiNode *node = add(ui, UI_SLIDER, item);
    if (node->key == ui->dragged) {
        const int32_t step = range.is_smooth ? 1 : range.step;
        value = range.lowest + step * (int32_t)lroundf(ui->dragged_to * length / (float)step);
    }
    if (ui->input->scans && step_of(ui, node) > 0 && value == range.highest) {
        return range.lowest; // One switch can only go up, so it goes round.
    }
    return int_clamp(value + step_of(ui, node) * range.step, range.lowest, range.highest);
}

Rect ui_last_place(const Ui *ui, const char *id, int number) {
    const UiMemory *memory = memory_of(ui, ui_key(id, number));
    return memory ? memory->place : (Rect){0};
}

Rect ui_pad(Ui *ui, UiItem item) {
    add(ui, UI_PAD, item);
    return ui_last_place(ui, item.id, item.number);
}

void ui_focus(Ui *ui, const char *id, int number) {
    ui->focus = ui_key(id, number);
}

bool ui_has_focus(const Ui *ui, const char *id, int number) {
    return ui->focus == ui_key(id, number);
}

bool ui_shows_focus(const Ui *ui) {
    return ui->input && (!input_is_pointing(ui->input) || ui->input->scans);
}

const UiNode *ui_find(const Ui *ui, const char *id, int number) {
    const Hash key = ui_key(id, number);
    for (const UiNode *node = ui->nodes; node < ui->nodes + ui->count; node++) {
        if (node->key == key) {
            return node;
        }
    }
    return NULL;
}
