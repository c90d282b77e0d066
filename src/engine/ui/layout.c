// Gives every node its place: first within its group, and then each outermost group in the window.
#include "engine/ui/tree.h"

enum { MOST_CUTS = 10 };
static const float MARGIN = 4;    // Points between a sheet or a sign and the window's edge.
static const float CLEARANCE = 2; // Points between it and anything else.

#define FOR_CHILDREN(child, ui, group)                                                             \
    for (UiNode * (child) = (group) + 1; (child) < (ui)->nodes + (group)->end;                     \
         (child) = (ui)->nodes + (child)->end)

static bool is_row(const Ui *ui, const UiNode *group) {
    return group->item.flow == UI_ALONG ? ui_is_wide(ui) : group->item.flow != UI_COLUMN;
}

static bool flows(const UiNode *node) {
    return node->item.rect.w == 0;
}

// The size that its item or its skin gives it. A side that is 0 is left to the layout.
static Point own_size(const UiNode *node) {
    const UiItem *item = &node->item;
    return (Point){item->w > 0 ? item->w : item->skin->w, item->h > 0 ? item->h : item->skin->h};
}

// Exchanges x and y for a column, so that x is always along the flow.
static Point along(Point point, bool in_row) {
    return in_row ? point : (Point){point.y, point.x};
}

static Point flow_size(Ui *ui, UiNode *group) {
    const bool in_row = is_row(ui, group);
    Point sum = {-group->item.gap, 0};
    FOR_CHILDREN(child, ui, group) {
        const Point size = along(child->size, in_row);
        if (flows(child)) {
            sum = (Point){sum.x + size.x + group->item.gap, fmaxf(sum.y, size.y)};
        }
    }
    return along((Point){fmaxf(0, sum.x), sum.y}, in_row);
}

// The cells of a grid are all as large as the largest.
static Point cell_size(Ui *ui, UiNode *group, int *rows) {
    Point cell = {0};
    int cells = 0;
    FOR_CHILDREN(child, ui, group) {
        cell = (Point){fmaxf(cell.x, child->item.span > 1 ? 0 : child->size.x),
                       fmaxf(cell.y, child->size.y)};
        cells += int_max(1, child->item.span);
    }
    *rows = int_max(1, (cells + group->item.columns - 1) / group->item.columns);
    return cell;
}

static Point content_size(Ui *ui, UiNode *node) {
    const UiItem *item = &node->item;
    if (node->role == UI_HEADING || node->role == UI_TEXT) {
        return (Point){
            0, ceilf(item->skin->text.size * 1.3F * (float)int_max(1, item->skin->text.lines))};
    }
    if (item->columns == 0) {
        return flow_size(ui, node);
    }
    int rows;
    const Point cell = cell_size(ui, node, &rows);
    return (Point){cell.x > 0 ? (cell.x + item->gap) * (float)item->columns - item->gap : 0,
                   (cell.y + item->gap) * (float)rows - item->gap};
}

// Children come after their group, so going backward measures them first.
static void measure(Ui *ui) {
    for (int i = ui->count - 1; i >= 0; i--) {
        UiNode *node = &ui->nodes[i];
        const Point own = own_size(node);
        const Point content = content_size(ui, node);
        node->size = (Point){own.x > 0 ? own.x : content.x + 2 * node->item.padding.x,
                             own.y > 0 ? own.y : content.y + 2 * node->item.padding.y};
    }
}

// A node with a size of its own is centred in its cell, and any other fills it.
static void put_in_cell(UiNode *node, Rect cell, Point own) {
    const Point middle = rect_centre(cell);
    node->rect = rect_around(middle.x + node->item.nudge.x, middle.y + node->item.nudge.y,
                             own.x > 0 ? own.x : cell.w, own.y > 0 ? own.y : cell.h);
}

static void arrange_grid(Ui *ui, UiNode *group, Rect inside) {
    const float gap = group->item.gap;
    const int columns = group->item.columns;
    int rows;
    cell_size(ui, group, &rows);
    const Point pitch = {(inside.w + gap) / (float)columns, (inside.h + gap) / (float)rows};
    int cell = 0;
    FOR_CHILDREN(child, ui, group) {
        const int span = int_max(1, child->item.span);
        const int row = cell / columns;
        put_in_cell(child,
                    (Rect){inside.x + pitch.x * (float)(cell % columns),
                           inside.y + pitch.y * (float)row, pitch.x * (float)span - gap,
                           pitch.y - gap},
                    own_size(child));
        cell += span;
    }
}

static bool grows(const UiNode *node, bool in_row) {
    return flows(node) && (node->item.grows || along(node->size, in_row).x == 0);
}

// If none of them grows, they are centred.
static void arrange_flow(Ui *ui, UiNode *group, Rect inside) {
    const bool in_row = is_row(ui, group);
    const Point room = along((Point){inside.w, inside.h}, in_row);
    const float spare = room.x - along(flow_size(ui, group), in_row).x;
    int growers = 0;
    FOR_CHILDREN(child, ui, group) {
        growers += grows(child, in_row);
    }
    float reached = growers ? 0 : spare / 2;
    FOR_CHILDREN(child, ui, group) {
        if (!flows(child)) {
            child->rect = child->item.rect;
            continue;
        }
        const float length =
            along(child->size, in_row).x + (grows(child, in_row) ? spare / (float)growers : 0);
        const float start =
            group->item.flow == UI_ROW_LEFTWARD ? room.x - reached - length : reached;
        const Point corner = along((Point){start, 0}, in_row);
        const Point size = along((Point){length, room.y}, in_row);
        put_in_cell(child, (Rect){inside.x + corner.x, inside.y + corner.y, size.x, size.y},
                    along((Point){0, along(own_size(child), in_row).y}, in_row));
        reached += length + group->item.gap;
    }
}

static void arrange(Ui *ui, UiNode *outermost) {
    const Point size = outermost->layer == UI_PINNED
                           ? (Point){outermost->space.w, outermost->space.h}
                           : outermost->size;
    outermost->rect = (Rect){0, 0, size.x, size.y};
    for (UiNode *node = outermost; node < ui->nodes + outermost->end; node++) {
        if (node->layer == UI_ON_CANVAS) {
            node->rect = rect_rounded(node->rect);
        }
        const Point padding = node->item.padding;
        const Rect inside = {node->rect.x + padding.x, node->rect.y + padding.y,
                             node->rect.w - 2 * padding.x, node->rect.h - 2 * padding.y};
        (node->item.columns > 0 ? arrange_grid : arrange_flow)(ui, node, inside);
    }
}

static void set_space(Ui *ui, UiNode *outermost, Space space) {
    for (UiNode *node = outermost; node < ui->nodes + outermost->end; node++) {
        node->space = space;
    }
}

// Whether anything else must keep off it.
static bool takes_room(const UiNode *node) {
    return node->role != UI_GROUP || node->item.skin->panel;
}

// The places that are taken, in window points.
typedef struct Taken {
    Rect list[UI_MAX_NODES];
    int count;
} Taken;

static void take(Taken *taken, const Ui *ui, const UiNode *outermost) {
    for (const UiNode *node = outermost; node < ui->nodes + outermost->end; node++) {
        if (takes_room(node) && !node->item.is_logo) {
            taken->list[taken->count++] = rect_grown(ui_place(node), CLEARANCE);
        }
    }
}

static bool is_free(const Taken *taken, Rect place) {
    for (int i = 0; i < taken->count; i++) {
        if (rects_overlap(taken->list[i], place)) {
            return false;
        }
    }
    return true;
}

static bool sheet_is_clear(const Ui *ui, const UiNode *sheet, Space space, const Taken *taken) {
    if (ui->fit.is_canvas && !ui->fit.may_be_overlaid) {
        return is_free(taken, space_rect_out(space, sheet->rect));
    }
    for (const UiNode *node = sheet; node < ui->nodes + sheet->end; node++) {
        if (takes_room(node) && !is_free(taken, space_rect_out(space, node->rect))) {
            return false;
        }
    }
    return true;
}

// By how much one side of the sheet's area could be cut back to get clear of something.
typedef struct Cuts {
    float list[MOST_CUTS];
    int count;
} Cuts;

static void add_cut(Cuts *cuts, float cut, float length) {
    bool is_new = cut > 0 && cut < 0.85F * length && cuts->count < MOST_CUTS;
    for (int i = 0; i < cuts->count; i++) {
        is_new &= fabsf(cuts->list[i] - cut) > 0.01F;
    }
    if (is_new) {
        cuts->list[cuts->count++] = cut;
    }
}

// It stays as near to `middle` as the area lets it.
static Space sheet_space(const Ui *ui, Point size, Rect area, Point middle) {
    const UiFit *fit = &ui->fit;
    const float most_scale = fit->most_scale > 0 ? fit->most_scale : fmaxf(1, ui->zoom);
    Space space = fit->is_canvas
                      ? space_fit_pixels(area, size.x, size.y, ui->density, fit->whole_pixels)
                      : space_fit(area, size.x, size.y);
    space.scale = fminf(space.scale, most_scale);
    const Point shown = {size.x * space.scale, size.y * space.scale};
    space.x =
        roundf(clamp(middle.x - shown.x / 2, area.x, area.x + area.w - shown.x) * ui->density) /
        ui->density;
    space.y =
        roundf(clamp(middle.y - shown.y / 2, area.y, area.y + area.h - shown.y) * ui->density) /
        ui->density;
    return space;
}

static void fit_sheet(Ui *ui, UiNode *sheet, const Taken *taken) {
    const Rect given = ui->fit.area.w > 0 ? ui->fit.area : ui->room;
    const Rect area = rect_grown(given, ui->fit.is_canvas ? 0 : -MARGIN);
    Cuts tops = {.count = 1};
    Cuts bottoms = {.count = 1};
    Cuts sides = {.count = 1};
    for (const Rect *place = taken->list; place < taken->list + taken->count; place++) {
        add_cut(&tops, place->y + place->h + 1 - area.y, area.h);
        add_cut(&bottoms, area.y + area.h - place->y + 1, area.h);
        add_cut(&sides, 1 + fminf(place->x + place->w - area.x, area.x + area.w - place->x),
                area.w / 2);
    }
    const Space largest = sheet_space(ui, sheet->size, area, rect_centre(area));
    Space best = {0};
    for (int i = 0; i < tops.count * bottoms.count * sides.count && best.scale < largest.scale;
         i++) {
        const float top = tops.list[i % tops.count];
        const float bottom = bottoms.list[i / tops.count % bottoms.count];
        const float side = sides.list[i / tops.count / bottoms.count];
        const Rect cut = {area.x + side, area.y + top, area.w - 2 * side, area.h - top - bottom};
        const Space space = sheet_space(ui, sheet->size, cut, rect_centre(area));
        if (cut.h > 0 && space.scale > best.scale && sheet_is_clear(ui, sheet, space, taken)) {
            best = space;
        }
    }
    set_space(ui, sheet, best.scale > 0 ? best : largest);
}

// It slides away from its edge until it is clear. False if it never is.
static bool place_sign(Ui *ui, UiNode *sign, const Taken *taken, float shrunk) {
    const Rect area = rect_grown(ui->room, -MARGIN);
    const float scale = shrunk * fminf(ui->zoom, space_fit(area, sign->size.x, sign->size.y).scale);
    const bool is_low = sign->anchor >= UI_BOTTOM;
    const bool is_left = sign->anchor == UI_TOP_LEFT || sign->anchor == UI_BOTTOM_LEFT;
    Rect place = {.w = sign->size.x * scale, .h = sign->size.y * scale};
    place.x = is_left ? area.x : rect_centre(area).x - place.w / 2;
    float nearest = INFINITY;
    for (int i = -1; i < taken->count; i++) {
        const Rect past = i < 0 ? (Rect){0, is_low ? area.y + area.h : area.y, 0, 0}
                                : rect_grown(taken->list[i], 1);
        const float distance = is_low ? area.y + area.h - past.y : past.y + past.h - area.y;
        place.y = is_low ? past.y - place.h : past.y + past.h;
        if (distance >= 0 && distance < nearest && distance + place.h <= area.h &&
            is_free(taken, place)) {
            nearest = distance;
        }
    }
    const float distance = isinf(nearest) ? 0 : nearest;
    place.y = is_low ? area.y + area.h - distance - place.h : area.y + distance;
    set_space(ui, sign, space_zoom(place, scale));
    return !isinf(nearest);
}

// Each takes its own place in turn. False if any has found none.
static bool place_signs(Ui *ui, Taken *taken, float smallest) {
    bool are_placed = true;
    for (UiNode *sign = ui->nodes; sign < ui->nodes + ui->count; sign = ui->nodes + sign->end) {
        if (sign->layer != UI_ON_SIGN) {
            continue;
        }
        bool is_placed = false;
        for (int tenths = 10; !is_placed && (float)tenths >= 10 * smallest; tenths--) {
            is_placed = place_sign(ui, sign, taken, (float)tenths / 10);
        }
        are_placed &= is_placed;
        taken->list[taken->count++] = rect_grown(ui_place(sign), CLEARANCE);
    }
    return are_placed;
}

// The signs go round the sheet if they can, and otherwise the sheet goes between them.
static void place_sheet_and_signs(Ui *ui, UiNode *sheet, Taken *taken) {
    const int pinned = taken->count;
    if (sheet) {
        taken->list[pinned] = ui->room_made;
        taken->count += ui->room_made.w > 0;
        fit_sheet(ui, sheet, taken);
        taken->count = pinned;
        take(taken, ui, sheet);
    }
    if (place_signs(ui, taken, 1)) {
        return;
    }
    taken->count = pinned;
    place_signs(ui, taken, 0.5F);
    if (sheet) {
        fit_sheet(ui, sheet, taken);
        ui->room_made = ui->fit.is_canvas ? (Rect){0} : taken->list[taken->count - 1];
    }
}

void ui_lay_out(Ui *ui) {
    Taken fixed;
    UiNode *sheet = NULL;
    fixed.count = 0;
    measure(ui);
    for (UiNode *node = ui->nodes; node < ui->nodes + ui->count; node = ui->nodes + node->end) {
        arrange(ui, node);
        if (node->layer == UI_PINNED) {
            set_space(ui, node, node->space);
            take(&fixed, ui, node);
        } else if (node->layer != UI_ON_SIGN) {
            sheet = node;
        }
    }
    place_sheet_and_signs(ui, sheet, &fixed);
    // An outermost group is nudged last, so that one which slides in does not push the rest about.
    for (UiNode *node = ui->nodes; node < ui->nodes + ui->count; node = ui->nodes + node->end) {
        Space space = node->space;
        space.x += node->item.nudge.x * space.scale;
        space.y += node->item.nudge.y * space.scale;
        set_space(ui, node, space);
    }
}
