// The GIF half of image.h. giflib unpacks each frame, and this lays it on those before.
#pragma once

#include "engine/image/image.h"

bool gif_read(Bytes file, const char *path, Budget *budget, ImageTaker *take, void *user,
              Error *error);
