// Reads an SVG into a drawing. It draws as in a browser or is refused, by line: only what is on a
// list of things known to come out right is accepted. docs/formats.md has that list.
#pragma once

#include "base/bytes.h"
#include "engine/vector/drawing.h"

enum { SVG_MAX_BYTES = 512 * 1024 };

// NULL on error.
Drawing *svg_read(Bytes text, const char *file, Error *error);
