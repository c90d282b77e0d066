// How one struct differs from another of the same schema, in as few bits as will do for a link.
// docs/formats.md gives the layout. Fields go by their places, so a schema may grow only at its
// end.
#pragma once

#include "base/bytes.h"
#include "sim/schema.h"

void delta_write(Writer *writer, const Field *schema, const void *before, const void *after);

// Changes `record`, which holds the earlier struct, and range-checks every value. The delta must be
// all of `bytes`.
bool delta_read(Bytes bytes, const Field *schema, void *record, Error *error);

// Whether that field differs between the two. With no `before`, it is compared with its default.
bool delta_differs(const Field *field, const void *before, const void *after);
