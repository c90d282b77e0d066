// A desktop's pack holds its pictures, sounds, languages and demos deflated, since all of the pack
// stays in memory.
#pragma once

#include "base/memory.h"

// The result is a signature, the file's size and a zlib stream.
Blob squeeze(Bytes file);

// Returns a copy of a pack's file as it was before it was packed, or nothing if it is damaged.
Blob unsqueeze(Bytes packed);
