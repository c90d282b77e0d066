// The site that the server serves: read and compressed once, as it starts.
#pragma once

#include "hosts/server/answer.h"
#include "hosts/server/folder.h"

typedef struct Site {
    Folder folder;
    Blob *gzipped; // One for each file.
} Site;

bool site_open(Site *site, const char *path, Error *error);
void site_close(Site *site);

// `path` begins with '/', and `encodings` is the request's Accept-Encoding. Brotli is too slow to
// make here, so it is sent for a file that has a copy beside it whose name ends in ".br".
Answer site_answer(const Site *site, const char *path, const char *encodings);
