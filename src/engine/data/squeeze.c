#include "engine/data/squeeze.h"

#include "engine/data/resources.h"

#include <zlib.h>

static const char SIGNATURE[] = {1, 'Z', 'L', 'B'};
enum { HEADER_ROOM = 16 };

Blob squeeze(Bytes file) {
    uLongf size = compressBound((uLong)file.size);
    Writer writer = {.data = memory_new(HEADER_ROOM + size, 1), .capacity = HEADER_ROOM};
    write_raw(&writer, SIGNATURE, sizeof SIGNATURE);
    write_unsigned(&writer, (uint32_t)file.size);
    SDL_assert_release(compress(writer.data + writer.size, &size, file.data, (uLong)file.size) ==
                       Z_OK);
    return (Blob){.data = writer.data, .size = writer.size + size};
}

LOADED_LATER static Blob inflated(Bytes packed) {
    Reader reader = {.rest = packed};
    read_raw(&reader, sizeof SIGNATURE);
    const uint32_t claimed = read_unsigned(&reader);
    uLongf size = SDL_min(claimed, RESOURCE_LIMIT);
    Blob file = {.data = memory_new(size + 1, 1), .size = claimed};
    if (uncompress(file.data, &size, reader.rest.data, (uLong)reader.rest.size) != Z_OK ||
        size != claimed) {
        blob_free(&file);
    }
    return file;
}

Blob unsqueeze(Bytes packed) {
    const bool is_squeezed = packed.size >= sizeof SIGNATURE &&
                             SDL_memcmp(packed.data, SIGNATURE, sizeof SIGNATURE) == 0;
    return is_squeezed ? inflated(packed) : blob_copy(packed);
}
