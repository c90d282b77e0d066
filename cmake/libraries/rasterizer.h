// NanoSVG's rasteriser, which allocates as it meets larger shapes, with room made in advance.
#pragma once

struct NSVGrasterizer *rasterizer_create(int widest);
