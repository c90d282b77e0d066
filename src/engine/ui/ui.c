#include "engine/ui/ui.h"

#include "engine/motion.h"

static const float SMALLEST_TARGET = 44; // Points. A smaller button takes touches round it too.

static Rect window_rect(const Widget *widget) {
    return space_rect_out(widget->space, widget->button.rect);
}

static bool is_over(const Widget *widget, Point point) {
    const Rect rect = window_rect(widget);
    const Point centre = rect_centre(rect);
    if (widget->button.skin->exact) {
        return rect_contains(rect, point);
    }
    return rect_contains(rect_around(centre.x, centre.y, fmaxf(rect.w, SMALLEST_TARGET),
                                     fmaxf(rect.h, SMALLEST_TARGET)),
                         point);
}

bool ui_shows_focus(const Ui *ui) {
    return ui->input && (ui->input->device == DEVICE_KEYBOARD || ui->input->device == DEVICE_PAD);
}

void ui_begin(Ui *ui, Input *input, Audio *audio) {
    ui->input = input;
    ui->audio = audio;
    ui->count = 0;
}

void ui_forget_pointers(Ui *ui) {
    for (int i = 0; i < ui->count; i++) {
        ui->widgets[i].pointers = 0;
    }
}

// A pointer is claimed by the first widget that it lands on, and clicks by being let go over it.
static bool follow_pointers(Ui *ui, Widget *widget, bool *held) {
    bool clicked = false;
    widget->dragged = false;
    for (int i = 0; i < MAX_POINTERS; i++) {
        Pointer *pointer = &ui->input->pointers[i];
        const unsigned bit = 1U << i;
        if (pointer->pressed) {
            const bool lands = !pointer->claimed && is_over(widget, pointer->start);
            if (lands) {
                widget->pointers |= bit;
                pointer->claimed = true;
            } else {
                widget->pointers &= ~bit;
            }
        }
        if (widget->pointers & bit) {
            widget->dragged = true;
            widget->dragged_to = space_point_in(widget->space, pointer->at);
        }
        if ((widget->pointers & bit) && is_over(widget, pointer->at)) {
            *held |= pointer->down;
            clicked |= pointer->released;
        }
        if (!pointer->down) {
            widget->pointers &= ~bit;
        }
    }
    return clicked;
}

bool ui_button(Ui *ui, UiButton button) {
    SDL_assert_release(ui->count < UI_MAX_WIDGETS);
    const int index = ui->count++;
    Widget *widget = &ui->widgets[index];
    Input *input = ui->input;
    widget->button = button;
    widget->space = ui->space;
    SDL_utf8strlcpy(widget->label, button.label ? button.label : "", sizeof widget->label);
    if (button.fade > 0.5F) {
        return false;
    }

    bool held = false;
    bool chosen = follow_pointers(ui, widget, &held);
    const Pointer *mouse = &input->pointers[MOUSE_POINTER];
    const bool hovered =
        input->device == DEVICE_MOUSE && input->mouse_inside && is_over(widget, mouse->at);
    if (!button.pointer_only && !button.is_tool && (held || (hovered && mouse->moved))) {
        ui->focus = index;
    }
    const bool focused = !button.pointer_only && ui->focus == index;
    if (focused && (input->actions & ACTION_CONFIRM)) {
        input->actions &= ~(unsigned)ACTION_CONFIRM;
        chosen = true;
    }
    if (hovered && mouse->moved && widget->glow == 0) {
        audio_play(ui->audio, "shell/focus");
    }
    approach(&widget->glow, hovered || (focused && ui_shows_focus(ui)) ? 1 : 0, 0.3F);
    approach(&widget->push, held ? 1 : 0, 0.5F);
    widget->pop = chosen ? 1 : fmaxf(0, widget->pop - 0.08F);
    if (chosen) {
        audio_play(ui->audio, button.skin->sound ? button.skin->sound : "shell/press");
    }
    return chosen;
}

bool ui_slider(Ui *ui, Rect track, float *share) {
    static const Skin unseen = {.sound = "shell/focus"};
    const Widget *widget = &ui->widgets[ui->count];
    ui_button(ui, (UiButton){.rect = track, .skin = &unseen, .pointer_only = true});
    if (widget->dragged) {
        // The ends are round, and the last bit of each counts as the very end.
        *share = progress(widget->dragged_to.x, track.x + track.h / 2, track.w - track.h);
    }
    return widget->dragged;
}

// The nearest widget that way, favouring those straight ahead. A row is followed across any gap.
static int neighbour(const Ui *ui, Point direction) {
    const Rect here = window_rect(&ui->widgets[ui->focus]);
    const Point from = rect_centre(here);
    int best = ui->focus;
    float least = INFINITY;
    for (int i = 0; i < ui->count; i++) {
        const Rect there = window_rect(&ui->widgets[i]);
        const Point to = rect_centre(there);
        const float ahead = (to.x - from.x) * direction.x + (to.y - from.y) * direction.y;
        const float aside = direction.x != 0 ? fabsf(to.y - from.y) : fabsf(to.x - from.x);
        const float overlap = direction.x != 0 ? (here.h + there.h) / 2 : (here.w + there.w) / 2;
        const bool leaves_row = direction.x != 0 && aside >= overlap;
        const float cost =
            ahead + 3 * fmaxf(0, aside - overlap) + aside / 4 + (leaves_row ? 1e5F : 0);
        if (!ui->widgets[i].button.pointer_only && ahead > 4 && cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

static int following(const Ui *ui) {
    for (int step = 1; step < ui->count; step++) {
        const int index = (ui->focus + step) % ui->count;
        if (!ui->widgets[index].button.pointer_only) {
            return index;
        }
    }
    return ui->focus;
}

void ui_end(Ui *ui) {
    if (ui->focus >= ui->count) {
        ui->focus = 0;
    }
    if (ui->count == 0 || ui->widgets[ui->focus].button.fade > 0.5F) {
        return;
    }
    const unsigned actions = ui->input->actions;
    const Point direction = {(float)(actions_sideways(actions)),
                             (float)(!!(actions & ACTION_DOWN) - !!(actions & ACTION_UP))};
    const int before = ui->focus;
    if ((actions & ACTION_NEXT) || ui->widgets[before].button.pointer_only) {
        ui->focus = following(ui);
    } else if (actions & ACTIONS_DIRECTION) {
        ui->focus = neighbour(ui, direction);
    }
    if (ui->focus != before && actions) {
        audio_play(ui->audio, "shell/focus");
    }
}

static void draw_widget(const Widget *widget, Gfx *gfx, bool ringed) {
    const Skin *skin = widget->button.skin;
    const Rect rect = widget->button.rect;
    const float grow = 0.04F * widget->glow - 0.08F * widget->push + 0.12F * arch(widget->pop);
    if (ringed) {
        gfx_panel(gfx, "shell/ring", rect_grown(rect, 5), grow, colour_alpha(WHITE, widget->glow));
    }
    gfx_panel(gfx, skin->panel, rect, grow, skin->tint ? skin->tint : WHITE);
    Text text = skin->text;
    text.x += rect_centre(rect).x;
    text.y += rect_centre(rect).y;
    text.width = rect.w - 2 * skin->padding;
    text.grow = grow;
    text_draw(gfx, widget->label, text);
}

void ui_draw(const Ui *ui, Gfx *gfx) {
    for (int i = 0; i < ui->count; i++) {
        const Widget *widget = &ui->widgets[i];
        if (widget->button.skin->panel) {
            gfx_push(gfx, widget->space);
            gfx_fade(gfx, widget->button.fade);
            draw_widget(widget, gfx,
                        i == ui->focus && ui_shows_focus(ui) && !widget->button.pointer_only);
            gfx_pop(gfx);
        }
    }
}
