#include "hosts/libretro/built_in_pack.h"

__asm__(".data\n"
        "recreativa_pack_start: .incbin \"" PACK_FILE "\"\n"
        "recreativa_pack_end: .byte 0\n"
        ".text\n");
#pragma GCC visibility push(hidden)
extern const uint8_t pack_start[] __asm__("recreativa_pack_start");
extern const uint8_t pack_end[] __asm__("recreativa_pack_end");
#pragma GCC visibility pop

Bytes built_in_pack(void) {
    return (Bytes){.data = pack_start,
                   .size = (size_t)((uintptr_t)pack_end - (uintptr_t)pack_start)};
}
