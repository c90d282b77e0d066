// expat's options: namespaces and a file's own entities, but no DTD. An SVG is too short for a
// flood of hash collisions to matter, so the clock is entropy enough.
#pragma once

#define XML_NS
#define XML_CONTEXT_BYTES 0
#define XML_POOR_ENTROPY
#define BYTEORDER 1234
