// How Topo looks and sounds.
#pragma once

#include "games/topo/rules/topo.h"
#include "recreativa/view.h"

typedef struct TopoView {
    float risen; // How far the mole is out, from 0 to 1.
} TopoView;

void topo_view_tick(Match *match, const Media *media);
void topo_view_draw(const Match *match, const Media *media, Rect area);
Hud topo_view_hud(const Match *match, const Media *media);

// Where the field lies in an area, and what a finger presses in it to hit a hole.
Space topo_field(Rect area);
Rect topo_touch_area(int seat, int hole);
