#include "shell/levels/mode_tiles.h"

#include "shell/play/challenge.h"
#include "shell/play/levels.h"

enum { BORDER = 5 };

Next mode_tile(Context *ctx, int mode, const Skin *skin) {
    const Rules *rules = ctx->game->rules;
    const char *name = rules_mode(rules, mode).name;
    const UiItem item = {.id = "mode",
                         .number = mode,
                         .label = tr(ctx, phrase("%s.%s", rules->id, name).text),
                         .skin = skin};
    return ui_button(ctx->ui, item) ? levels_choose_mode(name) : STAY;
}

void mode_tile_draw(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    Gfx *gfx = ctx->gfx;
    const Rules *rules = ctx->game->rules;
    const Rect tile = node->rect;
    const float width = tile.w - 2 * BORDER;
    const float height = width * 140 / 220;
    const float grow = 0.06F * (node->glow - node->push);
    gfx_fill(gfx, (Rect){tile.x + 2, tile.y + 4, tile.w, tile.h}, colour_alpha(INDIGO, 0.4F));
    gfx_fill(gfx, rect_grown(tile, grow * 50), colour_mix(node->item.skin->tint, GOLD, node->glow));
    gfx_sprite(gfx, phrase("%s/mode-%s", rules->id, rules_mode(rules, node->item.number).name).text,
               (Sprite){.x = rect_centre(tile).x,
                        .y = tile.y + BORDER + height / 2,
                        .width = width,
                        .grow = grow});
    text_draw(gfx, node->item.label,
              (Text){.x = rect_centre(tile).x,
                     .y = tile.y + (BORDER + height + tile.h) / 2,
                     .size = 16,
                     .width = width,
                     .colour = node->item.skin->text.colour});
}

bool mode_can_go_on(const Context *ctx) {
    return !challenge_is_on(ctx) && levels_next(ctx).stage > 0;
}

Next mode_go_on_button(Context *ctx, UiItem item) {
    const PlayRequest request = levels_next(ctx);
    const int mode = rules_find_mode(ctx->game->rules, request.mode);
    const Phrase label = phrase("🗺 %s %s", tr(ctx, "shell.go_on"),
                                levels_number(ctx->game, mode, request.stage).text);
    item.id = "go_on";
    item.label = label.text;
    return ui_button(ctx->ui, item) ? play_go(ctx, request, TRANSITION_FADE) : STAY;
}
