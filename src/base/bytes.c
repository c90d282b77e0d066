#include "base/bytes.h"

#include "base/fnv.h"

#include <string.h>

enum { MORE = 0x80, CHECKSUM_SIZE = 8 };

void write_raw(Writer *writer, const void *data, size_t size) {
    if (size > writer->capacity - writer->size) {
        writer->failed = true;
    } else if (size > 0) {
        memcpy(writer->data + writer->size, data, size);
        writer->size += size;
    }
}

void write_unsigned(Writer *writer, uint32_t value) {
    for (; value >= MORE; value >>= 7) {
        write_raw(writer, &(uint8_t){(uint8_t)(value | MORE)}, 1);
    }
    write_raw(writer, &(uint8_t){(uint8_t)value}, 1);
}

void write_signed(Writer *writer, int32_t value) {
    const uint32_t doubled = (uint32_t)value << 1;
    write_unsigned(writer, value < 0 ? ~doubled : doubled);
}

void write_u64(Writer *writer, uint64_t value) {
    for (int shift = 0; shift < 64; shift += 8) {
        write_raw(writer, &(uint8_t){(uint8_t)(value >> shift)}, 1);
    }
}

void write_block(Writer *writer, Bytes block) {
    write_unsigned(writer, (uint32_t)block.size);
    write_raw(writer, block.data, block.size);
}

void write_text(Writer *writer, const char *text) {
    write_block(writer, (Bytes){.data = (const uint8_t *)text, .size = strlen(text) + 1});
}

Bytes read_raw(Reader *reader, size_t size) {
    if (reader->failed || size > reader->rest.size) {
        reader->failed = true;
        return (Bytes){0};
    }
    const Bytes taken = {.data = reader->rest.data, .size = size};
    reader->rest = (Bytes){.data = taken.data + size, .size = reader->rest.size - size};
    return taken;
}

static uint8_t read_byte(Reader *reader) {
    const Bytes one = read_raw(reader, 1);
    return one.size ? one.data[0] : 0;
}

uint32_t read_unsigned(Reader *reader) {
    uint32_t value = 0;
    for (int shift = 0; shift < 32; shift += 7) {
        const uint8_t byte = read_byte(reader);
        value |= (uint32_t)(byte & (MORE - 1)) << shift;
        if (!(byte & MORE)) {
            return value;
        }
    }
    reader->failed = true;
    return 0;
}

int32_t read_signed(Reader *reader) {
    const uint32_t folded = read_unsigned(reader);
    const int32_t half = (int32_t)(folded >> 1);
    return folded & 1 ? -half - 1 : half;
}

uint64_t read_u64(Reader *reader) {
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 8) {
        value |= (uint64_t)read_byte(reader) << shift;
    }
    return value;
}

Bytes read_block(Reader *reader) {
    const uint32_t size = read_unsigned(reader);
    return read_raw(reader, size);
}

const char *read_text(Reader *reader) {
    const Bytes block = read_block(reader);
    if (block.size == 0 || block.data[block.size - 1] != '\0') {
        reader->failed = true;
        return "";
    }
    return (const char *)block.data;
}

void write_file_start(Writer *writer, const FileFormat *format) {
    write_raw(writer, format->signature, sizeof format->signature);
    write_unsigned(writer, format->version);
}

void write_file_end(Writer *writer) {
    write_u64(writer, hash_bytes(writer->data, writer->size));
}

bool file_has_signature(Bytes file, const FileFormat *format) {
    return file.size >= sizeof format->signature &&
           memcmp(file.data, format->signature, sizeof format->signature) == 0;
}

bool read_file_start(Reader *body, Bytes file, const FileFormat *format, Error *error) {
    const size_t signature = sizeof format->signature;
    if (!file_has_signature(file, format)) {
        return error_add(error_of(error, ERROR_FOREIGN), "not a Recreativa %s", format->name);
    }
    if (file.size <= signature + CHECKSUM_SIZE) {
        return error_add(error_of(error, ERROR_DAMAGED), "damaged %s: it is cut short",
                         format->name);
    }
    const size_t checked = file.size - CHECKSUM_SIZE;
    Reader end = {.rest = {.data = file.data + checked, .size = CHECKSUM_SIZE}};
    if (read_u64(&end) != hash_bytes(file.data, checked)) {
        return error_add(error_of(error, ERROR_DAMAGED), "damaged %s: its checksum does not match",
                         format->name);
    }
    *body = (Reader){.rest = {.data = file.data + signature, .size = checked - signature}};
    const uint32_t version = body->version = read_unsigned(body);
    if (version < 1 || version > format->version) {
        return error_add(error_of(error, ERROR_NEWER),
                         "%s format %u needs a newer release; this one reads up to %u",
                         format->name, (unsigned)version, (unsigned)format->version);
    }
    return true;
}
