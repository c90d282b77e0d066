// The style sheets that design tools write: rules for a class, an id or an element's name.
#pragma once

#include "engine/svg/reader.h"

// Reads every <style> in the file, and refuses any other sort of rule.
void svg_read_sheets(SvgReader *reader);

// Hands over the declarations that apply to the element, weakest first.
void svg_match_rules(SvgReader *reader, const XmlElement *element,
                     void (*apply)(void *user, const char *declarations), void *user);
