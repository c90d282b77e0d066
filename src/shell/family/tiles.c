#include "shell/family/tiles.h"

#include "engine/motion.h"
#include "shell/widgets/dialog.h"

enum { TILE_WIDTH = 96, TILE_GAP = 6, NAME_HEIGHT = 24 };

// Whoever has the place has a gold ring, and the one with the focus a white one.
static void draw_tile(const void *self, Context *ctx, const UiNode *node) {
    const Tiles *tiles = self;
    const int index = node->item.number - 1;
    const Rect rect = node->rect;
    const float side = fminf(rect.w, rect.h - NAME_HEIGHT) - 12;
    const Point at = {rect_centre(rect).x,
                      rect.y + (rect.h - NAME_HEIGHT) / 2 + 2 * node->push - 2 * node->glow};
    const bool is_marked = node->item.level > 0;
    Sprite disc = {.x = at.x,
                   .y = at.y,
                   .width = side + 10,
                   .tint = colour_mix(GOLD, WHITE, is_marked ? node->glow / 2 : 1),
                   .fade = is_marked ? 0 : 1 - node->glow};
    gfx_sprite(ctx->gfx, "shell/disc", disc);
    if (index >= 0) {
        face_draw(ctx->gfx, &tiles->roster.list[index], at, side);
    } else {
        disc = (Sprite){.x = at.x, .y = at.y, .width = side, .tint = 0x4a3a90ff};
        gfx_sprite(ctx->gfx, "shell/disc", disc);
        text_draw(ctx->gfx, "+",
                  (Text){.x = at.x, .y = at.y - 3, .size = 0.8F * side, .colour = NEON_BLUE});
    }
    text_draw(ctx->gfx, node->item.text,
              (Text){.x = at.x,
                     .y = rect.y + rect.h - 12,
                     .size = 17,
                     .width = rect.w - 2,
                     .colour = is_marked ? GOLD : WHITE,
                     .unchecked = true});
}

static bool declare_tile(const Tiles *tiles, Context *ctx, int index, Point size) {
    static const Skin skin = {.draw = draw_tile, .sound = "shell/coin"};
    const bool is_player = index < tiles->roster.count;
    const bool is_marked =
        is_player && SDL_strcmp(tiles->roster.list[index].player, tiles->marked) == 0;
    const Phrase name = is_player ? face_name(ctx, &tiles->roster.list[index])
                                  : phrase("%s", tr(ctx, "shell.new_player"));
    return ui_button(ctx->ui, (UiItem){.id = is_player ? "player" : "new_player",
                                       .number = is_player ? index + 1 : 0,
                                       .label = name.text,
                                       .text = is_player ? NULL : tr(ctx, "shell.add"),
                                       .level = is_marked,
                                       .skin = &skin,
                                       .w = size.x,
                                       .h = size.y,
                                       .is_first = is_marked});
}

int tiles_declare(const Tiles *tiles, Context *ctx, const char *title, bool *is_closed) {
    Ui *ui = ctx->ui;
    const int count = tiles->roster.count + tiles->offers_new;
    const bool is_wide = ui_is_wide(ui);
    const int columns =
        is_wide ? int_clamp(count > 6 ? (count + 1) / 2 : count, 4, 7) : 3 + (count > 12);
    const float height = count > columns && is_wide && shell_space(ctx).h < 440 ? 92 : 120;
    const Point size = {!is_wide && columns > 3 ? 75 : TILE_WIDTH, height};
    int pressed = NO_TILE;
    dialog_open(ctx,
                (float)(columns * (TILE_WIDTH + TILE_GAP) - TILE_GAP) + (is_wide ? 0.0F : 18.0F));
    *is_closed = dialog_header(ctx, title);
    for (int i = 0; i < count; i++) {
        if (i % columns == 0) {
            ui_open(ui, (UiItem){.flow = UI_ROW, .gap = TILE_GAP});
        }
        if (declare_tile(tiles, ctx, i, size)) {
            pressed = i;
        }
        if (i % columns == columns - 1 || i == count - 1) {
            ui_close(ui);
        }
    }
    return pressed;
}
