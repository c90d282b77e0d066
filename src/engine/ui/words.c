// The tree in words, for a screen reader and for the tool.
#include "engine/ui/tree.h"

Phrase ui_whole_id(const UiNode *node) {
    return node->item.number ? phrase("%s-%d", node->item.id, node->item.number)
                             : phrase("%s", node->item.id);
}

const char *ui_role_name(UiRole role) {
    static const char *const names[] = {
        [UI_GROUP] = "group",     [UI_HEADING] = "heading", [UI_TEXT] = "text",
        [UI_PICTURE] = "picture", [UI_FIELD] = "field",     [UI_PAD] = "button",
        [UI_BUTTON] = "button",   [UI_SWITCH] = "switch",   [UI_SLIDER] = "slider",
        [UI_LIST] = "list"};
    return names[role];
}

// The four plain arrows are not, since they name keys.
static bool is_icon(uint32_t character) {
    return (character > 0x2193 && character < 0x2c00 && character != 0x2212) ||
           character == 0xfe0f || character >= 0x1f000;
}

Phrase ui_words(const char *text) {
    Phrase words;
    char *end = words.text;
    bool owes_space = false;
    while (*text && end < words.text + sizeof words.text - 6) {
        const uint32_t character = SDL_StepUTF8(&text, NULL);
        if (character <= ' ' || is_icon(character)) {
            owes_space = end > words.text;
            continue;
        }
        if (owes_space) {
            *end++ = ' ';
        }
        owes_space = false;
        end = SDL_UCS4ToUTF8(character, end);
    }
    *end = '\0';
    return words;
}

bool ui_is_on_show(const UiNode *node) {
    return node->role != UI_GROUP && node->item.label[0];
}
