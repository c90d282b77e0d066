#include "engine/image/gif.h"

#include "base/memory.h"
#include "sim/fixed.h"

#include <gif_lib.h>
#include <string.h>

enum { NANOSECONDS_A_PIXEL = 12 };

typedef struct Animation {
    GifFileType *gif;
    int width, height;
    uint32_t *canvas;
    uint32_t *saved;              // The canvas before a frame that asks to have it back.
    GraphicsControlBlock control; // For the frame that comes next.
} Animation;

static const GraphicsControlBlock PLAIN_FRAME = {.TransparentColor = NO_TRANSPARENT_COLOR};

static int supply(GifFileType *gif, GifByteType *into, int size) {
    const Bytes bytes = read_raw(gif->UserData, (size_t)size);
    if (bytes.size > 0) {
        memcpy(into, bytes.data, bytes.size);
    }
    return (int)bytes.size;
}

// Reads up to the next frame's pixels. False at the end, or where the file is damaged.
static bool find_frame(Animation *animation) {
    GifFileType *gif = animation->gif;
    GifRecordType type = UNDEFINED_RECORD_TYPE;
    while (DGifGetRecordType(gif, &type) == GIF_OK && type == EXTENSION_RECORD_TYPE) {
        int code = 0;
        GifByteType *block = NULL;
        bool ok = DGifGetExtension(gif, &code, &block) == GIF_OK;
        if (ok && block && code == GRAPHICS_EXT_FUNC_CODE) {
            DGifExtensionToGCB(block[0], block + 1, &animation->control);
        }
        while (ok && block) {
            ok = DGifGetExtensionNext(gif, &block) == GIF_OK;
        }
    }
    return type == IMAGE_DESC_RECORD_TYPE && DGifGetImageHeader(gif) == GIF_OK;
}

static void paint_row(Animation *animation, int y, const GifPixelType *line) {
    const GifImageDesc *frame = &animation->gif->Image;
    const ColorMapObject *map = frame->ColorMap ? frame->ColorMap : animation->gif->SColorMap;
    const int width =
        y < animation->height ? int_min(frame->Width, animation->width - frame->Left) : 0;
    for (int x = 0; x < width && map; x++) {
        if (line[x] != animation->control.TransparentColor && line[x] < map->ColorCount) {
            const GifColorType colour = map->Colors[line[x]];
            const uint8_t rgba[] = {colour.Red, colour.Green, colour.Blue, 255};
            memcpy(&animation->canvas[y * animation->width + frame->Left + x], rgba, sizeof rgba);
        }
    }
}

static bool paint_frame(Animation *animation) {
    // An interlaced frame's rows come in four passes, and any other's in the fifth.
    static const int first_rows[] = {0, 4, 2, 1, 0};
    static const int strides[] = {8, 8, 4, 2, 1};
    const GifImageDesc *frame = &animation->gif->Image;
    GifPixelType *line = memory_new((size_t)frame->Width, 1);
    bool ok = frame->Width > 0 && frame->Height > 0;
    for (int pass = frame->Interlace ? 0 : 4; pass < (frame->Interlace ? 4 : 5); pass++) {
        for (int y = first_rows[pass]; ok && y < frame->Height; y += strides[pass]) {
            ok = DGifGetLine(animation->gif, line, frame->Width) == GIF_OK;
            paint_row(animation, frame->Top + y, line);
        }
    }
    free(line);
    return ok;
}

// As in a browser, the background that a frame leaves is clear, whatever colour the file gives it.
static void dispose_of_frame(Animation *animation) {
    const GifImageDesc *frame = &animation->gif->Image;
    const int disposal = animation->control.DisposalMode;
    const int right = int_min(frame->Left + frame->Width, animation->width);
    const int bottom = int_min(frame->Top + frame->Height, animation->height);
    for (int y = frame->Top;
         y < bottom && (disposal == DISPOSE_BACKGROUND || disposal == DISPOSE_PREVIOUS); y++) {
        for (int at = y * animation->width + frame->Left; at < y * animation->width + right; at++) {
            animation->canvas[at] = disposal == DISPOSE_PREVIOUS ? animation->saved[at] : 0;
        }
    }
    animation->control = PLAIN_FRAME;
}

static bool play(Animation *animation, const char *path, Budget *budget, ImageTaker *take,
                 void *user, Error *error) {
    const size_t pixels = (size_t)animation->width * (size_t)animation->height;
    animation->canvas = memory_new(pixels, sizeof(uint32_t));
    animation->saved = memory_new(pixels, sizeof(uint32_t));
    const Image image = {.first = (const uint8_t *)animation->canvas,
                         .width = animation->width,
                         .height = animation->height,
                         .across = 4,
                         .down = 4 * (ptrdiff_t)animation->width};
    for (bool is_first = true; is_first || find_frame(animation); is_first = false) {
        const GifImageDesc *frame = &animation->gif->Image;
        const int64_t work = (int64_t)frame->Width * frame->Height * NANOSECONDS_A_PIXEL;
        if (!budget_spend(budget, (Budget){.nanoseconds = work + (int64_t)pixels}, path, error)) {
            return false;
        }
        if (animation->control.DisposalMode == DISPOSE_PREVIOUS) {
            memcpy(animation->saved, animation->canvas, pixels * sizeof(uint32_t));
        }
        if (!paint_frame(animation)) { // The frames before the damage still serve.
            return !is_first ||
                   error_add(error_of(error, ERROR_DAMAGED), "%s: the GIF is damaged", path);
        }
        if (!take(user, image)) {
            break;
        }
        dispose_of_frame(animation);
    }
    return true;
}

bool gif_read(Bytes file, const char *path, Budget *budget, ImageTaker *take, void *user,
              Error *error) {
    Reader reader = {.rest = file};
    Animation animation = {.gif = DGifOpen(&reader, supply, NULL), .control = PLAIN_FRAME};
    bool ok = animation.gif && find_frame(&animation);
    if (!ok) {
        error_add(error_of(error, ERROR_DAMAGED), "%s: the GIF is damaged", path);
    } else { // A browser makes room for a first frame that is larger than the file says.
        const GifImageDesc *frame = &animation.gif->Image;
        animation.width = int_max(animation.gif->SWidth, frame->Left + frame->Width);
        animation.height = int_max(animation.gif->SHeight, frame->Top + frame->Height);
        ok = int_max(animation.width, animation.height) <= IMAGE_MAX_SIDE
                 ? play(&animation, path, budget, take, user, error)
                 : error_add(error_of(error, ERROR_TOO_LARGE),
                             "%s: a GIF is at most 4,096 pixels a side", path);
    }
    DGifCloseFile(animation.gif, NULL);
    free(animation.canvas);
    free(animation.saved);
    return ok;
}
