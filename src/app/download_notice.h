// Tells whoever is waiting for the rest of a page's download how it is going.
#pragma once

#include "app/director.h"

typedef struct DownloadNotice {
    int waited_ticks;
} DownloadNotice;

void download_notice_tick(DownloadNotice *notice, const Director *director, Context *ctx);
