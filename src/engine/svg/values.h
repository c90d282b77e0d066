// The small languages inside SVG's attributes. Each svg_take function reads one thing from the
// front of `*text`, after any blanks or comma, and moves past it. It returns false if none is
// there.
#pragma once

#include "engine/vector/drawing.h"

bool svg_take_word(const char **text, const char *word); // In any letter case.
bool svg_take_number(const char **text, float *number);
// A percentage is of `whole`.
bool svg_take_length(const char **text, float whole, float *length);
bool svg_take_colour(const char **text, Colour *colour);

// Whether only blanks are left.
bool svg_is_at_end(const char *text);
// The index of the text among `words`, which have a space after each; -1 if it is none of them.
int svg_word_index(const char *text, const char *words);

// Reads the whole text as a list of transforms.
bool svg_read_transform(const char *text, Matrix *matrix);
