// One node of a screen as JSON, for `recreativa-tool layout` and for the page's screen reader.
#pragma once

#include "app/json.h"
#include "engine/ui/tree.h"

// Its id, role, label and place in window points, and any value. Icons are left out of the words.
void node_json(Json *json, const UiNode *node);
