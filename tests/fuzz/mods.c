// A mod may come from a stranger.
#include "engine/audio/recording.h"
#include "engine/data/mod.h"
#include "engine/image/image.h"
#include "engine/svg/svg.h"
#include "engine/vector/painter.h"
#include "engine/video/face.h"
#include "fuzz/targets.h"

// Little is left of it, so that each input is quick.
static const Budget NEARLY_SPENT = {.bytes = 120 << 20, .nanoseconds = INT64_C(4980000000)};

void fuzz_zip(Bytes input) {
    uint8_t pack[64];
    Writer writer = {.data = pack, .capacity = sizeof pack};
    write_text(&writer, "selva/manifest.yaml");
    write_text(&writer, "");
    Mod mod;
    mod_open_zip(&mod, "", blob_copy(input), (Reader){.rest = {.data = pack, .size = writer.size}},
                 &(Error){0});
    for (int i = 0; i < mod.index.count; i++) {
        const ModFile *file = &mod.index.files[i];
        char path[PATH_SIZE];
        Blob contents = {0};
        if (file->name[0] == '/' || SDL_strstr(file->path, "/../") ||
            (mod_read(&mod, file, &contents, path, &(Error){0}) &&
             zip_checksum(blob_bytes(contents)) != file->place.checksum)) {
            abort();
        }
        blob_free(&contents);
    }
    mod_close(&mod);
}

void fuzz_svg(Bytes input) {
    enum { SIDE = 48, MOST_COST = 5000000 };
    static Painter *painter;
    static Pixel pixels[SIDE * SIDE];
    Drawing *drawing = svg_read(input, "", &(Error){0});
    const float scale = drawing ? SIDE / fmaxf(drawing->width, drawing->height) : 0;
    if (drawing && painter_cost(drawing, scale, MOST_COST) <= MOST_COST) {
        painter = painter ? painter : painter_create();
        painter_paint(painter, drawing, (Matrix){.a = scale, .d = scale}, pixels, SIDE, SIDE);
    }
    drawing_free(drawing);
}

void fuzz_font(Bytes input) {
    enum { SIDE = 64 };
    Face *face = mod_face_open(input, "", &(Error){0});
    for (const char *text = "AVá%&Жω漢🦖"; face && *text;) {
        static uint8_t coverage[SIDE * SIDE];
        const FaceLetter letter = {
            .character = SDL_StepUTF8(&text, NULL), .size = 40, .shift = 0.33F};
        SDL_Rect box = face->kind->box(face, letter);
        box.w = SDL_min(box.w, SIDE);
        box.h = SDL_min(box.h, SIDE);
        if (box.w < 0 || box.h < 0 || !(face->kind->advance(face, letter.character, 'V') >= 0)) {
            abort();
        }
        face->kind->paint(face, letter, box, coverage, SIDE);
    }
    if (face) {
        face->kind->close(face);
    }
}

static bool touch_corners(void *sum, Image frame) {
    *(int *)sum +=
        *image_pixel(frame, 0, 0) + *image_pixel(frame, frame.width - 1, frame.height - 1);
    return *(int *)sum < 5000;
}

// The input is tried as a picture, and as a recording.
void fuzz_media(Bytes input) {
    Budget budget = NEARLY_SPENT;
    image_read(input, "", &budget, touch_corners, &(int){0}, &(Error){0});
    free(recording_decode(&(Sound){0}, input, "", &budget, &(Error){0}));
}
