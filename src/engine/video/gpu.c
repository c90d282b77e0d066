#include "engine/video/gpu.h"

#include "base/memory.h"
#include "engine/video/batches.h"
#include "engine/video/pixel.h"
#include "engine/video/shader.h"

enum { MAX_PAGES = 6, BATCH_QUADS = 512, WHITE_SIDE = 4, MAX_SHELVES = 64 };

// A row of textures of about the same height.
typedef struct Shelf {
    int y, height, used;
} Shelf;

// Each has a white patch in its corner, so that a plain fill can go in any batch.
typedef struct Page {
    SDL_Texture *texture;
    TextureUse use;
    Shelf shelves[MAX_SHELVES];
    int shelf_count, residents;
} Page;

typedef struct Gpu {
    Compositor base;
    Page pages[MAX_PAGES];
    Batches batches;
    SDL_Texture *latest; // The texture of the latest call.
    int quads;
    SDL_Vertex vertices[4 * BATCH_QUADS];
    int indices[6 * BATCH_QUADS];
} Gpu;

static Compositor *open_gpu(SDL_Renderer *renderer) {
    Gpu *gpu = NEW(Gpu);
    gpu->base = (Compositor){.kind = &gpu_compositor, .renderer = renderer};
    for (int i = 0; i < 6 * BATCH_QUADS; i++) {
        static const int corners[] = {0, 1, 2, 0, 2, 3};
        gpu->indices[i] = i / 6 * 4 + corners[i % 6];
    }
    return &gpu->base;
}

static void close_gpu(Compositor *compositor) {
    Gpu *gpu = (Gpu *)compositor;
    for (int i = 0; i < MAX_PAGES && gpu->pages[i].texture; i++) {
        SDL_DestroyTexture(gpu->pages[i].texture);
    }
    free(gpu);
}

static void clear_page(Page *page) {
    page->shelves[0] = (Shelf){.height = WHITE_SIDE, .used = WHITE_SIDE};
    page->shelf_count = 1;
}

static bool start_page(Gpu *gpu, Page *page, TextureUse use) {
    const int side = use == TEXTURE_SMOOTH ? 2048 : 1024;
    *page = (Page){.texture = SDL_CreateTexture(gpu->base.renderer, SDL_PIXELFORMAT_ARGB8888,
                                                SDL_TEXTUREACCESS_STATIC, side, side),
                   .use = use};
    uint32_t white[WHITE_SIDE * WHITE_SIDE];
    SDL_memset(white, 0xff, sizeof white);
    clear_page(page);
    return SDL_UpdateTexture(page->texture, &(SDL_Rect){0, 0, WHITE_SIDE, WHITE_SIDE}, white,
                             4 * WHITE_SIDE);
}

static bool place_in(Page *page, Texture *texture) {
    const SDL_Point size = {texture->w + 2, texture->h + 2};
    Shelf *shelf = page->shelves;
    const Shelf *end = shelf + page->shelf_count;
    while (shelf < end && (shelf->height < size.y || shelf->height > size.y * 3 / 2 + 8 ||
                           shelf->used + size.x > page->texture->w)) {
        shelf++;
    }
    if (shelf == end) {
        const Shelf next = {.y = end[-1].y + end[-1].height, .height = (size.y + 7) / 8 * 8};
        if (page->shelf_count == MAX_SHELVES || next.y + next.height > page->texture->h ||
            size.x > page->texture->w) {
            return false;
        }
        page->shelves[page->shelf_count++] = next;
    }
    texture->page = page->texture;
    texture->origin = (SDL_Point){shelf->used + 1, shelf->y + 1};
    shelf->used += size.x;
    page->residents++;
    return true;
}

static bool create(Compositor *compositor, Texture *texture) {
    enum { LARGEST_SHARED = 520 };
    Gpu *gpu = (Gpu *)compositor;
    const bool is_target = texture->use == TEXTURE_TARGET;
    if (!is_target && texture->h <= LARGEST_SHARED && texture->w < 1022 &&
        texture->w * texture->h <= LARGEST_SHARED * LARGEST_SHARED) {
        for (Page *page = gpu->pages; page < gpu->pages + MAX_PAGES; page++) {
            if ((page->texture || start_page(gpu, page, texture->use)) &&
                page->use == texture->use && place_in(page, texture)) {
                return true;
            }
        }
        compositor->atlas_is_full = true;
    }
    // Where a shader may read or write the texture, its colours must be in the shader's order.
    const bool is_shaded = is_target && shader_backend_for(compositor->renderer);
    texture->page = SDL_CreateTexture(
        compositor->renderer, is_shaded ? SDL_PIXELFORMAT_RGBA32 : SDL_PIXELFORMAT_ARGB8888,
        is_target ? SDL_TEXTUREACCESS_TARGET : SDL_TEXTUREACCESS_STATIC, texture->w, texture->h);
    return texture->page != NULL;
}

static void destroy(Compositor *compositor, Texture *texture) {
    Gpu *gpu = (Gpu *)compositor;
    for (Page *page = gpu->pages; page < gpu->pages + MAX_PAGES; page++) {
        if (page->texture == texture->page) {
            if (--page->residents == 0) {
                clear_page(page);
            }
            return;
        }
    }
    SDL_DestroyTexture(texture->page);
}

// A texture of its own has no border, since the GPU repeats its edge.
static void upload(Compositor *compositor, Texture *texture, SDL_Rect part,
                   const uint32_t *pixels) {
    const SDL_Rect wanted = {texture->origin.x + part.x, texture->origin.y + part.y, part.w,
                             part.h};
    SDL_Rect kept;
    if (SDL_GetRectIntersection(&wanted, &(SDL_Rect){0, 0, texture->page->w, texture->page->h},
                                &kept)) {
        SDL_UpdateTexture(texture->page, &kept,
                          pixels + (ptrdiff_t)(kept.y - wanted.y) * part.w + (kept.x - wanted.x),
                          4 * part.w);
        compositor->counts.uploaded_bytes += (int64_t)4 * kept.w * kept.h;
    }
}

static void flush(Gpu *gpu, const Batch *batch) {
    SDL_Renderer *renderer = gpu->base.renderer;
    const SDL_BlendMode blend =
        batch->solid ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND_PREMULTIPLIED;
    if (gpu->quads == 0) {
        return;
    }
    if (batch->texture) {
        SDL_SetTextureBlendMode(batch->texture, blend);
        SDL_SetTextureScaleMode(batch->texture,
                                batch->smooth ? SDL_SCALEMODE_LINEAR : SDL_SCALEMODE_NEAREST);
    } else {
        SDL_SetRenderDrawBlendMode(renderer, blend);
    }
    SDL_SetRenderClipRect(renderer, batch->clip.w > 0 ? &batch->clip : NULL);
    SDL_RenderGeometry(renderer, batch->texture, gpu->vertices, 4 * gpu->quads, gpu->indices,
                       6 * gpu->quads);
    gpu->base.counts.draw_calls++;
    gpu->base.counts.texture_changes += batch->texture != gpu->latest;
    gpu->latest = batch->texture;
    gpu->quads = 0;
}

static void add_quad(Gpu *gpu, const Stamp *stamp, const SDL_Texture *page) {
    SDL_FPoint corners[4];
    stamp_corners(stamp, corners);
    const Pixel tint = pixel_of(stamp->tint);
    // With no alpha, a colour is added to what is there.
    const SDL_FColor colour = {.r = (float)(tint >> 16 & 0xff) / 255,
                               .g = (float)(tint >> 8 & 0xff) / 255,
                               .b = (float)(tint & 0xff) / 255,
                               .a = stamp->additive ? 0 : (float)(tint >> 24) / 255};
    SDL_FRect source = {1, 1, WHITE_SIDE - 2, WHITE_SIDE - 2};
    if (stamp->texture) {
        source = stamp->source;
        source.x += (float)stamp->texture->origin.x;
        source.y += (float)stamp->texture->origin.y;
    }
    for (int i = 0; i < 4; i++) {
        const float x = (i == 1 || i == 2) != stamp->flip ? source.x + source.w : source.x;
        const float y = i >= 2 ? source.y + source.h : source.y;
        gpu->vertices[4 * gpu->quads + i] = (SDL_Vertex){
            .position = corners[i],
            .color = colour,
            .tex_coord = {page ? x / (float)page->w : 0, page ? y / (float)page->h : 0}};
    }
    gpu->quads++;
}

void gpu_draw_over(Compositor *compositor, Stamps stamps) {
    Gpu *gpu = (Gpu *)compositor;
    const Batches *batches = &gpu->batches;
    while (stamps.count > 0) {
        const int sorted = batches_sort(&gpu->batches, stamps);
        for (const Batch *batch = batches->list; batch < batches->list + batches->count; batch++) {
            for (int i = batch->first; i >= 0; i = batches->next[i]) {
                if (gpu->quads == BATCH_QUADS) {
                    flush(gpu, batch);
                }
                add_quad(gpu, &stamps.list[i], batch->texture);
            }
            flush(gpu, batch);
        }
        stamps = (Stamps){.list = stamps.list + sorted, .count = stamps.count - sorted};
    }
}

void gpu_begin(Compositor *compositor, SDL_Texture *target) {
    SDL_SetRenderTarget(compositor->renderer, target);
    SDL_SetRenderClipRect(compositor->renderer, NULL);
    SDL_SetRenderDrawColor(compositor->renderer, 0, 0, 0, 255);
    SDL_RenderClear(compositor->renderer);
}

static bool draw(Compositor *compositor, Texture *target, Stamps stamps) {
    const Hash version = stamps_hash(stamps);
    if (version == target->version) {
        return false;
    }
    target->version = version;
    gpu_begin(compositor, target->page);
    gpu_draw_over(compositor, stamps);
    SDL_SetRenderTarget(compositor->renderer, NULL);
    return true;
}

const CompositorKind gpu_compositor = {.open = open_gpu,
                                       .close = close_gpu,
                                       .create = create,
                                       .destroy = destroy,
                                       .upload = upload,
                                       .draw = draw};
