// Fits a mod's PNG, JPEG, GIF or SVG to the place of a stock picture, whatever size it was drawn
// at.
#pragma once

#include "engine/data/budget.h"
#include "engine/video/picture.h"

// In place of vector art it takes the stock width, and keeps its own shape and sharpness.
// In place of pixel art it is resampled into the stock frames: from a strip of as many frames, from
// a GIF's frames in turn, or else as the same picture in each. NULL on error.
Picture *picture_in_place_of(const Picture *stock, Bytes file, bool is_svg, const char *path,
                             Budget *budget, Error *error);
