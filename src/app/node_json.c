#include "app/node_json.h"

void node_json(Json *json, const UiNode *node) {
    const Rect place = rect_rounded(ui_place(node));
    const Phrase value = ui_words(node->item.value);
    json->text[0] = '\0';
    json_text(json, "id", ui_whole_id(node).text);
    json_text(json, "role", ui_role_name(node->role));
    json_text(json, "label", ui_words(node->item.label).text);
    json_number(json, "x", (int)place.x);
    json_number(json, "y", (int)place.y);
    json_number(json, "w", (int)place.w);
    json_number(json, "h", (int)place.h);
    if (node->role == UI_SWITCH) {
        json_bool(json, "value", node->item.level > 0);
    } else if (value.text[0] || node->role == UI_FIELD) {
        json_text(json, "value", node->role == UI_FIELD ? node->item.value : value.text);
    }
}
