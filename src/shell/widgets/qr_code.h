// A QR code, as a picture of a dialog. A zeroed one is ready.
#pragma once

#include "shell/context.h"

#include <qrcodegen.h>

typedef struct QrCode {
    Hash text;
    bool is_made; // It is not if the text is too long for one.
    uint8_t modules[qrcodegen_BUFFER_LEN_MAX];
} QrCode;

// It is made again only if the text has changed.
void qr_code_set(QrCode *code, const char *text);
void qr_code_draw(const QrCode *code, Gfx *gfx, Rect place);
