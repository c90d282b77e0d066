// The faces that text is set in. A letter comes from the first that has it: a mod's font, the stock
// one, and then the wide one, which has Greek and Cyrillic.
#pragma once

#include "engine/data/resources.h"
#include "engine/video/face.h"

typedef struct Typeface Typeface;

// Borrows the resources. A mod's faulty font is reported and left out. NULL if the pack has none.
Typeface *typeface_open(const Resources *resources, Error *error);
void typeface_close(Typeface *typeface);

// NULL if no face has the character.
Face *typeface_face_for(Typeface *typeface, uint32_t character);
