// stb_vorbis is one file, called .c upstream and .h in Debian's package.
#pragma once

#define STB_VORBIS_NO_STDIO
#ifndef VORBIS_IMPLEMENTATION
#define STB_VORBIS_HEADER_ONLY
#endif

#if __has_include(<stb_vorbis.h>)
#include <stb_vorbis.h>
#else
#include <stb_vorbis.c>
#endif
