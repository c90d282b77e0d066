// The geometry of SVG's shapes: path data, and the elements that stand for paths.
#pragma once

#include "engine/svg/reader.h"

// Adds the element's steps to the drawing. There are none if it is no shape, or an empty one.
// Each side of `css_size` that is not NAN outranks a rectangle's own.
Slice svg_read_shape(SvgReader *reader, const XmlElement *element, Point css_size);
// Adds a rectangle's steps.
Slice svg_add_rectangle(Drawing *drawing, Rect rect);
