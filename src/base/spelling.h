// Bytes spelt out for a link, in base64url with no padding.
#pragma once

#include "base/memory.h"

Blob spelling_of(Bytes bytes);

// How many characters at the start of the text could be part of one.
size_t spelling_length(Bytes text);

// The text must have only such characters. The bytes' data is NULL if no bytes are spelt so.
Blob spelling_read(Bytes text);
