// Turns a fill's or a stroke's value into paint, following a gradient's links.
#pragma once

#include "engine/svg/style.h"

// Sets the mark's paint; its steps and place must be set already. False if nothing is painted.
bool svg_read_paint(SvgReader *reader, const Style *style, Ink ink, Mark *mark);
