// Works the controls by pointers, keys, pads and a screen reader, and keeps the one focus.
#include "engine/motion.h"
#include "engine/ui/tree.h"

static const float SMALLEST_TARGET = 44; // Points. A smaller control takes touches round it too.

static UiNode *find_control(Ui *ui, Hash key) {
    for (UiNode *node = ui->nodes; node < ui->nodes + ui->own_count; node++) {
        if (node->key == key && ui_is_control(node) && node->item.fade <= 0.5F) {
            return node;
        }
    }
    return NULL;
}

// A shader may bend the sheet, and bends nothing that is pinned over it.
static Point seen_at(const UiNode *node, const Pointer *pointer, bool at_start) {
    if (node->layer >= UI_PINNED) {
        return at_start ? pointer->flat_start : pointer->flat;
    }
    return at_start ? pointer->start : pointer->at;
}

// How far the point is outside the node; infinite if it is out of reach.
static float distance_to(const UiNode *node, Point point) {
    const Rect place = ui_place(node);
    const Point middle = rect_centre(place);
    const Rect reach = rect_around(middle.x, middle.y, fmaxf(place.w, SMALLEST_TARGET),
                                   fmaxf(place.h, SMALLEST_TARGET));
    return rect_contains(reach, point) ? rect_distance(place, point) : INFINITY;
}

static UiNode *control_under(Ui *ui, const Pointer *pointer, bool at_start) {
    UiNode *nearest = NULL;
    float least = INFINITY;
    for (UiNode *node = ui->nodes; node < ui->nodes + ui->own_count; node++) {
        if (ui_is_control(node) && node->item.fade <= 0.5F) {
            const float distance = distance_to(node, seen_at(node, pointer, at_start));
            nearest = distance < least ? node : nearest;
            least = fminf(least, distance);
        }
    }
    return nearest;
}

static void choose(Ui *ui, UiNode *node, int step) {
    const char *usual = node->role >= UI_SLIDER ? "shell/focus" : "shell/press";
    ui->chosen = node->key;
    ui->step = step;
    node->pop = 1;
    audio_play(ui->audio, node->item.skin->sound ? node->item.skin->sound : usual);
}

static void point_at(Ui *ui, const UiNode *node) {
    if (ui_takes_focus(node) && !node->item.is_tool) {
        ui->focus = node->key;
    }
}

// How far along a list's or a slider's value the point is: from 0 to 1 between its arrows, and
// beyond that on them.
static float share_along(const UiNode *node, Point point) {
    const Skin *skin = node->item.skin;
    const float x =
        space_point_in(node->space, point).x - node->rect.x - node->rect.w * skin->label_share;
    const float length = node->rect.w * (1 - skin->label_share) - 2 * skin->arrow;
    return (x - skin->arrow) / length;
}

static bool is_on_label(const UiNode *node, Point point) {
    enum { SLACK = 10 }; // The arrow beside the label takes a little of it.
    const float x = space_point_in(node->space, point).x - node->rect.x;
    return x < node->rect.w * node->item.skin->label_share - SLACK;
}

// A pointer belongs to the control that it lands on, and clicks by being let go over it.
static void follow_pointer(Ui *ui, int index) {
    Pointer *pointer = &ui->input->pointers[index];
    if (pointer->pressed) {
        const UiNode *landed_on =
            pointer->claimed || pointer->is_stale ? NULL : control_under(ui, pointer, true);
        ui->grips[index] = landed_on ? landed_on->key : 0;
        pointer->claimed |= landed_on != NULL;
    }
    UiNode *node =
        ui->grips[index] && !pointer->is_stale ? find_control(ui, ui->grips[index]) : NULL;
    if (!pointer->down) {
        ui->grips[index] = 0;
    }
    if (!node) {
        return;
    }
    const Point start = seen_at(node, pointer, true);
    const Point at = seen_at(node, pointer, false);
    const float began = share_along(node, start);
    point_at(ui, node);
    if (node->role == UI_SLIDER && began >= 0 && began <= 1) {
        ui->dragged = node->key;
        ui->dragged_to = clamp(share_along(node, at), 0, 1);
    } else if (!isinf(distance_to(node, at))) {
        const bool is_stepped = node->role >= UI_SLIDER && !is_on_label(node, start);
        node->is_held |= pointer->down;
        if (pointer->released && (is_stepped || node->role != UI_SLIDER)) {
            choose(ui, node, is_stepped && began < 0.5F ? -1 : 1);
        }
    }
}

// The nearest control that way, favouring those straight ahead. A row is followed across any gap.
static const UiNode *neighbour(const Ui *ui, const UiNode *from, Point way) {
    const Rect here = ui_place(from);
    const bool is_sideways = way.x != 0;
    const UiNode *best = from;
    float least = INFINITY;
    for (const UiNode *node = ui->nodes; node < ui->nodes + ui->own_count; node++) {
        const Rect there = ui_place(node);
        const Point apart = {rect_centre(there).x - rect_centre(here).x,
                             rect_centre(there).y - rect_centre(here).y};
        const float ahead = apart.x * way.x + apart.y * way.y;
        const float aside = fabsf(is_sideways ? apart.y : apart.x);
        const float overlap = is_sideways ? (here.h + there.h) / 2 : (here.w + there.w) / 2;
        const bool leaves_row = is_sideways && aside >= overlap - 1;
        const float cost =
            ahead + 3 * fmaxf(0, aside - overlap) + aside / 4 + (leaves_row ? 1e5F : 0);
        const float least_ahead = is_sideways ? 4 : fminf(here.h, there.h) / 2;
        if (ui_takes_focus(node) && ahead > least_ahead && cost < least) {
            least = cost;
            best = node;
        }
    }
    return best;
}

static const UiNode *following(const Ui *ui, const UiNode *from, int way) {
    int index = (int)(from - ui->nodes);
    do {
        index = (index + way + ui->own_count) % ui->own_count;
    } while (!ui_takes_focus(&ui->nodes[index]));
    return &ui->nodes[index];
}

static void follow_keys(Ui *ui) {
    Input *input = ui->input;
    UiNode *node = find_control(ui, ui->focus);
    const unsigned actions = input->actions;
    const int sideways = actions_sideways(actions);
    const int downward = !!(actions & ACTION_DOWN) - !!(actions & ACTION_UP);
    if (!node || !ui_takes_focus(node)) {
        return;
    }
    const UiNode *to = node;
    if (actions & ACTION_CONFIRM) {
        input->actions &= ~(unsigned)ACTION_CONFIRM;
        choose(ui, node, 1);
    } else if (sideways && (node->role >= UI_SLIDER || node->item.skin->label_share > 0)) {
        choose(ui, node, sideways);
    } else if (actions & (ACTION_NEXT | ACTION_PREVIOUS)) {
        to = following(ui, node, actions & ACTION_PREVIOUS ? -1 : 1);
    } else if (sideways || downward) {
        to = neighbour(ui, node, (Point){(float)sideways, sideways ? 0 : (float)downward});
    }
    if (to != node) {
        ui->focus = to->key;
        audio_play(ui->audio, "shell/focus");
    }
}

// The first control is given twice as long, and so is one that has just been worked.
static void scan(Ui *ui) {
    Input *input = ui->input;
    UiNode *node = find_control(ui, ui->focus);
    if (!node || !ui_takes_focus(node)) {
        return;
    }
    if (!ui->chosen && !input->actions && !input->typed[0] && input_any_unclaimed(input)) {
        choose(ui, node, 1);
        input->any_press = false;
    }
    if (ui->chosen || input->any_press || input->typed[0] || input_any_held(input)) {
        ui->scanned_ticks = 0;
    } else if (++ui->scanned_ticks >= 2 * input->scan_ticks) {
        ui->scanned_ticks = input->scan_ticks;
        ui->focus = following(ui, node, 1)->key;
        audio_play(ui->audio, "shell/focus");
    }
}

static void follow_request(Ui *ui, const ControlRequest *request) {
    for (UiNode *node = ui->nodes; node < ui->nodes + ui->own_count; node++) {
        if (ui_is_control(node) && SDL_strcmp(ui_whole_id(node).text, request->id) == 0) {
            ui->focus = ui_takes_focus(node) ? node->key : ui->focus;
            if (request->is_press) {
                choose(ui, node, 1);
            }
        }
    }
}

void ui_steer(Ui *ui) {
    const Input *input = ui->input;
    const Pointer *mouse = &input->pointers[MOUSE_POINTER];
    const UiNode *hovered = input->device == DEVICE_MOUSE && input->mouse_inside
                                ? control_under(ui, mouse, false)
                                : NULL;
    ui->chosen = ui->dragged = 0;
    ui->hovered = hovered ? hovered->key : 0;
    if (hovered && mouse->moved) {
        point_at(ui, hovered);
        if (hovered->glow == 0) {
            audio_play(ui->audio, "shell/focus");
        }
    }
    for (int i = 0; i < MAX_POINTERS; i++) {
        follow_pointer(ui, i);
    }
    if (input->request.id[0]) {
        follow_request(ui, &input->request);
    }
    if (!ui->ignores_keys) {
        follow_keys(ui);
    }
    if (input->scans && !ui->ignores_keys) {
        scan(ui);
    }
    for (UiNode *node = ui->nodes; node < ui->nodes + ui->own_count; node++) {
        const bool is_lit = node == hovered || (node->key == ui->focus && ui->focus &&
                                                ui_shows_focus(ui) && !ui->ignores_keys);
        approach(&node->glow, is_lit ? 1 : 0, 0.3F);
        approach(&node->push, node->is_held ? 1 : 0, 0.5F);
        node->is_held = false;
        node->pop = fmaxf(0, node->pop - 0.08F);
    }
}
