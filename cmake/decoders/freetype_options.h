// FreeType's options: outlines and kerning. What is left out cannot be attacked, and that is all
// hinting programs, variations, bitmaps, colour and compressed fonts. TT_CONFIG_OPTION_GPOS_KERNING
// must stay off: in 2.13.3 it reads past the end of a damaged table.
#pragma once

#include <freetype/config/ftoption.h>

#undef FT_CONFIG_OPTION_ADOBE_GLYPH_LIST
#undef FT_CONFIG_OPTION_ENVIRONMENT_PROPERTIES
#undef FT_CONFIG_OPTION_GUESSING_EMBEDDED_RFORK
#undef FT_CONFIG_OPTION_INCREMENTAL
#undef FT_CONFIG_OPTION_MAC_FONTS
#undef FT_CONFIG_OPTION_SVG
#undef FT_CONFIG_OPTION_USE_LZW
#undef FT_CONFIG_OPTION_USE_ZLIB
#undef TT_CONFIG_OPTION_BDF
#undef TT_CONFIG_OPTION_BYTECODE_INTERPRETER
#undef TT_CONFIG_OPTION_COLOR_LAYERS
#undef TT_CONFIG_OPTION_EMBEDDED_BITMAPS
#undef TT_CONFIG_OPTION_GX_VAR_SUPPORT
#undef TT_CONFIG_OPTION_SUBPIXEL_HINTING
#undef TT_SUPPORT_COLRV1
#undef TT_SUPPORT_SUBPIXEL_HINTING_MINIMAL
#undef TT_USE_BYTECODE_INTERPRETER

#define FT_CONFIG_OPTION_DISABLE_STREAM_SUPPORT
