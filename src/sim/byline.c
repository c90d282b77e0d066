#include "sim/byline.h"

static const Field signature_schema[] = {
    {STORED_TEXT_FIELD(Signature, name)},
    {INT_FIELD(Signature, ticks, 0, 1000000, 0)},
    {INT_FIELD(Signature, score, 0, INT32_MAX, 0)},
    {BOOL_FIELD(Signature, is_helped, false)},
    {0},
};

const Field byline_schema[] = {
    {STORED_TEXT_FIELD(Byline, title)},
    {INT_FIELD(Byline, seed, 1, INT32_MAX, 1)},
    {RECORD_FIELD(Byline, maker, signature_schema)},
    {RECORD_FIELD(Byline, answer, signature_schema)},
    {0},
};
