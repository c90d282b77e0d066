// Each of our parsers, as a function that takes any bytes and uses whatever it accepts.
// `make fuzz` feeds them through libFuzzer; the tests feed them what it has found.
#pragma once

#include "base/memory.h"

// False if there is no target of that name.
bool fuzz_run(const char *target, Bytes input);

// A copy of a binary file, with its last bytes made a true checksum.
Blob fuzz_with_checksum(Bytes input);

// network.c
void fuzz_relay(Bytes input);
void fuzz_peer(Bytes input);
void fuzz_couch(Bytes input);
void fuzz_request(Bytes input);

// mods.c
void fuzz_zip(Bytes input);
void fuzz_font(Bytes input);
void fuzz_svg(Bytes input);
void fuzz_media(Bytes input);

// records.c
void fuzz_records(Bytes input);
