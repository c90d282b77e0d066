#include "hosts/server/site.h"

#include "sim/tick.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

static Blob gzip(Bytes plain) {
    enum { GZIP_WINDOW = 16 + MAX_WBITS };
    z_stream stream = {.next_in = plain.data, .avail_in = (uInt)plain.size};
    deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, MAX_MEM_LEVEL,
                 Z_DEFAULT_STRATEGY);
    stream.avail_out = (uInt)deflateBound(&stream, (uLong)plain.size);
    Blob packed = {.data = stream.next_out = memory_new(stream.avail_out + 1, 1)};
    deflate(&stream, Z_FINISH);
    packed.size = stream.total_out;
    deflateEnd(&stream);
    return packed;
}

bool site_open(Site *site, const char *path, Error *error) {
    if (!folder_read(&site->folder, path, error)) {
        return false;
    }
    site->gzipped = memory_new((size_t)site->folder.count, sizeof(Blob));
    for (int i = 0; i < site->folder.count; i++) {
        site->gzipped[i] = gzip(blob_bytes(site->folder.files[i].contents));
    }
    return true;
}

void site_close(Site *site) {
    for (int i = 0; site->gzipped && i < site->folder.count; i++) {
        blob_free(&site->gzipped[i]);
    }
    free(site->gzipped);
    folder_free(&site->folder);
}

static const char *type_of(const char *name) {
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript"},
        {".css", "text/css"},
        {".json", "application/json"},
        {".wasm", "application/wasm"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
        {".txt", "text/plain; charset=utf-8"},
        {".webmanifest", "application/manifest+json"},
    };
    const char *extension = strrchr(name, '.');
    for (int i = 0; extension && i < COUNT_OF(types); i++) {
        if (strcmp(extension, types[i][0]) == 0) {
            return types[i][1];
        }
    }
    return "application/octet-stream";
}

// A release's folder is named for its contents, so what is in it never changes.
static bool is_in_release(const char *name) {
    enum { DIGITS = 10 };
    return strspn(name, "0123456789abcdef") == DIGITS && name[DIGITS] == '/';
}

// Its index, or -1.
static int find(const Site *site, const char *name, const char *ending) {
    const size_t length = strlen(name);
    for (int i = 0; i < site->folder.count; i++) {
        const char *other = site->folder.files[i].name;
        if (strncmp(other, name, length) == 0 && strcmp(other + length, ending) == 0) {
            return i;
        }
    }
    return -1;
}

Answer site_answer(const Site *site, const char *path, const char *encodings) {
    static const char this_server[] = "{\"server\": \".\"}\n";
    const char *name = strcmp(path, "/") == 0 ? "index.html" : path + 1;
    if (strcmp(name, "server.json") == 0) {
        return answer_json(200, blob_copy((Bytes){.data = (const uint8_t *)this_server,
                                                  .size = sizeof this_server - 1}));
    }
    const int plain = find(site, name, "");
    if (plain < 0) {
        return answer_error(404, "not_found",
                            site->folder.count > 0 ? "there is nothing at that path"
                                                   : "this server has no site: give it --site DIR");
    }
    const int brotli = strstr(encodings, "br") ? find(site, name, ".br") : -1;
    Answer answer = {.status = 200,
                     .type = type_of(name),
                     .caching =
                         is_in_release(name) ? "public, max-age=31536000, immutable" : "no-cache",
                     .body = blob_bytes(site->folder.files[brotli < 0 ? plain : brotli].contents)};
    if (brotli >= 0) {
        answer.encoding_header = "Content-Encoding: br\r\n";
    } else if (strstr(encodings, "gzip") && site->gzipped[plain].size < answer.body.size) {
        answer.encoding_header = "Content-Encoding: gzip\r\n";
        answer.body = blob_bytes(site->gzipped[plain]);
    }
    return answer;
}
