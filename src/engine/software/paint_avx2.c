// paint.c once more, for the x86-64 processors that take eight pixels at a time.
#include "engine/software/paint.h"

#define paint_box paint_box_avx2
#include "engine/software/paint.c" // NOLINT(bugprone-suspicious-include)
