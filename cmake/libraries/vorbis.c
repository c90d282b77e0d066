// Compiles stb_vorbis.
#define VORBIS_IMPLEMENTATION
#include "vorbis.h"
