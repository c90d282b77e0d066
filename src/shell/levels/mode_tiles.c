#include "shell/levels/mode_tiles.h"

#include "shell/play/levels.h"
#include "shell/widgets/style.h"

enum { BORDER = 5 };

static const Skin tile_skin = {0};

Next mode_tiles_tick(Context *ctx, const Rect places[MODE_TILES]) {
    const Rules *rules = ctx->game->rules;
    Next next = STAY;
    for (int i = 0; i < MODE_TILES; i++) {
        const char *name = rules->modes[i].name;
        if (ui_button(ctx->ui, (UiButton){.rect = places[i],
                                          .label = tr(ctx, phrase("%s.%s", rules->id, name).text),
                                          .skin = &tile_skin})) {
            next = levels_choose_mode(name);
        }
    }
    return next;
}

void mode_tiles_draw(Context *ctx, Colour paper, Colour ink) {
    Gfx *gfx = ctx->gfx;
    const Rules *rules = ctx->game->rules;
    int mode = 0;
    for (const Widget *widget = ctx->ui->widgets; widget < ctx->ui->widgets + ctx->ui->count;
         widget++) {
        if (widget->button.skin != &tile_skin) {
            continue;
        }
        const Rect tile = widget->button.rect;
        const float width = tile.w - 2 * BORDER;
        const float height = width * 140 / 220;
        const float grow = 0.06F * (widget->glow - widget->push);
        gfx_push(gfx, widget->space);
        gfx_fill(gfx, (Rect){tile.x + 2, tile.y + 4, tile.w, tile.h}, colour_alpha(INDIGO, 0.4F));
        gfx_fill(gfx, rect_grown(tile, grow * 50), colour_mix(paper, GOLD, widget->glow));
        gfx_sprite(gfx, phrase("%s/mode-%s", rules->id, rules->modes[mode++].name).text,
                   (Sprite){.x = rect_centre(tile).x,
                            .y = tile.y + BORDER + height / 2,
                            .width = width,
                            .grow = grow});
        text_draw(gfx, widget->label,
                  (Text){.x = rect_centre(tile).x,
                         .y = tile.y + (BORDER + height + tile.h) / 2,
                         .size = 16,
                         .width = width,
                         .colour = ink});
        gfx_pop(gfx);
    }
}
