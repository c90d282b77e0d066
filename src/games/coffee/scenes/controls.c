// The touch controls, which put left and right under one thumb and the three shots under the other,
// and the mouse.
#include "engine/ui/touch_buttons.h"
#include "games/coffee/scenes/scenes.h"

enum { FACE, LEFT, RIGHT, FIRE_LEFT, FIRE, FIRE_RIGHT, CELLS, END = -1, PICTURE_SIZE = 32 };

static const struct {
    const char *picture;
    Control control;
} cells[CELLS] = {
    [LEFT] = {.picture = "coffee/touch-left", .control = CONTROL_LEFT},
    [RIGHT] = {.picture = "coffee/touch-right", .control = CONTROL_RIGHT},
    [FIRE_LEFT] = {.picture = "coffee/touch-fire-diagonal", .control = CONTROL_FIRE_LEFT},
    [FIRE] = {.picture = "coffee/touch-fire", .control = CONTROL_FIRE},
    [FIRE_RIGHT] = {.picture = "coffee/touch-fire-diagonal", .control = CONTROL_FIRE_RIGHT},
};

// What is in one corner of the screen, row by row. An odd cell comes first, in a row of its own.
typedef struct Cluster {
    int columns;
    int cells[CELLS + 1];
} Cluster;

// Someone alone has both corners. Each of two has one, which is narrow beside a phone's picture.
static const Cluster alone[2] = {{.columns = 2, .cells = {LEFT, RIGHT, END}},
                                 {.columns = 2, .cells = {FIRE, FIRE_LEFT, FIRE_RIGHT, END}}};
static const Cluster broad[2] = {
    {.columns = 3, .cells = {FIRE_LEFT, FIRE, FIRE_RIGHT, LEFT, RIGHT, FACE, END}},
    {.columns = 3, .cells = {FIRE_LEFT, FIRE, FIRE_RIGHT, FACE, LEFT, RIGHT, END}}};
static const Cluster narrow[2] = {
    {.columns = 2, .cells = {FACE, FIRE, FIRE_LEFT, FIRE_RIGHT, LEFT, RIGHT, END}},
    {.columns = 2, .cells = {FIRE, FACE, FIRE_LEFT, FIRE_RIGHT, LEFT, RIGHT, END}}};

// Its item's number is its seat, from 1, its text names its picture, and its level is 1 while it is
// held. It is magnified a whole number of times, unless that would make it small.
static void draw_cell(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const float side = node->rect.h;
    const float density = ctx->screen.density;
    const float whole = fmaxf(1, floorf(side * density / PICTURE_SIZE)) * PICTURE_SIZE / density;
    const Point at = rect_centre(node->rect);
    if (node->role == UI_PICTURE) {
        gfx_sprite(
            ctx->gfx, coffee_hero(node->item.number - 1, "-face").text,
            (Sprite){.x = at.x, .y = at.y, .width = 0.7F * side, .flip = node->item.number == 2});
        return;
    }
    gfx_sprite(ctx->gfx, node->item.text,
               (Sprite){.x = at.x,
                        .y = at.y,
                        .width = whole < 0.8F * side ? side - 2 : whole,
                        .frame = node->item.level > 0,
                        .flip = SDL_strcmp(node->item.id, "control_fire_left") == 0});
}

// Returns those of its buttons that are held.
static unsigned declare_cluster(Context *ctx, const Cluster *cluster, int seat, float pitch,
                                unsigned was_held) {
    TouchButton buttons[CELLS] = {0};
    int count = 0;
    while (cluster->cells[count] != END) {
        count++;
    }
    ui_open(ctx->ui, (UiItem){0});
    ui_gap(ctx->ui, 0);
    ui_open(ctx->ui, (UiItem){.columns = cluster->columns});
    for (int i = 0; i < count; i++) {
        const int cell = cluster->cells[i];
        const ControlMeaning *meaning = &control_meanings[cells[cell].control];
        const Phrase key = phrase("shell.control_%s", meaning->name);
        UiItem item = {.number = seat + 1,
                       .draw = draw_cell,
                       .w = pitch,
                       .h = pitch,
                       .span = i == 0 && count % cluster->columns ? cluster->columns : 1};
        if (cell == FACE) {
            ui_picture(ctx->ui, item);
            continue;
        }
        item.id = ui_id_of(key.text);
        item.label = tr(ctx, key.text);
        item.text = cells[cell].picture;
        item.level = was_held & meaning->button ? 1.0F : 0.0F;
        buttons[i] = (TouchButton){.rect = ui_pad(ctx->ui, item),
                                   .button = (Button)meaning->button,
                                   .reach = 0.4F * pitch};
    }
    ui_close(ctx->ui);
    ui_close(ctx->ui);
    return touch_buttons_read(&ctx->input, buttons, count);
}

// The glass has room for two. Of several players, those who have pads need no buttons on it.
int32_t coffee_touch_seats(const Context *ctx) {
    const Match *match = ctx->play.match;
    const int32_t seats = match->run.options.seats & ~match_seats_of(match, SEAT_REMOTE);
    if (ctx->input.lone_player) {
        return 1 << (ctx->input.lone_player - 1);
    }
    if (seats_count(seats) < 2) {
        return seats;
    }
    const bool has_unseated_pad = pads_any(&ctx->input.pads) && !pads_seated(&ctx->input.pads, 0) &&
                                  !pads_seated(&ctx->input.pads, 1) && !ctx->input.pads.are_lent;
    int32_t touched = 0;
    for (int seat = 0; seat < HEROES && seats_count(touched) < PAIR - has_unseated_pad; seat++) {
        touched |= pads_seated(&ctx->input.pads, seat) ? 0 : seats & 1 << seat;
    }
    return touched ? touched : seats & -seats;
}

// They are as large as the room beside the picture, or on the deck, allows.
void coffee_touch_tick(Context *ctx, int height, unsigned held[HEROES]) {
    Ui *ui = ctx->ui;
    unsigned was_held[HEROES];
    SDL_memcpy(was_held, held, sizeof was_held);
    SDL_memset(held, 0, sizeof was_held);
    if (ctx->input.device != DEVICE_TOUCH || ctx->play.match->role == MATCH_REPLAY) {
        return;
    }
    const int32_t seats = coffee_touch_seats(ctx);
    const Space deck = coffee_deck(ctx, height);
    const float side = ui_is_wide(ui)
                           ? (ui->room.w - ui->room.h * CANVAS_WIDTH / (float)height) / 2 - 6
                           : ui->room.w / 2 - 10;
    const bool is_phone = ui_is_wide(ui) && ui->room.h < 500;
    const Cluster *for_two = is_phone && side < 3 * 48 ? narrow : broad;
    const Cluster *clusters = seats_count(seats) == 1 ? alone : for_two;
    const float pitch = clamp(side / (float)clusters->columns,
                              ui->room.h < 500 || !ui_is_wide(ui) ? 50 * ui->zoom : 66, 84);
    const Rect area =
        deck.h > 0
            ? space_rect_out(deck,
                             (Rect){0, 0, deck.w,
                                    fmaxf(0.8F * deck.h, fminf(deck.h, 2.1F * pitch / deck.scale))})
            : ui->room;

    ui_open_pinned(ui, (UiItem){.flow = UI_ROW, .padding = {3, is_phone ? 14 : 4}},
                   space_zoom(area, 1));
    for (int corner = 0; corner < 2; corner++) {
        const int seat = int_max(
            0, seats_lowest(corner == 1 && seats_count(seats) > 1 ? seats & (seats - 1) : seats));
        held[seat] |= declare_cluster(ctx, &clusters[corner], seat, pitch, was_held[seat]);
        if (corner == 0) {
            ui_gap(ui, 0);
        }
    }
    ui_close(ui);
}

unsigned coffee_mouse_read(const Context *ctx, int seat) {
    enum { WALKING_ZONE = 56, CLOSE_ENOUGH = 3 }; // Pixels.
    const Match *match = ctx->play.match;
    const Pointer *mouse = &ctx->input.pointers[MOUSE_POINTER];
    const Rect canvas = ui_last_place(ctx->ui, "canvas", 0);
    if (!pointer_is_active(mouse) || canvas.w == 0) {
        return 0;
    }
    const Point at = space_point_in(space_zoom(canvas, canvas.w / CANVAS_WIDTH), mouse->at);
    const float across = at.x - fixed_to_float(coffee_state(match)->players[seat].x);
    const float above = fixed_to_float(coffee_floor(coffee_tuning(match))) - at.y;
    if (above < WALKING_ZONE) {
        const unsigned way = across < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
        return BUTTON_FIRE | (fabsf(across) > CLOSE_ENOUGH ? way : 0);
    }
    if (fabsf(across) < above / 4) {
        return BUTTON_FIRE;
    }
    return across < 0 ? BUTTON_FIRE_LEFT : BUTTON_FIRE_RIGHT;
}
