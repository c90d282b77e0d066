#include "base/zip.h"

#include <string.h>
#include <unzip.h>
#include <zip.h>

// What minizip takes for a file.
typedef struct Stream {
    Bytes bytes;
    Blob written; // When writing, `bytes` is a view of this.
    size_t at;
} Stream;

struct ZipWriter {
    Stream stream;
    zipFile zip;
};

static voidpf stream_open(voidpf stream, const void *name, int mode) {
    (void)name;
    (void)mode;
    return stream;
}

static uLong stream_read(voidpf user, voidpf file, void *into, uLong size) {
    (void)file;
    Stream *stream = user;
    const size_t left = stream->bytes.size - stream->at;
    const size_t count = size < left ? size : left;
    memcpy(into, stream->bytes.data + stream->at, count);
    stream->at += count;
    return (uLong)count;
}

static uLong stream_write(voidpf user, voidpf file, const void *from, uLong size) {
    (void)file;
    Stream *stream = user;
    if (stream->at + size <= stream->written.size) { // It has gone back to fill in a header.
        memcpy(stream->written.data + stream->at, from, size);
    } else {
        blob_append(&stream->written, (Bytes){.data = from, .size = size});
    }
    stream->bytes = blob_bytes(stream->written);
    stream->at += size;
    return size;
}

static ZPOS64_T stream_tell(voidpf user, voidpf file) {
    (void)file;
    return ((Stream *)user)->at;
}

static long stream_seek(voidpf user, voidpf file, ZPOS64_T offset, int origin) {
    (void)file;
    Stream *stream = user;
    const size_t origins[] = {[ZLIB_FILEFUNC_SEEK_SET] = 0,
                              [ZLIB_FILEFUNC_SEEK_CUR] = stream->at,
                              [ZLIB_FILEFUNC_SEEK_END] = stream->bytes.size};
    if (offset > stream->bytes.size - origins[origin]) {
        return -1;
    }
    stream->at = origins[origin] + (size_t)offset;
    return 0;
}

static int stream_is_fine(voidpf user, voidpf file) {
    (void)user;
    (void)file;
    return 0;
}

static zlib_filefunc64_def functions_for(Stream *stream) {
    return (zlib_filefunc64_def){.zopen64_file = stream_open,
                                 .zread_file = stream_read,
                                 .zwrite_file = stream_write,
                                 .ztell64_file = stream_tell,
                                 .zseek64_file = stream_seek,
                                 .zclose_file = stream_is_fine,
                                 .zerror_file = stream_is_fine,
                                 .opaque = stream};
}

static unzFile open_zip(Stream *stream) {
    zlib_filefunc64_def functions = functions_for(stream);
    return zip_is_one(stream->bytes) ? unzOpen2_64("", &functions) : NULL;
}

bool zip_is_one(Bytes file) {
    return file.size >= 4 && memcmp(file.data, "PK", 2) == 0;
}

uint32_t zip_checksum(Bytes contents) {
    return (uint32_t)crc32(0, contents.data, (uInt)contents.size);
}

bool zip_list(Bytes zip, ZipVisitor *visit, void *user, Error *error) {
    Stream stream = {.bytes = zip};
    unzFile file = open_zip(&stream);
    unz_global_info64 whole = {0};
    bool is_sound = file && unzGetGlobalInfo64(file, &whole) == UNZ_OK;
    bool ok = whole.number_entry <= ZIP_MAX_ENTRIES ||
              error_add(error_of(error, ERROR_TOO_LARGE), "it has more than 10,000 entries");
    for (uint64_t i = 0; ok && is_sound && i < whole.number_entry; i++) {
        char name[ZIP_NAME_SIZE] = "";
        unz_file_info64 info;
        unz64_file_pos position;
        is_sound = (i == 0 || unzGoToNextFile(file) == UNZ_OK) &&
                   unzGetCurrentFileInfo64(file, &info, name, sizeof name - 1, NULL, 0, NULL, 0) ==
                       UNZ_OK &&
                   unzGetFilePos64(file, &position) == UNZ_OK;
        ok = !is_sound || visit(user, name,
                                (ZipPlace){.offset = position.pos_in_zip_directory,
                                           .index = position.num_of_file,
                                           .size = info.uncompressed_size,
                                           .checksum = (uint32_t)info.crc},
                                error);
    }
    unzClose(file);
    if (!zip_is_one(zip)) {
        return error_add(error_of(error, ERROR_FOREIGN), "it is neither a folder nor a zip");
    }
    return is_sound ? ok
                    : error_add(error_of(error, ERROR_DAMAGED), "the zip is damaged or cut short");
}

bool zip_read(Bytes zip, ZipPlace place, Blob *out) {
    Stream stream = {.bytes = zip};
    unzFile file = open_zip(&stream);
    const unz64_file_pos position = {.pos_in_zip_directory = place.offset,
                                     .num_of_file = place.index};
    *out = (Blob){.data = memory_new((size_t)place.size + 1, 1), .size = (size_t)place.size};
    const bool ok = file && unzGoToFilePos64(file, &position) == UNZ_OK &&
                    unzOpenCurrentFile(file) == UNZ_OK &&
                    unzReadCurrentFile(file, out->data, (unsigned)out->size) == (int)out->size &&
                    unzCloseCurrentFile(file) == UNZ_OK;
    unzClose(file);
    if (!ok) {
        blob_free(out);
    }
    return ok;
}

ZipWriter *zip_begin(void) {
    ZipWriter *writer = NEW(ZipWriter);
    zlib_filefunc64_def functions = functions_for(&writer->stream);
    writer->zip = zipOpen2_64("", APPEND_STATUS_CREATE, NULL, &functions);
    return writer;
}

// Most of a mod is pictures and sounds that would not shrink, so its files are only stored.
void zip_add(ZipWriter *writer, const char *name, Bytes contents) {
    const zip_fileinfo info = {.tmz_date = {.tm_mday = 1, .tm_year = 1980}};
    zipOpenNewFileInZip(writer->zip, name, &info, NULL, 0, NULL, 0, NULL, 0, 0);
    zipWriteInFileInZip(writer->zip, contents.data, (unsigned)contents.size);
    zipCloseFileInZip(writer->zip);
}

Blob zip_end(ZipWriter *writer) {
    zipClose(writer->zip, NULL);
    const Blob zip = writer->stream.written;
    free(writer);
    return zip;
}
