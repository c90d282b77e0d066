#include "shell/widgets/qr_code.h"

#include "engine/video/frame.h"

enum { QR_MARGIN = 3 }; // Modules.

void qr_code_set(QrCode *code, const char *text) {
    if (hash_text(text) != code->text) {
        uint8_t scratch[sizeof code->modules];
        code->text = hash_text(text);
        code->is_made = qrcodegen_encodeText(text, scratch, code->modules, qrcodegen_Ecc_LOW,
                                             qrcodegen_VERSION_MIN, qrcodegen_VERSION_MAX,
                                             qrcodegen_Mask_AUTO, true);
    }
}

// Its modules are whole pixels, or a camera could not read it.
void qr_code_draw(const QrCode *code, Gfx *gfx, Rect place) {
    if (!code->is_made) {
        return;
    }
    const int size = qrcodegen_getSize(code->modules);
    const float pixel = 1 / gfx->now->scale;
    const float module = pixel * fmaxf(1, floorf(place.w / pixel / (float)(size + 2 * QR_MARGIN)));
    const Point corner = {rect_centre(place).x - module * (float)size / 2,
                          rect_centre(place).y - module * (float)size / 2};
    gfx_fill(gfx, place, WHITE);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            const int start = x;
            while (qrcodegen_getModule(code->modules, x, y)) {
                x++;
            }
            gfx_fill(gfx,
                     (Rect){corner.x + module * (float)start, corner.y + module * (float)y,
                            module * (float)(x - start), module},
                     INDIGO);
        }
    }
}
