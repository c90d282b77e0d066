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

// `path` begins with '/'.
Answer site_answer(const Site *site, const char *path, bool takes_gzip);
