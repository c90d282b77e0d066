// Draws the tree.
#include "engine/ui/ui.h"

void ui_draw_text(Gfx *gfx, const UiNode *node, const char *text) {
    static const float shares[] = {[ALIGN_CENTRE] = 0.5F, [ALIGN_LEFT] = 0, [ALIGN_RIGHT] = 1};
    const Skin *skin = node->item.skin;
    Text style = skin->text;
    style.width = node->rect.w - 2 * skin->padding;
    style.x += node->rect.x + skin->padding + style.width * shares[style.align];
    style.y += rect_centre(node->rect).y;
    style.grow = ui_swell(node);
    text_draw(gfx, text, style);
}

static void draw_node(const Ui *ui, const UiNode *node, Gfx *gfx) {
    const UiItem *item = &node->item;
    const Skin *skin = item->skin;
    if (skin->panel && node->key == ui->focus && node->glow > 0 && ui_shows_focus(ui)) {
        gfx_panel(gfx, "shell/ring", rect_grown(node->rect, 5), ui_swell(node),
                  colour_alpha(WHITE, node->glow));
    }
    if (skin->panel) {
        gfx_panel(gfx, skin->panel, node->rect, ui_swell(node), skin->tint ? skin->tint : WHITE);
    }
    if (skin->draw) {
        skin->draw(ui->scene, ui->context, node);
    }
    if (item->draw) {
        item->draw(ui->scene, ui->context, node);
    }
    if (!skin->draw && !item->draw && item->text[0] && (skin->text.size > 0 || skin->text.font)) {
        ui_draw_text(gfx, node, item->text);
    }
}

void ui_draw(const Ui *ui, Gfx *gfx, UiLayer layer) {
    for (const UiNode *node = ui->nodes; node < ui->nodes + ui->count; node++) {
        if (node->layer == layer && node->item.fade < 1) {
            gfx_push(gfx, layer == UI_ON_CANVAS ? (Space){.scale = 1} : node->space);
            gfx_fade(gfx, node->item.fade);
            draw_node(ui, node, gfx);
            gfx_pop(gfx);
        }
    }
}
