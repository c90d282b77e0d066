// Lays a mod's strings over a language's stock ones, so it need hold only what it changes.
#pragma once

#include "engine/assets/assets.h"

// A faulty string is left out. One with a letter that no font has is reported, and still used.
void translation_apply(Assets *assets, Asset *language, Bytes text, const char *path, Error *error);
